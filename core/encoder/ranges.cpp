#include "ranges.h"

#include "parallel.h"

#include <cmath>

namespace nntc {
namespace {

/// Only a group's furthest value is known, and the other channels make up for most of what is clipped from it.
constexpr double clippingDiscount = 10;

/// One side of a channel: each group's furthest value, and that group's weight.
struct Reach {
    float value;
    float weight;
};
using Reaches = std::vector<Reach>;

/// It passes over any that is no number.
double furthest(const Reaches& reaches) {
    float most = -1e30F;
    for (const Reach& reach : reaches)
        most = std::max(most, reach.value);
    return most;
}

/// The end of the range at which the weighted overshoot is `allowed`. Newton's method climbs to it from `end`.
double endFor(Reaches reaches, double allowed, double end) {
    for (int step = 0; step < 16; ++step) {
        std::erase_if(reaches, [&](const Reach& reach) { return !(reach.value > end); });
        double overshoot = 0;
        double weight = 0;
        for (const Reach& reach : reaches) {
            overshoot += reach.weight * (reach.value - end);
            weight += reach.weight;
        }
        if (overshoot <= allowed * 1.01)
            break;
        end += (overshoot - allowed) / weight;
    }
    return end;
}

/// Clipping the rarest values makes every step finer. The best ends balance the two squared errors.
std::pair<double, double> bestRange(Reaches upper, Reaches lower, double noisePerSquaredRange) {
    const double high = furthest(upper);
    const double low = -furthest(lower);
    const double allowed = noisePerSquaredRange * (high - low);
    const double from = -endFor(std::move(lower), allowed, -high);
    const double to = endFor(std::move(upper), allowed, low);
    return from < to ? std::pair(from, to) : std::pair(low, high);
}

Quantiser gridOver(std::pair<double, double> range, int bits) {
    const double width = std::max(range.second - range.first, 1e-3 * (1 + std::abs(range.first)));
    return {float(range.first), float(width / 255), float((1 << bits) - 1),
            bits == 8 ? 1 : float(std::exp2(8 - bits) + std::exp2(8 - 2 * bits))};
}

/// Level 0 with its mean at 0, and as many deviations in -1..1 as suit so few steps.
Eigen::MatrixXd paletteBasis(const DecoderModel& model, const Settings& settings) {
    constexpr double deviations[] = {0.8, 1.6, 2.4, 3.1};
    const Eigen::MatrixXd moments = model.moments(Level::Fine);
    Eigen::MatrixXd affine = Eigen::MatrixXd::Identity(model.c0 + 1, model.c0 + 1);
    for (int i = 1; i <= model.c0; ++i) {
        const double variance = std::max(moments(i, i) - moments(i, 0) * moments(i, 0), 1e-5 * moments.trace());
        affine(i, i) = 1 / (deviations[settings.bits0[i - 1] - 1] * std::sqrt(variance));
        affine(i, 0) = -moments(i, 0) * affine(i, i);
    }
    return affine;
}

} // namespace

Eigen::MatrixXd chooseGrids(Solver& solver, const Settings& settings) {
    const Job& job = solver.job();
    const int stride = 2 * (job.c0 + job.c1);
    const std::vector<float> extremes = solver.collect(Kernel::Extremes, std::size_t(job.groupCount) * stride);
    double blocks = 0;
    for (const Plane& plane : solver.planes())
        blocks += double(plane.weight) * plane.x.blocks * plane.y.blocks;
    const auto reaches = [&](int side) {
        Reaches all(job.groupCount);
        for (std::size_t group = 0; group < all.size(); ++group)
            all[group] = {extremes[group * stride + side],
                          solver.planes()[solver.target().grid.groups[group].plane].weight};
        return all;
    };
    const auto range = [&](int channel, double noise) {
        return bestRange(reaches(2 * channel), reaches(2 * channel + 1), noise);
    };

    const bool inBlocks = settings.coarse == CoarseStorage::Blocks;
    const double steps = (1 << settings.bits1) - 1;
    const double coarseNoise = (inBlocks ? 1 : clippingDiscount) * blocks / (12 * steps * steps);
    parallelFor(settings.c1, [&](int j) {
        solver.setGrid(Level::Coarse, j, gridOver(range(job.c0 + j, coarseNoise), inBlocks ? 3 : settings.bits1));
    });
    if (settings.l0 == FineMode::Palette) {
        for (int i = 0; i < settings.c0; ++i)
            solver.setGrid(Level::Fine, i, gridOver({-1, 1}, settings.bits0[i]));
        Eigen::MatrixXd affine = paletteBasis(solver.model(), settings);
        solver.changeBasis(Level::Fine, affine);
        return affine;
    }
    // A block's own steps are what limit level 0. Whole endpoints add little, as if to one texel in sixteen.
    parallelFor(settings.c0, [&](int i) {
        solver.setGrid(Level::Fine, i, gridOver(range(i, clippingDiscount * blocks / (12 * 255 * 255)), 3));
    });
    return Eigen::MatrixXd::Identity(job.c0 + 1, job.c0 + 1);
}

} // namespace nntc
