#include "cuda_kernels.h"

#include "kernel_table.h"
#include "team_launch.h"

namespace nntc {
namespace cuda {

#include "thread_lanes_inl.h"

#include "taps/tap_kernels_inl.h"

constexpr bool hasTeam(TapKernel kernel) {
    using enum TapKernel;
    return kernel != FineStep && kernel != FinePack && kernel != CoarseWhiten && kernel != CoarseStep &&
           kernel != CoarsePack;
}

constexpr int mostMembers(TapKernel kernel) {
    return hasTeam(kernel) ? 8 : 1;
}

constexpr bool isNeverSplit(TapKernel kernel) {
    return sharedBytes(mostRoom(kernel)) <= mostSharedBytes;
}
static_assert(isNeverSplit(TapKernel::DecoderSums) && isNeverSplit(TapKernel::Measure));

constexpr std::size_t tapJobBytes = offsetof(Job, decoder);

template <TapKernel K>
__global__ void __launch_bounds__(groupSize* mostMembers(K), hasTeam(K) ? 2 : 12)
    runTapGroup(const __grid_constant__ JobStart<tapJobBytes> start) {
    constexpr bool hasWholeWarps = isNeverSplit(K);
    Team team(TapRoom(K, start.job()).size, hasWholeWarps);
    runTapLane<K>(start.job(), blockIdx.x, ownLane(), team);
}

template <TapKernel K>
struct TapEntry {
    static void run(const Job& job, cudaStream_t stream) {
        // Each member repeats the setting up, which costs nothing while a sample leaves most of the GPU idle.
        const int wanted = job.groupCount < 256 ? mostMembers(K) : std::max((job.outputs + 1) / 2, 4);
        launchTeams(runTapGroup<K>, job, std::min(wanted, mostMembers(K)), TapRoom(K, job).size, stream);
    }
};

} // namespace cuda

void launchKernel(TapKernel kernel, const Job& job, cudaStream_t stream) {
    findTapKernel<cuda::TapEntry>(kernel)(job, stream);
}

} // namespace nntc
