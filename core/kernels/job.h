#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

// What the schedule hands to a kernel. A lane works on one 4x4 block of level 0, or on one node (texel) of level 1.
// Arrays are indexed [channel][group][field][lane], so neighbouring lanes touch neighbouring memory.
//
// In the kernels' formulas s is level 0, c is level 1, W is the decoder and D holds the outputs' weights. The objective
// is E = sum of e^T D e over the sites, with e = decode - source. J is the decode's Jacobian by one level's channels.
// A gradient is half of E's, g = J^T D e; a Hessian is Gauss-Newton's, H = J^T D J; and its Cholesky factor is L.

namespace nntc {

constexpr int groupSize = 32;
constexpr int blockTexels = 16;
/// A block's texels with the row above and the column to the left.
constexpr int apronSide = 5;
constexpr int apronFields = apronSide * apronSide;
/// The 3x3 nodes that a block reads, or that surround a node.
constexpr int nodeFields = 9;
/// Where each texel is sampled: see sites_inl.h.
constexpr int siteCount = 5;
constexpr int fineLimit = 4;
constexpr int coarseLimit = 16;
/// Of a level 1 in bytes.
constexpr int byteCoarseLimit = 8;
constexpr int tapLimit = 5;
constexpr int outputLimit = 24;

/// The entries of a symmetric matrix of this size, and the place of entry (i, j) among them.
constexpr int triangle(int size) {
    return size * (size + 1) / 2;
}
constexpr int pairIndex(int i, int j) {
    return i >= j ? triangle(i) + j : triangle(j) + i;
}
/// For the bound of a loop, where GCC does not unroll past a call.
template <int Size>
constexpr int pairsOf = triangle(Size);

/// A level 1 in bytes has 4 or 8 channels on the device. The spare ones hold zero.
constexpr int paddedCoarse(int c1) {
    return c1 <= 4 ? 4 : 8;
}

/// The outputs lie close together, since a GPU's cache for them is very small.
constexpr int decoderStride(int c0, int c1) {
    return ((c0 + 1) * (c1 + 1) + 1) / 2 * 2;
}

/// A row of the decoder's sums. The first rows hold the Gram matrix, one for each product of two of (1, s), over the
/// products of (1, c). Then each output has its residual times each feature, and last its squared error.
constexpr int sumsWidth(int c0, int c1) {
    const int features = (c0 + 1) * (c1 + 1);
    return triangle(c1 + 1) > features ? triangle(c1 + 1) : features + 1;
}
constexpr int sumsRows(int c0, int outputs) {
    return triangle(c0 + 1) + outputs;
}

/// Where a tap reads, in texels: the centre, right, below, left and above.
constexpr int tapX(int tap) {
    return tap == 1 ? 1 : tap == 3 ? -1 : 0;
}
constexpr int tapY(int tap) {
    return tap == 2 ? 1 : tap == 4 ? -1 : 0;
}

/// K: how far the sites of two texels overlap. It is close to separable, with these weights along each axis.
constexpr float overlapSide = 0.133f;
constexpr float overlapCentre = 1 - 2 * overlapSide;

/// A block's texels, then the four texels past each of its sides, in the order of the taps.
constexpr int crossFields = blockTexels + 16;

struct Axis {
    int texels;
    int blocks;
    int nodes;
    /// A block reads three nodes, from the one before its own. In an odd size, blocks from here on start one sooner.
    int slipFrom;
    float nodesPerTexel;
    bool wraps;
    bool nodesWrap;
};

/// A mip, or a tile cut from one. Nodes are numbered like blocks, in rows of `x.blocks`.
struct Plane {
    Axis x;
    Axis y;
    int firstBlock;
    /// Differs from `firstBlock` in the last two mips of a full chain, which borrow the last node.
    int firstNode;
    /// Of one texel, in the decoder's fit.
    float weight;
    /// A tile, whose outermost texels have no neighbours to tap.
    bool isTile;
};

/// 32 consecutive blocks of one plane, and where the first lies.
struct Group {
    int plane;
    int column;
    int row;
};

/// A channel's value is lo + byte * step.
struct Quantiser {
    float lo;
    float step;
    /// The highest index.
    float levels;
    /// A level-1 index times this, rounded down, is its byte.
    float spread;
};

enum class Kernel {
    // Built once.
    SeedCoarse,
    Extrapolate,
    TransformFine,
    TransformCoarse,
    Extremes,
    Emit,
    CoarseGather,
    CoarseApply,
    // Built for each C0.
    CoarseStencil,
    // Built for each C0 and padded C1.
    Measure,
    DecoderSums,
    FineGradient,
    FineStep,
    FinePack,
    CoarseGradient,
    CoarseIterate,
    CoarseRound,
    Count
};

/// Whether it decodes at every site of a block.
constexpr bool walksCells(Kernel kernel) {
    using enum Kernel;
    return kernel == Measure || kernel == DecoderSums || kernel == FineGradient || kernel == CoarseGradient;
}

/// For layouts with taps, or with level 1 in blocks. Their loops run to the job's counts, so each is built once.
enum class TapKernel {
    Prepare,
    Residuals,
    Measure,
    DecoderSums,
    FineGradient,
    FineStep,
    FinePack,
    CoarseGradient,
    CoarseWhiten,
    CoarseStep,
    // In these a lane is a 4x4 block of nodes.
    CoarseDeviations,
    CoarsePack,
    CoarseEmit,
    Count
};

/// Outputs whose weights vary alike from texel to texel. No kind weighs less than the plain one.
enum WeightKind { plainKind, colourKind, normalKind, opacityKind, kindCount };

/// A byte of a texel's emphasis: the square root of its plain weight in 63rds, whether the normals are flat around it,
/// and whether it is seen.
constexpr int wholeRoot = 63;
constexpr int flatBit = 64;
constexpr int seenBit = 128;
constexpr int plainWord = (wholeRoot | seenBit) * 0x010101;

/// What multiplies D at each texel.
struct Emphasis {
    /// A word for each texel, or null if all are `plainWord`. Its bytes, from the lowest: the texel's own; the greatest
    /// within a texel of its quarter of the block; and the greatest in the 3x3 blocks around.
    const std::int32_t* words;
    /// For each block the root of colour's further weight, and then the greatest in the 3x3 blocks around.
    const float* spots;
    /// Each block's weighted error in colour, and then in normals, at the centres of its seen texels. Measure fills it.
    float* blockErrors;
    /// The root of the normals' further weight where they are flat.
    float flatRoot;
    /// A bit for the plain kind, and for each other that weighs more somewhere.
    int kinds;
    /// Whose weights the decoder's Gram matrix takes.
    int gramKind;
    int kind[outputLimit];
    /// Where the source sits at an end of its range, an output aims this far past it, so that the clamp makes it exact.
    float margin[outputLimit];
};

/// For each kind, each entry of a latent's Hessian at one site, as a sum over the products of (1, the other latent).
using FineForms = float[kindCount][triangle(fineLimit)][triangle(byteCoarseLimit + 1)];
using CoarseForms = float[kindCount][triangle(byteCoarseLimit)][triangle(fineLimit + 1)];

struct PackEffort {
    /// Endpoint pairs are tried on a square grid with this side.
    int searchSide;
    int polishPasses;
    /// The block's present codes compete with the fresh ones.
    bool keepsCodes;
    /// Palette mode: the endpoints are always 0 and 255.
    bool fixedEndpoints;
    /// Under taps: the block is rounded anew, and not only polished.
    bool afresh = true;
};

/// One level's Hessian inside a 4x4 block, H[p][q] = L[p] S[p][q] L[q]^T, as tables on the device. L varies from place
/// to place, and S is its mean over the material. Each 16x16 table is symmetric.
struct LevelTables {
    /// For each kind, L L^T is the sum of form[m][entry] times product m of two of (1, the other level).
    const float* form[kindCount];
    /// Q, packed. Rounding a block will cost about x^T Q x for each value's deviation x from the block's mean.
    const float* penalty;
    /// S between components k and l, at [k * channels + l]. Level 1 has one table, for k = l.
    const float* overlap;
    /// For each component, the inverse of its own S.
    const float* inverseOverlap;
    /// For each channel, its own Hessian scaled to a diagonal of 1.
    const float* channelOverlap;
};

/// What only the tap kernels read. z is level 0 at every tap, tap outer and channel inner.
struct TapJob {
    int taps;
    /// How many of z also multiply c.
    int productValues;
    /// For each pair of outputs, pairs of weights: the bias, z, c, and then c for each z that multiplies it.
    const float* forward;
    /// For each pair of z, then of c, then of each product's c: every output's pair of weights, times D.
    const float* backward;
    LevelTables fine;
    LevelTables coarse;
    /// As level 1's form, with nothing added or left out.
    const float* bendingForm;
    /// Level 0's step, laid out as `overlap`.
    const float* fineStep;

