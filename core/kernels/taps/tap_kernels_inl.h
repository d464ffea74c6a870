// The fit of layouts with taps, or with level 1 in blocks. A back end includes this as it does kernels_inl.h.
//
// The hardware's filter is linear, so the error at the five sites is nearly the filtered error at texel centres:
// E = e^T K e + bending. These kernels therefore decode each texel once, and not five times. Only Measure visits every
// site.

// clang-format off
#include "place_inl.h"
#include "sites_inl.h"
#include "emphasis_inl.h"
#include "bc4_bits_inl.h"
#include "block_channel_inl.h"
#include "taps/patch_inl.h"
#include "taps/features_inl.h"
#include "taps/residuals_inl.h"
#include "taps/measure_inl.h"
#include "taps/bending_inl.h"
#include "taps/decoder_sums_inl.h"
#include "taps/packed_matrix_inl.h"
#include "taps/level_packer_inl.h"
#include "taps/step_gain_inl.h"
#include "taps/fine_level_inl.h"
#include "taps/coarse_level_inl.h"
#include "taps/coarse_blocks_inl.h"
// clang-format on

NNTC_LANE void prepare(const Job& job, const Place& place, Team& team) {
    findPlateaus(job, place, team);
    if (!team.takes())
        return;
    store(place.at(job.tap.fineGain, 1, 0), 1.0f);
    store(place.at(job.tap.coarseGain, 1, 0), 1.0f);
}

template <TapKernel K>
NNTC_LANE void runTapLane(const Job& job, int group, int lane, Team& team) {
    const Place place(job, group, lane);
    if constexpr (K == TapKernel::Prepare)
        prepare(job, place, team);
    else if constexpr (K == TapKernel::Residuals)
        storeResiduals(job, place, team);
    else if constexpr (K == TapKernel::Measure)
        measureTaps(job, place, team);
    else if constexpr (K == TapKernel::DecoderSums)
        tapDecoderSums(job, place, team);
    else if constexpr (K == TapKernel::FineGradient)
        tapFineGradient(job, place, team);
    else if constexpr (K == TapKernel::FineStep)
        tapFineStep(job, place);
    else if constexpr (K == TapKernel::FinePack)
        tapFinePack(job, place);
    else if constexpr (K == TapKernel::CoarseGradient)
        tapCoarseGradient(job, place, team);
    else if constexpr (K == TapKernel::CoarseWhiten)
        whitenNode(job, place);
    else if constexpr (K == TapKernel::CoarseStep)
        stepNode(job, place);
    else if constexpr (K == TapKernel::CoarseDeviations)
        storeNodeDeviations(job, place, team);
    else if constexpr (K == TapKernel::CoarsePack)
        packNodes(job, place);
    else if constexpr (K == TapKernel::CoarseEmit)
        emitNodes(job, place, team);
    else
        static_assert(K != K, "this kernel has no body");
}
