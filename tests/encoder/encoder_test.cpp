#include "back_ends.h"
#include "cpu_device.h"
#include "error_text.h"
#include "true_figures.h"

#include <tbb/task_arena.h>

#include <cmath>
#include <random>
#include <thread>

namespace nntc::test {
namespace {

using Encoding = BackEndTest;

TEST_P(Encoding, EveryLayoutStoresWhatItReports) {
    std::mt19937 random(11);
    for (int layout = 0; layout < maxFineChannels * maxByteCoarseChannels; ++layout) {
        Settings settings = layoutSettings(1 + layout % 4, 1 + layout / 4);
        settings.mipMin = random() % 2 ? 1 : 8;
        settings.bits1 = random() % 3 ? 8 : 4 + int(random() % 4);
        const Size size{1 + int(random() % 44), 1 + int(random() % 28)};
        const Material material = patternMaterial(size, {3, 1, 3}, layout, Edge(1 + random() % 4));
        SCOPED_TRACE(testing::Message() << "layout " << layout << ", " << size.width << "x" << size.height);
        const Fit fit = encode(material, settings);
        EXPECT_EQ(fit.asset.c0(), settings.c0);
        EXPECT_EQ(fit.asset.c1(), settings.c1);
        EXPECT_GT(meanPsnr(fit.psnr.front()), 22);
        expectTrueFigures(fit, material);
    }
}

TEST_P(Encoding, EveryKindOfTappedLayoutStoresWhatItReports) {
    std::mt19937 random(12);
    for (int trial = 0; trial < 20; ++trial) {
        Settings settings = layoutSettings(1 + trial % 4, 1 + int(random() % 8));
        settings.coarse = trial % 5 == 0 ? CoarseStorage::Bytes : CoarseStorage::Blocks;
        settings.c1 *= trial % 5 == 0 ? 1 : 2;
        settings.taps = trial % 5 == 1 ? 1 : 5;
        settings.productTaps = random() % 3 ? 1 : 5;
        settings.mipMin = random() % 2 ? 1 : 8;
        const Size size{1 + int(random() % 88), 1 + int(random() % 40)};
        const Material material = patternMaterial(size, {3, 1, 3}, trial, Edge(1 + random() % 4));
        SCOPED_TRACE(testing::Message() << "trial " << trial << ", " << size.width << "x" << size.height);
        const Fit fit = encode(material, settings);
        EXPECT_EQ(fit.asset.layout(), settings.layout());
        EXPECT_GT(meanPsnr(fit.sampledPsnr), 28);
        expectTrueFigures(fit, material);
    }
}

TEST_P(Encoding, UnderAMaskItReportsTheSeenTexels) {
    std::mt19937 random(13);
    for (int trial = 0; trial < 8; ++trial) {
        Settings settings = layoutSettings(trial % 2 ? "classic" : "balanced");
        settings.mipMin = 1;
        const Size size{16 + 16 * int(random() % 3), 16 + 16 * int(random() % 2)};
        Material material = patternMaterial(size, {3, 1, 1}, trial, Edge(1 + trial / 2));
        material.maps[2].entry.type = "opacity";
        const auto isSeen = [&](int, int x, int) { return float(x < 5 || (x < 12 && random() % 3 == 0)); };
        material.visibility = {MaskKind::Painted, drawnMap(size, 1, "", isSeen).image};
        SCOPED_TRACE(trial);
        const Fit fit = encode(material, settings);
        EXPECT_EQ(fit.mask, MaskKind::Painted);
        expectTrueFigures(fit, material);
    }
}

TEST_P(Encoding, PaletteModeStoresWhatItReports) {
    const Material material = patternMaterial({24, 20}, {3, 3});
    double previous = 0;
    for (int bits = 1; bits <= 4; ++bits) {
        Settings settings = layoutSettings(2, 4);
        settings.l0 = FineMode::Palette;
        settings.bits0.fill(bits);
        settings.bc0 = PaletteStorage::Both;
        Fit fit = encode(material, settings);
        expectTrueFigures(fit, material);
        EXPECT_GT(meanPsnr(fit.sampledPsnr), previous);
        previous = meanPsnr(fit.sampledPsnr);
        const Asset plain = fit.uncompressed.value_or(fit.asset);
        EXPECT_FALSE(isBlockCompressed(plain.fine.textures.front().format));
        EXPECT_GT(meanPsnr(oraclePsnr(plain, chainOf(material, plain), 0, true)), previous - 0.1);
    }
}

TEST_P(Encoding, HoldsTheMostOutputs) {
    const Material material = patternMaterial({16, 16}, {3, 3, 3, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1});
    const Layout largest{maxFineChannels, maxCoarseChannels, crossTaps(5), 5, CoarseStorage::Blocks};
    for (const Settings& settings : {layoutSettings(4, 8), layoutSettings(4, 8).withLayout(largest)}) {
        const Fit fit = encode(material, settings);
        EXPECT_GT(meanPsnr(fit.psnr.front()), 35);
        expectTrueFigures(fit, material);
    }
}

TEST_P(Encoding, WeighsAMapRelativeToItsRange) {
    Material material = patternMaterial({32, 32}, {3, 3, 1});
    const auto withRange = [&](float scale) {
        Image image = *material.maps[2].image;
        const auto [least, most] = std::minmax_element(image.row(0, 0), image.row(0, 32));
        std::for_each(image.row(0, 0), image.row(0, 32), [low = *least, high = *most, scale](float& v) {
            v = scale * ((v - low) / (high - low) - 0.25F);
        });
        Material scaled = material;
        scaled.maps[2].image = std::make_shared<Image>(image);
        const Fit fit = encode(scaled, layoutSettings(2, 4));
        expectTrueFigures(fit, scaled);
        return fit.psnr.front();
    };
    const std::vector<double> small = withRange(4);
    const std::vector<double> large = withRange(4096);
    for (std::size_t map = 0; map < small.size(); ++map)
        EXPECT_NEAR(small[map], large[map], 0.3);
}

TEST_P(Encoding, DegenerateMaterialsComeOutAlmostExact) {
    const auto flat = [](Size size, float value) { return Map{{}, false, std::make_shared<Image>(size, 3, value)}; };
    const Map grey = patternMaterial({32, 32}, {1}).maps.front();
    for (const Material& material : {Material{{flat({1, 1}, 0.3F)}}, Material{{flat({16, 16}, 0), flat({16, 16}, 1)}},
                                     Material{{grey, grey, flat({32, 32}, 0.5F)}}}) {
        for (const Quality quality : {Quality::Draft, Quality::Normal, Quality::Best}) {
            for (const Settings& settings :
                 {layoutSettings(4, quality == Quality::Best ? 2 : 8, quality), layoutSettings("fine", quality)}) {
                const Fit fit = encode(material, settings);
                EXPECT_GT(std::ranges::min(fit.psnr.front()), 45)
                    << material.size().width << " at " << int(quality) << ", " << settings.taps << " taps";
                expectTrueFigures(fit, material);
            }
        }
    }
}

TEST_P(Encoding, WithTapsALoneFeatureOnAFlatMapStaysSharp) {
    const auto drawn = [](int side, const auto& isLit) {
        Image image({side, side}, 1, 0.1F);
        for (int texel = 0; texel < side * side; ++texel)
            if (isLit(texel % side, texel / side))
                image.row(0, 0)[texel] = 1;
        return Material{{{{}, false, std::make_shared<Image>(std::move(image))}}};
    };
    for (const Material& material :
         {drawn(32, [](int x, int y) { return x == 13 && y == 9; }), drawn(64, [](int, int y) { return y < 20; }),
          drawn(48, [](int x, int y) { return x % 16 == 3 || y % 16 == 0; })})
        for (const std::string_view layout : {"tiny", "balanced", "fine"})
            for (const Quality quality : {Quality::Draft, Quality::Normal})
                EXPECT_GT(encode(material, layoutSettings(layout, quality)).sampledPsnr[0], 35)
                    << material.size().width << ", " << layout << " at " << int(quality);
}

TEST_P(Encoding, AHeavierMapGainsAndTheOthersPay) {
    Material material = patternMaterial({32, 32}, {3, 3, 3});
    const std::vector<double> even = encode(material, layoutSettings(1, 2)).psnr.front();
    material.maps[1].entry.weight = 20;
    const std::vector<double> tilted = encode(material, layoutSettings(1, 2)).psnr.front();
    EXPECT_GT(tilted[1], even[1] + 1);
    EXPECT_LT(meanPsnr({tilted[0], tilted[2]}), meanPsnr({even[0], even[2]}));
}

TEST_P(Encoding, TheBytesDependOnNeitherHistoryNorObserversNorThreads) {
    const Material material = patternMaterial({256, 128}, {3, 1}, 1, Edge::Wrap);
    for (const Settings& settings : {layoutSettings(2, 2, Quality::Normal), layoutSettings("tiny", Quality::Normal)}) {
        SCOPED_TRACE(settings.taps);
        Asset alone;
        tbb::task_arena(1).execute([&] { alone = encode(material, settings).asset; });

        Encoder encoder({device});
        Material tilted = material;
        tilted.maps[0].entry.weight = 5;
        encoder.draft(tilted, settings);
        std::vector<double> fractions;
        std::vector<std::shared_ptr<const Fit>> snapshots;
        const auto note = [&, caller = std::this_thread::get_id()](const Progress& progress) {
            ASSERT_EQ(std::this_thread::get_id(), caller);
            fractions.push_back(progress.fraction);
        };
        const Observer observer{note, [&](const std::shared_ptr<const Fit>& fit) { snapshots.push_back(fit); }};
        EXPECT_TRUE(encoder.encode(material, settings, observer).asset == alone);
        ASSERT_FALSE(snapshots.empty());
        expectTrueFigures(*snapshots.front(), material);
        EXPECT_TRUE(std::ranges::is_sorted(fractions));
        EXPECT_NEAR(fractions.back(), 1, 1e-9);
    }
}

TEST_P(Encoding, ADraftFollowsAnEditFromWhereverAFitWasCancelled) {
    const Material material = patternMaterial({48, 32}, {3, 3, 1});
    Material tilted = material;
    tilted.maps[2].entry.weight = 20;
    for (const Settings& settings : {layoutSettings(1, 4, Quality::Normal), layoutSettings("tiny", Quality::Normal)}) {
        SCOPED_TRACE(settings.taps);
        const double even = encode(material, settings).psnr.front()[2];
        for (const double when : {0.0, 0.5, 0.96}) {
            Encoder encoder({device});
            std::stop_source stop;
            const auto cancel = [&](const Progress& progress) {
                if (progress.fraction > when)
                    stop.request_stop();
            };
            EXPECT_THROW(encoder.encode(material, settings, {cancel, {}}, stop.get_token()), Cancelled);
            encoder.draft(material, settings);
            const Fit fit = encoder.draft(tilted, settings);
            EXPECT_GT(fit.psnr.front()[2], even + 1);
            expectTrueFigures(fit, tilted);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(On, Encoding, testing::Values("cpu", "cuda"), backEndName);

/// A device with no memory to spare.
class FullDevice : public Device {
public:
    std::string name() const override { return "a full GPU"; }
    std::uint64_t freeMemory() override { return bytesFree; }
    void* allocate(std::size_t) override { throw std::logic_error("allocated on a full device"); }
    void release(void*) override {}
    void upload(void*, const void*, std::size_t) override {}
    void fill(void*, std::size_t, std::size_t, const PieceWriter&) override {}
    void copy(void*, std::size_t, const void*, std::size_t, std::size_t, std::size_t) override {}
    void run(Kernel, const Job&, const std::stop_token&) override {}
    void run(TapKernel, const Job&, const std::stop_token&) override {}
    std::vector<double> sumRows(const float*, int, int) override { return {}; }

    std::uint64_t bytesFree = 0;
};

TEST(EncoderLimits, AJobThatCannotFitIsRefusedOrMoved) {
    const Material material = patternMaterial({16, 16}, {3});
    const auto full = std::make_shared<FullDevice>();
    EXPECT_TRUE(refuses([&] { Encoder({full}).encode(material, {}); }, {"needs", "MiB", "a full GPU"}));
    const Fit fit = Encoder({full, openCpuDevice()}).encode(material, {});
    ASSERT_EQ(fit.warnings.size(), 1);
    EXPECT_TRUE(mentions(fit.warnings.front(), {"a full GPU", "using cpu"}));
}

TEST(EncoderLimits, TheSeedsOfASmallMaterialCountTowardsItsMemory) {
    const Material material = patternMaterial({128, 128}, {3});
    const auto tight = std::make_shared<FullDevice>();
    tight->bytesFree = 4 << 20;
    EXPECT_THROW(Encoder({tight}).encode(material, {.quality = Quality::Draft}), std::logic_error);
    EXPECT_TRUE(refuses([&] { Encoder({tight}).encode(material, {.quality = Quality::Best}); }, {"needs", "MiB"}));
}

TEST(EncoderLimits, LayoutsThatCannotBeStoredAreRefusedByName) {
    const auto refusesWith = [](const Settings& settings, std::initializer_list<std::string_view> words) {
        return refuses([&] { Encoder({openCpuDevice()}).encode(patternMaterial({8, 8}, {3}), settings); }, words);
    };
    EXPECT_TRUE(refusesWith({.c1 = 7, .coarse = CoarseStorage::Blocks}, {"pairs", "--c1 8"}));
    EXPECT_TRUE(refusesWith({.c1 = 10}, {"--coarse blocks"}));
    EXPECT_TRUE(refusesWith({.taps = 3}, {"taps", "1 or 5"}));
    EXPECT_TRUE(refusesWith({.format = 2, .taps = 5}, {"format 3"}));
    EXPECT_TRUE(refusesWith({.l0 = FineMode::Palette, .taps = 5}, {"palette"}));
}

TEST(EncoderLimits, FormatOneRefusesWhatItCannotHold) {
    Settings settings = layoutSettings(2, 5);
    settings.format = 1;
    Encoder encoder({openCpuDevice()});
    EXPECT_TRUE(refuses([&] { encoder.encode(patternMaterial({8, 8}, {3}), settings); }, {"format", "5"}));
    settings.c1 = 4;
    EXPECT_TRUE(refuses([&] { encoder.encode(patternMaterial({8, 8}, std::vector(7, 1)), settings); }, {"7 maps"}));
    EXPECT_TRUE(refuses([&] { encoder.encode(patternMaterial({8, 8}, std::vector(9, 3)), {}); }, {"24", "27"}));
}

} // namespace
} // namespace nntc::test
