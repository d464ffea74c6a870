// What e^T K e misses. Between texel centres the decode bends: level 1 has a kink at each node, and a product of two
// filtered values is not the filtered product. Left alone, the fit would lean on both. Along each axis they add
//
//   kink * |J (D- + D+)|^2  +  twist * (|W' (dz x D-)|^2 + |W' (dz x D+)|^2)
//
// at each texel, where D- and D+ are the steps from the block's own node to its neighbours, and dz is z's step from one
// texel to the next. Level 0's steps leave this out, since it barely depends on them.

/// From the five sites' places in a cell.
constexpr float kinkWeight = 2.46e-4f;
constexpr float twistWeight = 0.0268f / 32;

struct Bending {
    /// For the twist along x, the twist along y, and the kinks. The last is spare.
    using Factors = Float[4];
    /// One channel's steps to the neighbours, in the order of the outer taps.
    using Steps = Float[4];

    /// The team meets before it uses this.
    NNTC_LANE_CALL Bending(const Job& job, const Place& place, const Extent& extent, const TapRoom& room, Team& team)
        : z(texelsAt(team, room.z)), extent(extent), steps(reinterpret_cast<Steps*>(team.room + room.steps)) {
        if (!team.takes())
            return;
        const Float column = extent.x.firstNode + 1.0f;
        const Float row = extent.y.firstNode + 1.0f;
        Link links[tapLimit];
        NNTC_UNROLL
        for (int tap = 0; tap < tapLimit; ++tap)
            links[tap] = place.node(column + float(tapX(tap)), row + float(tapY(tap)));
        NNTC_UNROLL_FOR_LATENCY(4)
        for (int j = 0; j < job.c1; ++j) {
            const float* channel = place.channel(job.coarse, 1, j);
            const Float own = gather(channel, links[0]);
            NNTC_UNROLL
            for (int side = 0; side < 4; ++side)
                steps[j][side] = gather(channel, links[side + 1]) - own;
        }
    }

    NNTC_LANE void readEntry(int a, Texels& values) const {
        if (a == 0)
            copy(extent.inside, values);
        else
            copy(z[a - 1], values);
    }

    /// For two entries of (1, z), of which `other` is no later. `weight` is the block's `meanWeight`.
    NNTC_LANE_CALL void factors(int a, int other, Float weight, Factors& result) const {
        Texels first;
        Texels second;
        readEntry(a, first);
        readEntry(other, second);
        Float twists[2] = {};
        NNTC_UNROLL
        for (int k = 0; k < 24; ++k) {
            const int to = k % 2 == 0 ? k / 6 * 4 + k / 2 % 3 + 1 : k / 2 + 4;
            const int from = to - (k % 2 == 0 ? 1 : 4);
            twists[k % 2] += (first[to] - first[from]) * extent.inside[to] * (second[to] - second[from]);
        }
        NNTC_UNROLL
        for (int axis = 0; axis < 2; ++axis)
            result[axis] = twists[axis] * weight * (other > 0 ? twistWeight * blockTexels / 12 : 0);
        multiply(first, extent.inside, first);
        result[2] = weight * kinkWeight * dot(first, second);
        result[3] = 0.0f;
    }

    /// The bending is a form in the steps. This adds its matrix times `v` to `sums`.
    NNTC_LANE static void addProduct(const Factors& factor, const Steps& v, Steps& sums) {
        NNTC_UNROLL
        for (int side = 0; side < 4; ++side)
            sums[side] += factor[side % 2] * v[side] + factor[2] * (v[side % 2] + v[side % 2 + 2]);
    }

    /// For one pair of (1, z) and each pair of c, what the bending adds to the Gram matrix.
    template <class Sums>
    NNTC_LANE void addGram(const Job& job, const Factors& factor, Sums& sums) const {
        NNTC_ROLLED
        for (int j = 0; j < job.c1; ++j) {
            Steps product = {};
            addProduct(factor, steps[j], product);
            NNTC_UNROLL_FOR_LATENCY(4)
            for (int k = 0; k <= j; ++k)
                sums.add(product[0] * steps[k][0] + product[1] * steps[k][1] + product[2] * steps[k][2] +
                         product[3] * steps[k][3]);
        }
    }

    /// The gradient by one channel's steps, given the factors of every pair.
    NNTC_LANE_CALL void gradient(const Job& job, const Factors* pairs, int j, Steps& result) const {
        Steps sums = {};
        NNTC_ROLLED
        for (int pair = 0; pair < triangle(job.tap.productValues + 1); ++pair) {
            const float* form = job.tap.bendingForm + pair * triangle(job.c1);
            Steps mixed = {};
            NNTC_UNROLL_FOR_LATENCY(4)
            for (int k = 0; k < job.c1; ++k) {
                const Float entry = constant(form + pairIndex(j, k));
                NNTC_UNROLL
                for (int side = 0; side < 4; ++side)
                    mixed[side] += entry * steps[k][side];
            }
            addProduct(pairs[pair], mixed, sums);
        }
        NNTC_UNROLL
        for (int side = 0; side < 4; ++side)
            result[side] = sums[side];
    }

    const Texels* z;
    const Extent& extent;
    Steps* steps;
};
