#pragma once

#include "solver.h"
#include "tap_tables.h"

namespace nntc {

/// Fits layouts with taps, or with level 1 in blocks. Until a level is packed, its steps and the decoder's allow for
/// the noise that packing will add.
class TapSolver : public Solver {
public:
    TapSolver(const Target& target, const FitShape& shape);
    static Needs needs(const FitShape& shape, int outputs);

    void restart(const Eigen::MatrixXd& fromMeans, const std::vector<int>& copied) override;
    double fitDecoder() override;
    void stepFine() override;
    void stepCoarse(double absorbed) override;
    void packFine(PackEffort effort) override;
    void packCoarse(double absorbed, PackEffort effort) override;
    void remember() override;
    bool retreat() override;
    SquaredErrors measure(SitesWanted wanted) override;
    Eigen::MatrixXf fineForm() const override;
    std::vector<float> coarseCodes() override;

private:
    /// Tables that go to the device in one piece.
    class TableSet {
    public:
        explicit TableSet(Device& device) : device_(device), memory_(nullptr, {&device}) {}
        using Tables = std::vector<std::pair<const float**, Table>>;
        /// Points each pointer at its table.
        void upload(const Tables& tables);

    private:
        Device& device_;
        DeviceArray<float> memory_;
        std::size_t capacity_ = 0;
    };

    void describe() override;
    /// Zero once the level is packed.
    Eigen::MatrixXd penalty(Level level) const;
    /// Adds a level's form for each kind but the plain one.
    void addKindForms(Level level, TableSet::Tables& tables);
    void describeFine(bool forPacking);
    /// Leaves each node's L, and its whitened gradient times `length`.
    void whitenCoarse(double absorbed, double length);
    void copyBothLevels(float* toFine, float* toCoarse, const float* fine, const float* coarse);
    void runTaps(TapKernel kernel, const Job& job);
    /// The job with a block of nodes to each lane.
    Job nodeJob() const;

    BlockGrid nodeGrid_;
    DeviceArray<Plane> nodePlanes_;
    DeviceArray<Group> nodeGroups_;
    DeviceArray<float> coarseEndpoints_;
    TableSet decoderTables_;
    TableSet fineTables_;
    TableSet coarseTables_;
    TableSet coarseOverlap_;
    Eigen::MatrixXd products_;
    /// Scales both levels' steps.
    double caution_ = 1;
    DecoderModel rememberedModel_;
    float* rememberedFine_;
    float* rememberedCoarse_;
};

} // namespace nntc
