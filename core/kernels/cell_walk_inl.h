// The decode and its Jacobian at every site of a block.

/// Both latents at a cell's sites, and how much each site counts.
template <int C0, int C1>
struct alignas(std::max<std::size_t>(16, alignof(Float))) Sites {
    Float c[siteCount][C1];
    Float s[siteCount][C0];
    Float weight[siteCount];
};

/// Visits the 16 cells of a block: call `enterRow`, then `enterCell` for each cell of that row. A team shares the rows.
template <int C0, int C1>
struct CellWalk {
    using Lines = Float[siteCount][3][C1];

    NNTC_LANE_CALL CellWalk(const Job& job, const Place& place, const SiteRoom& room, const Team& team)
        : job(job), place(place), footprint(job, place), lines(reinterpret_cast<Lines*>(team.room + room.lines)) {
        const Float leftTexel = addressed(place.column * 4.0f - 1.0f, place.plane.x.texels, place.plane.x.wraps);
        const Float upperTexel = addressed(place.row * 4.0f - 1.0f, place.plane.y.texels, place.plane.y.wraps);
        const Float leftBlock = floor(leftTexel * 0.25f);
        const Float upperBlock = floor(upperTexel * 0.25f);
        const Float leftField = leftTexel - leftBlock * 4.0f;
        const Float upperField = (upperTexel - upperBlock * 4.0f) * 4.0f;
        own = place.block(place.column, place.row, blockTexels);
        left = place.block(leftBlock, place.row, blockTexels, leftField);
        upper = place.block(place.column, upperBlock, blockTexels, upperField);
        corner = place.block(leftBlock, upperBlock, blockTexels, upperField + leftField);
        spot = ownSpot(job, place);
    }

    NNTC_LANE_CALL void enterRow(int y) {
        row = y;
        NNTC_UNROLL
        for (int k = 0; k < siteCount; ++k)
            footprint.line(float(y - 1) + siteY(k), lines[y][k]);
    }

    NNTC_LANE_CALL void enterCell(int x) {
        findTaps(x, row);
        fetchSource(0);
        sampleLatents(x);
    }

    NNTC_LANE void findTaps(int x, int y) {
        NNTC_UNROLL
        for (int k = 0; k < 4; ++k) {
            const int cornerX = x - 1 + k % 2;
            const int cornerY = y - 1 + k / 2;
            const Link link = cornerY < 0 ? (cornerX < 0 ? corner : upper) : (cornerX < 0 ? left : own);
            taps[k] = link + ((cornerY < 0 ? 0 : cornerY * 4) + (cornerX < 0 ? 0 : cornerX)) * groupSize;
        }
    }

    NNTC_LANE void fetchSource(int firstOutput) {
        fetchWords(firstOutput);
        NNTC_UNROLL
        for (int k = 0; k < 4; ++k)
            codes[k] = job.emphasis.words ? gather(job.emphasis.words, taps[k]) : Int(plainWord);
    }

    NNTC_LANE void sampleLatents(int x) {
        NNTC_UNROLL
        for (int i = 0; i < C0; ++i) {
            Float values[4];
            Float sites[siteCount];
            NNTC_UNROLL
            for (int k = 0; k < 4; ++k)
                values[k] = gather(place.channel(job.fine, blockTexels, i), taps[k]);
            filterTaps(values, sites);
            NNTC_UNROLL
            for (int k = 0; k < siteCount; ++k)
                at.s[k][i] = sites[k];
        }
        // Under clamp addressing, the first cells reach outside the image.
        const Float inside = footprint.x.holds(x) * footprint.y.holds(row) * (1.0f / siteCount);
        const Float leftInside = 1.0f - footprint.x.atClampedStart * float(x == 0);
        const Float upperInside = 1.0f - footprint.y.atClampedStart * float(row == 0);
        NNTC_UNROLL
        for (int k = 0; k < siteCount; ++k) {
            footprint.point(lines[row][k], float(x - 1) + siteX(k), at.c[k]);
            const Float across = siteX(k) < 0.5f ? inside * leftInside : inside;
            at.weight[k] = siteY(k) < 0.5f ? across * upperInside : across;
        }
    }

    NNTC_LANE void fetchWords(int output) {
        NNTC_UNROLL
        for (int k = 0; k < 4; ++k)
            words[k] = gather(place.channel(job.target, blockTexels, output / 2), taps[k]);
    }

    /// `scale` times a kind's weight at each site.
    NNTC_LANE void emphasis(int kind, float scale, Float (&sites)[siteCount]) const {
        NNTC_UNROLL
        for (int k = 0; k < siteCount; ++k)
            sites[k] = kind == colourKind ? spot * spot * scale : Float(scale);
        if (!job.emphasis.words)
            return;
        NNTC_UNROLL
        for (int k = 0; k < siteCount; ++k) {
            const Float root = rootWeight(job, kind, codes[nearestTap(k)], spot);
            sites[k] = root * root * scale;
        }
    }

