#include "cuda_kernels.h"

#include "kernel_table.h"
#include "team_launch.h"

namespace nntc {
namespace cuda {

#include "thread_lanes_inl.h"

#include "kernels_inl.h"

constexpr int mostMembers(Kernel kernel) {
    using enum Kernel;
    if (kernel == DecoderSums || kernel == Extrapolate)
        return 8;
    return walksCells(kernel) || kernel == CoarseApply ? membersToRows : kernel == CoarseGather ? 2 : 1;
}

/// The warps that a multiprocessor must have the registers for. The walks of a large layout need all that they can get.
constexpr int leastWarps(Kernel kernel, int c0, int c1) {
    if (c0 > 2 || c1 > paddedCoarse(1))
        return 8;
    return kernel == Kernel::Measure ? 20 : walksCells(kernel) ? 16 : 12;
}

constexpr std::size_t jobBytes(Kernel kernel, int c0, int c1) {
    using enum Kernel;
    const bool readsAffine = kernel == SeedCoarse || kernel == TransformFine || kernel == TransformCoarse;
    const std::size_t decoder = walksCells(kernel) ? outputLimit * decoderStride(c0, c1) * sizeof(float) : 0;
    return readsAffine ? sizeof(Job) : offsetof(Job, decoder) + decoder;
}

template <Kernel K, int C0, int C1>
__global__ void __launch_bounds__(groupSize* mostMembers(K), leastWarps(K, C0, C1) / mostMembers(K))
    runGroup(const __grid_constant__ JobStart<jobBytes(K, C0, C1)> start) {
    const Job& job = start.job();
    Team team(SiteRoom(K, C0, C1, job.outputs).size, true);
    runLane<K, C0, C1>(job, blockIdx.x, threadIdx.x, team);
}

template <Kernel K, int C0, int C1>
struct Entry {
    static_assert(sharedBytes(SiteRoom(K, C0, C1, outputLimit).size) <= mostSharedBytes);

    static void run(const Job& job, cudaStream_t stream) {
        int members = mostMembers(K);
        if (K == Kernel::DecoderSums)
            members = std::clamp((sumsRows(C0, job.outputs) - 1) / rowsToALane<C0, C1> + 1, membersToRows, members);
        launchTeams(runGroup<K, C0, C1>, job, members, SiteRoom(K, C0, C1, job.outputs).size, stream);
    }
};

constexpr int sumWarps = 16;

__global__ void sumRows(const float* table, int rows, int width, double* sums) {
    __shared__ double parts[sumWarps][groupSize];
    const int column = blockIdx.x * groupSize + threadIdx.x;
    double sum = 0;
    for (int row = blockIdx.y * sumWarps + threadIdx.y; row < rows && column < width; row += gridDim.y * sumWarps)
        sum += table[std::size_t(row) * width + column];
    parts[threadIdx.y][threadIdx.x] = sum;
    __syncthreads();
    if (threadIdx.y == 0 && column < width) {
        for (int warp = 1; warp < sumWarps; ++warp)
            sum += parts[warp][threadIdx.x];
        sums[blockIdx.y * width + column] = sum;
    }
}

} // namespace cuda

void launchKernel(Kernel kernel, const Job& job, cudaStream_t stream) {
    KernelTable<cuda::Entry>::find(kernel, job)(job, stream);
}

void launchRowSums(const float* table, int rows, int width, int slices, double* sums, cudaStream_t stream) {
    cuda::sumRows<<<dim3((width + groupSize - 1) / groupSize, slices), dim3(groupSize, cuda::sumWarps), 0, stream>>>(
        table, rows, width, sums);
}

} // namespace nntc
