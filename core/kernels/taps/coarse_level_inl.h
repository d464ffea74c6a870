// Level 1 under taps, node by node. Its Hessian is modelled as H[n][m] = M[n][m] L[n] L[m]^T, where M is how far two
// nodes' bilinear weights overlap.

/// Each of a block's three nodes' weight at its four texels, along one axis.
NNTC_LANE void nodeWeights(const Span& span, Float (&weights)[3][4]) {
    NNTC_UNROLL
    for (int k = 0; k < 4; ++k) {
        const Hat hat = span.hat(float(k));
        weights[0][k] = hat.before;
        weights[1][k] = 1.0f - hat.before - hat.after;
        weights[2][k] = hat.after;
    }
}

/// The block's mean products of two of (1, z), as K weighs them. This softens z.
NNTC_LANE_CALL void storeMoments(const Job& job, const Place& place, const Extent& extent, Team& team, Texels* z) {
    softenAll(z, job.tap.productValues, extent.inside, team);
    const Float perTexel = extent.perTexel();
    NNTC_ROLLED
    for (int a = 0; a <= job.tap.productValues; ++a) {
        if (!team.takes())
            continue;
        store(place.at(job.tap.moments, 1, triangle(a)), a == 0 ? Float(1.0f) : total(z[a - 1]) * perTexel);
        NNTC_ROLLED
        for (int other = 1; other <= a; ++other)
            store(place.at(job.tap.moments, 1, triangle(a) + other), dot(z[a - 1], z[other - 1]) * perTexel);
    }
}

/// g[j] = sum over outputs of (1, z)^T W'[j] D K e, at each texel.
NNTC_LANE_CALL void gradientsByChannel(const Job& job, const Texels* filtered, const Texels* z, Team& team,
                                       Texels* gradients) {
    const int firstPair = (job.tap.taps * job.c0 + 1) / 2;
    NNTC_ROLLED
    for (int j = 0; j < job.c1; j += 2) {
        const float* weights = job.tap.backward + (2 * firstPair + j) * job.outputs;
        NNTC_ROLLED
        for (int row = 0; row < 4; ++row) {
            if (!team.takes())
                continue;
            RowPair sums;
            fill(sums, 0.0f, 0.0f);
            addProducts(weights, filtered, job.outputs, row, sums);
            NNTC_ROLLED
            for (int a = 0; a < job.tap.productValues; ++a) {
                RowPair byValue;
                fill(byValue, 0.0f, 0.0f);
                addProducts(weights + (a + 1) * job.c1 * job.outputs, filtered, job.outputs, row, byValue);
                NNTC_UNROLL
                for (int k = 0; k < 8; ++k)
                    sums[k / 4][k % 4] += byValue[k / 4][k % 4] * z[a][4 * row + k % 4];
            }
            NNTC_UNROLL
            for (int k = 0; k < 8; ++k)
                gradients[j + k / 4][4 * row + k % 4] = sums[k / 4][k % 4];
        }
    }
}

/// Level 1's gradient, shared out to the block's nine nodes.
NNTC_LANE void tapCoarseGradient(const Job& job, const Place& place, Team& team) {
    const TapRoom room(TapKernel::CoarseGradient, job);
    const Extent extent(place);
    const PatchReader reader(place, extent);
    Texels* z = texelsAt(team, room.z);
    Texels* gradients = texelsAt(team, room.gradients);
    auto* factors = reinterpret_cast<Bending::Factors*>(team.room + room.factors);
    readTaps(job, reader, job.tap.productValues / job.c0, team, z);
    const Bending bending(job, place, extent, room, team);
    shareResiduals(job, reader, room, team);
    const Float weight = meanWeight(job, place, extent);
    NNTC_ROLLED
    for (int a = 0; a <= job.tap.productValues; ++a)
        for (int other = 0; other <= a; ++other)
            if (team.takes())
                bending.factors(a, other, weight, factors[triangle(a) + other]);
    gradientsByChannel(job, texelsAt(team, room.filtered), z, team, gradients);
    team.meet();

    Float across[3][4];
    Float down[3][4];
    nodeWeights(extent.x, across);
    nodeWeights(extent.y, down);
    NNTC_ROLLED
    for (int j = 0; j < job.c1; ++j) {
        if (!team.takes())
            continue;
        Bending::Steps bySteps;
        bending.gradient(job, factors, j, bySteps);
        Float shares[nodeFields] = {};
        NNTC_UNROLL
        for (int side = 0; side < 4; ++side) {
            shares[4 + tapX(side + 1) + 3 * tapY(side + 1)] = bySteps[side];
            shares[4] -= bySteps[side];
        }
        NNTC_UNROLL
        for (int y = 0; y < 3; ++y) {
            Float line[4] = {};
            NNTC_UNROLL
            for (int p = 0; p < blockTexels; ++p)
                line[p % 4] += down[y][p / 4] * gradients[j][p];
            NNTC_UNROLL
            for (int k = 0; k < 12; ++k)
                shares[3 * y + k / 4] += across[k / 4][k % 4] * line[k % 4];
        }
        NNTC_UNROLL
        for (int k = 0; k < nodeFields; ++k)
            store(place.at(job.shares, nodeFields, j, k), shares[k]);
    }
    storeMoments(job, place, extent, team, z);
}

