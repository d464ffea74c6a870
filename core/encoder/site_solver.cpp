#include "site_solver.h"

#include "rounding_noise.h"

#include <cstring>
#include <numbers>

namespace nntc {
namespace {

template <int Entries, int Terms, int Channels>
void describeLevel(const DecoderModel& model, Level level, const Eigen::MatrixXd& products,
                   float (&form)[Entries][Terms], float (&ridge)[Channels]) {
    const Eigen::MatrixXd other = model.factorMoments(level);
    const int channels = model.channels(level);
    // A level with more channels than the maps need has a Hessian that is nearly singular, in a direction that turns
    // from texel to texel. Adding some of the mean Hessian keeps its steps bounded, whatever the basis.
    const double meanShare = level == Level::Fine ? 0.08 : 0.02;
    const double damping = level == Level::Fine ? 3e-4 : 1e-3 * blockTexels;
    const auto featureOf = [&](int own, int factor) {
        return level == Level::Fine ? model.feature(own, factor) : model.feature(factor, own);
    };
    std::memset(form, 0, sizeof form);
    Eigen::VectorXd diagonal = Eigen::VectorXd::Zero(channels);
    for (int i = 0; i < channels; ++i)
        for (int j = 0; j <= i; ++j)
            for (int a = 0; a < other.rows(); ++a)
                for (int b = 0; b < other.rows(); ++b) {
                    const double term = products(featureOf(i + 1, a), featureOf(j + 1, b));
                    form[pairIndex(i, j)][pairIndex(a, b)] += float(term);
                    form[pairIndex(i, j)][0] += float(meanShare * term * other(a, b));
                    diagonal[i] += i == j ? term * other(a, b) : 0;
                }
    for (int i = 0; i < Channels; ++i)
        ridge[i] =
            i < channels ? float(damping * (std::abs(diagonal[i]) + 0.3 * diagonal.cwiseAbs().sum() + 1e-11)) : 1;
}

} // namespace

Solver::Needs SiteSolver::needs(const FitShape& shape, int outputs) {
    const int c1 = storedCoarse(shape);
    const int sums = sumsRows(shape.c0, outputs) * sumsWidth(shape.c0, c1) / groupSize + 1;
    return {std::max({apronFields * shape.c0, nodeFields * c1, nodeFields * triangle(shape.c0 + 1), sums}), 2 * c1};
}

SiteSolver::SiteSolver(const Target& target, const FitShape& shape)
    : Solver(target, shape, needs(shape, int(target.outputs.size()))),
      deviceForms_(allocateArray<Forms>(target.device, 1)) {
    job_.fineForms = &deviceForms_.get()->fine;
    job_.coarseForms = &deviceForms_.get()->coarse;
    job_.nodeStep = takeArray(job_.c1);
    job_.nextNodeStep = takeArray(job_.c1);
}

void SiteSolver::describe() {
    std::memset(job_.decoder, 0, sizeof job_.decoder);
    for (int output = 0; output < job_.outputs; ++output) {
        job_.outputWeight[output] = float(outputWeights_[output]);
        float* rows = job_.decoder + output * decoderStride(job_.c0, job_.c1);
        for (int f = 0; f < model_.features(); ++f)
            rows[f / (model_.c1 + 1) * (job_.c1 + 1) + f % (model_.c1 + 1)] = float(model_.matrix(output, f));
    }
    // The plain kind comes last, since the ridge is its.
    for (int kind = kindCount - 1; kind >= 0; --kind)
        if (uses(kind))
            describeLevel(model_, Level::Fine, model_.products(weightsOf(kind)), forms_.fine[kind], job_.fineRidge);
    target_.device.upload(deviceForms_.get()->fine, forms_.fine, sizeof forms_.fine);
}

Eigen::MatrixXf SiteSolver::fineForm() const {
    Eigen::MatrixXf form(triangle(model_.c0), triangle(model_.c1 + 1));
    for (int entry = 0; entry < form.rows(); ++entry)
        for (int term = 0; term < form.cols(); ++term)
            form(entry, term) = forms_.fine[plainKind][entry][term];
    for (int i = 0; i < model_.c0; ++i)
        form(pairIndex(i, i), 0) += job_.fineRidge[i];
    return form;
}

Eigen::MatrixXd SiteSolver::gramOf(const std::vector<double>& sums) const {
    const int side = model_.c1 + 1;
    Eigen::MatrixXd gram(model_.features(), model_.features());
    for (int f = 0; f < gram.rows(); ++f)
        for (int g = 0; g < gram.cols(); ++g)
            gram(f, g) =
                sums[pairIndex(f / side, g / side) * sumsWidth(job_.c0, job_.c1) + pairIndex(f % side, g % side)];
    return gram;
}

double SiteSolver::fitDecoder() {
    const int width = sumsWidth(job_.c0, job_.c1);
    const auto sumsOf = [&](const Job& job) {
        target_.device.run(Kernel::DecoderSums, job, stop_);
        checkStop();
        return target_.device.sumRows(job.results, job.groupCount, sumsRows(job.c0, job.outputs) * width);
    };
    const std::vector<double> sums = sumsOf(job_);
    const double* outputRows = sums.data() + triangle(job_.c0 + 1) * width;
    const double total = sums.front();
    const int features = model_.features();
    const int side = model_.c1 + 1;
    Eigen::MatrixXd gradient(features, job_.outputs);
    std::vector<double> errors(job_.outputs);
    const std::vector<OwnGram> others =
        ownGrams([&](const Job& job) { return Eigen::MatrixXd(gramOf(sumsOf(job)) / total); });
    model_.gram = gramOf(sums) / total;
    for (int f = 0; f < features; ++f) {
        for (int output = 0; output < job_.outputs; ++output)
            gradient(f, output) = outputRows[output * width + f / side * (job_.c1 + 1) + f % side] / total;
    }
    for (int output = 0; output < job_.outputs; ++output)
        errors[output] = outputRows[(output + 1) * width - 1] / total;
    Eigen::MatrixXd noise = Eigen::MatrixXd::Zero(features, features);
    if (!isPacked_[int(Level::Coarse)])
        addFeatureNoise(model_, Level::Coarse, byteNoise(model_), noise);
    const double error = model_.refit(gradient, errors, noise, outputWeights_, others).after;
    describe();
    return error;
}

void SiteSolver::stepFine() {
    run(Kernel::FineGradient);
    // The kernel's model overstates the curvature, so its step can be stretched.
    job_.stepLength = 1.2F;
    run(Kernel::FineStep);
}

void SiteSolver::packFine(PackEffort effort) {
    run(Kernel::FineGradient);
    job_.pack = effort;
    run(Kernel::FinePack);
}

void SiteSolver::solveCoarseStep(double absorbed) {
    for (int kind = kindCount - 1; kind >= 0; --kind)
        if (uses(kind))
            describeLevel(model_, Level::Coarse, model_.productsLeft(weightsOf(kind), kind == plainKind ? absorbed : 0),
                          forms_.coarse[kind], job_.coarseRidge);
    target_.device.upload(deviceForms_.get()->coarse, forms_.coarse, sizeof forms_.coarse);
    run(Kernel::CoarseGradient);
    run(Kernel::CoarseGather);
    run(Kernel::CoarseStencil);
    // Against its lumped diagonal, a bilinear Hessian has eigenvalues from 1/9 to 1. These are Chebyshev's lengths.
    constexpr int iterations = 3;
    for (int k = 0; k < iterations; ++k) {
        job_.stepLength = float(9 / (5 + 4 * std::cos(std::numbers::pi * (k + 0.5) / iterations)));
        run(Kernel::CoarseIterate);
        std::swap(job_.nodeStep, job_.nextNodeStep);
    }
}

void SiteSolver::stepCoarse(double absorbed) {
    isPacked_[int(Level::Coarse)] = false;
    solveCoarseStep(absorbed);
    job_.stepLength = 1;
    run(Kernel::CoarseApply);
}

void SiteSolver::packCoarse(double absorbed, PackEffort) {
    isPacked_[int(Level::Coarse)] = true;
    solveCoarseStep(absorbed);
    for (job_.colour = 0; job_.colour < 4; ++job_.colour) {
        run(Kernel::CoarseRound);
        std::swap(job_.nodeStep, job_.nextNodeStep);
    }
    job_.stepLength = 1;
    run(Kernel::CoarseApply);
}

SquaredErrors SiteSolver::measure(SitesWanted) {
    run(Kernel::Measure);
    return readErrors();
}

} // namespace nntc