    /// Two outputs to a word, as in `target`.
    std::int32_t* residuals;
    /// For each pair of outputs, a bit for each of a block's texels around which the source sits at an end of its
    /// range.
    std::int32_t* plateaus;
    /// Each block's mean products of two of (1, the z that multiply c).
    float* moments;
    /// Each node's L. It shares `Job::results`.
    float* nodeCholesky;
    /// From the mean of the node's block.
    float* nodeDeviation;
    float* coarseEndpoints;
    /// Each block's e^T D K e, as the last gradient found it.
    float* blockError;
    /// For each block and each node, the part of its step that it takes.
    float* fineGain;
    float* coarseGain;
    /// Where lanes are blocks of nodes: the planes and the length of a channel of level 1.
    const Plane* nodePlanes;
    int nodeCount;
    /// Measure takes the sites between texels only in the groups before this, and in one of every `siteStride`.
    int siteGroups;
    int siteStride;
};

struct Job {
    const Plane* planes;
    const Group* groups;
    int groupCount;
    int c0;
    /// Padded, if level 1 is in bytes.
    int c1;
    int outputs;

    /// Two outputs to a word, 16 bits each over the map's range.
    const std::int32_t* target;
    float* fine;
    float* coarse;
    float* previousFine;
    float* previousCoarse;
    /// Each block's low and high byte.
    float* endpoints;
    // These three are one array, and each kernel that writes it ends the use of the last.
    /// Each block's part of the gradient, for every value that it reads.
    float* shares;
    /// Level 1's Hessian between each node and its neighbours.
    float* stencil;
    /// Sums or codes for the host.
    float* results;
    float* nodeGradient;
    float* nodeStep;
    float* nextNodeStep;

