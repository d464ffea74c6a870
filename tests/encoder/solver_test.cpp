#include "back_ends.h"
#include "cpu_device.h"
#include "random_fit.h"

namespace nntc::test {
namespace {

using SolverSteps = BackEndTest;

TEST_P(SolverSteps, MeasureAgreesWithTheOracle) {
    for (const Shape& shape : everyShape()) {
        RandomFit fit(*device, shape);
        const SquaredErrors measured = fit.solver.measure(SitesWanted::All);
        for (int mip = 0; mip < fit.mips(); ++mip) {
            SCOPED_TRACE(testing::Message() << describe(shape) << ", mip " << mip);
            OracleMip state = fit.mip(mip);
            state.weights = countedWeights(fit.chain(), mip);
            const OracleErrors exact = oracleErrors(state, fit.decoder());
            for (std::size_t output = 0; output < exact.sites.size(); ++output) {
                ASSERT_NEAR(measured.sites[mip][output], exact.sites[output], 3e-6);
                ASSERT_NEAR(measured.centres[mip][output], exact.centres[output], 3e-6);
            }
        }
    }
}

TEST_P(SolverSteps, StepsOfEachLatentReachTheOraclesMinimum) {
    for (const Shape& shape : everyShape()) {
        for (const auto latent : {&OracleMip::fine, &OracleMip::coarse}) {
            const bool isFine = latent == &OracleMip::fine;
            RandomFit fit(*device, shape);
            fit.converge(isFine ? Level::Fine : Level::Coarse, shape.layout.isTapped() ? 60 : 25);
            for (int mip = 0; mip < fit.mips() && (isFine || fit.ownsNodes(mip)); ++mip)
                EXPECT_LT(fit.fallLeft(mip, latent), 1e-3)
                    << describe(shape) << ", mip " << mip << ", level " << !isFine;
        }
    }
}

TEST_P(SolverSteps, TheDecodersFitIsTheOraclesMinimum) {
    for (const Shape& shape : everyShape()) {
        RandomFit fit(*device, shape);
        // With taps or weights the Gram matrix is modelled, and a level that is not packed yet would bring its expected
        // noise.
        if (shape.layout.isTapped()) {
            fit.chooseGrids();
            fit.pack(Level::Coarse, false);
            fit.pack(Level::Fine, false);
        }
        for (int step = 0; step < (shape.layout.isTapped() || shape.isWeighted ? 30 : 1); ++step)
            fit.solver.fitDecoder();
        const auto total = [&](double move) {
            OracleDecoder rows = fit.decoder();
            std::mt19937 signs(3);
            for (std::vector<double>& row : rows)
                for (double& entry : row)
                    entry += signs() % 2 ? move : -move;
            double sum = 0;
            for (int mip = 0; mip < fit.mips(); ++mip)
                sum += fit.objective(fit.mip(mip), rows);
            return sum;
        };
        const double here = total(0);
        EXPECT_GT(total(1e-5), here) << describe(shape);
        EXPECT_GT(total(-1e-5), here) << describe(shape);
    }
}

TEST_P(SolverSteps, AChangeOfBasisKeepsTheOutputs) {
    for (const Shape& shape : {siteShapes[0], tapShapes[0], tapShapes[1]}) {
        RandomFit fit(*device, shape);
        const double before = fit.objective(fit.mip(0), fit.decoder());
        for (const Level level : {Level::Fine, Level::Coarse}) {
            const int side = fit.solver.model().channels(level) + 1;
            Eigen::MatrixXd affine(side, side);
            for (int k = 0; k < side * side; ++k)
                affine(k / side, k % side) = float(k / side == k % side) + (k < side ? 0 : 0.3 * fit.uniform());
            fit.solver.changeBasis(level, affine);
        }
        EXPECT_NEAR(fit.objective(fit.mip(0), fit.decoder()), before, 1e-5 * before) << describe(shape);
    }
}

TEST_P(SolverSteps, WithTapsTheModelStandsForAllFiveSites) {
    RandomFit fit(*device, tapShapes[1]);
    const double exact = fit.weighted(oracleErrors(fit.mip(0), fit.decoder()).sites);
    EXPECT_NEAR(fit.objective(fit.mip(0), fit.decoder()), exact, 0.02 * exact);
}

/// Calls `visit(channel, values)` with the texels of each square of `side`.
template <class Visit>
void forSquares(Image& image, int side, const Visit& visit) {
    for (int channel = 0; channel < image.channels(); ++channel) {
        for (int top = 0; top < image.height(); top += side) {
            for (int left = 0; left < image.width(); left += side) {
                std::vector<float*> values;
                for (int y = top; y < std::min(top + side, image.height()); ++y)
                    for (int x = left; x < std::min(left + side, image.width()); ++x)
                        values.push_back(&image.at(channel, x, y));
                visit(channel, values);
            }
        }
    }
}

/// Each value to the nearest byte, or to the nearest of eight steps between its block's extremes.
void roundPlainly(Image& latent, const Quantiser* grids, bool inBlocks) {
    forSquares(latent, inBlocks ? 4 : 1, [&](int channel, const std::vector<float*>& values) {
        const Quantiser& grid = grids[channel];
        const auto byteOf = [&](const float* value) {
            return std::clamp((*value - grid.lo) / grid.step, 0.0F, 255.0F);
        };
        const float low = std::round(byteOf(std::ranges::min(values, {}, byteOf)));
        const float step = std::max(std::round(byteOf(std::ranges::max(values, {}, byteOf))) - low, 1e-6F) / 7;
        for (float* value : values)
            *value =
                grid.lo + grid.step * (low + step * std::clamp(std::round((byteOf(value) - low) / step), 0.0F, 7.0F));
    });
}

/// Whether each value is a byte, or lies on eight even steps between two bytes that its block shares.
bool isStorable(Image latent, const Quantiser* grids, bool inBlocks) {
    bool all = true;
    forSquares(latent, inBlocks ? 4 : 1, [&](int channel, const std::vector<float*>& values) {
        const auto byteOf = [&](const float* value) { return (*value - grids[channel].lo) / grids[channel].step; };
        const auto liesBetween = [&](int low, int high) {
            return std::ranges::all_of(values, [&](const float* value) {
                const float step = float(high - low) / (inBlocks ? 7.0F : 255.0F);
                const float index = std::round((byteOf(value) - float(low)) / step);
                return index >= 0 && index * step < float(high - low) + 0.01F &&
                       std::abs(float(low) + index * step - byteOf(value)) < 2e-3F;
            });
        };
        bool found = !inBlocks && liesBetween(0, 255);
        for (int low = int(byteOf(values.front()) + 0.01F); inBlocks && !found && low >= 0; --low)
            for (int high = low + 1; high <= 255 && !found; ++high)
                found = liesBetween(low, high);
        all = all && found;
    });
    return all;
}

TEST_P(SolverSteps, PackingEachLatentBeatsPlainRoundingOfTheOraclesMinimum) {
    for (const Shape& shape :
         {siteShapes[0], siteShapes[2], siteShapes[5], tapShapes[0], tapShapes[1], tapShapes[2], tapShapes[5]}) {
        for (const Level level : {Level::Fine, Level::Coarse}) {
            SCOPED_TRACE(describe(shape) + ", level " + std::to_string(int(level)));
            const bool isFine = level == Level::Fine;
            const bool inBlocks = isFine || shape.layout.coarseBlocks;
            const auto latent = isFine ? &OracleMip::fine : &OracleMip::coarse;
            RandomFit fit(*device, shape);
            fit.converge(level, 100);
            fit.chooseGrids();
            const Quantiser* grids = isFine ? fit.solver.job().fineGrid : fit.solver.job().coarseGrid;
            const auto error = [&](const OracleMip& state) { return fit.objective(state, fit.decoder(), !isFine); };
            OracleMip plain = fit.mip(0);
            const double least = error(plain);
            EXPECT_FALSE(isStorable(plain.*latent, grids, inBlocks));
            roundPlainly(plain.*latent, grids, inBlocks);
            for (const bool again : {false, true}) {
                fit.pack(level, again);
                for (int mip = 0; mip < fit.mips(); ++mip)
                    EXPECT_TRUE(isStorable(fit.mip(mip).*latent, grids, inBlocks)) << "mip " << mip;
                EXPECT_LT(error(fit.mip(0)) - least, 0.9 * (error(plain) - least));
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(On, SolverSteps, testing::Values("cpu", "scalar", "cuda"), backEndName);

// A GPU splits the groups of these layouts, or takes their sums in several passes.
TEST(BackEnds, StepAlikeInTheLargestLayouts) {
    const std::shared_ptr<Device> cuda = cudaDeviceIfAny();
    if (!cuda)
        GTEST_SKIP() << "there is no CUDA device";
    const std::shared_ptr<Device> cpu = openCpuDevice();
    for (const FitShape& layout : {FitShape{fineLimit, byteCoarseLimit}, {fineLimit, coarseLimit, 5, 5, true}}) {
        const Shape shape{{92, 68}, Edge::WrapU, layout, true};
        RandomFit fits[] = {{*cpu, shape}, {*cuda, shape}};
        double errors[2];
        for (int k = 0; k < 2; ++k) {
            fits[k].converge(Level::Fine, 1);
            fits[k].converge(Level::Coarse, 1);
            errors[k] = fits[k].solver.fitDecoder();
        }
        EXPECT_NEAR(errors[1], errors[0], 1e-3 * errors[0]) << describe(shape);
        for (const auto latent : {&OracleMip::fine, &OracleMip::coarse}) {
            const Image expected = fits[0].mip(0).*latent;
            const Image found = fits[1].mip(0).*latent;
            for (std::size_t k = 0; k < expected.size().area() * expected.channels(); ++k)
                ASSERT_NEAR(found.row(0, 0)[k], expected.row(0, 0)[k], 0.01) << describe(shape) << ", value " << k;
        }
    }
}

} // namespace
} // namespace nntc::test
