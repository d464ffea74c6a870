// A block's texels with the ring around them, as the sampler addresses it.

using Texels = Float[blockTexels];

NNTC_LANE Texels* texelsAt(const Team& team, int offset) {
    return reinterpret_cast<Texels*>(team.room + offset);
}

NNTC_LANE void copy(const Texels& from, Texels& to) {
    NNTC_UNROLL
    for (int p = 0; p < blockTexels; ++p)
        to[p] = from[p];
}

constexpr int patchSide = 6;
using Patch = Float[patchSide * patchSide];

/// Where texel (x, y) of the block lies in a patch. Both may be -1 to 4.
NNTC_LANE constexpr int patchIndex(int x, int y) {
    return (y + 1) * patchSide + x + 1;
}

/// How far a block reaches.
struct Extent {
    NNTC_LANE_CALL explicit Extent(const Place& place)
        : x(place.plane.x, place.column, place.isBlock), y(place.plane.y, place.row, place.isBlock) {
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p)
            inside[p] = x.holds(p % 4) * y.holds(p / 4);
    }

    NNTC_LANE Float perTexel() const { return 1.0f / max(x.count * y.count, 1.0f); }

    /// Each value less the block's mean, and 0 outside.
    NNTC_LANE_CALL void centre(Texels& values) const {
        Float sum = 0.0f;
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p)
            sum += values[p] * inside[p];
        const Float mean = sum * perTexel();
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p)
            values[p] = (values[p] - mean) * inside[p];
    }

    Span x;
    Span y;
    Texels inside;
};

NNTC_LANE Float isWithinMargin(const Axis& axis, Float block, int texel) {
    const Float index = block * 4.0f + float(texel);
    return oneIf(both(index > 0.0f, index < float(axis.texels - 1)));
}

/// 1 for each texel whose error counts.
NNTC_LANE_CALL void countedTexels(const Place& place, const Extent& extent, Texels& counted) {
    NNTC_UNROLL
    for (int p = 0; p < blockTexels; ++p) {
        counted[p] = extent.inside[p];
        if (place.plane.isTile)
            counted[p] *=
                isWithinMargin(place.plane.x, place.column, p % 4) * isWithinMargin(place.plane.y, place.row, p / 4);
    }
}

/// For each kind, the square root of each counted texel's weight. The team meets before it reads them.
struct RootWeights {
    NNTC_LANE_CALL RootWeights(const Job& job, const Place& place, const Extent& extent, Team& team, int offset)
        : roots(texelsAt(team, offset)) {
        Texels own;
        countedTexels(place, extent, own);
        if (team.takes())
            copy(own, roots[kindCount]);
        NNTC_ROLLED
        for (int kind = 0; kind < kindCount; ++kind) {
            const bool isNeeded = kind == colourKind || (job.emphasis.words && job.emphasis.kinds >> kind & 1);
            if (!isNeeded || !team.takes())
                continue;
            const Float spot = ownSpot(job, place);
            Texels values;
            NNTC_UNROLL
            for (int p = 0; p < blockTexels; ++p)
                values[p] = own[p] * rootWeight(job, kind, emphasisWord(job, place, p), spot);
            copy(values, roots[kind]);
        }
    }

    NNTC_LANE const Texels& counted() const { return roots[kindCount]; }

    NNTC_LANE const Texels& of(const Job& job, int kind) const {
        return roots[job.emphasis.words || kind == colourKind ? kind : kindCount];
    }

    Texels* roots;
};

/// The block's mean plain weight.
NNTC_LANE_CALL Float meanWeight(const Job& job, const Place& place, const Extent& extent) {
    if (!job.emphasis.words)
        return 1.0f;
    Float sum = 0.0f;
    NNTC_UNROLL_FOR_REGISTERS
    for (int p = 0; p < blockTexels; ++p) {
        const Float root = rootWeight(job, plainKind, emphasisWord(job, place, p), 1.0f);
        sum += root * root * extent.inside[p];
    }
    return sum * extent.perTexel();
}

/// Reads patches from arrays that have a field for each texel.
struct PatchReader {
    NNTC_LANE_CALL PatchReader(const Place& place, const Extent& extent) : place(place), extent(extent) {
        Float blocks[2][3];
        Float fields[2][3];
        NNTC_UNROLL
        for (int k = 0; k < 2; ++k) {
            const Axis& axis = k == 0 ? place.plane.x : place.plane.y;
            const Float first = (k == 0 ? place.column : place.row) * 4.0f;
            const Float texels[3] = {addressed(first - 1.0f, axis.texels, axis.wraps), first,
                                     addressed(min(first + 4.0f, float(axis.texels)), axis.texels, axis.wraps)};
            NNTC_UNROLL
            for (int side = 0; side < 3; ++side) {
                blocks[k][side] = floor(texels[side] * 0.25f);
                fields[k][side] = texels[side] - blocks[k][side] * 4.0f;
            }
        }
        NNTC_UNROLL
        for (int k = 0; k < 9; ++k)
            links[k] = place.block(blocks[0][k % 3], blocks[1][k / 3], blockTexels,
                                   fields[0][k % 3] + fields[1][k / 3] * 4.0f);
    }

    template <class T>
    NNTC_LANE auto texel(const T* array, int channel, int x, int y) const {
        const int sideX = x < 0 ? 0 : x < 4 ? 1 : 2;
        const int sideY = y < 0 ? 0 : y < 4 ? 1 : 2;
        const int field = (sideX == 1 ? x : 0) + (sideY == 1 ? 4 * y : 0);
        if (sideX == 1 && sideY == 1)
            return load(place.at(array, blockTexels, channel, field));
        return gather(place.channel(array, blockTexels, channel), links[sideY * 3 + sideX] + field * groupSize);
    }

    /// In a block that the border cuts, the ring belongs right after the last texel.
    NNTC_LANE_CALL void closeGaps(Patch& patch) const {
        if (place.plane.x.texels % 4 == 0 && place.plane.y.texels % 4 == 0)
            return;
        NNTC_UNROLL_FOR_REGISTERS
        for (int count = 1; count < 4; ++count)
            for (int y = -1; y < 5; ++y)
                patch[patchIndex(count, y)] =
                    select(extent.x.count == float(count), patch[patchIndex(4, y)], patch[patchIndex(count, y)]);
        NNTC_UNROLL_FOR_REGISTERS
        for (int count = 1; count < 4; ++count)
            for (int x = -1; x < 5; ++x)
                patch[patchIndex(x, count)] =
                    select(extent.y.count == float(count), patch[patchIndex(x, 4)], patch[patchIndex(x, count)]);
    }

    const Place& place;
    const Extent& extent;
    Link links[9];
};
