#include "batch.h"
#include "cgroup.h"
#include "cpu_device.h"
#include "device_choice.h"
#include "device_error.h"
#include "quicker_device.h"
#include "sample_material.h"
#include "tool_test.h"

#include <future>

namespace nntc::test {
namespace {

/// The CPU, posing as a GPU whose next launches fail.
class FaultyGpu : public Device {
public:
    std::string name() const override { return "gpu"; }
    std::uint64_t freeMemory() override { return cpu_->freeMemory(); }
    void* allocate(std::size_t bytes) override { return cpu_->allocate(bytes); }
    void release(void* memory) override { cpu_->release(memory); }
    void upload(void* to, const void* from, std::size_t bytes) override { cpu_->upload(to, from, bytes); }
    void fill(void* to, std::size_t pieces, std::size_t pieceBytes, const PieceWriter& write) override {
        cpu_->fill(to, pieces, pieceBytes, write);
    }
    void copy(void* to, std::size_t toStride, const void* from, std::size_t fromStride, std::size_t pieceBytes,
              std::size_t pieces) override {
        cpu_->copy(to, toStride, from, fromStride, pieceBytes, pieces);
    }
    void run(Kernel kernel, const Job& job, const std::stop_token& stop) override {
        launch();
        cpu_->run(kernel, job, stop);
    }
    void run(TapKernel kernel, const Job& job, const std::stop_token& stop) override {
        launch();
        cpu_->run(kernel, job, stop);
    }
    std::vector<double> sumRows(const float* table, int rows, int width) override {
        launch();
        return cpu_->sumRows(table, rows, width);
    }

    std::atomic<int> failures = 0;

private:
    void launch() {
        // Seeds that race launch from several threads.
        for (int left = failures; left > 0;)
            if (failures.compare_exchange_weak(left, left - 1))
                throw DeviceError("launch failure");
    }

    std::shared_ptr<Device> cpu_ = openCpuDevice();
};

class Devices : public ToolTest {
protected:
    /// Three materials, of which the second meets the failures.
    std::vector<MaterialRecord> batchWith(int failures) {
        for (const char* name : {"a/a", "b/b", "c/c"})
            writeMaps(std::string("library/") + name, ".pnm", 16);
        Encoder encoder({gpu, openCpuDevice()});
        Recipe recipe;
        recipe.settings.quality = Quality::Draft;
        BatchObserver observer;
        observer.started = [&](int index) { gpu->failures += index == 1 ? failures : 0; };
        return runBatch(encoder, findMaterials(folder / "library", folder / "out"), recipe, folder / "out", observer);
    }

