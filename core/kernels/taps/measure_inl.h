// The error as a GPU would show it, site by site.

/// A site lies up to a texel above and to the left of a centre, and its taps a texel further.
constexpr int reachSide = patchSide + 1;

/// The texels from -2 to 4 along each axis.
struct Reach {
    NNTC_LANE_CALL explicit Reach(const Place& place) {
        Float blocks[2][reachSide];
        Float fields[2][reachSide];
        NNTC_UNROLL_FOR_REGISTERS
        for (int k = 0; k < 2 * reachSide; ++k) {
            const Axis& axis = k % 2 == 0 ? place.plane.x : place.plane.y;
            const int offset = k / 2 - 2;
            const Float index = min((k % 2 == 0 ? place.column : place.row) * 4.0f + float(offset), float(axis.texels));
            const Float texel = addressed(index, axis.texels, axis.wraps);
            blocks[k % 2][k / 2] = floor(texel * 0.25f);
            fields[k % 2][k / 2] = texel - blocks[k % 2][k / 2] * 4.0f;
        }
        NNTC_UNROLL_FOR_REGISTERS
        for (int k = 0; k < reachSide * reachSide; ++k)
            links[k] = place.block(blocks[0][k % reachSide], blocks[1][k / reachSide], blockTexels,
                                   fields[0][k % reachSide] + fields[1][k / reachSide] * 4.0f);
    }

    Link links[reachSide * reachSide];
};

/// Bilinear, between a value and those before it and `stride` before it.
NNTC_LANE Float atSite(const Float* last, int stride, int site) {
    const Float upper = last[-stride - 1] + siteX(site) * (last[-stride] - last[-stride - 1]);
    const Float lower = last[-1] + siteX(site) * (last[0] - last[-1]);
    return upper + siteY(site) * (lower - upper);
}

/// For each output, the squared error at the centres of seen texels, and that at all sites.
NNTC_LANE void measureTaps(const Job& job, const Place& place, Team& team) {
    const TapRoom room(TapKernel::Measure, job);
    const Extent extent(place);
    const Reach reach(place);
    Texels* z = texelsAt(team, room.z);
    Texels* c = texelsAt(team, room.c);
    auto* sums = reinterpret_cast<Float(*)[2]>(team.room + room.errors);
    if (team.takes())
        for (int output = 0; output < 2 * outputPairs(job); ++output)
            sums[output][0] = sums[output][1] = 0.0f;

    const int sites = place.group < job.tap.siteGroups && place.group % job.tap.siteStride == 0 ? siteCount : 1;
    NNTC_ROLLED
    for (int site = 0; site < sites; ++site) {
        NNTC_ROLLED
        for (int i = 0; i < job.c0; ++i) {
            if (!team.takes())
                continue;
            Float fine[reachSide * reachSide];
            NNTC_UNROLL_FOR_REGISTERS
            for (int k = 0; k < reachSide * reachSide; ++k)
                fine[k] = gather(place.channel(job.fine, blockTexels, i), reach.links[k]);
            Patch patch;
            NNTC_UNROLL_FOR_REGISTERS
            for (int y = 0; y < patchSide; ++y)
                for (int x = 0; x < patchSide; ++x)
                    patch[y * patchSide + x] = atSite(&fine[(y + 1) * reachSide + x + 1], reachSide, site);
            tapPatch(job, patch, i, job.tap.taps, z);
        }
        readCoarse<4>(job, place, extent, siteX(site) - 1, siteY(site) - 1, 1, team, c);
        team.meet();
        Texels counted;
        countedTexels(place, extent, counted);
        // Under clamp addressing, the first cells reach outside the image.
        for (int k = 0; k < 4; ++k) {
            counted[4 * k] *= 1.0f - extent.x.atClampedStart * float(siteX(site) < 0.5f);
            counted[k] *= 1.0f - extent.y.atClampedStart * float(siteY(site) < 0.5f);
        }

        Texels seen;
        const int owner = (1 + nearestTap(site) / 2) * reachSide + 1 + nearestTap(site) % 2;
        for (int p = 0; job.emphasis.words && p < blockTexels; ++p)
            seen[p] = counted[p] * seenIn(gather(job.emphasis.words, reach.links[owner + p / 4 * reachSide + p % 4]));
        NNTC_ROLLED
        for (int pair = 0; pair < outputPairs(job); ++pair) {
            if (!team.takes())
                continue;
            Float target[2][apronFields];
            NNTC_UNROLL
            for (int k = 0; k < apronFields; ++k) {
                const Int word = gather(place.channel(job.target, blockTexels, pair),
                                        reach.links[(k / apronSide + 1) * reachSide + k % apronSide + 1]);
                target[0][k] = targetSteps(word, 0);
                target[1][k] = targetSteps(word, 1);
            }
            NNTC_UNROLL_FOR_REGISTERS
            for (int row = 0; row < 4; ++row) {
                RowPair out;
                decodeRow(job, z, c, pair, row, out);
                NNTC_UNROLL
                for (int half = 0; half < 2; ++half) {
                    const bool isMasked = job.emphasis.words && job.emphasis.kind[2 * pair + half] != opacityKind;
                    Float squares = 0.0f;
                    NNTC_UNROLL
                    for (int x = 0; x < 4; ++x) {
                        const Float wanted = atSite(&target[half][(row + 1) * apronSide + x + 1], apronSide, site);
                        const Float error = saturate(out[half][x]) - wanted * targetStep;
                        squares += error * error * (isMasked ? seen[4 * row + x] : counted[4 * row + x]);
                    }
                    sums[2 * pair + half][0] += squares * float(site == 0);
                    sums[2 * pair + half][1] += squares * (1.0f / float(sites));
                }
            }
        }
        team.meet();
    }
    storeErrors(job, place, team, sums);
}
