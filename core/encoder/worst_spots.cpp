#include "worst_spots.h"

#include "parallel.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace nntc {
namespace {

constexpr double squaredStep = 1.0 / (255 * 255);

/// Replaces each block's value by `combine` of it and the blocks from `first` to `last` away on both axes. Those are at
/// most one.
template <class Combine>
std::vector<float> overSquares(const BlockGrid& grid, const std::vector<float>& values, int first, int last,
                               const Combine& combine) {
    std::vector<float> result(values.size());
    for (const Plane& plane : grid.planes) {
        const int width = plane.x.blocks;
        parallelRows(plane.y.blocks, width, [&](int top, int end) {
            std::vector<float> line(width + 2);
            float* inside = line.data() + 1;
            for (int row = top; row < end; ++row) {
                std::ranges::fill(line, 0);
                for (int k = first; k <= last; ++k)
                    std::transform(inside, inside + width, &values[blockNear(plane, 0, row + k)], inside, combine);
                for (const int column : {-1, width})
                    inside[column] = inside[blockNear(plane, column, 0) - plane.firstBlock];
                float* all = &result[blockNear(plane, 0, row)];
                for (int k = first; k <= last; ++k)
                    std::transform(all, all + width, inside + k, all, combine);
            }
        });
    }
    return result;
}

/// Calls `visit(region, first, end)` on runs of blocks, several at once.
template <class Visit>
void forRuns(const BlockGrid& grid, const Visit& visit) {
    parallelRows(int(grid.groups.size()), 4 * groupSize, [&](int first, int end) {
        for (std::size_t block = std::size_t(first) * groupSize; block < std::size_t(end) * groupSize;
             block += groupSize)
            visit(grid.regionOf(block), block, block + groupSize);
    });
}

/// One mip's error, by how bad the place is that holds it, in quarters of an octave.
class ErrorHistogram {
public:
    void add(float badness, double error, double texels) {
        const std::uint32_t bin = std::bit_cast<std::uint32_t>(badness) >> shift & (bins - 1);
        errors_[bin] += error;
        areas_[bin] += texels;
        error_ += error;
        texels_ += texels;
    }

    double mean() const { return error_ / std::max(texels_, 1e-30); }

    /// The places that are worse than this have at most that part of the error, or else that part of the texels.
    float above(double ofError, double ofTexels) const {
        std::uint32_t bin = bins - 4;
        for (double error = 0, texels = 0; bin > 0; --bin) {
            error += errors_[bin - 1];
            texels += areas_[bin - 1];
            if (error > ofError * error_ && texels > ofTexels * texels_)
                break;
        }
        return std::bit_cast<float>(bin << shift);
    }

private:
    static constexpr int shift = 21;
    static constexpr int bins = 1024;

    std::array<double, bins> errors_{};
    std::array<double, bins> areas_{};
    double error_ = 0;
    double texels_ = 0;
};

/// For each mip, from its blocks' errors and the badness of their worst windows.
std::vector<float> spotLimits(const Target& target, const std::vector<float>& errors,
                              const std::vector<float>& badness) {
    // Only places this many times worse than the mean, and than two steps, that hold no more than this of the error.
    constexpr double leastRatio = 1.8;
    constexpr double mostHeld = 0.15;
    // A patch this small is lifted however much of the error it holds.
    constexpr double patchArea = 0.0025;

    std::vector<ErrorHistogram> mips(target.grid.mipCount());
    for (std::size_t block = 0; block < badness.size(); ++block) {
        const Region& region = target.grid.regionOf(block);
        mips[region.mip].add(badness[block], region.coverage * errors[block],
                             region.coverage * target.seenTexels[block]);
    }
    std::vector<float> limits(mips.size());
    std::ranges::transform(mips, limits.begin(), [&](const ErrorHistogram& mip) {
        return std::max({mip.above(mostHeld, patchArea), float(leastRatio * mip.mean()), float(4 * squaredStep)});
    });
    return limits;
}

} // namespace

std::vector<float> weighWorstSpots(Solver& solver, std::vector<float> limits) {
    // A place's error falls about as its weight to this power, and the weight asked for rises a little more slowly.
    constexpr float response = 0.35F;
    constexpr float power = 2.5F;
    constexpr float mostWeight = 8;
    // A window's error is spread over at least this many seen texels.
    constexpr float leastSeen = 16;

    if (solver.weightOf(colourKind) == 0)
        return {};
    const Target& target = solver.target();
    const BlockGrid& grid = target.grid;
    const auto greater = [](float a, float b) { return std::max(a, b); };

    std::vector<float> unweighted = solver.blockErrors(colourKind);
    const std::vector<float>& present = solver.spots();
    forRuns(grid, [&](const Region&, std::size_t first, std::size_t end) {
        for (std::size_t block = first; block < end; ++block)
            if (present[block] > 1)
                unweighted[block] *= std::pow(present[block], response);
    });
    std::vector<float> windows = overSquares(grid, unweighted, 0, 1, std::plus());
    const std::vector<float> seen =
        overSquares(grid, {target.seenTexels.begin(), target.seenTexels.end()}, 0, 1, std::plus());
    for (std::size_t block = 0; block < windows.size(); ++block)
        windows[block] /= std::max(seen[block], leastSeen);
    std::vector<float> spots = overSquares(grid, windows, -1, 0, greater);

    if (limits.empty())
        limits = spotLimits(target, unweighted, spots);
    forRuns(grid, [&](const Region& region, std::size_t first, std::size_t end) {
        for (std::size_t block = first; block < end; ++block) {
            const float excess = spots[block] / limits[region.mip];
            spots[block] = excess > 1 ? std::min(std::pow(excess, power), mostWeight) : 1;
        }
    });
    const std::vector<float> around = overSquares(grid, spots, -1, 1, greater);
    solver.setSpots(std::move(spots), around);
    return limits;
}

void weighFlatNormals(Solver& solver) {
    // Packing adds to this.
    constexpr double aimedMisses = 0.015;
    constexpr double mostWeight = 128;

    const Target& target = solver.target();
    if (solver.weightOf(normalKind) == 0 || target.flatBlocks.empty())
        return;
    const std::vector<float> errors = solver.blockErrors(normalKind);
    double misses = 0;
    double blocks = 0;
    for (const std::uint32_t block : target.flatBlocks) {
        // The error is taken for Gaussian, and all in X and Y. It rounds to two steps from one and a half.
        const double variance = 1.5 * errors[block] / (blockTexels * squaredStep);
        const double within = std::erf(1.5 / std::sqrt(2 * variance + 1e-9));
        misses += target.grid.regionOf(block).coverage * (1 - within * within);
        blocks += target.grid.regionOf(block).coverage;
    }
    // Misses rise steeply as the weight falls, so it falls slowly, or it would swing.
    const double excess = misses / blocks / aimedMisses;
    const double factor = std::clamp(std::pow(excess, excess > 1 ? 0.6 : 0.2), 0.7, 3.0);
    solver.setFlatWeight(std::clamp(solver.flatWeight() * factor, 1.0, mostWeight));
}

} // namespace nntc
