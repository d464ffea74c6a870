// Level 1 in blocks of 4x4 nodes. Here the job's planes have a texel for each node, and a lane is such a block.

struct NodeBlock {
    static constexpr int limit = coarseLimit;
    static constexpr bool isCoupled = false;

    NNTC_LANE_CALL NodeBlock(const Job& job, const Place& place) : job(job), extent(place) {
        const Plane& nodes = job.tap.nodePlanes[job.groups[place.group].plane];
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p) {
            const int down = p / 4;
            const Float column = min(place.column * 4.0f + float(p % 4), float(nodes.x.nodes - 1));
            const Float row = min(place.row * 4.0f + float(down), float(nodes.y.nodes - 1));
            links[p] = Link(toInt(row) * nodes.x.blocks + toInt(column) + nodes.firstNode);
        }
    }

    NNTC_LANE_CALL void read(const float* array, int channel, Texels& values) const {
        NNTC_UNROLL
        for (int p = 0; p < blockTexels; ++p)
            values[p] = gather(array + std::size_t(channel) * job.tap.nodeCount, links[p]);
    }

    NNTC_LANE_CALL void write(float* array, int channel, const Texels& values) const {
        NNTC_UNROLL_FOR_REGISTERS
        for (int p = 0; p < blockTexels; ++p)
            scatterWhere(extent.inside[p] > 0.0f, array + std::size_t(channel) * job.tap.nodeCount, links[p],
                         values[p]);
    }

    NNTC_LANE void readRow(int i, Texels* row) const {
        for (int k = 0; k <= i; ++k) {
            read(job.tap.nodeCholesky, triangle(i) + k, row[k]);
            multiply(row[k], extent.inside, row[k]);
        }
    }

    const Job& job;
    Extent extent;
    Link links[blockTexels];
};

NNTC_LANE void storeNodeDeviations(const Job& job, const Place& place, Team& team) {
    if (!any(place.isBlock > 0.0f))
        return;
    const NodeBlock block(job, place);
    for (int j = 0; j < job.c1; ++j) {
        if (!team.takes())
            continue;
        Texels values;
        block.read(job.coarse, j, values);
        block.extent.centre(values);
        block.write(job.tap.nodeDeviation, j, values);
    }
}

NNTC_LANE void packNodes(const Job& job, const Place& place) {
    if (!any(place.isBlock > 0.0f))
        return;
    const NodeBlock block(job, place);
    LevelPacker<NodeBlock>::State state;
    for (int j = 0; j < job.c1; ++j) {
        BlockChannel& codes = state.channels[j];
        codes.low = load(place.at(job.tap.coarseEndpoints, 2, j, 0));
        codes.high = load(place.at(job.tap.coarseEndpoints, 2, j, 1));
        block.read(job.coarse, j, codes.values);
        block.read(job.nodeGradient, j, state.gradient[j]);
        multiply(state.gradient[j], block.extent.inside, state.gradient[j]);
        for (int p = 0; p < blockTexels; ++p)
            codes.values[p] = byteOf(job.coarseGrid[j], codes.values[p]);
    }
    LevelPacker<NodeBlock>{block, job.tap.coarse, job.coarseGrid, job.pack, job.c1}.pack(state);
    for (int j = 0; j < job.c1; ++j) {
        BlockChannel& codes = state.channels[j];
        store(place.at(job.tap.coarseEndpoints, 2, j, 0), codes.low);
        store(place.at(job.tap.coarseEndpoints, 2, j, 1), codes.high);
        for (int p = 0; p < blockTexels; ++p)
            codes.values[p] = valueOf(job.coarseGrid[j], codes.values[p]);
        block.write(job.coarse, j, codes.values);
    }
}

/// The stored bits, as two planes of words for each channel.
NNTC_LANE void emitNodes(const Job& job, const Place& place, Team& team) {
    if (!any(place.isBlock > 0.0f))
        return;
    const NodeBlock block(job, place);
    for (int j = 0; j < job.c1; ++j) {
        if (!team.takes())
            continue;
        Texels values;
        block.read(job.coarse, j, values);
        emitBlock(job.coarseGrid[j], load(place.at(job.tap.coarseEndpoints, 2, j, 0)),
                  load(place.at(job.tap.coarseEndpoints, 2, j, 1)), values, place.at(job.results, 1, 2 * j),
                  place.at(job.results, 1, 2 * j + 1));
    }
}
