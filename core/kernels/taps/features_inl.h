// out = b + W z + (1, the first of z)^T W' c, for a pair of outputs on a row of four texels. Eight sums fill the
// registers well, whatever the layout.

/// Two values on each texel of a row.
using RowPair = Float[2][4];

NNTC_LANE void fill(RowPair& pair, Float first, Float second) {
    NNTC_UNROLL
    for (int x = 0; x < 4; ++x) {
        pair[0][x] = first;
        pair[1][x] = second;
    }
}

/// sums[k][x] += weights[n][k] * values[n][4 * row + x] over n below `count`. Returns the end of the weights.
NNTC_LANE const float* addProducts(const float* weights, const Texels* values, int count, int row, RowPair& sums) {
    NNTC_UNROLL_FOR_LATENCY(4)
    for (int n = 0; n < count; ++n, weights += 2) {
        Float pair[2];
        constants(weights, pair);
        NNTC_UNROLL
        for (int x = 0; x < 4; ++x) {
            const Float value = values[n][4 * row + x];
            sums[0][x] += pair[0] * value;
            sums[1][x] += pair[1] * value;
        }
    }
    return weights;
}

NNTC_LANE_CALL void decodeRow(const Job& job, const Texels* z, const Texels* c, int pair, int row, RowPair& result) {
    const int values = job.tap.taps * job.c0;
    const float* weights = job.tap.forward + 2 * pair * (1 + values + (job.tap.productValues + 1) * job.c1);
    RowPair out;
    fill(out, constant(weights), constant(weights + 1));
    weights = addProducts(addProducts(weights + 2, z, values, row, out), c, job.c1, row, out);
    NNTC_UNROLL
    for (int k = 0; k < 8; ++k)
        result[k / 4][k % 4] = out[k / 4][k % 4];
    NNTC_ROLLED
    for (int a = 0; a < job.tap.productValues; ++a) {
        RowPair jacobian;
        fill(jacobian, 0.0f, 0.0f);
        weights = addProducts(weights, c, job.c1, row, jacobian);
        NNTC_UNROLL
        for (int k = 0; k < 8; ++k)
            result[k / 4][k % 4] += jacobian[k / 4][k % 4] * z[a][4 * row + k % 4];
    }
}

/// Fills one channel's z from its patch, for the first `taps` taps.
NNTC_LANE_CALL void tapPatch(const Job& job, const Patch& patch, int channel, int taps, Texels* z) {
    NNTC_UNROLL_FOR_REGISTERS
    for (int tap = 0; tap < tapLimit; ++tap) {
        if (tap >= taps)
            break;
        const Float* first = patch + patchIndex(tapX(tap), tapY(tap));
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p)
            z[tap * job.c0 + channel][p] = first[p / 4 * patchSide + p % 4];
    }
}

NNTC_LANE_CALL void readTaps(const Job& job, const PatchReader& reader, int taps, Team& team, Texels* z) {
    NNTC_ROLLED
    for (int i = 0; i < job.c0; ++i) {
        if (!team.takes())
            continue;
        if (taps == 1) {
            NNTC_UNROLL
            for (int p = 0; p < blockTexels; ++p)
                z[i][p] = reader.texel(job.fine, i, p % 4, p / 4);
            continue;
        }
        Patch patch;
        NNTC_UNROLL
        for (int k = 0; k < patchSide * patchSide; ++k) {
            const int x = k % patchSide - 1;
            const int y = k / patchSide - 1;
            const bool isCorner = (x < 0 || x > 3) && (y < 0 || y > 3);
            patch[k] = isCorner ? Float(0.0f) : reader.texel(job.fine, i, x, y);
        }
        reader.closeGaps(patch);
        tapPatch(job, patch, i, taps, z);
    }
}

/// Level 1 on a square of `Side` points a side, `spacing` texels apart, from an offset to the block's first texel.
template <int Side, class Readers>
NNTC_LANE_CALL void readCoarse(const Job& job, const Place& place, const Extent& extent, float left, float top,
                               float spacing, Readers& readers, Float (*c)[Side * Side]) {
    Hat across[Side];
    Hat down[Side];
    NNTC_UNROLL
    for (int k = 0; k < Side; ++k) {
        across[k] = extent.x.hat(left + spacing * float(k));
        down[k] = extent.y.hat(top + spacing * float(k));
    }
    Link links[nodeFields];
    NNTC_UNROLL
    for (int k = 0; k < nodeFields; ++k) {
        const int nodeRow = k / 3;
        links[k] = place.node(extent.x.firstNode + float(k % 3), extent.y.firstNode + float(nodeRow));
    }
    NNTC_ROLLED
    for (int j = 0; j < job.c1; ++j) {
        if (!readers.takes())
            continue;
        Float nodes[nodeFields];
        NNTC_UNROLL
        for (int k = 0; k < nodeFields; ++k)
            nodes[k] = gather(place.channel(job.coarse, 1, j), links[k]);
        NNTC_UNROLL
        for (int y = 0; y < Side; ++y) {
            const Float before = down[y].blend(nodes[0], nodes[3], nodes[6]);
            const Float middle = down[y].blend(nodes[1], nodes[4], nodes[7]);
            const Float after = down[y].blend(nodes[2], nodes[5], nodes[8]);
            NNTC_UNROLL
            for (int x = 0; x < Side; ++x)
                c[j][y * Side + x] = across[x].blend(before, middle, after);
        }
    }
}

/// Each texel leans towards the block's middle, so that plain sums of products come close to what K would give. Leaning
/// twice as far would match K in the mean, but fall short for some patterns, and the decoder's steps would diverge.
NNTC_LANE void soften(Texels& values) {
    constexpr float lean = 0.08f;
    NNTC_UNROLL
    for (int k = 0; k < 8; ++k) {
        Float* line = k < 4 ? values + 4 * k : values + k - 4;
        const int stride = k < 4 ? 1 : 4;
        const Float a = line[0], b = line[stride], c = line[2 * stride], d = line[3 * stride];
        line[0] = a + lean * (b - a);
        line[stride] = b + lean * (c - b);
        line[2 * stride] = c + lean * (b - c);
        line[3 * stride] = d + lean * (c - d);
    }
}

NNTC_LANE Float dot(const Texels& a, const Texels& b) {
    Float sums[2] = {a[0] * b[0], a[1] * b[1]};
    NNTC_UNROLL
    for (int p = 2; p < blockTexels; ++p)
        sums[p % 2] += a[p] * b[p];
    return sums[0] + sums[1];
}

NNTC_LANE Float total(const Texels& values) {
    Float sums[2] = {values[0], values[1]};
    NNTC_UNROLL
    for (int p = 2; p < blockTexels; ++p)
        sums[p % 2] += values[p];
    return sums[0] + sums[1];
}

/// result = a * b at each texel
NNTC_LANE void multiply(const Texels& a, const Texels& b, Texels& result) {
    NNTC_UNROLL
    for (int p = 0; p < blockTexels; ++p)
        result[p] = a[p] * b[p];
}

/// Softens the first `count` of z and multiplies each by `scale`. The team then meets.
NNTC_LANE_CALL void softenAll(Texels* z, int count, const Texels& scale, Team& team) {
    NNTC_ROLLED
    for (int a = 0; a < count; ++a) {
        if (!team.takes())
            continue;
        Texels values;
        copy(z[a], values);
        soften(values);
        multiply(values, scale, values);
        copy(values, z[a]);
    }
    team.meet();
}
