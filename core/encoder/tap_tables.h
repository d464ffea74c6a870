#pragma once

#include "decoder_model.h"

namespace nntc {

// The tables of TapJob, each as job.h describes it. `c1` is the job's, which may have spare channels.

using Table = std::vector<float>;

Table forwardTable(const DecoderModel& model, int c1);
Table backwardTable(const DecoderModel& model, int c1, const std::vector<double>& outputWeights);

/// A symmetric matrix in the order of `pairIndex`, padded with zeros.
Table packedTable(const Eigen::MatrixXd& matrix, int size);

/// Each entry of a level's Hessian (a row) as a sum over the products of two of (1, the other level), from the
/// decoder's `products`.
Eigen::MatrixXd exactForm(const DecoderModel& model, int c1, Level level, const Eigen::MatrixXd& products);
/// `LevelTables::form`: that, made safe to invert, and with `penalty` added to every Hessian.
Eigen::MatrixXf levelForm(const DecoderModel& model, int c1, Level level, const Eigen::MatrixXd& products,
                          const Eigen::MatrixXd& penalty);

struct OverlapTables {
    Table overlap;
    Table inverseOverlap;
    Table channelOverlap;
};

/// Level 0's mean Hessian between the texels of a block, whitened.
class FineOverlap {
public:
    FineOverlap(const DecoderModel& model, const Eigen::MatrixXd& products, const Eigen::MatrixXd& penalty);

    OverlapTables packTables() const;
    /// `TapJob::fineStep`
    Table stepTable() const;

private:
    /// Two taps apart, and K's reach of one.
    static constexpr int reach = 3;
    static constexpr int side = 2 * reach + 1;

    int channels_;
    /// By offset: the Hessian, and the same in whitened components.
    std::array<FineMatrix, side * side> plain_;
    std::array<FineMatrix, side * side> white_;
};

/// Level 1's, which is the same for every decoder.
OverlapTables coarseOverlap();

} // namespace nntc
