#include "cuda_device.h"

#include "cuda_kernels.h"
#include "device_error.h"

#include <fmt/core.h>
#include <tbb/blocked_range.h>
#include <tbb/concurrent_queue.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <utility>

namespace nntc {
namespace {

void checkCuda(cudaError_t status) {
    if (status == cudaSuccess)
        return;
    cudaGetLastError();
    throw DeviceError(fmt::format("CUDA reports \"{}\"", cudaGetErrorString(status)));
}

template <class Handle>
using CudaOwned = std::unique_ptr<std::remove_pointer_t<Handle>, cudaError_t (*)(Handle)>;

/// A stream, and the pinned memory through which its data passes.
class Queue {
public:
    Queue() {
        cudaStream_t stream = nullptr;
        checkCuda(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
        stream_.reset(stream);
    }

    cudaStream_t stream() const { return stream_.get(); }

    /// Nothing that is queued may still use it.
    void* staging(std::size_t bytes) {
        if (bytes > stagingBytes_) {
            void* memory = nullptr;
            checkCuda(cudaMallocHost(&memory, bytes));
            staging_.reset(memory);
            stagingBytes_ = bytes;
        }
        return staging_.get();
    }

private:
    CudaOwned<cudaStream_t> stream_{nullptr, cudaStreamDestroy};
    CudaOwned<void*> staging_{nullptr, cudaFreeHost};
    std::size_t stagingBytes_ = 0;
};

class CudaDevice : public Device {
public:
    /// That GPU must be the thread's current one.
    CudaDevice(int index, const cudaDeviceProp& properties) : index_(index), name_(properties.name) {
        cudaMemPoolProps poolProperties{};
        poolProperties.allocType = cudaMemAllocationTypePinned;
        poolProperties.location = {cudaMemLocationTypeDevice, index};
        cudaMemPool_t pool = nullptr;
        checkCuda(cudaMemPoolCreate(&pool, &poolProperties));
        pool_.reset(pool);
        // Mapping memory takes longer than a draft, so some is kept between jobs.
        std::uint64_t kept = properties.totalGlobalMem / 8;
        checkCuda(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &kept));
        main_.staging(2 * stagingBytes);
    }

    ~CudaDevice() override {
        cudaSetDevice(index_);
        cudaStreamSynchronize(main_.stream());
    }

    std::string name() const override { return "cuda (" + name_ + ")"; }

    std::uint64_t freeMemory() override {
        select();
        std::size_t free = 0;
        std::size_t total = 0;
        std::uint64_t reserved = 0;
        std::uint64_t used = 0;
        wait();
        checkCuda(cudaMemGetInfo(&free, &total));
        checkCuda(cudaMemPoolGetAttribute(pool_.get(), cudaMemPoolAttrReservedMemCurrent, &reserved));
        checkCuda(cudaMemPoolGetAttribute(pool_.get(), cudaMemPoolAttrUsedMemCurrent, &used));
        return free + reserved - used;
    }

    void* allocate(std::size_t bytes) override {
        select();
        void* memory = nullptr;
        checkCuda(cudaMallocFromPoolAsync(&memory, bytes, pool_.get(), stream()));
        return memory;
    }

    void release(void* memory) override {
        cudaSetDevice(index_);
        cudaFreeAsync(memory, stream());
    }

    void upload(void* to, const void* from, std::size_t bytes) override {
        select();
        checkCuda(cudaMemcpyAsync(to, from, bytes, cudaMemcpyHostToDevice, stream()));
    }

    /// The threads write one half of the staging memory while the other half is copied.
    void fill(void* to, std::size_t pieces, std::size_t pieceBytes, const PieceWriter& write) override {
        select();
        auto* staging = static_cast<std::byte*>(queue().staging(2 * stagingBytes));
        const std::size_t batch = stagingBytes / pieceBytes;
        for (std::size_t first = 0; first < pieces; first += batch) {
            std::byte* half = staging + first / batch % 2 * stagingBytes;
            const std::size_t end = std::min(first + batch, pieces);
            tbb::parallel_for(tbb::blocked_range<std::size_t>(first, end, 16), [&](const auto& range) {
                write(range.begin(), range.end(), half + (range.begin() - first) * pieceBytes);
            });
            wait();
            upload(static_cast<std::byte*>(to) + first * pieceBytes, half, (end - first) * pieceBytes);
        }
        wait();
    }

