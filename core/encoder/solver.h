#pragma once

#include "decoder_model.h"
#include "target.h"

namespace nntc {

/// Mean squared errors, indexed [mip][output].
struct SquaredErrors {
    std::vector<std::vector<double>> centres;
    std::vector<std::vector<double>> sites;
};

/// In which mips the sites between texels must be measured. In the others, the centres may stand for them.
/// `SomeOfBase` judges a large base mip's from a part of its blocks.
enum class SitesWanted { None, SomeOfBase, Base, All };

/// One fit in progress: both latents on a device, and their decoder. Each step solves for one with the others held.
/// A step that is cancelled leaves a fit that can be carried on.
class Solver {
public:
    /// The solver for this shape. Its latents are undefined until `restart`.
    static std::unique_ptr<Solver> make(const Target& target, const FitShape& shape);
    static std::uint64_t bytes(const BlockGrid& grid, const FitShape& shape, int outputs);

    virtual ~Solver() = default;

    const Target& target() const { return target_; }
    const DecoderModel& model() const { return model_; }
    const FitShape& shape() const { return model_; }
    const std::vector<double>& outputWeights() const { return outputWeights_; }
    /// With their weights.
    const std::vector<Plane>& planes() const { return planes_; }
    const Job& job() const { return job_; }

    void setTask(std::vector<double> outputWeights, std::stop_token stop);
    void setModel(DecoderModel model);
    /// Each mip's part in the decoder's fit.
    void setShares(const std::vector<double>& shares);
    void setGrid(Level level, int channel, Quantiser grid);
    void copyGrids(const Solver& from);

    /// Off, every texel counts alike, which brings fresh latents near their optimum much sooner. `measure` needs it on.
    void useEmphasis(bool on);
    /// The normals' further weight where they are flat.
    double flatWeight() const { return double(job_.emphasis.flatRoot) * job_.emphasis.flatRoot; }
    void setFlatWeight(double weight);
    /// Colour's further weight in each block. It starts at 1.
    const std::vector<float>& spots() const { return spots_; }
    /// `around` has the greatest in each block's 3x3.
    void setSpots(std::vector<float> spots, const std::vector<float>& around);

    /// Sets level 1 to `fromMeans` times (1, a block's mean outputs), and level 0 to the outputs `copied` and zeros.
    virtual void restart(const Eigen::MatrixXd& fromMeans, const std::vector<int>& copied = {});
    /// Takes both latents of one plane from a plane of the same size in another fit.
    void copyLatents(const Solver& from, int fromPlane, int toPlane);
    /// Multiplies (1, a level's channels) by `affine`, without changing the outputs.
    void changeBasis(Level level, const Eigen::MatrixXd& affine);
    void extrapolate(double momentum);

    /// Returns the objective.
    virtual double fitDecoder() = 0;
    virtual void stepFine() = 0;
    /// Level 0 is expected to take up the part `absorbed` of any change that it can, so the step is that much bolder.
    virtual void stepCoarse(double absorbed) = 0;
    /// The same steps, ending on values that can be stored.
    virtual void packFine(PackEffort effort) = 0;
    virtual void packCoarse(double absorbed, PackEffort effort) = 0;

    /// Where a solver's steps can diverge, `remember` keeps the fit as it is, and `retreat` returns to that and
    /// shortens the steps. It returns false in a solver that needs neither.
    virtual void remember() {}
    virtual bool retreat() { return false; }

    virtual SquaredErrors measure(SitesWanted wanted) = 0;
    /// The part of the objective that the colour or the normal kind has.
    double weightOf(WeightKind kind) const;
    /// For either of those, if it has a part: the sum of each block's squared errors, as `measure` last found them.
    std::vector<float> blockErrors(WeightKind kind) const;
    /// The errors with another level 0, given in the kernels' order.
    SquaredErrors measureWith(const std::vector<float>& fine);

    /// Each entry of a texel's Hessian by level 0 (a row), as a sum over the products of two of (1, c).
    virtual Eigen::MatrixXf fineForm() const = 0;

    /// What a kernel leaves for the host, `count` values in all.
    std::vector<float> collect(Kernel kernel, std::size_t count);
    /// Planes of words for each texture, as Kernel::Emit leaves them.
    std::vector<float> codes();
    /// For a level 1 in blocks: two planes of words for each channel, over the blocks of `nodeGrid`.
    virtual std::vector<float> coarseCodes() { return {}; }

    /// Floats for each block: what one kernel passes on to the next, and the arrays that only this kind of solver has.
    struct Needs {
        int passedOn;
        int own;
    };

protected:
    Solver(const Target& target, const FitShape& shape, Needs needs);

    /// The next of the solver's own arrays.
    float* takeArray(int floatsInBlock);
    /// Gives the job the decoder.
    virtual void describe() = 0;
    /// The weights of one kind's outputs, or for the plain kind those of all.
    std::vector<double> weightsOf(int kind) const;
    bool uses(int kind) const { return (job_.emphasis.kinds >> kind & 1) != 0; }
    /// The Gram matrices that `gramOf` measures, with a job that has no outputs, for the kinds that need their own.
    std::vector<OwnGram> ownGrams(const std::function<Eigen::MatrixXd(const Job&)>& gramOf) const;
    void run(Kernel kernel);
    void checkStop() const;
    /// The base mip's sites were measured in one group of every `siteStride`.
    SquaredErrors readErrors(int siteStride = 1);

    const Target& target_;
    DecoderModel model_;
    std::vector<double> outputWeights_;
    std::stop_token stop_;
    Job job_{};
    /// By level. Until one is, the decoder's fit allows for the noise that packing will add.
    std::array<bool, 2> isPacked_{};

private:
    void setAffine(const Eigen::MatrixXd& rows);
    /// Of one texel of a plane whose mip has this share.
    double texelWeight(int plane, double share) const;

    std::vector<Plane> planes_;
    DeviceArray<Plane> devicePlanes_;
    DeviceArray<float> memory_;
    float* unused_;
    float* deviceSpots_;
    std::vector<float> spots_;
};

/// The channels of level 1 that the kernels see. The spare ones hold zero.
inline int storedCoarse(const FitShape& shape) {
    return shape.coarseBlocks ? shape.c1 : paddedCoarse(shape.c1);
}

} // namespace nntc