    /// Outputs are taken in order, and their words are fetched ahead, which hides a GPU's wait for memory. Returns what
    /// the output's margin adds to its decode in this cell.
    NNTC_LANE Float sampleTarget(int output, Float (&sites)[siteCount]) {
        Float values[4];
        NNTC_UNROLL
        for (int k = 0; k < 4; ++k)
            values[k] = targetSteps(words[k], output);
        if (output % 2 == 1 && output + 1 < job.outputs)
            fetchWords(output + 1);
        filterTaps(values, sites);
        const float margin = job.emphasis.margin[output];
        return margin > 0 ? inwards((values[0] + values[1] + values[2] + values[3]) * 0.25f) * margin : Float(0.0f);
    }

    /// Turns the target at each site into e = (1, s)^T W (1, c) - target, and gives that output's row of J: W (1, c)
    /// for level 0, or W^T (1, s) for level 1. The sites go side by side, so that no sum waits for its last term.
    template <bool ByFine>
    NNTC_LANE void subtractFromDecode(int output, Float shift, Float (&errors)[siteCount],
                                      Float (&jacobian)[ByFine ? C0 : C1][siteCount]) const {
        const float* matrix = job.decoder + output * decoderStride(C0, C1);
        Float values[siteCount];
        NNTC_UNROLL
        for (int a = 0; a <= (ByFine ? C0 : C1); ++a) {
            Float partial[siteCount];
            NNTC_UNROLL
            for (int b = 0; b <= (ByFine ? C1 : C0); ++b) {
                const Float entry = matrix[ByFine ? a * (C1 + 1) + b : b * (C1 + 1) + a];
                const Float first = a == 0 ? entry + shift : entry;
                NNTC_UNROLL
                for (int k = 0; k < siteCount; ++k)
                    partial[k] = b == 0 ? first : partial[k] + entry * (ByFine ? at.c[k][b - 1] : at.s[k][b - 1]);
            }
            NNTC_UNROLL
            for (int k = 0; k < siteCount; ++k) {
                if (a > 0)
                    jacobian[a - 1][k] = partial[k];
                const Float factor = a == 0 ? Float(1.0f) : ByFine ? at.s[k][a - 1] : at.c[k][a - 1];
                values[k] = a == 0                   ? partial[k]
                            : a < (ByFine ? C0 : C1) ? values[k] + partial[k] * factor
                                                     : saturatedMulAdd(partial[k], factor, values[k]);
            }
        }
        NNTC_UNROLL
        for (int k = 0; k < siteCount; ++k)
            errors[k] = values[k] - errors[k] * targetStep;
    }

    NNTC_LANE void residuals(int output, bool withMargin, Float (&errors)[siteCount]) {
        Float jacobian[C0][siteCount];
        subtractFromDecode<true>(output, sampleTarget(output, errors) * float(withMargin), errors, jacobian);
    }

    /// g = J^T D e at each site. A clamped output is not charged for its overshoot.
    template <bool ByFine>
    NNTC_LANE void gradients(Float (&gradient)[siteCount][ByFine ? C0 : C1]) {
        constexpr int channels = ByFine ? C0 : C1;
        NNTC_UNROLL
        for (int k = 0; k < siteCount * channels; ++k)
            gradient[k / channels][k % channels] = 0.0f;
        // Were there a test before the first output, a GPU would not fetch its words until then.
        int output = 0;
        NNTC_UNROLL_FOR_LATENCY(2)
        do {
            Float errors[siteCount];
            Float weights[siteCount];
            Float jacobian[channels][siteCount];
            emphasis(job.emphasis.kind[output], job.outputWeight[output], weights);
            subtractFromDecode<ByFine>(output, sampleTarget(output, errors), errors, jacobian);
            NNTC_UNROLL
            for (int k = 0; k < siteCount; ++k)
                errors[k] *= weights[k];
            NNTC_UNROLL
            for (int k = 0; k < siteCount * channels; ++k)
                gradient[k % siteCount][k / siteCount] +=
                    errors[k % siteCount] * jacobian[k / siteCount][k % siteCount];
        } while (++output < job.outputs);
        NNTC_UNROLL
        for (int k = 0; k < siteCount * channels; ++k)
            gradient[k / channels][k % channels] *= at.weight[k / channels];
    }

    const Job& job;
    const Place& place;
    Footprint<C1> footprint;
    Lines* lines;
    Link own;
    Link left;
    Link upper;
    Link corner;
    int row = 0;
    Link taps[4];
    Int words[4];
    Int codes[4];
    Float spot;
    Sites<C0, C1> at;
};
