#include "seed.h"

#include "parallel.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

#include <random>

namespace nntc {
namespace {

/// Uniform in -1..1. The standard's distributions differ between libraries, and its generators do not.
double signedRandom(std::mt19937& random) {
    return double(random()) / 0x1p31 - 1;
}

struct Components {
    /// Unit columns, the strongest first. They are zero past the number of outputs.
    Eigen::MatrixXd directions;
    Eigen::VectorXd deviations;
};

Components principalComponents(const Eigen::MatrixXd& covariance, int count) {
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> eigen(covariance);
    const auto size = int(covariance.rows());
    Components result{Eigen::MatrixXd::Zero(size, count), Eigen::VectorXd::Constant(count, 1e-5)};
    for (int k = 0; k < std::min(count, size); ++k) {
        result.directions.col(k) = eigen.eigenvectors().col(size - 1 - k);
        result.deviations[k] = std::sqrt(std::max(eigen.eigenvalues()[size - 1 - k], 1e-10));
    }
    return result;
}

Eigen::MatrixXd weightedMeans(const Sample& sample) {
    return sample.means * sample.blockWeights.asDiagonal();
}

} // namespace

Sample::Sample(Device& device, const SourceChain& chain, std::vector<Region> regions, const TexelEmphasis& emphasis)
    : target(device, chain, BlockGrid(std::move(regions)), emphasis) {
    const BlockGrid& grid = target.grid;
    const auto outputs = int(target.outputs.size());
    const std::size_t texels = grid.blocks() * blockTexels;
    const std::vector<std::int32_t> words = device.read(target.words.get(), texels * ((outputs + 1) / 2));
    means.setOnes(outputs + 1, Eigen::Index(grid.blocks()));
    blockWeights.setZero(means.cols());
    std::vector<Eigen::MatrixXf> groupDetail(grid.groups.size());
    parallelFor(int(grid.groups.size()), [&](int group) {
        const Plane& plane = grid.planes[grid.groups[group].plane];
        const Region& region = grid.regions[grid.groups[group].plane];
        const double weight = region.coverage * std::max(std::pow(0.25, region.mip), 0.01) / double(region.size.area());
        Eigen::Array<float, groupSize, 1> shown;
        for (int lane = 0; lane < groupSize; ++lane)
            shown[lane] = target.seenTexels[group * groupSize + lane] > 0 ? 1 : 0.05F;
        Eigen::MatrixXf values(groupSize * blockTexels, outputs);
        for (int output = 0; output < outputs; ++output) {
            const std::int32_t* word = &words[output / 2 * texels + std::size_t(group) * values.rows()];
            Eigen::Map<Eigen::Matrix<float, groupSize, blockTexels>> blocks(&values(0, output));
            for (int k = 0; k < values.rows(); ++k)
                blocks(k) = float(word[k] >> output % 2 * 16 & 0xffff) * (1.0F / 65535);
            const Eigen::Matrix<float, groupSize, 1> mean = blocks.rowwise().mean();
            means.row(output + 1).segment<groupSize>(group * groupSize) = mean.cast<double>();
            blocks.colwise() -= mean;
            blocks.array().colwise() *= shown.sqrt();
        }
        groupDetail[group] = float(weight) * values.transpose().lazyProduct(values);
        for (int block = group * groupSize; block < (group + 1) * groupSize; ++block) {
            const int index = block - plane.firstBlock;
            if (index % plane.x.blocks < plane.x.nodes && index / plane.x.blocks < plane.y.nodes)
                blockWeights[block] = weight * shown[block % groupSize];
        }
    });
    detail.setZero(outputs, outputs);
    for (const Eigen::MatrixXf& part : groupDetail)
        detail += part.cast<double>() / (blockTexels * blockWeights.sum());
    blockWeights /= blockWeights.sum();
}

Eigen::VectorXd Sample::mean() const {
    return (means * blockWeights).tail(detail.rows());
}

Eigen::MatrixXd Sample::spread() const {
    const Eigen::MatrixXd moments = weightedMeans(*this) * means.transpose();
    const Eigen::VectorXd middle = mean();
    return moments.bottomRightCorner(detail.rows(), detail.rows()) - middle * middle.transpose();
}

void seedFit(Solver& solver, const Sample& sample, int variant) {
    const auto outputs = int(sample.detail.rows());
    DecoderModel model(solver.shape(), outputs);
    std::mt19937 random(variant);
    Eigen::VectorXd scale(outputs);
    for (int output = 0; output < outputs; ++output)
        scale[output] =
            std::sqrt(solver.outputWeights()[output] + 1e-9) * std::exp(variant < 2 ? 0 : 0.7 * signedRandom(random));

    const Eigen::VectorXd mean = sample.mean();
    const Eigen::MatrixXd spread = sample.spread();
    const Components fine = principalComponents(scale.asDiagonal() * sample.detail * scale.asDiagonal(), model.c0);
    // Level 0 can hold the block means along its own directions, so every other variant spares level 1 most of those.
    const double spared = variant % 2 == 0 ? 0.9 : 0;
    const Eigen::MatrixXd rest =
        (Eigen::MatrixXd::Identity(outputs, outputs) - spared * fine.directions * fine.directions.transpose()) *
        scale.asDiagonal();
    const Components coarse = principalComponents(rest * spread * rest.transpose(), model.c1);

    Eigen::MatrixXd fromMeans(model.c1, outputs + 1);
    fromMeans.rightCols(outputs) = coarse.deviations.cwiseInverse().asDiagonal() * coarse.directions.transpose() * rest;
    fromMeans.col(0) = -fromMeans.rightCols(outputs) * mean;
    model.matrix.col(0) = mean;
    model.matrix.middleCols(1, model.c1) = spread * fromMeans.rightCols(outputs).transpose();
    for (int i = 0; i < model.c0; ++i) {
        model.matrix.col(model.feature(i + 1, 0)) = fine.directions.col(i).cwiseQuotient(scale) * fine.deviations[i];
        // Without some product terms, a channel that starts unused would stay so.
        for (int j = 0; j < model.c1; ++j)
            for (int output = 0; output < outputs; ++output)
                model.matrix(output, model.feature(i + 1, j + 1)) =
                    0.02 * std::sqrt(sample.detail(output, output)) * signedRandom(random);
    }
    solver.setModel(std::move(model));
    solver.restart(fromMeans);
}

void transferFit(const Solver& fitted, const Sample& sample, Solver& next) {
    const Eigen::Index blocks = sample.means.cols();
    const int c1 = fitted.model().c1;
    const std::vector<float> nodes = sample.target.device.read(fitted.job().coarse, blocks * c1);
    const Eigen::MatrixXd weighted = weightedMeans(sample);
    Eigen::MatrixXd moments = weighted * sample.means.transpose();
    // About the variance of rounding to bytes. A direction in which the tiles vary less than that would send the level
    // 1 of a rare colour a hundred deviations astray.
    moments.diagonal().tail(moments.rows() - 1).array() += 1e-6;
    const Eigen::MatrixXd coarse = Eigen::Map<const Eigen::MatrixXf>(nodes.data(), blocks, c1).cast<double>();
    next.setModel(fitted.model());
    next.setFlatWeight(fitted.flatWeight());
    next.restart(moments.llt().solve((weighted * coarse).eval()).transpose());
    // The last mips often use the decoder in a way of their own, which no imitation finds.
    const std::vector<Region>& from = sample.target.grid.regions;
    const std::vector<Region>& to = next.target().grid.regions;
    for (int k = 1; k <= int(std::min(from.size(), to.size())); ++k) {
        const int fromPlane = int(from.size()) - k;
        const int toPlane = int(to.size()) - k;
        if (!from[fromPlane].isWhole || !to[toPlane].isWhole || from[fromPlane].mip != to[toPlane].mip ||
            to[toPlane].ownRows() != to[toPlane].size.height)
            break;
        next.copyLatents(fitted, fromPlane, toPlane);
    }
}

} // namespace nntc
