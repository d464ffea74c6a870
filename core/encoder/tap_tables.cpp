#include "tap_tables.h"

#include <Eigen/Cholesky>

namespace nntc {
namespace {

using Eigen::MatrixXd;

/// The features in the order of `TapJob::forward`. -1 stands for a spare channel.
std::vector<int> deviceFeatures(const FitShape& shape, int c1, int firstValue, int endValue) {
    std::vector<int> features;
    for (int a = firstValue; a < endValue; ++a)
        features.push_back(a <= shape.values() ? shape.feature(a, 0) : -1);
    for (int a = 0; a <= shape.productValues(); ++a)
        for (int b = 1; b <= c1; ++b)
            features.push_back(b <= shape.c1 ? shape.feature(a, b) : -1);
    return features;
}

/// `entry(dx, dy)` between each two texels of a block.
template <class Entry>
MatrixXd blockMatrix(const Entry& entry) {
    MatrixXd matrix(blockTexels, blockTexels);
    for (int p = 0; p < blockTexels; ++p)
        for (int q = 0; q < blockTexels; ++q)
            matrix(p, q) = entry(p % 4 - q % 4, p / 4 - q / 4);
    return matrix;
}

/// Row by row.
template <class Matrix>
void appendTo(Table& table, const Matrix& matrix) {
    for (int row = 0; row < matrix.rows(); ++row)
        for (int column = 0; column < matrix.cols(); ++column)
            table.push_back(float(matrix(row, column)));
}

/// In floats, which is all that the kernels get of it.
Eigen::MatrixXf inverseOf(const MatrixXd& matrix) {
    return Eigen::MatrixXf(matrix.cast<float>()).llt().solve(Eigen::MatrixXf::Identity(matrix.rows(), matrix.rows()));
}

/// A level with more channels than the maps need has a Hessian that is nearly singular, in a direction that turns from
/// texel to texel. Adding some of the mean Hessian keeps its steps bounded, whatever the basis.
MatrixXd steadying(Level level, const MatrixXd& mean) {
    MatrixXd added = (level == Level::Fine ? 0.04 : 0.01) * mean;
    added.diagonal().array() += 1e-4 * (mean.diagonal().array() + 0.1 * mean.trace() + 1e-11);
    return added;
}

} // namespace

Table forwardTable(const DecoderModel& model, int c1) {
    const std::vector<int> features = deviceFeatures(model, c1, 0, model.values() + 1);
    Table table;
    for (int first = 0; first < model.matrix.rows(); first += 2)
        for (const int feature : features)
            for (const int output : {first, first + 1})
                table.push_back(feature >= 0 && output < model.matrix.rows() ? float(model.matrix(output, feature))
                                                                             : 0);
    return table;
}

Table backwardTable(const DecoderModel& model, int c1, const std::vector<double>& outputWeights) {
    const std::vector<int> features = deviceFeatures(model, c1, 1, 1 + (model.values() + 1) / 2 * 2);
    Table table;
    for (std::size_t first = 0; first < features.size(); first += 2)
        for (int output = 0; output < model.matrix.rows(); ++output)
            for (const int feature : {features[first], features[first + 1]})
                table.push_back(feature >= 0 ? float(outputWeights[output] * model.matrix(output, feature)) : 0);
    return table;
}

Table packedTable(const MatrixXd& matrix, int size) {
    Table table(triangle(size));
    for (int i = 0; i < matrix.rows(); ++i)
        for (int j = 0; j <= i; ++j)
            table[pairIndex(i, j)] = float(matrix(i, j));
    return table;
}

MatrixXd exactForm(const DecoderModel& model, int c1, Level level, const MatrixXd& products) {
    const bool isFine = level == Level::Fine;
    MatrixXd form =
        MatrixXd::Zero(triangle(isFine ? model.c0 : c1), triangle((isFine ? c1 : model.productValues()) + 1));
    const int last = isFine ? model.values() : model.productValues();
    for (int a = int(isFine); a <= last; ++a) {
        for (int other = int(isFine); other <= last; ++other) {
            const auto block =
                products.block(model.feature(a, 0), model.feature(other, 0), model.terms(a), model.terms(other));
            const int t = (a - 1) / model.c0, i = (a - 1) % model.c0;
            const int u = (other - 1) / model.c0, j = (other - 1) % model.c0;
            if (!isFine) {
                for (int b = 1, entry = 0; b <= model.c1; ++b)
                    for (int d = 1; d <= b; ++d)
                        form(entry++, pairIndex(a, other)) += block(b, d);
            } else if (i >= j) {
                const double overlap = siteOverlap(tapX(u) - tapX(t), tapY(u) - tapY(t));
                for (int d = 0; d < block.cols(); ++d)
                    for (int b = 0; b < block.rows(); ++b)
                        form(pairIndex(i, j), pairIndex(b, d)) += overlap * block(b, d);
            }
        }
    }
    return form;
}

Eigen::MatrixXf levelForm(const DecoderModel& model, int c1, Level level, const MatrixXd& products,
                          const MatrixXd& penalty) {
    const int channels = model.channels(level);
    MatrixXd form = exactForm(model, c1, level, products);
    const MatrixXd added = penalty + steadying(level, model.hessian(level, products));
    for (int i = 0; i < (level == Level::Fine ? model.c0 : c1); ++i)
        for (int j = 0; j <= i; ++j)
            form(pairIndex(i, j), 0) += i < channels ? added(i, j) : i == j;
    return form.cast<float>();
}

FineOverlap::FineOverlap(const DecoderModel& model, const MatrixXd& products, const MatrixXd& penalty)
    : channels_(model.c0) {
    const MatrixXd point = model.pointHessian(Level::Fine, products);
    for (int k = 0; k <= side * side / 2; ++k) {
        plain_[k] = model.texelHessian(point, k % side - reach, k / side - reach);
        plain_[side * side - 1 - k] = plain_[k].transpose().eval();
    }
    FineMatrix& own = plain_[side * side / 2];
    own += penalty;
    own.diagonal().array() += 1e-4 * own.trace() + 1e-20;
    const FineMatrix whiten = MatrixXd(own).llt().matrixL().solve(MatrixXd::Identity(channels_, channels_));
    for (int k = 0; k < side * side; ++k)
        white_[k] = FineMatrix(whiten.lazyProduct(plain_[k])).lazyProduct(whiten.transpose());
}

OverlapTables FineOverlap::packTables() const {
    const auto between = [](const auto& stencil, int k, int l) {
        return blockMatrix([&](int dx, int dy) { return stencil[(dy + reach) * side + dx + reach](k, l); });
    };
    OverlapTables tables;
    for (int k = 0; k < channels_; ++k) {
        for (int l = 0; l < channels_; ++l)
            appendTo(tables.overlap, between(white_, k, l));
        appendTo(tables.inverseOverlap, inverseOf(between(white_, k, k)));
        const MatrixXd own = between(plain_, k, k);
        appendTo(tables.channelOverlap, MatrixXd(own / own(0, 0)));
    }
    return tables;
}

Table FineOverlap::stepTable() const {
    // The whole overlap would be a bound for any signs, which few errors have.
    constexpr double lumped = 0.7;
    // What costs little in the mean may cost much in one place, so no direction is given an unbounded step.
    MatrixXd system = 0.1 * MatrixXd::Identity(blockTexels * channels_, blockTexels * channels_);
    for (int k = 0; k < side * side; ++k) {
        const FineMatrix& entries = white_[k];
        for (int i = 0; i < channels_; ++i) {
            const double outside = lumped * entries.row(i).cwiseAbs().sum();
            for (int p = 0; p < blockTexels; ++p) {
                const int row = i * blockTexels + p;
                const int x = p % 4 - (k % side - reach);
                const int y = p / 4 - (k / side - reach);
                if (x < 0 || x > 3 || y < 0 || y > 3)
                    system(row, row) += outside;
                else
                    for (int l = 0; l < channels_; ++l)
                        system(row, l * blockTexels + 4 * y + x) += entries(i, l);
            }
        }
    }
    const Eigen::MatrixXf inverse = inverseOf(system);
    Table table;
    table.reserve(inverse.size());
    for (int k = 0; k < channels_; ++k)
        for (int l = 0; l < channels_; ++l)
            appendTo(table, inverse.block(k * blockTexels, l * blockTexels, blockTexels, blockTexels));
    return table;
}

OverlapTables coarseOverlap() {
    // Two hats overlap by a quarter of one's own square, and K widens them a little.
    const auto along = [](int distance) { return distance == 0 ? 1 : distance * distance == 1 ? 0.27 : 0; };
    const MatrixXd overlap = blockMatrix([&](int dx, int dy) { return along(dx) * along(dy); });
    OverlapTables tables;
    appendTo(tables.overlap, overlap);
    appendTo(tables.inverseOverlap, inverseOf(overlap));
    tables.channelOverlap = tables.overlap;
    return tables;
}

} // namespace nntc
