#include "decoder_model.h"

#include <Eigen/Cholesky>
#include <Eigen/LU>

namespace nntc {

using Eigen::MatrixXd;

DecoderModel::DecoderModel(const FitShape& shape, int outputs)
    : FitShape(shape), matrix(MatrixXd::Zero(outputs, features())),
      gram(MatrixXd::Identity(features(), features())), spread{MatrixXd::Zero(c0, c0), MatrixXd::Zero(c1, c1)} {}

RefitErrors DecoderModel::refit(MatrixXd gradient, const std::vector<double>& errors, const MatrixXd& noise,
                                const std::vector<double>& outputWeights, const std::vector<OwnGram>& others) {
    const MatrixXd noiseGradient = noise * matrix.transpose();
    gradient += noiseGradient;
    // The sums are floats, and a channel may be unused. Damping the step biases nothing.
    const auto solve = [&](const MatrixXd& products) {
        MatrixXd damped = products + noise;
        damped.diagonal().array() += products.diagonal().array() * 1e-5 + 1e-7;
        return MatrixXd(damped.llt().solve(gradient));
    };
    MatrixXd step = solve(gram);
    for (const OwnGram& other : others) {
        const MatrixXd own = solve(other.gram);
        for (const int output : other.outputs)
            step.col(output) = own.col(output);
    }
    RefitErrors total{0, 0};
    for (int output = 0; output < matrix.rows(); ++output) {
        const double error = errors[output] + matrix.row(output).dot(noiseGradient.col(output));
        total.before += outputWeights[output] * error;
        total.after += outputWeights[output] * (error - step.col(output).dot(gradient.col(output)));
    }
    matrix -= step.transpose();
    return {total.before, std::max(total.after, 0.0)};
}

MatrixXd DecoderModel::moments(Level level) const {
    return level == Level::Fine ? factorMoments(Level::Coarse).topLeftCorner(c0 + 1, c0 + 1).eval()
                                : factorMoments(Level::Fine);
}

MatrixXd DecoderModel::factorMoments(Level level) const {
    const int side = (level == Level::Fine ? c1 : productValues()) + 1;
    const int stride = level == Level::Fine ? 1 : c1 + 1;
    MatrixXd result(side, side);
    for (int i = 0; i < side; ++i)
        for (int j = 0; j < side; ++j)
            result(i, j) = gram(i * stride, j * stride);
    return result;
}

MatrixXd DecoderModel::weightedRows(const std::vector<double>& outputWeights) const {
    return Eigen::Map<const Eigen::VectorXd>(outputWeights.data(), matrix.rows()).cwiseSqrt().asDiagonal() * matrix;
}

MatrixXd DecoderModel::products(const std::vector<double>& outputWeights) const {
    const MatrixXd rows = weightedRows(outputWeights);
    return rows.transpose() * rows;
}

MatrixXd DecoderModel::productsLeft(const std::vector<double>& outputWeights, double absorbed) const {
    if (absorbed == 0)
        return products(outputWeights);
    using Jacobian = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, outputLimit, fineLimit>;
    const MatrixXd rows = weightedRows(outputWeights);
    // What level 0 can reach depends on level 1, so it is averaged over points that have level 1's mean and spread.
    const MatrixXd cholesky =
        MatrixXd(moments(Level::Coarse) + 1e-6 * MatrixXd::Identity(c1 + 1, c1 + 1)).llt().matrixL();
    MatrixXd points(c1 + 1, 2 * c1);
    points << std::sqrt(c1) * cholesky.rightCols(c1), -std::sqrt(c1) * cholesky.rightCols(c1);
    points.colwise() += cholesky.col(0);
    // Level 1 is smooth, so every tap moves alike. What the taps then cancel, level 0 cannot take up.
    const MatrixXd unreached =
        taps > 1 ? MatrixXd(0.05 * hessian(Level::Fine, products(outputWeights))) : MatrixXd::Zero(c0, c0);
    std::vector<MatrixXd> byChannel(c0, MatrixXd::Zero(rows.rows(), c1 + 1));
    for (int a = 1; a <= values(); ++a)
        byChannel[(a - 1) % c0].leftCols(terms(a)) += rows.middleCols(feature(a, 0), terms(a));
    for (MatrixXd& channel : byChannel)
        channel *= points;
    // For each point, the directions among the weighted outputs in which level 0 moves.
    MatrixXd reached(rows.rows(), points.cols() * c0);
    for (int point = 0; point < points.cols(); ++point) {
        Jacobian jacobian(rows.rows(), c0);
        for (int i = 0; i < c0; ++i)
            jacobian.col(i) = byChannel[i].col(point);
        FineMatrix own = jacobian.transpose().lazyProduct(jacobian) + unreached;
        own.diagonal().array() += 1e-3 * own.trace() + 1e-20;
        const FineMatrix factor = own.llt().matrixL();
        for (int i = 0; i < c0; ++i) {
            for (int k = 0; k < i; ++k)
                jacobian.col(i) -= factor(i, k) * jacobian.col(k);
            reached.col(point * c0 + i) = jacobian.col(i) /= factor(i, i);
        }
    }
    MatrixXd kept = MatrixXd::Identity(rows.rows(), rows.rows());
    kept.noalias() -= absorbed / double(points.cols()) * reached * reached.transpose();
    return rows.transpose() * MatrixXd(kept * rows);
}

MatrixXd DecoderModel::pointHessian(Level level, const MatrixXd& products) const {
    const MatrixXd factors = factorMoments(level);
    if (level == Level::Coarse) {
        MatrixXd result = MatrixXd::Zero(c1, c1);
        for (int a = 0; a < factors.rows(); ++a)
            for (int b = 0; b < factors.rows(); ++b)
                result += factors(a, b) * products.block(feature(a, 1), feature(b, 1), c1, c1);
        return result;
    }
    MatrixXd result(values(), values());
    for (int a = 1; a <= values(); ++a)
        for (int b = 1; b <= a; ++b)
            result(a - 1, b - 1) = result(b - 1, a - 1) =
                products.block(feature(a, 0), feature(b, 0), terms(a), terms(b))
                    .cwiseProduct(factors.topLeftCorner(terms(a), terms(b)))
                    .sum();
    return result;
}

FineMatrix DecoderModel::texelHessian(const MatrixXd& point, int dx, int dy) const {
    FineMatrix result = FineMatrix::Zero(c0, c0);
    for (int t = 0; t < taps; ++t) {
        for (int u = 0; u < taps; ++u) {
            const double overlap = siteOverlap(dx - tapX(t) + tapX(u), dy - tapY(t) + tapY(u));
            for (int j = 0; overlap > 0 && j < c0; ++j)
                for (int i = 0; i < c0; ++i)
                    result(i, j) += overlap * point(t * c0 + i, u * c0 + j);
        }
    }
    return result;
}

MatrixXd DecoderModel::hessian(Level level, const MatrixXd& products) const {
    const MatrixXd point = pointHessian(level, products);
    return level == Level::Fine && isTapped() ? MatrixXd(texelHessian(point)) : point;
}

void DecoderModel::changeBasis(Level level, const MatrixXd& affine) {
    MatrixXd change = MatrixXd::Identity(features(), features());
    for (int a = 0; a <= values(); ++a) {
        for (int b = 0; b < terms(a); ++b) {
            if (level == Level::Coarse && b > 0) {
                change.row(feature(a, b)).segment(feature(a, 0), c1 + 1) = affine.row(b);
            } else if (level == Level::Fine && a > 0) {
                const int channel = (a - 1) % c0 + 1;
                for (int j = 0; j <= c0; ++j)
                    change(feature(a, b), feature(j == 0 ? 0 : a - channel + j, b)) = affine(channel, j);
            }
        }
    }
    matrix *= change.inverse();
    gram = change * gram * change.transpose();
    const MatrixXd linear = affine.bottomRightCorner(channels(level), channels(level));
    spread[int(level)] = linear * spread[int(level)] * linear.transpose();
}

} // namespace nntc