    float momentum;
    float stepLength;
    int colour;
    PackEffort pack;
    Quantiser fineGrid[fineLimit];
    Quantiser coarseGrid[coarseLimit];
    /// The output that each channel of level 0 starts as, or -1 for zero.
    int copied[fineLimit];

    float outputWeight[outputLimit];
    const FineForms* fineForms;
    const CoarseForms* coarseForms;
    float fineRidge[fineLimit];
    float coarseRidge[byteCoarseLimit];

    Emphasis emphasis;
    TapJob tap;

    // These are most of the job, and come last so that a GPU is sent them only for the kernels that read them.
    /// out = (1, s)^T W (1, c). Each output has `decoderStride` floats, which start with its W, row by row.
    alignas(8) float decoder[outputLimit * decoderStride(fineLimit, byteCoarseLimit)];
    /// Rows of an affine map, the offset first.
    float affine[coarseLimit][outputLimit + 1];
};

/// The sums that a group leaves for a decoder with taps. Each output has its error and a sum for each feature. Then
/// come the bending and the Gram matrix, both by pairs of (1, z), and each level's spread.
constexpr int tapSumCount(const Job& job) {
    const int products = job.tap.productValues + 1;
    const int linear = job.tap.taps * job.c0 + 1 - products;
    return job.outputs * (1 + products * (job.c1 + 1) + linear) +
           triangle(products) * (triangle(job.c1) + triangle(job.c1 + 1)) + linear * products * (job.c1 + 1) +
           triangle(linear) + triangle(job.c0) + triangle(job.c1);
}

} // namespace nntc