    void copy(void* to, std::size_t toStride, const void* from, std::size_t fromStride, std::size_t pieceBytes,
              std::size_t pieces) override {
        select();
        checkCuda(pieces == 1 ? cudaMemcpyAsync(to, from, pieceBytes, cudaMemcpyDefault, stream())
                              : cudaMemcpy2DAsync(to, toStride, from, fromStride, pieceBytes, pieces, cudaMemcpyDefault,
                                                  stream()));
        wait();
    }

    void run(Kernel kernel, const Job& job, const std::stop_token&) override {
        select();
        launchKernel(kernel, job, stream());
        checkCuda(cudaGetLastError());
    }

    void run(TapKernel kernel, const Job& job, const std::stop_token&) override {
        select();
        launchKernel(kernel, job, stream());
        checkCuda(cudaGetLastError());
    }

    std::vector<double> sumRows(const float* table, int rows, int width) override {
        select();
        const int slices = std::min(rows / 512 + 1, 32);
        auto* parts = static_cast<double*>(queue().staging(slices * width * sizeof(double)));
        launchRowSums(table, rows, width, slices, parts, stream());
        checkCuda(cudaGetLastError());
        wait();
        std::vector<double> sums(width);
        for (int slice = 0; slice < slices; ++slice)
            std::transform(sums.begin(), sums.end(), parts + slice * width, sums.begin(), std::plus());
        return sums;
    }

    void runApart(const std::function<void()>& work) override {
        select();
        checkCuda(cudaStreamSynchronize(main_.stream()));
        const Detour detour(*this);
        work();
        wait();
    }

private:
    static constexpr std::size_t stagingBytes = 4 << 20;

    /// Gives the thread a queue of its own for as long as it lives.
    class Detour {
    public:
        explicit Detour(CudaDevice& device) : device_(device), before_(device.current_.local()) {
            if (!device.spare_.try_pop(own_))
                own_ = std::make_unique<Queue>();
            device.current_.local() = own_.get();
        }
        Detour(const Detour&) = delete;

        ~Detour() {
            cudaStreamSynchronize(own_->stream());
            device_.current_.local() = before_;
            device_.spare_.push(std::move(own_));
        }

    private:
        CudaDevice& device_;
        Queue* before_;
        std::unique_ptr<Queue> own_;
    };

    /// The current GPU belongs to the thread, and calls may come from any.
    void select() const { checkCuda(cudaSetDevice(index_)); }
    Queue& queue() { return *current_.local(); }
    cudaStream_t stream() { return queue().stream(); }
    void wait() { checkCuda(cudaStreamSynchronize(stream())); }

    int index_;
    std::string name_;
    Queue main_;
    tbb::concurrent_queue<std::unique_ptr<Queue>> spare_;
    tbb::enumerable_thread_specific<Queue*> current_{&main_};
    CudaOwned<cudaMemPool_t> pool_{nullptr, cudaMemPoolDestroy};
};

} // namespace

std::shared_ptr<Device> openCudaDevice(int index) {
    int driver = 0;
    checkCuda(cudaDriverGetVersion(&driver));
    if (driver == 0)
        throw CudaAbsent("no NVIDIA driver is installed");
    int count = 0;
    const cudaError_t counted = cudaGetDeviceCount(&count);
    if (counted == cudaErrorNoDevice || counted == cudaErrorStubLibrary)
        throw CudaAbsent("there is no NVIDIA GPU");
    checkCuda(counted);
    if (index >= count)
        throw Error(fmt::format("there is no GPU {}, only 0 to {}", index, count - 1));
    cudaDeviceProp properties{};
    checkCuda(cudaGetDeviceProperties(&properties, index));
    if (properties.major < 8)
        throw Error(fmt::format("{} has compute capability {}.{}, and 8.0 is the least", properties.name,
                                properties.major, properties.minor));
    checkCuda(cudaSetDevice(index));
    return std::make_shared<CudaDevice>(index, properties);
}

} // namespace nntc
