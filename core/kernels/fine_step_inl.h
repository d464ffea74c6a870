// Level 0 inside one block. Its Hessian is modelled as H[p][q] = K[p][q] L[p] L[q]^T: K is how far the sites of texels
// p and q overlap, and L L^T is the decoder's sensitivity at a texel. In u = L^T step, every channel then sees only K.

NNTC_LANE void overlapLine(Float* v, int stride) {
    const Float a = v[0], b = v[stride], c = v[2 * stride], d = v[3 * stride];
    v[0] = overlapCentre * a + overlapSide * b;
    v[stride] = overlapCentre * b + overlapSide * (a + c);
    v[2 * stride] = overlapCentre * c + overlapSide * (b + d);
    v[3 * stride] = overlapCentre * d + overlapSide * c;
}

/// v = K v
NNTC_LANE_CALL void applyOverlap(Float (&v)[blockTexels]) {
    NNTC_UNROLL
    for (int k = 0; k < 4; ++k)
        overlapLine(v + 4 * k, 1);
    NNTC_UNROLL
    for (int k = 0; k < 4; ++k)
        overlapLine(v + k, 4);
}

/// K, as block_channel_inl.h uses it.
struct SiteOverlap {
    static constexpr float centre = overlapCentre * overlapCentre;

    NNTC_LANE void apply(Float (&v)[blockTexels]) const { applyOverlap(v); }

    NNTC_LANE void addColumn(int p, Float scale, Float (&v)[blockTexels]) const {
        NNTC_UNROLL
        for (int k = 0; k < 9; ++k) {
            const int x = p % 4 + k % 3 - 1;
            const int y = p / 4 + k / 3 - 1;
            if (x >= 0 && x < 4 && y >= 0 && y < 4)
                v[y * 4 + x] +=
                    (k % 3 == 1 ? overlapCentre : overlapSide) * (k / 3 == 1 ? overlapCentre : overlapSide) * scale;
        }
    }
};

/// The line is symmetric, so its even and odd halves are two systems of two unknowns.
NNTC_LANE void solveLine(Float* v, int stride, float end) {
    Float outer[2];
    Float inner[2];
    NNTC_UNROLL
    for (int half = 0; half < 2; ++half) {
        const float sign = half ? -1.0f : 1.0f;
        const float middle = overlapCentre + sign * overlapSide;
        const float scale = 0.5f / (end * middle - overlapSide * overlapSide);
        const Float a = v[0] + sign * v[3 * stride];
        const Float b = v[stride] + sign * v[2 * stride];
        outer[half] = scale * middle * a - scale * overlapSide * b;
        inner[half] = scale * end * b - scale * overlapSide * a;
    }
    v[0] = outer[0] + outer[1];
    v[stride] = inner[0] + inner[1];
    v[2 * stride] = inner[0] - inner[1];
    v[3 * stride] = outer[0] - outer[1];
}

/// v = K^-1 v, with `end` as the diagonal at the block's edges.
NNTC_LANE void solveOverlap(Float (&v)[blockTexels], float end) {
    NNTC_UNROLL
    for (int k = 0; k < 4; ++k)
        solveLine(v + 4 * k, 1, end);
    NNTC_UNROLL
    for (int k = 0; k < 4; ++k)
        solveLine(v + k, 4, end);
}

