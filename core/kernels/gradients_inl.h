// The exact gradient of the objective. Each block leaves its share for every value that its sites touch, and a later
// kernel gathers the shares, so nothing is added in an order that could vary.

template <int C0, int C1>
NNTC_LANE void fineGradient(const Job& job, const Place& place, Team& team) {
    constexpr SiteRoom room(Kernel::FineGradient, C0, C1, 0);
    // For each column of the apron, the shares of the texels above a row of cells and of its own.
    const auto sharesOf = reinterpret_cast<Float(*)[room.ofRow]>(team.room + room.rows);
    CellWalk<C0, C1> walk(job, place, room, team);
    NNTC_ROLLED
    for (int y = team.member; y < 4; y += membersToRows) {
        walk.enterRow(y);
        Float carried[2 * C0] = {};
        NNTC_ROLLED
        for (int x = 0; x < 4; ++x) {
            walk.enterCell(x);
            Float gradient[siteCount][C0];
            walk.template gradients<true>(gradient);
            NNTC_UNROLL
            for (int tap = 0; tap < 4; ++tap) {
                NNTC_UNROLL
                for (int i = 0; i < C0; ++i) {
                    Float& next = carried[tap / 2 * C0 + i];
                    Float sum = tap % 2 == 0 ? next : tap == 3 ? gradient[0][i] : Float(0.0f);
                    NNTC_UNROLL
                    for (int k = 1; k < siteCount; ++k)
                        sum +=
                            (tap % 2 ? siteX(k) : 1 - siteX(k)) * (tap / 2 ? siteY(k) : 1 - siteY(k)) * gradient[k][i];
                    if (tap % 2 == 0)
                        sharesOf[y][(2 * x + tap / 2) * C0 + i] = sum;
                    else
                        next = sum;
                }
            }
        }
        NNTC_UNROLL
        for (int k = 0; k < 2 * C0; ++k)
            sharesOf[y][8 * C0 + k] = carried[k];
    }
    team.meet();
    NNTC_ROLLED
    for (int i = 0; i < C0; ++i) {
        if (!team.takes())
            continue;
        Float shares[apronFields] = {};
        NNTC_UNROLL
        for (int k = 0; k < 8 * apronSide; ++k) {
            const int y = k / (2 * apronSide);
            const int entry = k % (2 * apronSide);
            shares[(y + entry % 2) * apronSide + entry / 2] += sharesOf[y][entry * C0 + i];
        }
        // At a clamped border the apron is the block's own first column or row.
        NNTC_UNROLL
        for (int k = 0; k < apronSide; ++k) {
            const Float folded = shares[k * apronSide] * walk.footprint.x.atClampedStart;
            shares[k * apronSide + 1] += folded;
            shares[k * apronSide] -= folded;
        }
        NNTC_UNROLL
        for (int k = 0; k < apronSide; ++k) {
            const Float folded = shares[k] * walk.footprint.y.atClampedStart;
            shares[apronSide + k] += folded;
            shares[k] -= folded;
        }
        NNTC_UNROLL
        for (int k = 0; k < apronFields; ++k)
            store(place.at(job.shares, apronFields, i, k), shares[k]);
    }
}

/// One channel's gradient at the block's texels, from its own shares and the aprons of the blocks after it.
NNTC_LANE_CALL void gatherFineGradient(const Job& job, const Place& place, const Span& x, const Span& y, int channel,
                                       Float (&gradient)[blockTexels]) {
    const float* shares = place.channel(job.shares, apronFields, channel);
    const Float nextColumn = addressed(place.column + 1.0f, place.plane.x.blocks, true);
    const Float nextRow = addressed(place.row + 1.0f, place.plane.y.blocks, true);
    const Link right = place.block(nextColumn, place.row, apronFields);
    const Link below = place.block(place.column, nextRow, apronFields);
    const Float diagonal = gather(shares, place.block(nextColumn, nextRow, apronFields));
    Float fromBelow[4];
    Float isLastColumn[4];
    NNTC_UNROLL
    for (int k = 0; k < 4; ++k) {
        isLastColumn[k] = oneIf(x.count == float(k + 1));
        fromBelow[k] = gather(shares, below + (k + 1) * groupSize) + isLastColumn[k] * diagonal;
    }
    NNTC_UNROLL
    for (int row = 0; row < 4; ++row) {
        const Float isLastRow = oneIf(y.count == float(row + 1));
        const Float fromRight = gather(shares, right + (row + 1) * apronSide * groupSize);
        NNTC_UNROLL
        for (int k = 0; k < 4; ++k)
            gradient[row * 4 + k] = load(place.at(job.shares, apronFields, channel, (row + 1) * apronSide + k + 1)) +
                                    isLastColumn[k] * fromRight + isLastRow * fromBelow[k];
    }
}

