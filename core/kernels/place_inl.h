// Where a lane is, and how it reaches its neighbours.

NNTC_LANE Float clamp(Float value, Float low, Float high) {
    return min(max(value, low), high);
}

NNTC_LANE Float oneIf(Mask holds) {
    return select(holds, 1.0f, 0.0f);
}

/// A coordinate less than one period outside 0..count, brought inside.
NNTC_LANE Float addressed(Float index, int count, bool wraps) {
    const auto period = float(count);
    if (wraps)
        index = index + select(index < 0.0f, period, 0.0f) - select(index >= period, period, 0.0f);
    return clamp(index, 0.0f, period - 1);
}

/// The members that share a block's four rows.
constexpr int membersToRows = hasTeams ? 4 : 1;

/// Stands for the team where one member does all the work.
struct Solo {
    NNTC_LANE static bool takes() { return true; }
};

struct Place {
    NNTC_LANE_CALL Place(const Job& job, int group, int lane)
        : plane(job.planes[job.groups[group].plane]), groupCount(job.groupCount), group(group), lane(lane) {
        const Float along = laneNumbers(lane) + float(job.groups[group].column);
        const Float rowsOn = floor((along + 0.5f) / float(plane.x.blocks));
        const Float ownRow = rowsOn + float(job.groups[group].row);
        column = along - rowsOn * float(plane.x.blocks);
        row = min(ownRow, float(plane.y.blocks - 1));
        isBlock = oneIf(ownRow < float(plane.y.blocks));
        isNode = oneIf(both(column < float(plane.x.nodes), ownRow < float(plane.y.nodes))) *
                 float(plane.firstNode == plane.firstBlock);
    }

    template <class T>
    NNTC_LANE T* channel(T* array, int fields, int index) const {
        return array + std::size_t(index) * groupCount * fields * groupSize;
    }

    /// This lane's own entry.
    template <class T>
    NNTC_LANE T* at(T* array, int fields, int index, int field = 0) const {
        return channel(array, fields, index) + (std::size_t(group) * fields + field) * groupSize + lane;
    }

    /// One of the `count` values that each group leaves for the host.
    NNTC_LANE float* result(float* array, int count, int index) const {
        return array + std::size_t(group) * count + index;
    }

    NNTC_LANE Link block(Float x, Float y, int fields, Float field = 0.0f) const {
        const Int index = toInt(y) * plane.x.blocks + toInt(x) + plane.firstBlock;
        return Link((index >> 5) * (fields * groupSize) + (index & (groupSize - 1)) + (toInt(field) << 5));
    }

    NNTC_LANE Link node(Float x, Float y) const {
        return Link(toInt(addressed(y, plane.y.nodes, plane.y.nodesWrap)) * plane.x.blocks +
                    toInt(addressed(x, plane.x.nodes, plane.x.nodesWrap)) + plane.firstNode);
    }

    Plane plane;
    int groupCount;
    int group;
    int lane;
    Float column;
    Float row;
    /// 1 or 0. Lanes that only fill up a group read the plane's last row and count for nothing.
    Float isBlock;
    Float isNode;
};

NNTC_LANE Float firstNodeOf(const Axis& axis, Float block) {
    return block - select(block >= float(axis.slipFrom), 2.0f, 1.0f);
}

/// The bilinear weights of the outer two of a block's three nodes.
struct Hat {
    Float before;
    Float after;

    NNTC_LANE Float blend(Float first, Float middle, Float last) const {
        return middle + before * (first - middle) + after * (last - middle);
    }
};

/// A block along one axis.
struct Span {
    NNTC_LANE Span(const Axis& axis, Float block, Float isBlock)
        : count(min(float(axis.texels) - block * 4.0f, 4.0f) * isBlock), firstNode(firstNodeOf(axis, block)),
          atClampedStart(oneIf(block == 0.0f) * float(!axis.wraps)), step(axis.nodesPerTexel) {
        origin = (block * 4.0f + 0.5f) * step - 0.5f - firstNode;
        low = axis.nodesWrap ? Float(0.0f) : 0.0f - firstNode;
        high = axis.nodesWrap ? Float(2.0f) : float(axis.nodes - 1) - firstNode;
    }

    /// `offset` is in texels from the centre of the block's first.
    NNTC_LANE Hat hat(float offset) const {
        const Float position = clamp(origin + offset * step, low, high);
        return {max(1.0f - position, 0.0f), max(position - 1.0f, 0.0f)};
    }

    NNTC_LANE Float holds(int texel) const { return oneIf(count > float(texel)); }

    Float count;
    Float firstNode;
    Float atClampedStart;
    float step;
    Float origin;
    Float low;
    Float high;
};

/// A block's extent, and the 3x3 nodes that it reads.
template <int C1>
struct Footprint {
    NNTC_LANE_CALL Footprint(const Job& job, const Place& place)
        : x(place.plane.x, place.column, place.isBlock), y(place.plane.y, place.row, place.isBlock) {
        NNTC_UNROLL
        for (int k = 0; k < 9; ++k) {
            const int down = k / 3;
            const Link link = place.node(x.firstNode + float(k % 3), y.firstNode + float(down));
            NNTC_UNROLL
            for (int j = 0; j < C1; ++j)
                nodes[k][j] = gather(place.channel(job.coarse, 1, j), link);
        }
    }

    /// Level 1 along a line across the block: its value at the middle node, and the rises to the outer two.
    NNTC_LANE void line(float offset, Float (&values)[3][C1]) const {
        const Hat hat = y.hat(offset);
        NNTC_UNROLL
        for (int j = 0; j < C1; ++j) {
            values[1][j] = hat.blend(nodes[1][j], nodes[4][j], nodes[7][j]);
            values[0][j] = hat.blend(nodes[0][j], nodes[3][j], nodes[6][j]) - values[1][j];
            values[2][j] = hat.blend(nodes[2][j], nodes[5][j], nodes[8][j]) - values[1][j];
        }
    }

    NNTC_LANE void point(const Float (&values)[3][C1], float offset, Float (&c)[C1]) const {
        const Hat hat = x.hat(offset);
        NNTC_UNROLL
        for (int j = 0; j < C1; ++j)
            c[j] = values[1][j] + hat.before * values[0][j] + hat.after * values[2][j];
    }

    Span x;
    Span y;
    Float nodes[9][C1];
};
