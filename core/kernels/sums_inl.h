// Sums over each group's sites, which the host turns into a decoder or a table of errors.

/// Entry `index` of (1, values), where the index is not known at compile time.
template <int C>
NNTC_LANE Float oneOrChannel(const Float (&values)[C], int index) {
    Float chosen = 1.0f;
    NNTC_UNROLL
    for (int i = 0; i < C; ++i)
        chosen = index == i + 1 ? values[i] : chosen;
    return chosen;
}

/// sums[b] += factor * (1, c)[b], for the first `count` entries, over the sites.
template <int C1>
NNTC_LANE void addCoarseMoments(const Float (&factor)[siteCount], const Float (&c)[siteCount][C1], int count,
                                Float* sums) {
    NNTC_UNROLL
    for (int k = 0; k < siteCount; ++k) {
        NNTC_UNROLL
        for (int b = 0; b <= C1; ++b) {
            if (b < count)
                sums[b] += b == 0 ? factor[k] : factor[k] * c[k][b - 1];
        }
    }
}

template <int C0, int C1>
NNTC_LANE void addGramRow(const CellWalk<C0, C1>& walk, int row, Float* sums) {
    const int first = row < 1 ? 0 : row < 3 ? 1 : row < 6 ? 2 : row < 10 ? 3 : 4;
    Float pair[siteCount];
    walk.emphasis(walk.job.emphasis.gramKind, 1, pair);
    NNTC_UNROLL
    for (int k = 0; k < siteCount; ++k)
        pair[k] *=
            walk.at.weight[k] * oneOrChannel(walk.at.s[k], first) * oneOrChannel(walk.at.s[k], row - triangle(first));
    NNTC_UNROLL
    for (int a = 0; a <= C1; ++a) {
        Float factor[siteCount];
        NNTC_UNROLL
        for (int k = 0; k < siteCount; ++k)
            factor[k] = a == 0 ? pair[k] : pair[k] * walk.at.c[k][a - 1];
        addCoarseMoments(factor, walk.at.c, a + 1, sums + triangle(a));
    }
}

template <int C0, int C1>
NNTC_LANE void addOutputRow(CellWalk<C0, C1>& walk, int output, Float* sums) {
    Float errors[siteCount];
    Float weights[siteCount];
    walk.residuals(output, true, errors);
    walk.emphasis(walk.job.emphasis.kind[output], 1, weights);
    NNTC_UNROLL
    for (int k = 0; k < siteCount; ++k) {
        const Float weighted = errors[k] * walk.at.weight[k] * weights[k];
        sums[sumsWidth(C0, C1) - 1] += weighted * errors[k];
        errors[k] = weighted;
    }
    NNTC_UNROLL
    for (int a = 0; a <= C0; ++a) {
        Float factor[siteCount];
        NNTC_UNROLL
        for (int k = 0; k < siteCount; ++k)
            factor[k] = a == 0 ? errors[k] : errors[k] * walk.at.s[k][a - 1];
        addCoarseMoments(factor, walk.at.c, C1 + 1, sums + a * (C1 + 1));
    }
}

/// A CPU lane takes every row of the sums. A GPU thread takes as many as fit its registers.
template <int C0, int C1>
constexpr int rowsToALane = hasTeams ? std::max(48 / sumsWidth(C0, C1), 1) : sumsRows(C0, outputLimit);

template <int C0, int C1>
NNTC_LANE void addCell(CellWalk<C0, C1>& walk, int firstRow, Float (&sums)[rowsToALane<C0, C1>][sumsWidth(C0, C1)]) {
    constexpr int gramRows = pairsOf<C0 + 1>;
    NNTC_UNROLL_FOR_REGISTERS
    for (int r = 0; r < rowsToALane<C0, C1>; ++r) {
        if (firstRow + r >= sumsRows(C0, walk.job.outputs))
            break;
        if (firstRow + r < gramRows)
            addGramRow(walk, firstRow + r, sums[r]);
        else
            addOutputRow(walk, firstRow + r - gramRows, sums[r]);
    }
}