/// (side, 1 - 2 side, side) along both axes, over the 3x3 values that `links` lead to.
NNTC_LANE Float filterAround(const float* channel, const Link (&links)[nodeFields], float side) {
    Float rows[3];
    NNTC_UNROLL
    for (int y = 0; y < 3; ++y)
        rows[y] = side * (gather(channel, links[3 * y]) + gather(channel, links[3 * y + 2])) +
                  (1 - 2 * side) * gather(channel, links[3 * y + 1]);
    return side * (rows[0] + rows[2]) + (1 - 2 * side) * rows[1];
}

NNTC_LANE_CALL void linkNeighbours(const Place& place, Link (&links)[nodeFields]) {
    NNTC_UNROLL
    for (int k = 0; k < nodeFields; ++k) {
        const int down = k / 3 - 1;
        links[k] = place.node(place.column + float(k % 3 - 1), place.row + float(down));
    }
}

/// Stores the node's L, and turns its gradient into r = length * L^-1 (g + Q deviation), both for one texel.
NNTC_LANE void whitenNode(const Job& job, const Place& place) {
    const int entries = triangle(job.c1);
    Link links[nodeFields];
    linkNeighbours(place, links);
    Float cholesky[triangle(coarseLimit)];
    for (int entry = 0; entry < entries; ++entry)
        cholesky[entry] = 0.0f;
    const HessianWeights<1> weights = nodeWeight(job, place);
    NNTC_ROLLED
    for (int m = 0; m < triangle(job.tap.productValues + 1); ++m) {
        const Float moment = filterAround(place.channel(job.tap.moments, 1, m), links, 0.17f);
        for (int kind = 0; kind < kindCount; ++kind) {
            if (!weights.uses(kind))
                continue;
            const float* form = job.tap.coarse.form[kind] + m * entries;
            const Float weighted = moment * weights.of[kind][0];
            for (int entry = 0; entry < entries; ++entry)
                cholesky[entry] += constant(form + entry) * weighted;
        }
    }
    Float inverseDiagonal[coarseLimit];
    factorPacked(cholesky, job.c1, inverseDiagonal);
    for (int entry = 0; entry < entries; ++entry)
        store(place.at(job.tap.nodeCholesky, 1, entry), cholesky[entry]);

    Float gradient[coarseLimit];
    Float fall = 0.0f;
    for (int j = 0; j < job.c1; ++j) {
        Float sum = 0.0f;
        for (int k = 0; k < job.c1; ++k)
            sum += constant(job.tap.coarse.penalty + pairIndex(j, k)) * load(place.at(job.tap.nodeDeviation, 1, k));
        sum = sum * weights.of[plainKind][0] + load(place.at(job.nodeGradient, 1, j)) * (1 / nodeMass(place.plane));
        sum = select(place.isNode > 0.0f, sum * job.stepLength, 0.0f);
        for (int k = 0; k < j; ++k)
            sum -= cholesky[triangle(j) + k] * gradient[k];
        gradient[j] = sum * inverseDiagonal[j];
        fall += gradient[j] * gradient[j];
    }
    // M^-1 sharpens a lone node's step by about half.
    const Float gain =
        trusted(job, filterAround(job.tap.blockError, links, 0.17f), fall * 1.5f * nodeMass(place.plane));
    for (int j = 0; j < job.c1; ++j)
        store(place.at(job.nodeGradient, 1, j), gradient[j] * gain);
}

/// step = -L^-T M^-1 r, with a sharpening filter for M^-1.
NNTC_LANE void stepNode(const Job& job, const Place& place) {
    Link links[nodeFields];
    linkNeighbours(place, links);
    Float step[coarseLimit];
    Float carried[coarseLimit];
    Float reversal = 0.0f;
    Float length = 0.0f;
    for (int j = job.c1 - 1; j >= 0; --j) {
        const Float whitened = filterAround(place.channel(job.nodeGradient, 1, j), links, -0.22f);
        const Float diagonal = load(place.at(job.tap.nodeCholesky, 1, triangle(j) + j));
        carried[j] = job.momentum > 0 ? load(place.at(job.coarse, 1, j)) - load(place.at(job.previousCoarse, 1, j))
                                      : Float(0.0f);
        Float sum = whitened;
        Float whitenedCarry = diagonal * carried[j];
        for (int k = j + 1; k < job.c1; ++k) {
            const Float entry = load(place.at(job.tap.nodeCholesky, 1, triangle(k) + j));
            sum -= entry * step[k];
            whitenedCarry += entry * carried[k];
        }
        step[j] = sum / diagonal;
        reversal += whitened * whitenedCarry;
        length += whitenedCarry * whitenedCarry;
    }
    const Float gain = adaptGain(job, place.at(job.tap.coarseGain, 1, 0), reversal, length) * place.isNode;
    for (int j = 0; j < job.c1; ++j) {
        float* value = place.at(job.coarse, 1, j);
        store(value, load(value) - gain * step[j]);
    }
}
