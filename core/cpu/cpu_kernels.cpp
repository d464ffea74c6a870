#include "cpu_kernels.h"

#include "kernel_table.h"
#include "read_ahead.h"
#include "team_room.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nntc::HWY_NAMESPACE {

#include "simd_lanes_inl.h"

#include "kernels_inl.h"

template <Kernel K, int C0, int C1>
struct Entry {
    static void run(const Job& job, int group) {
        const Streams streams = streamsOf(K, job);
        Float room[SiteRoom(K, C0, C1, outputLimit).size + 1];
        Team team{room};
        NNTC_ROLLED
        for (int lane = 0; lane < groupSize; lane += laneCount) {
            readAhead(job, streams, group, lane, laneCount);
            runLane<K, C0, C1>(job, group, lane, team);
        }
    }
};

GroupRunner find(Kernel kernel, const Job& job) {
    return KernelTable<Entry>::find(kernel, job);
}

const char* name() {
    return hwy::TargetName(HWY_TARGET);
}

} // namespace nntc::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nntc {

HWY_EXPORT(find);
HWY_EXPORT(name);

GroupRunner findCpuKernel(Kernel kernel, const Job& job) {
    return HWY_DYNAMIC_DISPATCH(find)(kernel, job);
}

const char* cpuInstructionSetName() {
    return HWY_DYNAMIC_DISPATCH(name)();
}

} // namespace nntc
#endif
