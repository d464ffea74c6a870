#include "tap_solver.h"

#include "rounding_noise.h"

#include <utility>

namespace nntc {
namespace {

Table tableOf(const Eigen::MatrixXf& matrix) {
    return {matrix.data(), matrix.data() + matrix.size()};
}

/// Reads TapKernel::DecoderSums's totals, in the order of `tapSumCount`, into the model and a gradient.
struct DecoderSums {
    DecoderSums(const std::vector<double>& sums, const Job& job, DecoderModel& model)
        : gradient(model.features(), job.outputs), bending(Eigen::MatrixXd::Zero(model.features(), model.features())) {
        const int c1 = job.c1;
        const double* next = sums.data();
        const auto lastTerm = [&](int a) { return a <= model.productValues() ? c1 : 0; };
        for (int output = 0; output < gradient.cols(); ++output) {
            errors.push_back(*next++);
            for (int a = 0; a <= model.values(); next += lastTerm(a++) + 1)
                std::copy_n(next, model.terms(a), &gradient(model.feature(a, 0), output));
        }
        total = next[triangle(model.productValues() + 1) * triangle(c1)];
        for (int a = 0; a <= model.productValues(); ++a)
            for (int other = 0; other <= a; ++other, next += triangle(c1))
                for (int j = 0; j < model.c1; ++j)
                    for (int k = 0; k <= j; ++k)
                        setProducts(model, a, other, k + 1, j + 1, next[pairIndex(j, k)] / total, bending);
        for (int a = 0; a <= model.values(); ++a)
            for (int other = 0; other <= a; ++other)
                for (int b = 0; b <= lastTerm(other); ++b)
                    for (int d = 0; d <= std::min(b, lastTerm(a)); ++d, ++next)
                        if (b <= model.c1)
                            setProducts(model, a, other, d, b, *next / total, model.gram);
        for (Eigen::MatrixXd& spread : model.spread)
            for (int i = 0; i < spread.rows(); ++i)
                for (int j = 0; j <= i; ++j)
                    spread(i, j) = spread(j, i) = *next++ / total;
        gradient /= total;
        for (double& error : errors)
            error /= total;
    }

    /// The two entries of (1, c) may change places wherever both of (1, z) multiply c.
    static void setProducts(const FitShape& model, int a, int other, int d, int b, double value,
                            Eigen::MatrixXd& matrix) {
        for (const auto& [first, second] : {std::pair(d, b), {b, d}})
            if (first < model.terms(a))
                matrix(model.feature(a, first), model.feature(other, second)) =
                    matrix(model.feature(other, second), model.feature(a, first)) = value;
    }

