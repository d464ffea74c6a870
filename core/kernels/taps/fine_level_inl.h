// Level 0 under taps. A block leaves its share of the gradient for its own texels and for those past its sides, and the
// next kernel gathers the shares.

/// g[a] = sum over outputs of (W[a] + W'[a] c) D K e, for each of z.
NNTC_LANE_CALL void gradientsByTap(const Job& job, const Texels* filtered, const Texels* c, Team& team,
                                   Texels* gradients) {
    const int pairs = (job.tap.taps * job.c0 + 1) / 2;
    NNTC_ROLLED
    for (int pair = 0; pair < pairs; ++pair) {
        NNTC_ROLLED
        for (int row = 0; row < 4; ++row) {
            if (!team.takes())
                continue;
            RowPair sums;
            fill(sums, 0.0f, 0.0f);
            addProducts(job.tap.backward + 2 * pair * job.outputs, filtered, job.outputs, row, sums);
            NNTC_UNROLL
            for (int half = 0; half < 2; ++half) {
                const int a = 2 * pair + half;
                if (a >= job.tap.productValues)
                    break;
                const float* weights = job.tap.backward + (2 * pairs + (a + 1) * job.c1) * job.outputs;
                NNTC_ROLLED
                for (int j = 0; j < job.c1; j += 2) {
                    RowPair byCoarse;
                    fill(byCoarse, 0.0f, 0.0f);
                    weights = addProducts(weights, filtered, job.outputs, row, byCoarse);
                    NNTC_UNROLL
                    for (int x = 0; x < 4; ++x)
                        sums[half][x] += byCoarse[0][x] * c[j][4 * row + x] + byCoarse[1][x] * c[j + 1][4 * row + x];
                }
            }
            NNTC_UNROLL
            for (int k = 0; k < 8; ++k)
                gradients[2 * pair + k / 4][4 * row + k % 4] = sums[k / 4][k % 4];
        }
    }
}

/// A block as one of the four outer taps sees it: lines of four texels along the tap's axis.
struct TapSide {
    NNTC_LANE TapSide(const Extent& extent, int tap) : isAcross(tapX(tap) != 0), step(tapX(tap) + tapY(tap)) {
        NNTC_UNROLL
        for (int k = 0; k < 4; ++k)
            isEnd[k] = step < 0 ? Float(float(k == 0)) : oneIf((isAcross ? extent.x : extent.y).count == float(k + 1));
    }

    NNTC_LANE int texel(int line, int k) const { return isAcross ? 4 * line + k : 4 * k + line; }

    bool isAcross;
    int step;
    /// 1 for the texel whose tap leaves the block.
    Float isEnd[4];
};

NNTC_LANE void tapFineGradient(const Job& job, const Place& place, Team& team) {
    const TapRoom room(TapKernel::FineGradient, job);
    const Extent extent(place);
    Texels* c = texelsAt(team, room.c);
    Texels* gradients = texelsAt(team, room.gradients);
    readCoarse<4>(job, place, extent, 0, 0, 1, team, c);
    shareResiduals(job, PatchReader(place, extent), room, team);
    gradientsByTap(job, texelsAt(team, room.filtered), c, team, gradients);
    team.meet();

    NNTC_ROLLED
    for (int i = 0; i < job.c0; ++i) {
        if (!team.takes())
            continue;
        Texels own;
        copy(gradients[i], own);
        NNTC_UNROLL
        for (int tap = 1; tap < tapLimit; ++tap) {
            if (tap >= job.tap.taps)
                break;
            const TapSide side(extent, tap);
            const Axis& axis = side.isAcross ? place.plane.x : place.plane.y;
            // At a clamped border a texel taps itself.
            const Float folds =
                oneIf((side.isAcross ? place.column : place.row) == float(side.step < 0 ? 0 : axis.blocks - 1)) *
                float(!axis.wraps);
            Texels tapped;
            copy(gradients[tap * job.c0 + i], tapped);
            NNTC_UNROLL
            for (int line = 0; line < 4; ++line) {
                Float leaving = 0.0f;
                NNTC_UNROLL
                for (int k = 0; k < 4; ++k) {
                    const Float share = tapped[side.texel(line, k)];
                    if (k + side.step >= 0 && k + side.step < 4)
                        own[side.texel(line, k + side.step)] += share;
                    if (side.step > 0 || k == 0) {
                        leaving += share * side.isEnd[k];
                        own[side.texel(line, k)] += share * side.isEnd[k] * folds;
                    }
                }
                store(place.at(job.shares, crossFields, i, blockTexels + 4 * (tap - 1) + line),
                      leaving * (1.0f - folds));
            }
        }
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p)
            store(place.at(job.shares, crossFields, i, p), own[p]);
    }
}

