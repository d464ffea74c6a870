#pragma once

#include "job.h"

namespace nntc {

/// Where the arrays that a team shares lie, in floats of one lane. Each starts at a multiple of four.
class TeamRoom {
public:
    int size = 0;

protected:
    static constexpr int padded(int floats) { return (floats + 3) / 4 * 4; }

    constexpr int reserve(bool isNeeded, int floats) {
        const int first = size;
        size += isNeeded ? padded(floats) : 0;
        return first;
    }
};

struct SiteRoom : TeamRoom {
    constexpr SiteRoom(Kernel kernel, int c0, int c1, int outputs) {
        using enum Kernel;
        const bool walks = walksCells(kernel);
        lines = reserve(walks, 4 * siteCount * 3 * c1);
        ofRow = padded(kernel == Measure        ? 2 * outputs
                       : kernel == DecoderSums  ? siteCount * (c0 + c1 + 1)
                       : kernel == FineGradient ? 2 * apronSide * c0
                                                : nodeFields * c1);
        rows = reserve(walks, 4 * ofRow);
    }

    /// Level 1 along each site's line through each row of cells.
    int lines;
    /// What each row of cells leaves, and its length.
    int rows;
    int ofRow;
};

struct TapRoom : TeamRoom {
    constexpr TapRoom(TapKernel kernel, const Job& job) {
        using enum TapKernel;
        const bool isGradient = kernel == FineGradient || kernel == CoarseGradient;
        const bool decodes = kernel == Residuals || kernel == Measure || kernel == DecoderSums;
        const int values = job.tap.taps * job.c0;
        z = reserve(decodes || kernel == CoarseGradient, blockTexels * (decodes ? values : job.tap.productValues));
        c = reserve(decodes || kernel == FineGradient, blockTexels * job.c1);
        roots = reserve(isGradient || (decodes && kernel != Measure), blockTexels * (kindCount + 1));
        filtered = reserve(isGradient, blockTexels * job.outputs);
        errors = reserve(isGradient || kernel == Measure, 2 * (job.outputs + job.outputs % 2));
        gradients = reserve(isGradient, blockTexels * (kernel == FineGradient ? values + values % 2 : job.c1));
        steps = reserve(kernel == DecoderSums || kernel == CoarseGradient, 4 * job.c1);
        factors = reserve(kernel == CoarseGradient, 4 * triangle(job.tap.productValues + 1));
    }

    int z;
    int c;
    int roots;
    int filtered;
    int errors;
    int gradients;
    int steps;
    int factors;
};

/// The most room that a kernel ever needs.
constexpr int mostRoom(TapKernel kernel) {
    Job job{};
    job.c0 = fineLimit;
    job.c1 = coarseLimit;
    job.outputs = outputLimit;
    job.tap.taps = tapLimit;
    job.tap.productValues = tapLimit * fineLimit;
    return TapRoom(kernel, job).size;
}

} // namespace nntc
