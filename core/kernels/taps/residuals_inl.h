// e = decode - source at texel centres, times the root r of each texel's weight and kept as 16 bits. The objective is
// (r e)^T K (r e), so a gradient needs r K r e.

constexpr float residualSteps = 32767;

NNTC_LANE int outputPairs(const Job& job) {
    return (job.outputs + 1) / 2;
}

/// The clamp hides an overshoot only where the sites between the texels need none of the range either.
NNTC_LANE void findPlateaus(const Job& job, const Place& place, Team& team) {
    constexpr float margin = 0.04f / targetStep;
    const Extent extent(place);
    const PatchReader reader(place, extent);
    NNTC_ROLLED
    for (int pair = 0; pair < outputPairs(job); ++pair) {
        if (!team.takes())
            continue;
        Int bits = 0;
        for (int half = 0; half < 2 && 2 * pair + half < job.outputs; ++half) {
            Patch patch;
            for (int k = 0; k < patchSide * patchSide; ++k)
                patch[k] = targetSteps(reader.texel(job.target, pair, k % patchSide - 1, k / patchSide - 1), half);
            reader.closeGaps(patch);
            NNTC_ROLLED
            for (int p = 0; p < blockTexels; ++p) {
                const Float* corner = patch + patchIndex(p % 4 - 1, p / 4 - 1);
                Float least = corner[0];
                Float most = corner[0];
                NNTC_UNROLL
                for (int k = 1; k < 9; ++k) {
                    least = min(least, corner[k / 3 * patchSide + k % 3]);
                    most = max(most, corner[k / 3 * patchSide + k % 3]);
                }
                bits = bits + (toInt(oneIf(min(most, 1 / targetStep - least) < margin)) << (16 * half + p));
            }
        }
        store(place.at(job.tap.plateaus, 1, pair), bits);
    }
}

NNTC_LANE void storeResiduals(const Job& job, const Place& place, Team& team) {
    const TapRoom room(TapKernel::Residuals, job);
    const Extent extent(place);
    Texels* z = texelsAt(team, room.z);
    Texels* c = texelsAt(team, room.c);
    readTaps(job, PatchReader(place, extent), job.tap.taps, team, z);
    readCoarse<4>(job, place, extent, 0, 0, 1, team, c);
    const RootWeights weights(job, place, extent, team, room.roots);
    team.meet();
    NNTC_ROLLED
    for (int pair = 0; pair < outputPairs(job); ++pair) {
        const Texels* roots[2] = {&weights.of(job, job.emphasis.kind[2 * pair]),
                                  &weights.of(job, job.emphasis.kind[2 * pair + 1])};
        NNTC_ROLLED
        for (int row = 0; row < 4; ++row) {
            if (!team.takes())
                continue;
            const Int plateaus = load(place.at(job.tap.plateaus, 1, pair));
            Int words[4];
            NNTC_UNROLL
            for (int x = 0; x < 4; ++x)
                words[x] = load(place.at(job.target, blockTexels, pair, 4 * row + x));
            RowPair out;
            decodeRow(job, z, c, pair, row, out);
            if (any(toFloat(plateaus) * toFloat(plateaus) > 0.0f)) {
                const Int bits = plateaus >> 4 * row;
                NNTC_UNROLL
                for (int k = 0; k < 8; ++k) {
                    Float& value = out[k / 4][k % 4];
                    const Float wanted = targetSteps(words[k % 4], k / 4);
                    const Float aimed = saturate(value + inwards(wanted) * job.emphasis.margin[2 * pair + k / 4]);
                    value = select(toFloat(bits & (1 << (k / 4 * 16 + k % 4))) > 0.0f, aimed, value);
                }
            }
            NNTC_UNROLL
            for (int x = 0; x < 4; ++x) {
                Int steps[2];
                NNTC_UNROLL
                for (int half = 0; half < 2; ++half) {
                    const Float error =
                        (out[half][x] - targetSteps(words[x], half) * targetStep) * (*roots[half])[4 * row + x];
                    steps[half] = toInt(round(clamp(error, -1.0f, 1.0f) * residualSteps));
                }
                store(place.at(job.tap.residuals, blockTexels, pair, 4 * row + x), steps[0] + (steps[1] << 16));
            }
        }
    }
}

/// Of the first or second residual of a word, in steps times 65536. The first adds under a step to the second.
NNTC_LANE Float scaledResidual(Int word, int half) {
    return toFloat(half == 0 ? word << 16 : word);
}
constexpr float perScaledResidual = 1 / (65536 * residualSteps);

/// r K r e for each output of a pair, and in `errors` its objective.
NNTC_LANE_CALL void filterResiduals(const Job& job, const PatchReader& reader, const RootWeights& weights, int pair,
                                    Texels* filtered, Float* errors) {
    constexpr float ratio = overlapSide / overlapCentre;
    constexpr float scale = overlapCentre * overlapCentre * perScaledResidual;
    Patch patches[2];
    NNTC_UNROLL
    for (int k = 0; k < patchSide * patchSide; ++k) {
        const Int word = reader.texel(job.tap.residuals, pair, k % patchSide - 1, k / patchSide - 1);
        patches[0][k] = scaledResidual(word, 0);
        patches[1][k] = scaledResidual(word, 1);
    }
    NNTC_UNROLL_FOR_REGISTERS
    for (int half = 0; half < 2; ++half) {
        if (2 * pair + half >= job.outputs)
            break;
        reader.closeGaps(patches[half]);
        const Texels& roots = weights.of(job, job.emphasis.kind[2 * pair + half]);
        Float squares[4] = {};
        NNTC_UNROLL
        for (int y = 0; y < 4; ++y) {
            const Float* row = patches[half] + patchIndex(-1, y);
            Float line[patchSide];
            NNTC_UNROLL
            for (int x = 0; x < patchSide; ++x)
                line[x] = row[x] + ratio * (row[x - patchSide] + row[x + patchSide]);
            Float values[4];
            NNTC_UNROLL
            for (int x = 0; x < 4; ++x) {
                const Float value = (line[x + 1] + ratio * (line[x] + line[x + 2])) * scale;
                values[x] = value * roots[4 * y + x];
                squares[x] += value * row[x + 1] * weights.counted()[4 * y + x];
            }
            NNTC_UNROLL
            for (int x = 0; x < 4; ++x)
                filtered[half][4 * y + x] = values[x];
        }
        errors[half] = (squares[0] + squares[1] + squares[2] + squares[3]) * perScaledResidual;
    }
}

/// Leaves r K r e for every output in the team's room, and stores the block's objective.
NNTC_LANE_CALL void shareResiduals(const Job& job, const PatchReader& reader, const TapRoom& room, Team& team) {
    const RootWeights weights(job, reader.place, reader.extent, team, room.roots);
    Float* errors = team.room + room.errors;
    team.meet();
    NNTC_ROLLED
    for (int pair = 0; pair < outputPairs(job); ++pair)
        if (team.takes())
            filterResiduals(job, reader, weights, pair, texelsAt(team, room.filtered) + 2 * pair, errors + 2 * pair);
    team.meet();
    if (!team.takes())
        return;
    Float error = 0.0f;
    for (int output = 0; output < job.outputs; ++output)
        error += errors[output] * job.outputWeight[output];
    store(reader.place.at(job.tap.blockError, 1, 0), max(error, 0.0f));
}