    Eigen::MatrixXd gradient;
    /// What the decode's bending between texels adds to the Gram matrix.
    Eigen::MatrixXd bending;
    std::vector<double> errors;
    /// The sum of the weights, by which all the others were divided.
    double total;
};

} // namespace

void TapSolver::TableSet::upload(const Tables& tables) {
    // A GPU reads four floats at once.
    const auto padded = [](const Table& table) { return (table.size() + 3) / 4 * 4; };
    Table all;
    for (const auto& [pointer, table] : tables) {
        all.insert(all.end(), table.begin(), table.end());
        all.resize(padded(all));
    }
    if (all.size() > capacity_)
        memory_ = allocateArray<float>(device_, capacity_ = all.size());
    device_.upload(memory_.get(), all.data(), all.size() * sizeof(float));
    const float* next = memory_.get();
    for (const auto& [pointer, table] : tables)
        *pointer = std::exchange(next, next + padded(table));
}

Solver::Needs TapSolver::needs(const FitShape& shape, int outputs) {
    Job job{};
    job.c0 = shape.c0;
    job.c1 = storedCoarse(shape);
    job.outputs = outputs;
    job.tap.taps = shape.taps;
    job.tap.productValues = shape.productValues();
    const int sums = std::max(tapSumCount(job), 2 * outputs) / groupSize + 1;
    const int pairs = (outputs + 1) / 2;
    return {std::max({crossFields * job.c0, nodeFields * job.c1, triangle(job.c1), sums}),
            pairs * (blockTexels + 1) + triangle(shape.productValues() + 1) + 2 * job.c1 + 3 + blockTexels * job.c0};
}

TapSolver::TapSolver(const Target& target, const FitShape& shape)
    : Solver(target, shape, needs(shape, int(target.outputs.size()))), nodeGrid_(nodeGrid(target.grid)),
      nodePlanes_(uploaded(target.device, nodeGrid_.planes)), nodeGroups_(uploaded(target.device, nodeGrid_.groups)),
      coarseEndpoints_(allocateArray<float>(target.device, 2 * nodeGrid_.blocks() * job_.c1)),
      decoderTables_(target.device), fineTables_(target.device), coarseTables_(target.device),
      coarseOverlap_(target.device), rememberedModel_(model_), rememberedFine_(takeArray(blockTexels * job_.c0)),
      rememberedCoarse_(takeArray(job_.c1)) {
    const int pairs = (job_.outputs + 1) / 2;
    TapJob& tap = job_.tap;
    tap.taps = shape.taps;
    tap.productValues = shape.productValues();
    tap.residuals = reinterpret_cast<std::int32_t*>(takeArray(pairs * blockTexels));
    tap.plateaus = reinterpret_cast<std::int32_t*>(takeArray(pairs));
    tap.moments = takeArray(triangle(tap.productValues + 1));
    tap.nodeDeviation = takeArray(job_.c1);
    tap.blockError = takeArray(1);
    tap.fineGain = takeArray(1);
    tap.coarseGain = takeArray(1);
    tap.nodeCholesky = job_.results;
    tap.coarseEndpoints = coarseEndpoints_.get();
    tap.nodePlanes = job_.planes;
    tap.nodeCount = int(target.grid.blocks());
    static const OverlapTables overlap = coarseOverlap();
    coarseOverlap_.upload({{&tap.coarse.overlap, overlap.overlap},
                           {&tap.coarse.inverseOverlap, overlap.inverseOverlap},
                           {&tap.coarse.channelOverlap, overlap.channelOverlap}});
}

void TapSolver::restart(const Eigen::MatrixXd& fromMeans, const std::vector<int>& copied) {
    Solver::restart(fromMeans, copied);
    target_.device.run(TapKernel::Prepare, job_, {});
    job_.momentum = 0;
    caution_ = 1;
}

void TapSolver::copyBothLevels(float* toFine, float* toCoarse, const float* fine, const float* coarse) {
    const std::size_t channel = target_.grid.blocks() * sizeof(float);
    target_.device.copy(toFine, 0, fine, 0, channel * blockTexels * job_.c0, 1);
    target_.device.copy(toCoarse, 0, coarse, 0, channel * job_.c1, 1);
}

void TapSolver::remember() {
    copyBothLevels(rememberedFine_, rememberedCoarse_, job_.fine, job_.coarse);
    rememberedModel_ = model_;
}

bool TapSolver::retreat() {
    copyBothLevels(job_.fine, job_.coarse, rememberedFine_, rememberedCoarse_);
    setModel(rememberedModel_);
    target_.device.run(TapKernel::Prepare, job_, {});
    caution_ /= 2;
    return true;
}

Job TapSolver::nodeJob() const {
    Job job = job_;
    job.planes = nodePlanes_.get();
    job.groups = nodeGroups_.get();
    job.groupCount = int(nodeGrid_.groups.size());
    return job;
}

void TapSolver::runTaps(TapKernel kernel, const Job& job) {
    target_.device.run(kernel, job, stop_);
    checkStop();
}

void TapSolver::describe() {
    std::ranges::transform(outputWeights_, job_.outputWeight, [](double weight) { return float(weight); });
    products_ = model_.products(outputWeights_);
    decoderTables_.upload(
        {{&job_.tap.forward, forwardTable(model_, job_.c1)},
         {&job_.tap.backward, backwardTable(model_, job_.c1, outputWeights_)},
         {&job_.tap.bendingForm, tableOf((exactForm(model_, job_.c1, Level::Coarse, products_)).cast<float>())}});
}

Eigen::MatrixXd TapSolver::penalty(Level level) const {
    const int channels = model_.channels(level);
    return isPacked_[int(level)] ? Eigen::MatrixXd::Zero(channels, channels)
                                 : expectedNoise(model_, level, products_).penalty;
}

Eigen::MatrixXf TapSolver::fineForm() const {
    return levelForm(model_, model_.c1, Level::Fine, products_, Eigen::MatrixXd::Zero(model_.c0, model_.c0));
}

double TapSolver::fitDecoder() {
    runTaps(TapKernel::Residuals, job_);
    runTaps(TapKernel::CoarseDeviations, nodeJob());
    const auto sumsOf = [&](const Job& job, DecoderModel& model) {
        runTaps(TapKernel::DecoderSums, job);
        return DecoderSums(target_.device.sumRows(job.results, job.groupCount, tapSumCount(job)), job, model);
    };
    const DecoderSums sums = sumsOf(job_, model_);
    const std::vector<OwnGram> others = ownGrams([&](const Job& job) {
        DecoderModel own = model_;
        const double total = sumsOf(job, own).total;
        return Eigen::MatrixXd(own.gram * (total / sums.total));
    });
    Eigen::MatrixXd noise = sums.bending;
    for (const Level level : {Level::Fine, Level::Coarse})
        if (!isPacked_[int(level)])
            addFeatureNoise(model_, level, expectedNoise(model_, level, products_), noise);
    // The Gram matrix is modelled, so only the error before the step is known.
    const double error = model_.refit(sums.gradient, sums.errors, noise, outputWeights_, others).before;
    describe();
    return error;
}

void TapSolver::addKindForms(Level level, TableSet::Tables& tables) {
    const Eigen::MatrixXd none = Eigen::MatrixXd::Zero(model_.channels(level), model_.channels(level));
    for (int kind = plainKind + 1; kind < kindCount; ++kind)
        if (uses(kind))
            tables.emplace_back(&(level == Level::Fine ? job_.tap.fine : job_.tap.coarse).form[kind],
                                tableOf(levelForm(model_, job_.c1, level, model_.products(weightsOf(kind)), none)));
}

void TapSolver::describeFine(bool forPacking) {
    const Eigen::MatrixXd cost = penalty(Level::Fine);
    const Eigen::MatrixXd curvature = forPacking ? Eigen::MatrixXd(0 * cost) : cost;
    const FineOverlap overlap(model_, products_, curvature);
    const OverlapTables pack = forPacking ? overlap.packTables() : OverlapTables();
    LevelTables& tables = job_.tap.fine;
    TableSet::Tables all(
        {{&tables.form[plainKind], tableOf(levelForm(model_, job_.c1, Level::Fine, products_, curvature))},
         {&tables.penalty, packedTable(cost, job_.c0)},
         {&tables.overlap, pack.overlap},
         {&tables.inverseOverlap, pack.inverseOverlap},
         {&tables.channelOverlap, pack.channelOverlap},
         {&job_.tap.fineStep, forPacking ? Table() : overlap.stepTable()}});
    addKindForms(Level::Fine, all);
    fineTables_.upload(all);
}

void TapSolver::stepFine() {
    isPacked_[int(Level::Fine)] = false;
    runTaps(TapKernel::Residuals, job_);
    runTaps(TapKernel::FineGradient, job_);
    describeFine(false);
    job_.stepLength = float(1.2 * caution_);
    runTaps(TapKernel::FineStep, job_);
    // A round ends here, and with it the move that momentum carried.
    job_.momentum = 0;
}

void TapSolver::packFine(PackEffort effort) {
    runTaps(TapKernel::Residuals, job_);
    runTaps(TapKernel::FineGradient, job_);
    describeFine(true);
    // Neighbouring blocks step at once, which matters only when they have far to go.
    job_.stepLength = effort.keepsCodes ? 1 : 0.7F;
    job_.pack = effort;
    runTaps(TapKernel::FinePack, job_);
    isPacked_[int(Level::Fine)] = true;
}

void TapSolver::whitenCoarse(double absorbed, double length) {
    runTaps(TapKernel::Residuals, job_);
    runTaps(TapKernel::CoarseGradient, job_);
    run(Kernel::CoarseGather);
    runTaps(TapKernel::CoarseDeviations, nodeJob());
    const Eigen::MatrixXd cost = penalty(Level::Coarse);
    const Eigen::MatrixXd left = model_.productsLeft(outputWeights_, absorbed);
    // M weakens the finest detail of level 1, and the penalty does not, so it counts double.
    TableSet::Tables all(
        {{&job_.tap.coarse.form[plainKind], tableOf(levelForm(model_, job_.c1, Level::Coarse, left, 2 * cost))},
         {&job_.tap.coarse.penalty, packedTable(cost, job_.c1)}});
    addKindForms(Level::Coarse, all);
    coarseTables_.upload(all);
    job_.stepLength = float(length);
    runTaps(TapKernel::CoarseWhiten, job_);
}

void TapSolver::stepCoarse(double absorbed) {
    isPacked_[int(Level::Coarse)] = false;
    whitenCoarse(absorbed, 0.7 * caution_);
    runTaps(TapKernel::CoarseStep, job_);
}

void TapSolver::packCoarse(double absorbed, PackEffort effort) {
    // The packer's M has a diagonal of 1, where the step's sums to 1.
    constexpr double ownOverlap = 0.42;
    // A continuous level 1 is at its optimum under the penalty, which the packer must not undo.
    const bool wasPacked = std::exchange(isPacked_[int(Level::Coarse)], true);
    whitenCoarse(absorbed, wasPacked ? (effort.afresh ? 0.4 : 0.7) / ownOverlap : 0);
    job_.pack = effort;
    runTaps(TapKernel::CoarsePack, nodeJob());
}

SquaredErrors TapSolver::measure(SitesWanted wanted) {
    const auto baseGroups = std::ranges::count_if(
        target_.grid.groups, [&](const Group& group) { return target_.grid.regions[group.plane].mip == 0; });
    job_.tap.siteGroups = wanted == SitesWanted::All    ? job_.groupCount
                          : wanted == SitesWanted::None ? 0
                                                        : int(baseGroups);
    // A prime stride meets every column of groups.
    job_.tap.siteStride = wanted == SitesWanted::SomeOfBase && baseGroups >= 1024 ? 13 : 1;
    runTaps(TapKernel::Measure, job_);
    return readErrors(job_.tap.siteStride);
}

std::vector<float> TapSolver::coarseCodes() {
    runTaps(TapKernel::CoarseEmit, nodeJob());
    return target_.device.read(job_.results, 2 * nodeGrid_.blocks() * job_.c1);
}

} // namespace nntc