/// L for each quarter of the block.
struct FineModel {
    static constexpr int limit = fineLimit;
    static constexpr bool isCoupled = true;

    NNTC_LANE_CALL FineModel(const Job& job, const Place& place, const Extent& extent)
        : extent(extent), weights(quarterWeights(job, place)) {
        Float c[coarseLimit + 1][4] = {{1.0f, 1.0f, 1.0f, 1.0f}};
        Solo solo;
        readCoarse<2>(job, place, extent, 0.25f, 0.25f, 2.5f, solo, c + 1);
        NNTC_ROLLED
        for (int kind = 0; kind < kindCount; ++kind)
            if (weights.uses(kind))
                addKind(job, kind, c);
        NNTC_ROLLED
        for (int q = 0; q < 4; ++q)
            factorPacked(cholesky[q], job.c0, inverseDiagonal[q]);
    }

    NNTC_LANE void addKind(const Job& job, int kind, const Float (*c)[4]) {
        // A texel's sites and taps reach places where its own quarter is no bound.
        constexpr float meanShare = 0.3f;
        const int entries = triangle(job.c0);
        NNTC_ROLLED
        for (int entry = 0; entry < entries; ++entry) {
            const float* form = job.tap.fine.form[kind] + entry;
            Float sums[4] = {};
            NNTC_ROLLED
            for (int b = 0; b <= job.c1; ++b) {
                Float row[4] = {};
                NNTC_ROLLED
                for (int d = 0; d <= b; ++d, form += entries) {
                    NNTC_UNROLL
                    for (int q = 0; q < 4; ++q)
                        row[q] += constant(form) * c[d][q];
                }
                NNTC_UNROLL
                for (int q = 0; q < 4; ++q)
                    sums[q] += row[q] * c[b][q];
            }
            const Float mean = (sums[0] + sums[1] + sums[2] + sums[3]) * (meanShare / 4);
            NNTC_UNROLL
            for (int q = 0; q < 4; ++q)
                cholesky[q][entry] += (sums[q] * (1 - meanShare) + mean) * weights.of[kind][q];
        }
    }

    NNTC_LANE void readRow(int i, Texels* row) const {
        for (int k = 0; k <= i; ++k) {
            NNTC_UNROLL
            for (int p = 0; p < blockTexels; ++p)
                row[k][p] = cholesky[quarterOf(p)][triangle(i) + k] * extent.inside[p];
        }
    }

    /// One row of a triangular solve: v[i] = (v[i] - L[i][k] v[k] for k from `first` up to `end`) / L[i][i].
    NNTC_LANE_CALL void substitute(int i, int first, int end, Texels* v) const {
        for (int k = first; k < end; ++k) {
            NNTC_UNROLL
            for (int p = 0; p < blockTexels; ++p)
                v[i][p] -= cholesky[quarterOf(p)][pairIndex(i, k)] * v[k][p];
        }
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p)
            v[i][p] *= inverseDiagonal[quarterOf(p)][i] * extent.inside[p];
    }

    const Extent& extent;
    HessianWeights<4> weights;
    Float cholesky[4][triangle(fineLimit)] = {};
    Float inverseDiagonal[4][fineLimit];
};

