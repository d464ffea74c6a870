// Level 1. The Hessian between two nodes is linear in the products of (1, s), so its stencil holds only their sums,
// taken at texel centres. The step is kept apart from the latent until `coarseApply`.

/// A texel under a node along one axis, and the node's weight there times that of itself and each neighbour.
struct Covered {
    NNTC_LANE Covered(const Axis& axis, Float node, int index) {
        const Float unwrapped = float(index) - floor(0.5f - (node - 0.5f) / axis.nodesPerTexel);
        const Float texel = addressed(unwrapped, axis.texels, axis.nodesWrap);
        Float position = (unwrapped + 0.5f) * axis.nodesPerTexel - 0.5f;
        Float counts = 1.0f;
        if (!axis.nodesWrap) {
            position = clamp(position, 0.0f, float(axis.nodes - 1));
            counts = oneIf(texel == unwrapped);
        }
        const Float before = max(node - position, 0.0f);
        const Float after = max(position - node, 0.0f);
        const Float own = max(1.0f - before - after, 0.0f) * counts;
        weights[0] = own * before;
        weights[1] = own * own;
        weights[2] = own * after;
        block = floor(texel * 0.25f);
        inBlock = texel - block * 4.0f;
    }

    NNTC_LANE static int count(const Axis& axis) { return (2 * axis.texels + axis.nodes - 1) / axis.nodes; }

    Float block;
    Float inBlock;
    Float weights[3];
};

template <int C0>
NNTC_LANE void coarseStencil(const Job& job, const Place& place) {
    constexpr int terms = pairsOf<C0 + 1>;
    const int columns = Covered::count(place.plane.x);
    const int rows = Covered::count(place.plane.y);
    Float stencil[nodeFields][terms] = {};
    NNTC_ROLLED
    for (int across = 0; across < columns; ++across) {
        const Covered x(place.plane.x, place.column, across);
        Float line[3][terms] = {};
        NNTC_UNROLL_FOR_LATENCY(4)
        for (int down = 0; down < rows; ++down) {
            const Covered y(place.plane.y, place.row, down);
            const Link link = place.block(x.block, y.block, blockTexels, y.inBlock * 4.0f + x.inBlock);
            Float s[C0];
            Float products[terms];
            NNTC_UNROLL
            for (int i = 0; i < C0; ++i)
                s[i] = gather(place.channel(job.fine, blockTexels, i), link);
            pairProducts(s, products);
            NNTC_UNROLL
            for (int k = 0; k < 3 * terms; ++k)
                line[k / terms][k % terms] += y.weights[k / terms] * products[k % terms];
        }
        NNTC_UNROLL
        for (int k = 0; k < nodeFields; ++k) {
            NNTC_UNROLL
            for (int m = 0; m < terms; ++m)
                stencil[k][m] += x.weights[k % 3] * line[k / 3][m];
        }
    }
    NNTC_UNROLL
    for (int k = 0; k < nodeFields; ++k) {
        NNTC_UNROLL
        for (int m = 0; m < terms; ++m)
            store(place.at(job.stencil, nodeFields, m, k), stencil[k][m] * place.isNode);
    }
    for (int j = 0; j < job.c1; ++j)
        store(place.at(job.nodeStep, 1, j), 0.0f);
}

/// A node's part of the system at the present step.
template <int C0, int C1>
struct NodeSystem {
    /// `lumped` adds the neighbours' blocks to the node's own, which bounds the whole Hessian from above.
    NNTC_LANE_CALL NodeSystem(const Job& job, const Place& place, bool lumped) {
        Float neighbours[nodeFields][C1];
        NNTC_UNROLL
        for (int k = 0; k < nodeFields; ++k) {
            const int down = k / 3 - 1;
            const Link link = place.node(place.column + float(k % 3 - 1), place.row + float(down));
            NNTC_UNROLL
            for (int j = 0; j < C1; ++j)
                neighbours[k][j] = gather(place.channel(job.nodeStep, 1, j), link);
        }
        NNTC_UNROLL
        for (int j = 0; j < C1; ++j) {
            step[j] = neighbours[4][j];
            gradient[j] = load(place.at(job.nodeGradient, 1, j)) + job.coarseRidge[j] * step[j];
        }
        Float diagonal[triangle(C1)] = {};
        const HessianWeights<1> weights = nodeWeight(job, place);
        NNTC_ROLLED
        for (int kind = 0; kind < kindCount; ++kind) {
            if (!weights.uses(kind))
                continue;
            NNTC_UNROLL_FOR_LATENCY(4)
            for (int m = 0; m < pairsOf<C0 + 1>; ++m) {
                Float mixed[C1] = {};
                Float mass = 0.0f;
                NNTC_UNROLL
                for (int k = 0; k < nodeFields; ++k) {
                    const Float weight = load(place.at(job.stencil, nodeFields, m, k)) * weights.of[kind][0];
                    mass += weight * float(lumped || k == 4);
                    NNTC_UNROLL
                    for (int j = 0; j < C1; ++j)
                        mixed[j] += weight * neighbours[k][j];
                }
                NNTC_UNROLL
                for (int i = 0; i < C1; ++i) {
                    NNTC_UNROLL
                    for (int j = 0; j <= i; ++j) {
                        const Float entry = constant(&(*job.coarseForms)[kind][pairIndex(i, j)][m]);
                        diagonal[pairIndex(i, j)] += entry * mass;
                        gradient[i] += entry * mixed[j];
                        if (j < i)
                            gradient[j] += entry * mixed[i];
                    }
                }
            }
        }
        cholesky.factor(diagonal, job.coarseRidge);
        cholesky.forward(gradient);
    }

