// How much each texel counts, for each kind of output. job.h describes the words.

NNTC_LANE Int emphasisWord(const Job& job, const Place& place, int texel) {
    return job.emphasis.words ? load(place.at(job.emphasis.words, blockTexels, 0, texel)) : Int(plainWord);
}

/// The square root of a kind's weight, from a word's lowest byte and the root of the block's spot.
NNTC_LANE Float rootWeight(const Job& job, int kind, Int code, Float spot) {
    const Float plain = toFloat(code & wholeRoot) * (1.0f / wholeRoot);
    if (kind == normalKind)
        return plain + plain * toFloat(code & flatBit) * ((job.emphasis.flatRoot - 1) / flatBit);
    return kind == plainKind ? plain : kind == colourKind ? plain * spot : Float(1.0f);
}

NNTC_LANE Float ownSpot(const Job& job, const Place& place) {
    return load(place.at(job.emphasis.spots, 1, 0));
}

NNTC_LANE Float seenIn(Int code) {
    return toFloat(code & seenBit) * (1.0f / seenBit);
}

/// A Hessian is the plain weight times that of all outputs, and for each other kind its further weight times its own.
/// These are those factors, at `Count` places.
template <int Count>
struct HessianWeights {
    NNTC_LANE_CALL HessianWeights(const Job& job, const Int (&codes)[Count], Float spot) {
        NNTC_UNROLL
        for (int kind = 0; kind < kindCount; ++kind) {
            Float most = 0.0f;
            NNTC_UNROLL
            for (int k = 0; k < Count; ++k) {
                const Float root = rootWeight(job, kind, codes[k], spot);
                of[kind][k] = kind == plainKind ? root * root : max(root * root - of[plainKind][k], 0.0f);
                most = max(most, of[kind][k]);
            }
            used |= int((job.emphasis.kinds >> kind & 1) != 0 && any(most > 1e-4f)) << kind;
        }
    }

    NNTC_LANE bool uses(int kind) const { return (used >> kind & 1) != 0; }

    Float of[kindCount][Count];
    int used = 0;
};

NNTC_LANE constexpr int quarterOf(int p) {
    return p / 8 * 2 + p % 4 / 2;
}

NNTC_LANE HessianWeights<4> quarterWeights(const Job& job, const Place& place) {
    Int codes[4];
    NNTC_UNROLL
    for (int quarter = 0; quarter < 4; ++quarter)
        codes[quarter] = emphasisWord(job, place, quarter / 2 * 8 + quarter % 2 * 2) >> 8;
    return {job, codes, ownSpot(job, place)};
}

NNTC_LANE HessianWeights<1> nodeWeight(const Job& job, const Place& place) {
    return {job, {emphasisWord(job, place, 0) >> 16}, load(place.at(job.emphasis.spots, 1, 1))};
}

/// Leaves each output's two sums for the host, and the block's own errors.
NNTC_LANE_CALL void storeErrors(const Job& job, const Place& place, Team& team, const Float (*sums)[2]) {
    for (int output = 0; output < job.outputs; ++output) {
        if (!team.takes())
            continue;
        for (int k = 0; k < 2; ++k)
            storeGroupSum(place.result(job.results, 2 * job.outputs, 2 * output + k), place.lane, sums[output][k]);
    }
    for (int kind = colourKind; kind <= normalKind; ++kind) {
        if (!team.takes())
            continue;
        Float error = 0.0f;
        for (int output = 0; output < job.outputs; ++output)
            error += sums[output][0] * (job.emphasis.kind[output] == kind ? job.outputWeight[output] : 0);
        store(place.at(job.emphasis.blockErrors, 1, kind - colourKind), error);
    }
}
