#pragma once

#include "solver.h"

namespace nntc {

/// Fits one tap of level 0 and a level 1 of bytes, at all five sites, with kernels built for each layout.
class SiteSolver : public Solver {
public:
    SiteSolver(const Target& target, const FitShape& shape);
    static Needs needs(const FitShape& shape, int outputs);

    double fitDecoder() override;
    void stepFine() override;
    void stepCoarse(double absorbed) override;
    void packFine(PackEffort effort) override;
    void packCoarse(double absorbed, PackEffort effort) override;
    SquaredErrors measure(SitesWanted wanted) override;
    Eigen::MatrixXf fineForm() const override;

private:
    void describe() override;
    void solveCoarseStep(double absorbed);
    /// From Kernel::DecoderSums's totals.
    Eigen::MatrixXd gramOf(const std::vector<double>& sums) const;

    struct Forms {
        FineForms fine;
        CoarseForms coarse;
    };
    Forms forms_{};
    DeviceArray<Forms> deviceForms_;
};

} // namespace nntc
