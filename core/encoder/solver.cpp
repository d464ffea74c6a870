#include "solver.h"

#include "error.h"
#include "site_solver.h"
#include "tap_solver.h"

#include <cstring>
#include <numeric>

namespace nntc {
namespace {

/// For each block: two of spots, and two of errors.
constexpr int emphasisFloats = 4;

/// The arrays that every solver has, with their floats for one block.
std::array<std::pair<float * Job::*, int>, 7> commonArrays(const FitShape& shape, int passedOn) {
    return {{{&Job::fine, blockTexels * shape.c0},
             {&Job::previousFine, blockTexels * shape.c0},
             {&Job::endpoints, 2 * shape.c0},
             {&Job::coarse, storedCoarse(shape)},
             {&Job::previousCoarse, storedCoarse(shape)},
             {&Job::nodeGradient, storedCoarse(shape)},
             {&Job::results, passedOn}}};
}

} // namespace

std::unique_ptr<Solver> Solver::make(const Target& target, const FitShape& shape) {
    NNTC_REQUIRE(shape.c0 >= 1 && shape.c0 <= fineLimit && shape.c1 >= 1 && shape.productTaps <= shape.taps);
    NNTC_REQUIRE(shape.coarseBlocks ? shape.c1 <= coarseLimit && shape.c1 % 2 == 0 : shape.c1 <= byteCoarseLimit);
    NNTC_REQUIRE((shape.taps == 1 || shape.taps == tapLimit) && target.outputs.size() <= outputLimit);
    if (shape.isTapped())
        return std::make_unique<TapSolver>(target, shape);
    return std::make_unique<SiteSolver>(target, shape);
}

std::uint64_t Solver::bytes(const BlockGrid& grid, const FitShape& shape, int outputs) {
    const Needs needs = shape.isTapped() ? TapSolver::needs(shape, outputs) : SiteSolver::needs(shape, outputs);
    std::uint64_t floats = needs.own + emphasisFloats;
    for (const auto& [array, count] : commonArrays(shape, needs.passedOn))
        floats += count;
    return floats * grid.blocks() * sizeof(float);
}

Solver::Solver(const Target& target, const FitShape& shape, Needs needs)
    : target_(target), model_(shape, int(target.outputs.size())), planes_(target.grid.planes),
      devicePlanes_(allocateArray<Plane>(target.device, planes_.size())),
      memory_(
          allocateArray<float>(target.device, bytes(target.grid, shape, int(target.outputs.size())) / sizeof(float))),
      unused_(memory_.get()) {
    job_.planes = devicePlanes_.get();
    job_.groups = target.groups.get();
    job_.groupCount = int(target.grid.groups.size());
    job_.c0 = shape.c0;
    job_.c1 = storedCoarse(shape);
    job_.outputs = int(target.outputs.size());
    job_.target = target.words.get();
    for (const auto& [array, count] : commonArrays(shape, needs.passedOn))
        job_.*array = takeArray(count);
    job_.shares = job_.stencil = job_.results;
    job_.emphasis.spots = deviceSpots_ = takeArray(2);
    job_.emphasis.blockErrors = takeArray(2);
    job_.emphasis.gramKind = colourKind;
    job_.emphasis.kinds = 1 << plainKind;
    for (int output = 0; output < job_.outputs; ++output) {
        job_.emphasis.kind[output] = target.outputs[output].kind;
        job_.emphasis.margin[output] = target.outputs[output].margin;
        job_.emphasis.kinds |= 1 << target.outputs[output].kind;
    }
    useEmphasis(true);
    setFlatWeight(1);
    std::ranges::fill(job_.coarseGrid, Quantiser{0, 1, 255, 1});
    for (std::size_t index = 0; index < planes_.size(); ++index)
        planes_[index].isTile = shape.taps > 1 && !target.grid.regions[index].isWhole;
    target_.device.upload(devicePlanes_.get(), planes_.data(), planes_.size() * sizeof(Plane));
}

float* Solver::takeArray(int floatsInBlock) {
    return std::exchange(unused_, unused_ + floatsInBlock * target_.grid.blocks());
}

void Solver::setTask(std::vector<double> outputWeights, std::stop_token stop) {
    NNTC_REQUIRE(int(outputWeights.size()) == job_.outputs);
    outputWeights_ = std::move(outputWeights);
    stop_ = std::move(stop);
    describe();
}

void Solver::setModel(DecoderModel model) {
    NNTC_REQUIRE(static_cast<const FitShape&>(model) == shape() && model.matrix.rows() == job_.outputs);
    model_ = std::move(model);
    describe();
}

double Solver::texelWeight(int plane, double share) const {
    const Region& region = target_.grid.regions[plane];
    const int margins = planes_[plane].isTile ? 2 : 0;
    return share * region.coverage /
           std::max(double(region.size.width - margins) * (region.size.height - margins), 1.0);
}

void Solver::setShares(const std::vector<double>& shares) {
    NNTC_REQUIRE(int(shares.size()) == target_.grid.mipCount());
    for (int index = 0; index < int(planes_.size()); ++index)
        planes_[index].weight = float(texelWeight(index, shares[target_.grid.regions[index].mip]));
    target_.device.upload(devicePlanes_.get(), planes_.data(), planes_.size() * sizeof(Plane));
}

void Solver::setGrid(Level level, int channel, Quantiser grid) {
    (level == Level::Fine ? job_.fineGrid : job_.coarseGrid)[channel] = grid;
}

void Solver::copyGrids(const Solver& from) {
    std::ranges::copy(from.job_.fineGrid, job_.fineGrid);
    std::ranges::copy(from.job_.coarseGrid, job_.coarseGrid);
}

void Solver::useEmphasis(bool on) {
    job_.emphasis.words = on ? target_.emphasisWords.get() : nullptr;
}

void Solver::setFlatWeight(double weight) {
    job_.emphasis.flatRoot = float(std::sqrt(weight));
}

void Solver::setSpots(std::vector<float> spots, const std::vector<float>& around) {
    NNTC_REQUIRE(spots.size() == target_.grid.blocks() && around.size() == spots.size());
    const auto roots = [](const std::vector<float>& weights) {
        return Eigen::Map<const Eigen::ArrayXf>(weights.data(), Eigen::Index(weights.size())).sqrt();
    };
    Eigen::ArrayXf both(2 * spots.size());
    both << roots(spots), roots(around);
    target_.device.upload(deviceSpots_, both.data(), both.size() * sizeof(float));
    spots_ = std::move(spots);
}

std::vector<float> Solver::blockErrors(WeightKind kind) const {
    NNTC_REQUIRE(kind == colourKind || kind == normalKind);
    const std::size_t blocks = target_.grid.blocks();
    std::vector<float> errors = target_.device.read(job_.emphasis.blockErrors + (kind - colourKind) * blocks, blocks);
    const auto scale = float(1 / weightOf(kind));
    for (float& error : errors)
        error = std::isfinite(error) ? error * scale : 0;
    return errors;
}

double Solver::weightOf(WeightKind kind) const {
    const std::vector<double> weights = weightsOf(kind);
    return std::accumulate(weights.begin(), weights.end(), 0.0);
}

std::vector<double> Solver::weightsOf(int kind) const {
    std::vector<double> weights = outputWeights_;
    for (std::size_t output = 0; output < weights.size(); ++output)
        weights[output] *= kind == plainKind || kind == target_.outputs[output].kind;
    return weights;
}

// Spots are few, so the plain outputs share colour's matrix, which bounds theirs.
std::vector<OwnGram> Solver::ownGrams(const std::function<Eigen::MatrixXd(const Job&)>& gramOf) const {
    std::vector<OwnGram> grams;
    for (const WeightKind kind : {normalKind, opacityKind}) {
        if (!uses(kind))
            continue;
        Job job = job_;
        job.outputs = 0;
        job.emphasis.gramKind = kind;
        grams.push_back({{}, gramOf(job)});
        for (int output = 0; output < job_.outputs; ++output)
            if (target_.outputs[output].kind == kind)
                grams.back().outputs.push_back(output);
    }
    return grams;
}

void Solver::checkStop() const {
    if (stop_.stop_requested())
        throw Cancelled();
}

void Solver::run(Kernel kernel) {
    target_.device.run(kernel, job_, stop_);
    checkStop();
}

void Solver::setAffine(const Eigen::MatrixXd& rows) {
    std::memset(job_.affine, 0, sizeof job_.affine);
    for (int row = 0; row < rows.rows(); ++row)
        for (int column = 0; column < rows.cols(); ++column)
            job_.affine[row][column] = float(rows(row, column));
}

void Solver::restart(const Eigen::MatrixXd& fromMeans, const std::vector<int>& copied) {
    NNTC_REQUIRE(fromMeans.rows() == model_.c1 && fromMeans.cols() == job_.outputs + 1);
    NNTC_REQUIRE(int(copied.size()) <= model_.c0);
    isPacked_ = {};
    setAffine(fromMeans);
    std::ranges::fill(job_.copied, -1);
    std::ranges::copy(copied, job_.copied);
    const std::vector<float> ones(target_.grid.blocks(), 1);
    setSpots(ones, ones);
    useEmphasis(true);
    target_.device.run(Kernel::SeedCoarse, job_, {});
}

void Solver::copyLatents(const Solver& from, int fromPlane, int toPlane) {
    NNTC_REQUIRE(from.shape() == shape() &&
                 from.target_.grid.regions[fromPlane].size == target_.grid.regions[toPlane].size);
    const Plane& plane = planes_[toPlane];
    const std::size_t blocks = (plane.x.blocks * plane.y.blocks + groupSize - 1) / groupSize * groupSize;
    const auto copy = [&](float* Job::*array, int channels, std::size_t fields) {
        target_.device.copy(job_.*array + plane.firstBlock * fields, target_.grid.blocks() * fields * sizeof(float),
                            from.job_.*array + from.planes_[fromPlane].firstBlock * fields,
                            from.target_.grid.blocks() * fields * sizeof(float), blocks * fields * sizeof(float),
                            channels);
    };
    copy(&Job::fine, job_.c0, blockTexels);
    copy(&Job::coarse, job_.c1, 1);
}

void Solver::changeBasis(Level level, const Eigen::MatrixXd& affine) {
    NNTC_REQUIRE(affine.rows() == model_.channels(level) + 1 && affine.cols() == affine.rows());
    setAffine(affine.bottomRows(affine.rows() - 1));
    target_.device.run(level == Level::Fine ? Kernel::TransformFine : Kernel::TransformCoarse, job_, {});
    model_.changeBasis(level, affine);
    describe();
}

void Solver::extrapolate(double momentum) {
    job_.momentum = float(momentum);
    run(Kernel::Extrapolate);
}

std::vector<float> Solver::collect(Kernel kernel, std::size_t count) {
    run(kernel);
    return target_.device.read(job_.results, count);
}

std::vector<float> Solver::codes() {
    Job job = job_;
    job.c1 = model_.coarseBlocks ? 0 : job_.c1;
    target_.device.run(Kernel::Emit, job, stop_);
    checkStop();
    return target_.device.read(job_.results, (2 * job.c0 + job.c1 / 4) * target_.grid.blocks());
}

SquaredErrors Solver::measureWith(const std::vector<float>& fine) {
    target_.device.upload(job_.previousFine, fine.data(), fine.size() * sizeof(float));
    Job job = job_;
    job.fine = job.previousFine;
    target_.device.run(Kernel::Measure, job, {});
    return readErrors();
}

SquaredErrors Solver::readErrors(int siteStride) {
    const BlockGrid& grid = target_.grid;
    const std::vector<float> sums = target_.device.read(job_.results, grid.groups.size() * 2 * job_.outputs);
    const std::vector zeros(grid.mipCount(), std::vector<double>(job_.outputs));
    SquaredErrors table{zeros, zeros};
    std::vector<double> centresBesideSites(job_.outputs);
    for (std::size_t index = 0; index < grid.groups.size(); ++index) {
        const Group& group = grid.groups[index];
        const Region& region = grid.regions[group.plane];
        const double weight = texelWeight(group.plane, 1) * grid.ownedPart(group);
        const float* sum = &sums[index * 2 * job_.outputs];
        for (int output = 0; output < job_.outputs; ++output, sum += 2) {
            const double scale = weight / target_.countedPart(region.mip, output);
            table.centres[region.mip][output] += scale * sum[0];
            if (region.mip == 0 && index % siteStride != 0)
                continue;
            table.sites[region.mip][output] += scale * sum[1];
            centresBesideSites[output] += region.mip == 0 ? scale * sum[0] : 0;
        }
    }
    for (int output = 0; siteStride > 1 && output < job_.outputs; ++output) {
        double& sites = table.sites.front()[output];
        const double centres = table.centres.front()[output];
        sites = centresBesideSites[output] > 0 ? sites * centres / centresBesideSites[output] : centres;
    }
    return table;
}

} // namespace nntc
