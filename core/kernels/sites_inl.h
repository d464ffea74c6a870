// The five sample sites of every texel, grouped by cell: the square between a texel's centre and the centres above and
// to the left of it. All sites of a cell filter the same four taps. Site 0 is the texel's centre.

NNTC_LANE constexpr float siteX(int site) {
    return site == 0 ? 1.0f : site == 1 ? 0.375f : site == 2 ? 0.875f : site == 3 ? 0.125f : 0.625f;
}

NNTC_LANE constexpr float siteY(int site) {
    return site == 0 ? 1.0f : float(2 * site - 1) / 8;
}

/// The tap whose texel a site lies in.
NNTC_LANE constexpr int nearestTap(int site) {
    return int(siteX(site) > 0.5f) + 2 * int(siteY(site) > 0.5f);
}

NNTC_LANE void filterTaps(const Float (&taps)[4], Float (&sites)[siteCount]) {
    const Float across = taps[1] - taps[0];
    const Float down = taps[2] - taps[0];
    const Float twist = taps[3] - taps[2] - across;
    sites[0] = taps[3];
    NNTC_UNROLL
    for (int k = 1; k < siteCount; ++k)
        sites[k] = taps[0] + siteX(k) * across + siteY(k) * down + siteX(k) * siteY(k) * twist;
}

constexpr float targetStep = 1.0f / 65535;

NNTC_LANE Float targetSteps(Int word, int output) {
    return toFloat((word >> (output & 1) * 16) & 0xffff);
}

/// 1 for a source at the low end of its range, and -1 at the high end.
NNTC_LANE Float inwards(Float steps) {
    return oneIf(steps == 0.0f) - oneIf(steps == 65535.0f);
}