template <int C1>
NNTC_LANE void spreadOverNodes(const Hat& hat, const Float (&gradient)[C1], Float (&before)[C1], Float (&middle)[C1],
                               Float (&after)[C1]) {
    const Float rest = 1.0f - hat.before - hat.after;
    NNTC_UNROLL
    for (int j = 0; j < C1; ++j) {
        before[j] += hat.before * gradient[j];
        middle[j] += rest * gradient[j];
        after[j] += hat.after * gradient[j];
    }
}

template <int C0, int C1>
NNTC_LANE void coarseGradient(const Job& job, const Place& place, Team& team) {
    constexpr SiteRoom room(Kernel::CoarseGradient, C0, C1, 0);
    const auto sharesOf = reinterpret_cast<Float(*)[nodeFields][C1]>(team.room + room.rows);
    CellWalk<C0, C1> walk(job, place, room, team);
    NNTC_ROLLED
    for (int y = team.member; y < 4; y += membersToRows) {
        walk.enterRow(y);
        // Sums that ran through this loop would not leave a GPU enough registers.
        alignas(Sites<C0, C1>) Float gradients[4][siteCount][C1];
        NNTC_ROLLED
        for (int x = 0; x < 4; ++x) {
            walk.enterCell(x);
            Float gradient[siteCount][C1];
            walk.template gradients<false>(gradient);
            NNTC_UNROLL
            for (int k = 0; k < siteCount * C1; ++k)
                gradients[x][k / C1][k % C1] = gradient[k / C1][k % C1];
        }
        Float shares[nodeFields][C1] = {};
        NNTC_UNROLL_FOR_REGISTERS
        for (int k = 0; k < siteCount; ++k) {
            Float line[3][C1] = {};
            NNTC_UNROLL
            for (int x = 0; x < 4; ++x)
                spreadOverNodes(walk.footprint.x.hat(float(x - 1) + siteX(k)), gradients[x][k], line[0], line[1],
                                line[2]);
            const Hat hat = walk.footprint.y.hat(float(y - 1) + siteY(k));
            NNTC_UNROLL
            for (int n = 0; n < 3; ++n)
                spreadOverNodes(hat, line[n], shares[n], shares[3 + n], shares[6 + n]);
        }
        NNTC_UNROLL
        for (int k = 0; k < nodeFields * C1; ++k)
            sharesOf[y][k / C1][k % C1] = shares[k / C1][k % C1];
    }
    team.meet();
    NNTC_ROLLED
    for (int k = team.member; k < nodeFields; k += membersToRows) {
        NNTC_UNROLL
        for (int j = 0; j < C1; ++j)
            store(place.at(job.shares, nodeFields, j, k),
                  sharesOf[0][k][j] + sharesOf[1][k][j] + sharesOf[2][k][j] + sharesOf[3][k][j]);
    }
}

/// A block near a node along one axis, and which of its three nodes that one is.
struct Contributor {
    NNTC_LANE Contributor(const Axis& axis, Float node, int distance) {
        const Float unwrapped = node + float(distance);
        block = addressed(unwrapped, axis.blocks, axis.nodesWrap);
        const Float periods = oneIf(unwrapped > block) - oneIf(unwrapped < block);
        const Float exact = node - firstNodeOf(axis, block) - periods * float(axis.nodes);
        slot = clamp(exact, 0.0f, 2.0f);
        counts = oneIf(slot == exact) * (axis.nodesWrap ? Float(1.0f) : oneIf(periods == 0.0f));
    }

    Float block;
    Float slot;
    Float counts;
};

/// `Reach` is how many blocks away a node may be read.
template <int Reach>
NNTC_LANE void gatherNodes(const Job& job, const Place& place, const Team& team) {
    constexpr int side = 2 * Reach + 1;
    Link links[side * side];
    Float counts[side * side];
    NNTC_UNROLL_FOR_REGISTERS
    for (int down = 0; down < side; ++down) {
        const Contributor y(place.plane.y, place.row, down - Reach);
        NNTC_UNROLL_FOR_REGISTERS
        for (int across = 0; across < side; ++across) {
            const Contributor x(place.plane.x, place.column, across - Reach);
            links[down * side + across] = place.block(x.block, y.block, nodeFields, y.slot * 3.0f + x.slot);
            counts[down * side + across] = x.counts * y.counts;
        }
    }
    for (int j = team.member; j < job.c1; j += team.size) {
        Float sum = 0.0f;
        NNTC_UNROLL_FOR_REGISTERS
        for (int k = 0; k < side * side; ++k)
            sum += counts[k] * gather(place.channel(job.shares, nodeFields, j), links[k]);
        store(place.at(job.nodeGradient, 1, j), sum * place.isNode);
    }
}

NNTC_LANE void coarseGather(const Job& job, const Place& place, const Team& team) {
    if (place.plane.x.blocks == place.plane.x.nodes && place.plane.y.blocks == place.plane.y.nodes)
        gatherNodes<1>(job, place, team);
    else
        gatherNodes<2>(job, place, team);
}
