// The decoder's normal equations, in the order that `tapSumCount` in job.h gives.

struct SumWriter {
    NNTC_LANE void add(Float value) { storeGroupSum(next++, lane, value * weight); }

    /// Whether the next `count` sums are this member's to add. If not, they are passed over.
    NNTC_LANE bool takes(int count) {
        const bool isOwn = team.takes();
        next += isOwn ? 0 : count;
        return isOwn;
    }

    Team& team;
    float* next;
    int lane;
    float weight;
};

/// The sum of `factor`, and of its product with each of the first `count` of c.
NNTC_LANE void addMoments(const Texels& factor, const Texels* c, int count, SumWriter& sums) {
    sums.add(total(factor));
    NNTC_UNROLL_FOR_LATENCY(4)
    for (int j = 0; j < count; ++j)
        sums.add(dot(factor, c[j]));
}

/// For each output e^T K e, and then K e times every feature.
NNTC_LANE_CALL void addGradientSums(const Job& job, const PatchReader& reader, const RootWeights& weights,
                                    const Texels* z, const Texels* c, SumWriter& sums) {
    const int values = job.tap.taps * job.c0;
    const int ofOutput = 2 + values + (job.tap.productValues + 1) * job.c1;
    NNTC_ROLLED
    for (int pair = 0; pair < outputPairs(job); ++pair) {
        const int outputs = std::min(job.outputs - 2 * pair, 2);
        if (!sums.takes(outputs * ofOutput))
            continue;
        Texels filtered[2];
        Float errors[2];
        filterResiduals(job, reader, weights, pair, filtered, errors);
        NNTC_UNROLL_FOR_REGISTERS
        for (int half = 0; half < 2; ++half) {
            if (half >= outputs)
                break;
            sums.add(errors[half]);
            addMoments(filtered[half], c, job.c1, sums);
            NNTC_ROLLED
            for (int a = 0; a < job.tap.productValues; ++a) {
                Texels weighted;
                multiply(filtered[half], z[a], weighted);
                addMoments(weighted, c, job.c1, sums);
            }
            NNTC_UNROLL_FOR_LATENCY(4)
            for (int a = job.tap.productValues; a < values; ++a)
                sums.add(dot(filtered[half], z[a]));
        }
    }
}

NNTC_LANE_CALL void addBendingSums(const Job& job, const Place& place, const Bending& bending, SumWriter& sums) {
    const Float weight = meanWeight(job, place, bending.extent);
    NNTC_ROLLED
    for (int a = 0; a <= job.tap.productValues; ++a) {
        NNTC_ROLLED
        for (int other = 0; other <= a; ++other) {
            if (!sums.takes(triangle(job.c1)))
                continue;
            Bending::Factors factors;
            bending.factors(a, other, weight, factors);
            bending.addGram(job, factors, sums);
        }
    }
}

/// For each pair of (1, z), its product times those of (1, c) that the two have between them. z is softened, and has
/// been multiplied by `counted`.
NNTC_LANE_CALL void addGramSums(const Job& job, const Texels& counted, const Texels* z, const Texels* c,
                                SumWriter& sums) {
    const int products = job.tap.productValues;
    NNTC_ROLLED
    for (int a = 0; a <= job.tap.taps * job.c0; ++a) {
        const bool hasSquares = a <= products;
        NNTC_ROLLED
        for (int other = 0; other <= std::min(a, products); ++other) {
            if (!sums.takes(hasSquares ? triangle(job.c1 + 1) : job.c1 + 1))
                continue;
            Texels pair;
            multiply(*(a == 0 ? &counted : z + a - 1), *(other == 0 ? &counted : z + other - 1), pair);
            addMoments(pair, c, hasSquares ? 0 : job.c1, sums);
            if (!hasSquares)
                continue;
            NNTC_ROLLED
            for (int b = 0; b < job.c1; ++b) {
                Texels scaled;
                multiply(pair, c[b], scaled);
                addMoments(scaled, c, b + 1, sums);
            }
        }
        if (hasSquares || !sums.takes(a - products))
            continue;
        Texels value;
        copy(z[a - 1], value);
        NNTC_ROLLED
        for (int other = products; other < a; ++other)
            sums.add(dot(value, z[other]));
    }
}

/// How many texels a node stands for.
NNTC_LANE float nodeMass(const Plane& plane) {
    return 1 / (plane.x.nodesPerTexel * plane.y.nodesPerTexel);
}

/// Each level's products of deviations from its blocks' means.
NNTC_LANE_CALL void addSpreadSums(const Job& job, const Place& place, const Extent& extent, const Texels* z,
                                  SumWriter& sums) {
    const Float weight = meanWeight(job, place, extent);
    NNTC_ROLLED
    for (int i = 0; i < job.c0; ++i) {
        if (!sums.takes(i + 1))
            continue;
        Texels deviations;
        copy(z[i], deviations);
        extent.centre(deviations);
        NNTC_ROLLED
        for (int k = 0; k <= i; ++k) {
            Texels others;
            copy(z[k], others);
            extent.centre(others);
            sums.add(dot(deviations, others) * weight);
        }
    }
    const Float scale = weight * nodeMass(place.plane);
    NNTC_ROLLED
    for (int j = 0; j < job.c1; ++j) {
        if (!sums.takes(j + 1))
            continue;
        const Float own = load(place.at(job.tap.nodeDeviation, 1, j)) * scale;
        NNTC_UNROLL_FOR_LATENCY(4)
        for (int k = 0; k <= j; ++k)
            sums.add(select(place.isNode > 0.0f, own * load(place.at(job.tap.nodeDeviation, 1, k)), 0.0f));
    }
}

NNTC_LANE void tapDecoderSums(const Job& job, const Place& place, Team& team) {
    const TapRoom room(TapKernel::DecoderSums, job);
    const Extent extent(place);
    const PatchReader reader(place, extent);
    SumWriter sums{team, job.results + std::size_t(place.group) * tapSumCount(job), place.lane, place.plane.weight};
    SumWriter lastSums = sums;
    lastSums.next += tapSumCount(job) - triangle(job.c0) - triangle(job.c1);
    Texels* z = texelsAt(team, room.z);
    Texels* c = texelsAt(team, room.c);
    readTaps(job, reader, job.tap.taps, team, z);
    readCoarse<4>(job, place, extent, 0, 0, 1, team, c);
    const RootWeights weights(job, place, extent, team, room.roots);
    const Bending bending(job, place, extent, room, team);
    team.meet();
    addGradientSums(job, reader, weights, z, c, sums);
    addBendingSums(job, place, bending, sums);
    addSpreadSums(job, place, extent, z, lastSums);
    team.meet();
    const Texels& counted = weights.of(job, job.emphasis.gramKind);
    softenAll(z, job.tap.taps * job.c0, counted, team);
    addGramSums(job, counted, z, c, sums);
}
