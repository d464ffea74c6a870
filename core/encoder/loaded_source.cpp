#include "loaded_source.h"

#include "effort.h"
#include "memory_check.h"

#include <fmt/core.h>

namespace nntc {
namespace {

constexpr int smallTiles = 48;
constexpr int largeTiles = 128;

/// The solvers of the seeds, which all race at once. A sample has under twice its tiles in groups.
std::uint64_t raceBytes(const BlockGrid& grid, const Settings& settings, int outputs) {
    const Effort effort = effortFor(settings);
    const auto groups = [&](int tiles) { return std::min<std::uint64_t>(2 * tiles, grid.groups.size()); };
    return Solver::bytes(grid, shapeFor(settings), outputs) / grid.groups.size() * effort.seeds *
           (groups(smallTiles) + (effort.trialRounds > 0 ? groups(largeTiles) : 0));
}

/// What a fit needs beside its targets, if it is not in bands.
std::uint64_t fitBytes(const BlockGrid& grid, const Settings& settings, int outputs) {
    return std::max(Solver::bytes(grid, shapeFor(settings), outputs), raceBytes(grid, settings, outputs));
}

/// The first that has so many bytes free.
Device& deviceWithRoom(const std::vector<std::shared_ptr<Device>>& devices, std::uint64_t needed, Warnings& warnings) {
    for (const std::shared_ptr<Device>& device : devices) {
        const std::uint64_t free = device->freeMemory();
        if (needed <= free)
            return *device;
        const std::string reason = memoryShortfall(device->name(), needed, free);
        if (device == devices.back())
            throw Error(reason + memoryRemedy);
        warnings.push_back(fmt::format("{}; using {}", reason, devices.back()->name()));
    }
    throw Error("there is no device to encode on");
}

} // namespace

Material withoutImages(Material material) {
    for (Map& map : material.maps)
        map.image = map.original = map.coverage = map.solid = nullptr;
    material.visibility = {material.visibility.kind};
    return material;
}

TexelIdentity::TexelIdentity(const Material& material)
    : described_(withoutImages(material)), region_(material.visibility.region), drawn_(material.visibility.drawn) {
    for (const Map& map : material.maps)
        images_.push_back(map.image);
}

bool TexelIdentity::matches(const Material& material) const {
    const auto shaping = [](const Map& map) {
        const MapEntry& entry = map.entry;
        return std::tuple(map.knee, map.peak, entry.filter, entry.srgb, entry.normalMap, entry.edge, entry.role(),
                          entry.cutoff);
    };
    return material.visibility == Visibility{described_.visibility.kind, region_.lock(), drawn_.lock()} &&
           std::ranges::equal(material.maps, images_, {}, &Map::image, [](const auto& kept) { return kept.lock(); }) &&
           std::ranges::equal(material.maps, described_.maps, {}, shaping, shaping);
}

std::unique_ptr<LoadedSource> LoadedSource::load(const std::vector<std::shared_ptr<Device>>& devices, Material material,
                                                 const Settings& settings, const BandRule& rule) {
    const Layout layout = settings.layout();
    const Size size = layout.paddedSize(material.size());
    const int mips = settings.mipsFor(material.size());
    int outputs = 0;
    for (const Map& map : material.maps)
        outputs += map.image->channels();
    TexelIdentity identity(material);
    const Address address = chooseAddress(material);
    const std::vector<Region> regions = wholeMips(size, mips, address);

    Warnings warnings;
    std::unique_ptr<LoadedSource> source;
    if (rule.splits(material.size(), settings)) {
        checkCompactChainMemory(material);
        // On the CPU, this is what makes the room.
        SourceChain chain = buildCompactChain(std::move(material), address, mips, layout.sizeMultiple());
        Device& device = deviceWithRoom(
            devices, bandBytes(bandGrids(regions, layout, rule), shapeFor(settings), outputs, rule), warnings);
        auto bands = std::make_unique<BandedSource>(device, std::move(chain), rule);
        BandedSource& held = *bands;
        source = std::make_unique<LoadedSource>(device, std::move(identity), held.chain, TileChoice(held.chain),
                                                held.emphasis, std::move(bands));
        held.chain.seen.clear();
    } else {
        const BlockGrid grid(regions);
        // The source's mips go before the solver's arrays come, and the asset and the emphasis are small beside both.
        Device& device = deviceWithRoom(
            devices, Target::bytes(grid, outputs) + fitBytes(grid, settings, outputs) + 16 * size.area(), warnings);
        checkChainMemory(material);
        const SourceChain chain = buildSourceChain(material, address, mips, layout.sizeMultiple());
        source = std::make_unique<LoadedSource>(device, std::move(identity), chain, TileChoice(chain),
                                                TexelEmphasis(chain), nullptr);
    }
    source->warnings = std::move(warnings);
    return source;
}

LoadedSource::LoadedSource(Device& device, TexelIdentity identity, const SourceChain& chain, const TileChoice& tiles,
                           const TexelEmphasis& emphasis, std::unique_ptr<BandedSource> banded)
    : bands(std::move(banded)), small(device, chain, tiles.pick(smallTiles), emphasis),
      large(device, chain, tiles.pick(largeTiles), emphasis),
      staggered(device, chain, tiles.pickStaggered(smallTiles), emphasis), scales(chain.scales), mask(chain.mask),
      identity_(std::move(identity)), size_(chain.size()) {
    if (!bands)
        allMips_ = std::make_unique<Target>(
            device, chain, BlockGrid(wholeMips(size_, int(chain.mips.size()), chain.address)), emphasis);
    header_.sourceSize = chain.sourceSize;
    header_.address = chain.address;
    header_.maps = chain.maps;
}

bool LoadedSource::holds(const Material& material, const Settings& settings, const BandRule& rule) const {
    return identity_.matches(material) && settings.mipsFor(material.size()) == whole().grid.mipCount() &&
           settings.layout().paddedSize(material.size()) == size_ &&
           rule.splits(material.size(), settings) == bool(bands);
}

bool LoadedSource::hasRoom(const Settings& settings) const {
    const auto outputs = int(whole().outputs.size());
    return (bands ? bandBytes(bands->grids(settings.layout()), shapeFor(settings), outputs, bands->rule)
                  : fitBytes(whole().grid, settings, outputs)) < whole().device.freeMemory();
}

Asset LoadedSource::header(const Material& material) const {
    Asset asset = header_;
    for (std::size_t map = 0; map < asset.maps.size(); ++map) {
        asset.maps[map].entry = material.maps[map].entry;
        asset.maps[map].fromAlpha = material.maps[map].fromAlpha;
        asset.maps[map].transfer = transferOf(asset.maps[map], material.maps[map].floats);
    }
    return asset;
}

} // namespace nntc
