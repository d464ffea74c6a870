#include "target.h"

#include "error.h"

#include <numeric>

namespace nntc {
namespace {

constexpr int groupTexels = groupSize * blockTexels;

/// Adds one output of a group's texels to its words, as 16 bits from bit `shift`.
void addToWords(const SourceChain& chain, const BlockGrid& grid, std::size_t group, Output output, int shift,
                std::uint32_t* words) {
    const Group& start = grid.groups[group];
    const Region& region = grid.regions[start.plane];
    const int mipHeight = chain.size().atMip(region.mip).height;
    float scratch[groupSize * 4];
    std::uint32_t texels[4][groupSize * 4];
    const auto steps = [low = float(output.low), scale = float(65535 / output.span)](float value) {
        return toSixteenBits(value, low, scale);
    };
    for (int lane = 0, column = start.column, row = start.row; lane < groupSize; column = 0, ++row) {
        const int blocks = std::min(groupSize - lane, grid.planes[start.plane].x.blocks - column);
        const int inside = std::min(4 * blocks, region.size.width - 4 * column);
        for (int y = 0; y < 4; ++y) {
            const int sourceRow = region.mipRow(std::min(4 * row + y, region.size.height - 1), mipHeight);
            const float* from =
                chain.texels(region.mip, output.map, output.channel, region.x + 4 * column, sourceRow, inside, scratch);
            std::fill_n(std::transform(from, from + inside, texels[y] + 4 * lane, steps), 4 * blocks - inside,
                        steps(from[inside - 1]));
        }
        lane += blocks;
    }
    for (int y = 0; y < 4; ++y) {
        std::uint32_t* row = words + 4 * y * groupSize;
        for (int lane = 0; lane < groupSize; ++lane) {
            row[lane] |= texels[y][4 * lane] << shift;
            row[groupSize + lane] |= texels[y][4 * lane + 1] << shift;
            row[2 * groupSize + lane] |= texels[y][4 * lane + 2] << shift;
            row[3 * groupSize + lane] |= texels[y][4 * lane + 3] << shift;
        }
    }
}

/// A trace of opacity or of emission shows where there should be none, and so does a hole in what should be solid.
float marginOf(const AssetMap& map, const MapScale& scale) {
    const Role role = map.entry.role();
    const bool isClamped = scale.low == map.low && scale.high == map.high;
    return !isClamped ? 0 : role == Role::Opacity ? 0.05F : role == Role::Emission ? 0.03F : 0;
}

} // namespace

std::vector<Output> listOutputs(const SourceChain& chain, const TexelEmphasis& emphasis) {
    std::vector<Output> outputs;
    for (int map = 0; map < int(chain.maps.size()); ++map) {
        const MapScale& scale = chain.scales[map];
        const double span = double(scale.high) - scale.low;
        Output output{map, 0, scale.low, span, (scale.high - scale.low) / scale.peak, emphasis.kindOf(chain.maps[map])};
        output.worth = output.kind == opacityKind ? emphasis.opacityWorth() : 1;
        output.margin = marginOf(chain.maps[map], scale);
        for (; output.channel < chain.maps[map].channels; ++output.channel)
            outputs.push_back(output);
    }
    return outputs;
}

std::vector<double> outputWeights(const std::vector<AssetMap>& maps, const std::vector<Output>& outputs) {
    std::vector<double> weights;
    for (const Output& output : outputs) {
        const MapEntry& entry = maps[output.map].entry;
        const double channelSum = std::reduce(entry.rgbWeights.begin(), entry.rgbWeights.end());
        const double share = maps[output.map].channels == 1 ? 1 : entry.rgbWeights[output.channel] / channelSum;
        weights.push_back(entry.weight * share * output.worth * output.gain * output.gain);
    }
    const double sum = std::reduce(weights.begin(), weights.end());
    if (!(sum > 0))
        throw Error("every weight is zero; give at least one map a positive weight");
    for (double& weight : weights)
        weight /= sum;
    return weights;
}

std::uint64_t Target::bytes(const BlockGrid& grid, int outputs) {
    return grid.groups.size() * groupTexels * ((outputs + 1) / 2) * sizeof(std::int32_t);
}

double Target::countedPart(int mip, int output) const {
    return emphasisWords && outputs[output].kind != opacityKind ? std::max(seenParts[mip], 1e-12) : 1;
}

Target::Target(Device& owner, const SourceChain& chain, BlockGrid blockGrid, const TexelEmphasis& emphasis)
    : device(owner), grid(std::move(blockGrid)), outputs(listOutputs(chain, emphasis)),
      groups(allocateArray<Group>(device, grid.groups.size())),
      words(allocateArray<std::int32_t>(device, bytes(grid, int(outputs.size())) / sizeof(std::int32_t))),
      emphasisWords(nullptr, {&device}), seenTexels(emphasis.seenTexels(grid)), seenParts(grid.mipCount()) {
    if (const std::vector<std::int32_t> codes = emphasis.words(grid); !codes.empty()) {
        emphasisWords = uploaded(device, codes);
        for (std::uint32_t block = 0; block < grid.blocks() && grid.regionOf(block).mip == 0; ++block)
            if (codes[fieldIndex(block, blockTexels, 0)] & codes[fieldIndex(block, blockTexels, 15)] & flatBit)
                flatBlocks.push_back(block);
    }
    for (std::size_t index = 0; index < grid.regions.size(); ++index) {
        const Region& region = grid.regions[index];
        const Plane& plane = grid.planes[index];
        const auto first = seenTexels.begin() + plane.firstBlock;
        const double seen = std::accumulate(first + plane.x.blocks * (region.above / 4),
                                            first + plane.x.blocks * (plane.y.blocks - region.below / 4), 0.0);
        seenParts[region.mip] += region.coverage * seen / double(region.size.area());
    }
    const std::size_t count = grid.groups.size();
    device.upload(groups.get(), grid.groups.data(), count * sizeof(Group));
    device.fill(words.get(), count * ((outputs.size() + 1) / 2), groupTexels * sizeof(std::int32_t),
                [&](std::size_t first, std::size_t end, void* memory) {
                    for (std::size_t piece = first; piece < end; ++piece) {
                        std::uint32_t packed[groupTexels] = {};
                        const std::size_t output = piece / count * 2;
                        addToWords(chain, grid, piece % count, outputs[output], 0, packed);
                        if (output + 1 < outputs.size())
                            addToWords(chain, grid, piece % count, outputs[output + 1], 16, packed);
                        std::copy_n(packed, groupTexels,
                                    static_cast<std::uint32_t*>(memory) + (piece - first) * groupTexels);
                    }
                });
}

} // namespace nntc