    Cholesky<C1> cholesky;
    Float step[C1];
    /// L^-1 (gradient + H step)
    Float gradient[C1];
};

/// Richardson's iteration: step -= length * (L L^T)^-1 (g + H step). The host gives it Chebyshev's lengths.
template <int C0, int C1>
NNTC_LANE void coarseIterate(const Job& job, const Place& place) {
    NodeSystem<C0, C1> system(job, place, true);
    system.cholesky.backward(system.gradient);
    NNTC_UNROLL
    for (int j = 0; j < C1; ++j)
        store(place.at(job.nextNodeStep, 1, j), (system.step[j] - job.stepLength * system.gradient[j]) * place.isNode);
}

NNTC_LANE Float nearestByte(const Quantiser& grid, Float value) {
    return floor(nearestIndex(value, grid.lo, grid.levels / (255 * grid.step), grid.levels) * grid.spread);
}

/// Puts the nodes of one of four colours on the grid, each channel making up for those already rounded (Babai's nearest
/// plane). The error that a move adds is |u|^2, with u = L^-1 g + L^T move.
template <int C0, int C1>
NNTC_LANE void coarseRound(const Job& job, const Place& place) {
    const NodeSystem<C0, C1> system(job, place, false);
    const Int colour = (toInt(place.column) & 1) + ((toInt(place.row) & 1) << 1);
    const Float moves = oneIf(toFloat(colour) == float(job.colour)) * place.isNode;
    Float value[C1];
    Float move[C1];
    Float u[C1];
    NNTC_UNROLL
    for (int j = C1 - 1; j >= 0; --j) {
        const Quantiser& grid = job.coarseGrid[j];
        value[j] = load(place.at(job.coarse, 1, j)) + system.step[j];
        u[j] = system.gradient[j];
        NNTC_UNROLL
        for (int k = j + 1; k < C1; ++k)
            u[j] += system.cholesky.at(k, j) * move[k];
        move[j] =
            grid.lo + grid.step * nearestByte(grid, value[j] - u[j] * system.cholesky.inverseDiagonal[j]) - value[j];
        u[j] += system.cholesky.at(j, j) * move[j];
    }
    // Where a channel met the end of its range, those before it can still help.
    NNTC_UNROLL
    for (int j = C1 - 1; j >= 0; --j) {
        const Quantiser& grid = job.coarseGrid[j];
        Float gradient = 0.0f;
        Float curvature = 0.0f;
        NNTC_UNROLL
        for (int k = 0; k <= j; ++k) {
            gradient += system.cholesky.at(j, k) * u[k];
            curvature += system.cholesky.at(j, k) * system.cholesky.at(j, k);
        }
        const Float now = value[j] + move[j];
        const Float further = grid.lo + grid.step * nearestByte(grid, now - gradient / curvature) - now;
        NNTC_UNROLL
        for (int k = 0; k <= j; ++k)
            u[k] += system.cholesky.at(j, k) * further;
        store(place.at(job.nextNodeStep, 1, j), (system.step[j] + (move[j] + further) * moves) * place.isNode);
    }
}

NNTC_LANE void coarseApply(const Job& job, const Place& place, const Team& team) {
    for (int j = team.member; j < job.c1; j += team.size) {
        float* value = place.at(job.coarse, 1, j);
        store(value, load(value) + job.stepLength * load(place.at(job.nodeStep, 1, j)));
    }
}
