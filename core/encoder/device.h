#pragma once

#include "job.h"

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

namespace nntc {

/// Memory, and something that runs kernels on it. Calls take effect in order; those that return data wait for it.
class Device {
public:
    /// Writes the pieces from `first` up to `end`, the first of them at `memory`. Several calls run at once.
    using PieceWriter = std::function<void(std::size_t first, std::size_t end, void* memory)>;

    virtual ~Device() = default;

    virtual std::string name() const = 0;
    virtual std::uint64_t freeMemory() = 0;

    virtual void* allocate(std::size_t bytes) = 0;
    virtual void release(void* memory) = 0;
    virtual void upload(void* to, const void* from, std::size_t bytes) = 0;
    /// Uploads an array that the host never has to hold whole.
    virtual void fill(void* to, std::size_t pieces, std::size_t pieceBytes, const PieceWriter& write) = 0;
    /// Copies evenly spaced runs of bytes from the device's memory, to it or to the host's.
    virtual void copy(void* to, std::size_t toStride, const void* from, std::size_t fromStride, std::size_t pieceBytes,
                      std::size_t pieces) = 0;

    /// May leave groups out once `stop` is triggered.
    virtual void run(Kernel kernel, const Job& job, const std::stop_token& stop) = 0;
    virtual void run(TapKernel kernel, const Job& job, const std::stop_token& stop) = 0;
    /// Adds up the rows of a table, always in the same order.
    virtual std::vector<double> sumRows(const float* table, int rows, int width) = 0;

    /// Several threads may be in this at once. The calls that `work` makes on its thread follow all earlier ones, need
    /// not wait for another thread's, and have ended on return.
    virtual void runApart(const std::function<void()>& work) { work(); }

    template <class T>
    std::vector<T> read(const T* from, std::size_t count) {
        std::vector<T> values(count);
        copy(values.data(), 0, from, 0, count * sizeof(T), 1);
        return values;
    }
};

struct DeviceRelease {
    Device* device;

    void operator()(void* memory) const { device->release(memory); }
};

/// Must not outlive its device.
template <class T>
using DeviceArray = std::unique_ptr<T[], DeviceRelease>;

template <class T>
DeviceArray<T> allocateArray(Device& device, std::size_t count) {
    return {static_cast<T*>(device.allocate(count * sizeof(T))), {&device}};
}

template <class T>
DeviceArray<T> uploaded(Device& device, const std::vector<T>& values) {
    DeviceArray<T> array = allocateArray<T>(device, values.size());
    device.upload(array.get(), values.data(), values.size() * sizeof(T));
    return array;
}

} // namespace nntc
