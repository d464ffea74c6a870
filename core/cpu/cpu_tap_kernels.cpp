#include "cpu_kernels.h"

#include "kernel_table.h"
#include "read_ahead.h"
#include "team_room.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu_tap_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nntc::HWY_NAMESPACE {

#include "simd_lanes_inl.h"

#include "taps/tap_kernels_inl.h"

template <TapKernel K>
struct TapEntry {
    static void run(const Job& job, int group) {
        const Streams streams = streamsOf(K, job);
        Float room[mostRoom(K) + 1];
        Team team{room};
        NNTC_ROLLED
        for (int lane = 0; lane < groupSize; lane += laneCount) {
            readAhead(job, streams, group, lane, laneCount);
            runTapLane<K>(job, group, lane, team);
        }
    }
};

GroupRunner findTap(TapKernel kernel) {
    return findTapKernel<TapEntry>(kernel);
}

} // namespace nntc::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nntc {

HWY_EXPORT(findTap);

GroupRunner findCpuKernel(TapKernel kernel) {
    return HWY_DYNAMIC_DISPATCH(findTap)(kernel);
}

} // namespace nntc
#endif