    std::shared_ptr<FaultyGpu> gpu = std::make_shared<FaultyGpu>();
    Warnings warnings;
};

TEST_F(Devices, AutoIsSilentWithoutADriver) {
    const auto absent = [](int) -> std::shared_ptr<Device> { throw CudaAbsent("no driver"); };
    EXPECT_EQ(chooseDevices({}, warnings, absent).size(), 1U);
    EXPECT_EQ(warnings, Warnings());
    EXPECT_TRUE(refuses([&] { chooseDevices({.backend = BackendChoice::Cuda}, warnings, absent); }, {"no driver"}));
}

TEST_F(Devices, AutoTakesTheCpuIfTheFirstLaunchFails) {
    const auto open = [&](int) { return gpu; };
    EXPECT_EQ(chooseDevices({}, warnings, open).front(), gpu);
    gpu->failures = 1;
    EXPECT_NE(chooseDevices({}, warnings, open).front(), gpu);
    EXPECT_TRUE(mentions(warnings.at(0), {"launch failure", "CPU"}));
}

TEST_F(Devices, OnlyAShortFitOnManyThreadsBeatsTheStartOfCuda) {
    const Recipe draft{{.quality = Quality::Draft}};
    EXPECT_TRUE(cpuFinishesFirst(draft, {1024, 1024}, 16));
    EXPECT_FALSE(cpuFinishesFirst(draft, {1024, 1024}, 2));
    EXPECT_FALSE(cpuFinishesFirst(draft, {4096, 4096}, 16));
    EXPECT_TRUE(cpuFinishesFirst({.settings = draft.settings, .maxSize = 512}, {4096, 4096}, 16));
    EXPECT_FALSE(cpuFinishesFirst({}, {1024, 1024}, 16));
    EXPECT_TRUE(cpuFinishesFirst({}, {512, 512}, 16));
    EXPECT_FALSE(cpuFinishesFirst({.settings = draft.settings, .targetPsnr = 40}, {64, 64}, 16));
}

TEST_F(Devices, ABatchFitsTheNextMaterialWhileItWritesTheLast) {
    for (const char* name : {"a/a", "b/b"})
        writeMaps(std::string("library/") + name, ".pnm", 16);
    std::promise<void> secondFits;
    const std::shared_future<void> began = secondFits.get_future();
    std::once_flag once;
    std::vector<int> finished;
    BatchObserver observer;
    observer.progress = [&](int index, double) {
        if (index == 1)
            std::call_once(once, [&] { secondFits.set_value(); });
    };
    observer.finished = [&](int index, const MaterialRecord&) { finished.push_back(index); };
    observer.beforeStep = [&](WriteStep, const std::filesystem::path&) {
        if (began.wait_for(std::chrono::minutes(1)) != std::future_status::ready)
            throw Error("the second fit waited for the first write");
    };
    Encoder encoder({openCpuDevice()});
    for (const MaterialRecord& record : runBatch(encoder, findMaterials(folder / "library", folder / "out"),
                                                 {{.quality = Quality::Draft}}, folder / "out", observer))
        EXPECT_EQ(record.outcome, Outcome::Encoded) << record.error;
    EXPECT_EQ(finished, (std::vector{0, 1}));
}

TEST_F(Devices, ABatchKeepsAGpuThatFailsOnce) {
    for (const MaterialRecord& record : batchWith(1)) {
        EXPECT_EQ(record.outcome, Outcome::Encoded) << record.error;
        EXPECT_EQ(record.warnings, Warnings());
    }
}

TEST_F(Devices, ABatchLeavesADeadGpuForTheCpu) {
    const std::vector<MaterialRecord> records = batchWith(1000);
    EXPECT_EQ(std::ranges::count(records, Outcome::Encoded, &MaterialRecord::outcome), 3);
    EXPECT_TRUE(mentions(records[1].warnings.at(0), {"gpu failed", "launch failure", "using cpu"}));
}

TEST_F(Devices, TheMemoryLimitIsTheTightestOfNestedCgroups) {
    folder.write("two", "0::/slurm/job:7/step\n");
    folder.write("fs/slurm/memory.max", "9000\n");
    folder.write("fs/slurm/job:7/memory.max", "5000\n");
    folder.write("fs/slurm/job:7/memory.stat", "file 3000\nanon 1000\n");
    folder.write("fs/slurm/job:7/step/memory.max", "max\n");
    EXPECT_EQ(platform::cgroupMemoryLeft(folder / "two", folder / "fs"), 4000U);
    folder.write("one", "5:cpu:/other\n4:memory:/docker/abc\n");
    folder.write("fs/memory/memory.limit_in_bytes", "700\n");
    folder.write("fs/memory/memory.stat", "rss 1\ntotal_rss 200\n");
    EXPECT_EQ(platform::cgroupMemoryLeft(folder / "one", folder / "fs"), 500U);
    EXPECT_EQ(platform::cgroupMemoryLeft(folder / "none", folder / "fs"), UINT64_MAX);
}

TEST_F(Devices, NoDescriptorIsRenamedBeforeAnEnginesFolder) {
    Encoder encoder({openCpuDevice()});
    Recipe recipe;
    recipe.settings.quality = Quality::Draft;
    recipe.exports = {ExportKind::FullChain, ExportKind::Godot};
    const std::vector<OutputFile> files =
        recipeFiles(fitRecipe(encoder, sampleMaterial(16), recipe), recipe, AssetPlace::inFolder("out", "a"));
    const auto full = std::ranges::find(files, "out/a_full_nntc.json", &OutputFile::path);
    ASSERT_NE(full, files.end());
    for (auto later = full; later != files.end(); ++later)
        EXPECT_EQ(later->path.parent_path(), "out");
}

} // namespace
} // namespace nntc::test
