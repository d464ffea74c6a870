// Matrices whose size only the job knows. A symmetric or triangular one is packed in the order of `pairIndex`.

/// Replaces a matrix with its Cholesky factor. Rounding could make a pivot negative, so each keeps a part of its
/// diagonal.
NNTC_LANE_CALL void factorPacked(Float* matrix, int size, Float* inverseDiagonal) {
    for (int i = 0; i < size; ++i) {
        Float* row = matrix + triangle(i);
        for (int j = 0; j <= i; ++j) {
            Float rest = row[j];
            for (int k = 0; k < j; ++k)
                rest -= row[k] * matrix[triangle(j) + k];
            row[j] = j < i ? rest * inverseDiagonal[j] : sqrt(max(max(rest, row[i] * 1e-5f), 1e-20f));
        }
        inverseDiagonal[i] = 1.0f / row[i];
    }
}

/// sum += table^T v, for a 16x16 table.
NNTC_LANE_CALL void addTableProduct(const float* table, const Texels& v, Texels& sum) {
    NNTC_UNROLL_FOR_REGISTERS
    for (int first = 0; first < blockTexels; first += 8) {
        Float sums[8];
        NNTC_UNROLL
        for (int k = 0; k < 8; ++k)
            sums[k] = sum[first + k];
        NNTC_UNROLL_FOR_REGISTERS
        for (int q = 0; q < blockTexels; ++q) {
            Float row[8];
            constants(table + q * blockTexels + first, row);
            NNTC_UNROLL
            for (int k = 0; k < 8; ++k)
                sums[k] += row[k] * v[q];
        }
        NNTC_UNROLL
        for (int k = 0; k < 8; ++k)
            sum[first + k] = sums[k];
    }
}

NNTC_LANE const float* tableAt(const float* tables, int index) {
    return tables + index * blockTexels * blockTexels;
}

/// A table with a diagonal of 1, as block_channel_inl.h uses it.
struct TableOverlap {
    static constexpr float centre = 1;

    NNTC_LANE void apply(Texels& v) const {
        Texels product = {};
        addTableProduct(table, v, product);
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p)
            v[p] = product[p];
    }

    NNTC_LANE void addColumn(int p, Float scale, Texels& v) const {
        Texels column;
        constants(table + p * blockTexels, column);
        NNTC_UNROLL
        for (int q = 0; q < blockTexels; ++q)
            v[q] += column[q] * scale;
    }

    const float* table;
};
