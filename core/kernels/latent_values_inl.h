// Kernels that treat each value of a latent by itself.

/// Level 1 as an affine map of the block's mean outputs, and level 0 as zero or as copies of outputs.
NNTC_LANE void seedCoarse(const Job& job, const Place& place) {
    Float means[outputLimit];
    for (int output = 0; output < job.outputs; ++output) {
        Float sum = 0.0f;
        for (int p = 0; p < blockTexels; ++p)
            sum += targetSteps(load(place.at(job.target, blockTexels, output / 2, p)), output);
        means[output] = sum * (targetStep / blockTexels);
    }
    for (int j = 0; j < job.c1; ++j) {
        Float value = job.affine[j][0];
        for (int output = 0; output < job.outputs; ++output)
            value += job.affine[j][output + 1] * means[output];
        store(place.at(job.coarse, 1, j), value * place.isNode);
    }
    for (int i = 0; i < job.c0; ++i) {
        const int output = job.copied[i];
        for (int p = 0; p < blockTexels; ++p)
            store(place.at(job.fine, blockTexels, i, p),
                  output < 0
                      ? Float(0.0f)
                      : targetSteps(load(place.at(job.target, blockTexels, output / 2, p)), output) * targetStep);
    }
    for (int k = 0; k < job.c0 * 2; ++k)
        store(place.at(job.endpoints, 2, k / 2, k % 2), float(k % 2));
}

NNTC_LANE void extrapolateValue(float* value, float* previous, float momentum) {
    const Float now = load(value);
    if (momentum != 0)
        store(value, now + momentum * (now - load(previous)));
    store(previous, now);
}

/// x += momentum * (x - previous x), for both latents (Nesterov, 1983).
NNTC_LANE void extrapolate(const Job& job, const Place& place, const Team& team) {
    for (int k = team.member; k < job.c0 * blockTexels; k += team.size)
        extrapolateValue(place.at(job.fine, blockTexels, k / blockTexels, k % blockTexels),
                         place.at(job.previousFine, blockTexels, k / blockTexels, k % blockTexels), job.momentum);
    for (int j = team.member; j < job.c1; j += team.size)
        extrapolateValue(place.at(job.coarse, 1, j), place.at(job.previousCoarse, 1, j), job.momentum);
}

NNTC_LANE void transformLatent(const Job& job, const Place& place, float* latent, int channels, int fields) {
    for (int field = 0; field < fields; ++field) {
        Float old[coarseLimit];
        for (int i = 0; i < channels; ++i)
            old[i] = load(place.at(latent, fields, i, field));
        for (int i = 0; i < channels; ++i) {
            Float value = job.affine[i][0];
            for (int j = 0; j < channels; ++j)
                value += job.affine[i][j + 1] * old[j];
            store(place.at(latent, fields, i, field), value);
        }
    }
}

/// For each channel of level 0 and then of level 1, the group's greatest value and the negative of its least.
NNTC_LANE void extremes(const Job& job, const Place& place) {
    constexpr float none = -1e30f;
    const Span x(place.plane.x, place.column, place.isBlock);
    const Span y(place.plane.y, place.row, place.isBlock);
    const int channels = job.c0 + job.c1;
    for (int k = 0; k < channels; ++k) {
        const bool isFine = k < job.c0;
        Float most = none;
        Float least = none;
        for (int p = 0; p < (isFine ? blockTexels : 1); ++p) {
            const Float value =
                load(isFine ? place.at(job.fine, blockTexels, k, p) : place.at(job.coarse, 1, k - job.c0));
            const Mask counts = (isFine ? x.holds(p % 4) * y.holds(p / 4) : place.isNode) > 0.0f;
            most = max(most, select(counts, value, none));
            least = max(least, select(counts, 0.0f - value, none));
        }
        storeGroupMax(place.result(job.results, 2 * channels, 2 * k), place.lane, most);
        storeGroupMax(place.result(job.results, 2 * channels, 2 * k + 1), place.lane, least);
    }
}

/// The stored bits, as planes of words: two for each channel's BC4 block, then one for each four bytes of a node.
NNTC_LANE void emitCodes(const Job& job, const Place& place) {
    for (int i = 0; i < job.c0; ++i) {
        Float values[blockTexels];
        for (int p = 0; p < blockTexels; ++p)
            values[p] = load(place.at(job.fine, blockTexels, i, p));
        emitBlock(job.fineGrid[i], load(place.at(job.endpoints, 2, i, 0)), load(place.at(job.endpoints, 2, i, 1)),
                  values, place.at(job.results, 1, 2 * i), place.at(job.results, 1, 2 * i + 1));
    }
    for (int first = 0; first < job.c1; first += 4) {
        Int word = 0;
        for (int j = 0; j < 4; ++j) {
            const Float value = load(place.at(job.coarse, 1, first + j));
            word = word + (toInt(nearestByte(job.coarseGrid[first + j], value)) << 8 * j);
        }
        storeBits(place.at(job.results, 1, 2 * job.c0 + first / 4), word);
    }
}