template <int C0>
struct BlockModel {
    /// Adds one kind's part, with its weight in each quarter. The block's mean is mixed in, since a texel's sites reach
    /// places where its own sensitivity is no bound.
    template <int C1>
    NNTC_LANE static void addSensitivity(const Job& job, const Footprint<C1>& footprint, int kind,
                                         const Float (&weights)[4], Float (&sensitivity)[blockTexels][triangle(C0)]) {
        constexpr float meanShare = 0.1f;
        const auto& form = (*job.fineForms)[kind];
        Float mean[triangle(C0)] = {};
        NNTC_UNROLL_FOR_REGISTERS
        for (int y = 0; y < 4; ++y) {
            Float line[3][C1];
            footprint.line(float(y), line);
            NNTC_UNROLL_FOR_REGISTERS
            for (int x = 0; x < 4; ++x) {
                Float c[C1];
                Float products[triangle(C1 + 1)];
                footprint.point(line, float(x), c);
                pairProducts(c, products);
                NNTC_UNROLL
                for (int e = 0; e < pairsOf<C0>; ++e) {
                    Float sum = constant(&form[e][0]);
                    NNTC_UNROLL
                    for (int m = 1; m < pairsOf<C1 + 1>; ++m)
                        sum += constant(&form[e][m]) * products[m];
                    sensitivity[y * 4 + x][e] += sum * (1 - meanShare) * weights[quarterOf(y * 4 + x)];
                    mean[e] += sum * (meanShare / blockTexels);
                }
            }
        }
        NNTC_UNROLL_FOR_REGISTERS
        for (int p = 0; p < blockTexels; ++p) {
            NNTC_UNROLL
            for (int e = 0; e < pairsOf<C0>; ++e)
                sensitivity[p][e] += mean[e] * weights[quarterOf(p)];
        }
    }

    template <int C1>
    NNTC_LANE_CALL BlockModel(const Job& job, const Place& place, const Footprint<C1>& footprint) {
        const HessianWeights<4> weights = quarterWeights(job, place);
        Float sensitivity[blockTexels][triangle(C0)] = {};
        NNTC_ROLLED
        for (int kind = 0; kind < kindCount; ++kind)
            if (weights.uses(kind))
                addSensitivity(job, footprint, kind, weights.of[kind], sensitivity);
        NNTC_UNROLL_FOR_REGISTERS
        for (int i = 0; i < C0; ++i)
            gatherFineGradient(job, place, footprint.x, footprint.y, i, gradient[i]);
        NNTC_UNROLL_FOR_REGISTERS
        for (int p = 0; p < blockTexels; ++p) {
            inside[p] = footprint.x.holds(p % 4) * footprint.y.holds(p / 4);
            cholesky[p].factor(sensitivity[p], job.fineRidge);
            Float v[C0];
            NNTC_UNROLL
            for (int i = 0; i < C0; ++i)
                v[i] = gradient[i][p];
            cholesky[p].forward(v);
            NNTC_UNROLL
            for (int i = 0; i < C0; ++i)
                gradient[i][p] = v[i];
        }
    }

    Cholesky<C0> cholesky[blockTexels];
    /// L^-1 gradient
    Float gradient[C0][blockTexels];
    Float inside[blockTexels];
};

/// step = -L^-T K^-1 L^-1 g in every block at once. The overlap with other blocks is moved onto the diagonal, so it
/// cannot overshoot: the l1 block-Jacobi smoother of Baker, Falgout, Kolev and Yang (2011).
template <int C0, int C1>
NNTC_LANE void fineStep(const Job& job, const Place& place) {
    const Footprint<C1> footprint(job, place);
    BlockModel<C0> model(job, place, footprint);
    NNTC_UNROLL_FOR_REGISTERS
    for (int i = 0; i < C0; ++i)
        solveOverlap(model.gradient[i], overlapCentre + overlapSide);
    // A block that the border cuts has its edge where the model does not expect one.
    const Float length =
        job.stepLength * select(footprint.x.count < 4.0f, 0.75f, 1.0f) * select(footprint.y.count < 4.0f, 0.75f, 1.0f);
    NNTC_UNROLL_FOR_REGISTERS
    for (int p = 0; p < blockTexels; ++p) {
        Float step[C0];
        NNTC_UNROLL
        for (int i = 0; i < C0; ++i)
            step[i] = model.gradient[i][p] * length * model.inside[p];
        model.cholesky[p].backward(step);
        NNTC_UNROLL
        for (int i = 0; i < C0; ++i)
            model.gradient[i][p] = load(place.at(job.fine, blockTexels, i, p)) - step[i];
    }
    // A store among the loads would make each wait for the last.
    NNTC_UNROLL
    for (int k = 0; k < C0 * blockTexels; ++k)
        store(place.at(job.fine, blockTexels, k / blockTexels, k % blockTexels),
              model.gradient[k / blockTexels][k % blockTexels]);
}
