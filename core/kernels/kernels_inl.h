// The maths of the fit, written once. A back end includes this file inside a namespace, once for each instruction set,
// after team_room.h and after defining its lanes:
//
//   Float, Int, Mask   a value in each lane, with the usual operators, min, max, saturate, floor, round, sqrt,
//                      saturatedMulAdd, select, both and any
//   Link               an index in each lane, for gather and scatterWhere
//   constant, constants   floats from the device's memory, in every lane. Those of an array are aligned to its size
//                      or to four
//   load, store, storeBits, storeGroupSum, storeGroupSums, storeGroupMax, laneNumbers, toInt, toFloat
//   Team, hasTeams     the `size` threads that work on one block. `takes` deals pieces of work out among them, `room`
//                      is the memory that they share, and `meet` waits for them all. On a CPU a team is one thread
//   NNTC_LANE, NNTC_LANE_CALL   how a function is declared: always inlined, or shared between its callers
//   NNTC_UNROLL, NNTC_ROLLED    how a loop is compiled
//   NNTC_UNROLL_FOR_REGISTERS, NNTC_UNROLL_FOR_LATENCY   rolled on a CPU; on a GPU unrolled wholly, or a few times

// clang-format off
#include "place_inl.h"
#include "sites_inl.h"
#include "emphasis_inl.h"
#include "cell_walk_inl.h"
#include "gradients_inl.h"
#include "small_matrix_inl.h"
#include "fine_step_inl.h"
#include "bc4_bits_inl.h"
#include "block_channel_inl.h"
#include "fine_pack_inl.h"
#include "coarse_step_inl.h"
#include "sums_inl.h"
#include "latent_values_inl.h"
// clang-format on

template <Kernel K, int C0, int C1>
NNTC_LANE void runLane(const Job& job, int group, int lane, Team& team) {
    const Place place(job, group, lane);
    if constexpr (K == Kernel::SeedCoarse)
        seedCoarse(job, place);
    else if constexpr (K == Kernel::Extrapolate)
        extrapolate(job, place, team);
    else if constexpr (K == Kernel::TransformFine)
        transformLatent(job, place, job.fine, job.c0, blockTexels);
    else if constexpr (K == Kernel::TransformCoarse)
        transformLatent(job, place, job.coarse, job.c1, 1);
    else if constexpr (K == Kernel::Extremes)
        extremes(job, place);
    else if constexpr (K == Kernel::Emit)
        emitCodes(job, place);
    else if constexpr (K == Kernel::CoarseGather)
        coarseGather(job, place, team);
    else if constexpr (K == Kernel::CoarseApply)
        coarseApply(job, place, team);
    else if constexpr (K == Kernel::CoarseStencil)
        coarseStencil<C0>(job, place);
    else if constexpr (K == Kernel::Measure)
        measure<C0, C1>(job, place, team);
    else if constexpr (K == Kernel::DecoderSums)
        decoderSums<C0, C1>(job, place, team);
    else if constexpr (K == Kernel::FineGradient)
        fineGradient<C0, C1>(job, place, team);
    else if constexpr (K == Kernel::FineStep)
        fineStep<C0, C1>(job, place);
    else if constexpr (K == Kernel::FinePack)
        finePack<C0, C1>(job, place);
    else if constexpr (K == Kernel::CoarseGradient)
        coarseGradient<C0, C1>(job, place, team);
    else if constexpr (K == Kernel::CoarseIterate)
        coarseIterate<C0, C1>(job, place);
    else if constexpr (K == Kernel::CoarseRound)
        coarseRound<C0, C1>(job, place);
    else
        static_assert(K != K, "this kernel has no body");
}
