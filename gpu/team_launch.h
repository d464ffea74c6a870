#pragma once

#include "team_room.h"

#include <cuda_runtime.h>

namespace nntc::cuda {

/// What every GPU of compute capability 8.0 or later gives a thread block.
constexpr int mostSharedBytes = 99 << 10;

/// From one lane's room to the next, in fours of floats. It is odd, so that lanes read from different banks.
constexpr int roomStride(int roomSize) {
    return roomSize / 4 | 1;
}

constexpr int sharedBytes(int roomSize, int lanes = groupSize) {
    return roomSize > 0 ? lanes * roomStride(roomSize) * int(sizeof(float4)) : 0;
}

/// The first bytes of a job, for a kernel that reads no more. A launch takes longer the more it is sent.
template <std::size_t Bytes>
struct JobStart {
    __device__ const Job& job() const { return *reinterpret_cast<const Job*>(bytes); }

    alignas(Job) char bytes[Bytes];
};

/// Gives each group a team of so many warps. A group whose room is too large is split, which a kernel that sums over
/// its group cannot allow.
template <class Start>
void launchTeams(void (*kernel)(Start), const Job& job, int members, int roomSize, cudaStream_t stream) {
    int lanes = groupSize;
    while (sharedBytes(roomSize, lanes) > mostSharedBytes)
        lanes /= 2;
    const int bytes = sharedBytes(roomSize, lanes);
    if (bytes > 48 << 10)
        cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, mostSharedBytes);
    void* arguments[] = {const_cast<Job*>(&job)};
    cudaLaunchKernel(kernel, dim3(job.groupCount, groupSize / lanes), dim3(lanes, members), arguments, bytes, stream);
}

} // namespace nntc::cuda