/// r = length * L^-1 (g + Q deviation)
NNTC_LANE_CALL void whitenFine(const Job& job, const Place& place, const FineModel& model, Texels* gradient) {
    const Extent& extent = model.extent;
    Texels deviations[fineLimit];
    for (int i = 0; i < job.c0; ++i) {
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p) {
            gradient[i][p] = load(place.at(job.shares, crossFields, i, p));
            deviations[i][p] = load(place.at(job.fine, blockTexels, i, p));
        }
        extent.centre(deviations[i]);
    }
    NNTC_UNROLL
    for (int tap = 1; tap < tapLimit; ++tap) {
        if (tap >= job.tap.taps)
            break;
        // The neighbour on this side reaches here with the opposite tap.
        const TapSide side(extent, tap);
        const Link link = place.block(addressed(place.column + float(tapX(tap)), place.plane.x.blocks, true),
                                      addressed(place.row + float(tapY(tap)), place.plane.y.blocks, true), crossFields);
        for (int i = 0; i < job.c0; ++i) {
            NNTC_UNROLL
            for (int line = 0; line < 4; ++line) {
                const Float share = gather(place.channel(job.shares, crossFields, i),
                                           link + (blockTexels + 4 * ((tap + 1) % 4) + line) * groupSize);
                NNTC_UNROLL
                for (int k = 0; k < 4; ++k)
                    if (side.step > 0 || k == 0)
                        gradient[i][side.texel(line, k)] += share * side.isEnd[k];
            }
        }
    }
    NNTC_ROLLED
    for (int i = 0; i < job.c0; ++i) {
        for (int k = 0; k < job.c0; ++k) {
            const Float penalty = constant(job.tap.fine.penalty + pairIndex(i, k));
            NNTC_UNROLL
            for (int p = 0; p < blockTexels; ++p)
                gradient[i][p] += penalty * model.weights.of[plainKind][quarterOf(p)] * deviations[k][p];
        }
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p)
            gradient[i][p] *= job.stepLength;
        model.substitute(i, 0, i, gradient);
    }
}

/// step = -L^-T S^-1 r in every block at once. The host has moved S's overlap with other blocks onto its diagonal.
NNTC_LANE void tapFineStep(const Job& job, const Place& place) {
    const Extent extent(place);
    const FineModel model(job, place, extent);
    Texels gradient[fineLimit];
    Texels step[fineLimit];
    whitenFine(job, place, model, gradient);
    Float reversal = 0.0f;
    Float length = 0.0f;
    Float fall = 0.0f;
    NNTC_ROLLED
    for (int i = job.c0 - 1; i >= 0; --i) {
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p)
            step[i][p] = 0.0f;
        for (int k = 0; k < job.c0; ++k)
            addTableProduct(tableAt(job.tap.fineStep, k * job.c0 + i), gradient[k], step[i]);
        fall += dot(step[i], gradient[i]);
        model.substitute(i, i + 1, job.c0, step);
        if (job.momentum > 0) {
            NNTC_UNROLL
            for (int p = 0; p < blockTexels; ++p) {
                const Float carried =
                    load(place.at(job.fine, blockTexels, i, p)) - load(place.at(job.previousFine, blockTexels, i, p));
                reversal += carried * step[i][p];
                length += carried * carried;
            }
        }
    }
    // A block that the border cuts has its edge where the model does not expect one.
    const Float gain = min(adaptGain(job, place.at(job.tap.fineGain, 1, 0), reversal, length),
                           trusted(job, load(place.at(job.tap.blockError, 1, 0)), fall)) *
                       select(extent.x.count < 4.0f, 0.75f, 1.0f) * select(extent.y.count < 4.0f, 0.75f, 1.0f);
    for (int i = 0; i < job.c0; ++i) {
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p) {
            float* value = place.at(job.fine, blockTexels, i, p);
            store(value, load(value) - gain * step[i][p]);
        }
    }
}

NNTC_LANE void tapFinePack(const Job& job, const Place& place) {
    const Extent extent(place);
    const FineModel model(job, place, extent);
    LevelPacker<FineModel>::State state;
    whitenFine(job, place, model, state.gradient);
    Float fall = 0.0f;
    for (int i = 0; i < job.c0; ++i)
        fall += dot(state.gradient[i], state.gradient[i]);
    const Float gain = trusted(job, load(place.at(job.tap.blockError, 1, 0)), fall);
    for (int i = 0; i < job.c0; ++i) {
        BlockChannel& codes = state.channels[i];
        codes.low = load(place.at(job.endpoints, 2, i, 0));
        codes.high = load(place.at(job.endpoints, 2, i, 1));
        for (int p = 0; p < blockTexels; ++p) {
            codes.values[p] = byteOf(job.fineGrid[i], load(place.at(job.fine, blockTexels, i, p)));
            state.gradient[i][p] *= gain;
        }
    }
    LevelPacker<FineModel>{model, job.tap.fine, job.fineGrid, job.pack, job.c0}.pack(state);
    for (int i = 0; i < job.c0; ++i) {
        const BlockChannel& codes = state.channels[i];
        store(place.at(job.endpoints, 2, i, 0), codes.low);
        store(place.at(job.endpoints, 2, i, 1), codes.high);
        for (int p = 0; p < blockTexels; ++p)
            store(place.at(job.fine, blockTexels, i, p), valueOf(job.fineGrid[i], codes.values[p]));
    }
}