/// In a team the first two members, whose rows of the sums are the lightest, sample each cell for all. They may be two
/// cells ahead.
template <int C0, int C1>
NNTC_LANE void addBlock(CellWalk<C0, C1>& walk, Team& team, int firstRow,
                        Float (&sums)[rowsToALane<C0, C1>][sumsWidth(C0, C1)]) {
    constexpr SiteRoom room(Kernel::DecoderSums, C0, C1, 0);
    static_assert(sizeof walk.at == room.ofRow * sizeof(Float) || !hasTeams);
    const int firstOutput = std::clamp(firstRow - pairsOf<C0 + 1>, 0, std::max(walk.job.outputs - 1, 0));
    NNTC_ROLLED
    for (int cell = 0; cell < blockTexels; ++cell) {
        if constexpr (hasTeams) {
            const auto sitesOf = reinterpret_cast<Sites<C0, C1>*>(team.room + room.rows);
            const int x = cell / 2 % 4;
            const int y = cell / 8 * 2 + cell % 2;
            if (cell % 2 == 0) {
                if (team.member < 2) {
                    walk.row = y + team.member;
                    walk.findTaps(x, walk.row);
                    walk.sampleLatents(x);
                    sitesOf[cell % 4 + team.member] = walk.at;
                }
                team.meet();
            }
            walk.findTaps(x, y);
            walk.fetchSource(firstOutput);
            walk.at = sitesOf[cell % 4];
        } else {
            if (cell % 4 == 0)
                walk.enterRow(cell / 4);
            walk.enterCell(cell % 4);
        }
        addCell(walk, firstRow, sums);
    }
}

template <int C0, int C1>
NNTC_LANE void decoderSums(const Job& job, const Place& place, Team& team) {
    constexpr int width = sumsWidth(C0, C1);
    constexpr int rows = rowsToALane<C0, C1>;
    const int allRows = sumsRows(C0, job.outputs);
    CellWalk<C0, C1> walk(job, place, SiteRoom(Kernel::DecoderSums, C0, C1, 0), team);
    if (hasTeams && team.member < 4)
        walk.enterRow(team.member);
    team.meet();
    NNTC_ROLLED
    for (int done = 0; done < allRows; done += rows * team.size) {
        const int firstRow = done + rows * team.member;
        Float sums[rows][width] = {};
        addBlock(walk, team, firstRow, sums);
        NNTC_UNROLL_FOR_REGISTERS
        for (int r = 0; r < rows; ++r) {
            if (firstRow + r >= allRows)
                break;
            storeGroupSums(place.result(job.results, allRows * width, (firstRow + r) * width), place.lane, sums[r],
                           place.plane.weight);
        }
    }
}

/// For each output, the squared error at the centres of seen texels, and that at all sites.
template <int C0, int C1>
NNTC_LANE void measure(const Job& job, const Place& place, Team& team) {
    const SiteRoom room(Kernel::Measure, C0, C1, job.outputs);
    const auto sums = reinterpret_cast<Float(*)[2]>(team.room + room.rows + team.member * room.ofRow);
    for (int output = 0; output < job.outputs; ++output)
        sums[output][0] = sums[output][1] = 0.0f;
    CellWalk<C0, C1> walk(job, place, room, team);
    NNTC_ROLLED
    for (int y = team.member; y < 4; y += membersToRows) {
        walk.enterRow(y);
        NNTC_ROLLED
        for (int x = 0; x < 4; ++x) {
            walk.enterCell(x);
            int output = 0;
            NNTC_UNROLL_FOR_LATENCY(2)
            do {
                Float errors[siteCount];
                walk.residuals(output, false, errors);
                if (job.emphasis.words && job.emphasis.kind[output] != opacityKind) {
                    NNTC_UNROLL
                    for (int k = 0; k < siteCount; ++k)
                        errors[k] *= seenIn(walk.codes[nearestTap(k)]);
                }
                const Float centre = errors[0] * errors[0] * walk.at.weight[0];
                Float all = centre;
                NNTC_UNROLL
                for (int k = 1; k < siteCount; ++k)
                    all += errors[k] * errors[k] * walk.at.weight[k];
                sums[output][0] += centre * float(siteCount);
                sums[output][1] += all;
            } while (++output < job.outputs);
        }
    }
    team.meet();
    Float* totals = team.room + room.rows;
    for (int k = team.member; k < 2 * job.outputs; k += membersToRows)
        for (int member = 1; member < membersToRows; ++member)
            totals[k] += totals[member * room.ofRow + k];
    team.meet();
    storeErrors(job, place, team, reinterpret_cast<const Float(*)[2]>(totals));
}
