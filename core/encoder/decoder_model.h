#pragma once

#include "job.h"

#include <Eigen/Core>

#include <array>
#include <vector>

namespace nntc {

enum class Level { Fine, Coarse };

/// Between the channels of level 0. It stays off the heap, since each round makes hundreds.
using FineMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, fineLimit, fineLimit>;

/// What the fit needs of a layout. Taps come in the order of `tapX` and `tapY`.
struct FitShape {
    int c0 = 0;
    int c1 = 0;
    int taps = 1;
    int productTaps = 1;
    bool coarseBlocks = false;

    /// Whether TapSolver fits it, and not SiteSolver.
    bool isTapped() const { return taps > 1 || coarseBlocks; }
    int channels(Level level) const { return level == Level::Fine ? c0 : c1; }
    /// z is level 0 at every tap. These are its length, and how much of it multiplies c.
    int values() const { return taps * c0; }
    int productValues() const { return productTaps * c0; }
    /// How many entries of (1, c) multiply entry a of (1, z).
    int terms(int a) const { return a <= productValues() ? c1 + 1 : 1; }
    /// The feature that is entry a of (1, z) times entry b of (1, c).
    int feature(int a, int b) const { return std::min(a, productValues() + 1) * c1 + a + b; }
    int features() const { return feature(values() + 1, 0); }

    bool operator==(const FitShape&) const = default;
};

/// The objective as it was measured, and as a refit expects to leave it. Both include the noise's part.
struct RefitErrors {
    double before;
    double after;
};

/// The Gram matrix of outputs whose texels have weights of their own.
struct OwnGram {
    std::vector<int> outputs;
    Eigen::MatrixXd gram;
};

/// The decoder while it is fitted, and what the last fit learnt about the latents.
struct DecoderModel : FitShape {
    DecoderModel(const FitShape& shape, int outputs);

    /// Takes the Gauss-Newton step for this gradient (features by outputs) and these mean squared errors. `noise` is
    /// the covariance that rounding will add to the features.
    RefitErrors refit(Eigen::MatrixXd gradient, const std::vector<double>& errors, const Eigen::MatrixXd& noise,
                      const std::vector<double>& outputWeights, const std::vector<OwnGram>& others);

    /// The mean products of (1, the level's channels).
    Eigen::MatrixXd moments(Level level) const;
    /// The mean products of (1, what multiplies this level).
    Eigen::MatrixXd factorMoments(Level level) const;

    /// W^T D W: the error's Hessian by the features.
    Eigen::MatrixXd products(const std::vector<double>& outputWeights) const;
    /// The same, leaving out the part `absorbed` of the error that level 0 could then remove.
    Eigen::MatrixXd productsLeft(const std::vector<double>& outputWeights, double absorbed) const;
    /// From those, the mean Hessian by z, or by c, at one point.
    Eigen::MatrixXd pointHessian(Level level, const Eigen::MatrixXd& products) const;
    /// From level 0's point Hessian, that between a texel's channels and those of the texel (dx, dy) before it.
    FineMatrix texelHessian(const Eigen::MatrixXd& point, int dx = 0, int dy = 0) const;
    /// The mean Hessian by the channels of one texel of a level.
    Eigen::MatrixXd hessian(Level level, const Eigen::MatrixXd& products) const;

    /// Keeps the outputs as they are while (1, the level's channels) is multiplied by `affine`.
    void changeBasis(Level level, const Eigen::MatrixXd& affine);

    /// Outputs by features.
    Eigen::MatrixXd matrix;
    /// The mean products of the features.
    Eigen::MatrixXd gram;
    /// Each level's covariance about the means of its 4x4 blocks. Only TapSolver measures it.
    std::array<Eigen::MatrixXd, 2> spread;

private:
    /// sqrt(D) W
    Eigen::MatrixXd weightedRows(const std::vector<double>& outputWeights) const;
};

/// K between two texels.
constexpr double siteOverlap(int dx, int dy) {
    const auto along = [](int distance) {
        return distance == 0 ? overlapCentre : distance * distance == 1 ? overlapSide : 0;
    };
    return double(along(dx)) * along(dy);
}

} // namespace nntc
