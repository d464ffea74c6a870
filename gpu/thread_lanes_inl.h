// The lanes of kernels_inl.h as CUDA threads. A thread block is one group's team, and each row of it a member.

#define NNTC_LANE __device__ __forceinline__
#define NNTC_LANE_CALL __device__ __forceinline__
#define NNTC_UNROLL _Pragma("unroll")
#define NNTC_ROLLED _Pragma("unroll 1")
#define NNTC_UNROLL_FOR_REGISTERS NNTC_UNROLL
#define NNTC_PRAGMA(words) _Pragma(#words)
#define NNTC_UNROLL_FOR_LATENCY(times) NNTC_PRAGMA(unroll times)

using Float = float;
using Int = int;
using Mask = bool;
using Link = int;

constexpr bool hasTeams = true;

struct Team {
    /// The shuffle tells the compiler that a whole warp is one member, whose branches and constants are then uniform.
    NNTC_LANE Team(int roomSize, bool hasWholeWarps)
        : member(hasWholeWarps ? __shfl_sync(~0U, threadIdx.y, 0) : threadIdx.y) {
        __builtin_assume(member >= 0 && member < groupSize);
        extern __shared__ float4 rooms[];
        room = &rooms[threadIdx.x * roomStride(roomSize)].x;
    }

    NNTC_LANE bool takes() {
        const bool isOwn = waiting == 0;
        waiting = (isOwn ? size : waiting) - 1;
        return isOwn;
    }

    NNTC_LANE void meet() {
        __syncthreads();
        waiting = member;
    }

    int member;
    int size = blockDim.y;
    /// The pieces of work before this member's next.
    int waiting = member;
    float* room;
};

/// Also in a group that `launchTeams` has split.
NNTC_LANE int ownLane() {
    return blockIdx.y * blockDim.x + threadIdx.x;
}

// clang-format off
NNTC_LANE bool both(bool a, bool b) { return a && b; }
NNTC_LANE bool any(bool mask) { return mask; }
NNTC_LANE float select(bool mask, float yes, float no) { return mask ? yes : no; }
NNTC_LANE float min(float a, float b) { return fminf(a, b); }
NNTC_LANE float max(float a, float b) { return fmaxf(a, b); }
NNTC_LANE float saturate(float a) { return __saturatef(a); }
NNTC_LANE float floor(float a) { return floorf(a); }
NNTC_LANE float round(float a) { return rintf(a); }
NNTC_LANE float sqrt(float a) { return sqrtf(a); }
NNTC_LANE int toInt(float a) { return int(a); }
NNTC_LANE float toFloat(int a) { return float(a); }
NNTC_LANE float constant(const float* from) { return __ldg(from); }
NNTC_LANE float laneNumbers(int lane) { return float(lane); }

template <class T> NNTC_LANE T load(const T* from) { return *from; }
NNTC_LANE void store(float* to, float value) { *to = value; }
NNTC_LANE void store(int* to, int value) { *to = value; }
NNTC_LANE void scatterWhere(bool mask, float* array, int link, float value) { if (mask) array[link] = value; }
NNTC_LANE void storeBits(float* to, int bits) { *to = __int_as_float(bits); }
// clang-format on

/// One instruction, which the compiler does not find by itself.
NNTC_LANE float saturatedMulAdd(float a, float b, float c) {
    float result;
    asm("fma.rn.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(result) : "f"(a), "f"(b), "f"(c));
    return result;
}

template <class T>
NNTC_LANE T gather(const T* array, int link) {
    // Hides how the channel was found, or each address would be worked out anew in 64 bits.
    asm("" : "+l"(array));
    return __ldg(array + unsigned(link));
}

template <int Count>
NNTC_LANE void constants(const float* from, float (&values)[Count]) {
    using Piece = std::conditional_t<Count == 2, float2, float4>;
    NNTC_UNROLL
    for (int first = 0; first < Count; first += sizeof(Piece) / sizeof(float)) {
        const Piece piece = __ldg(reinterpret_cast<const Piece*>(from + first));
        values[first] = piece.x;
        values[first + 1] = piece.y;
        if constexpr (Count > 2) {
            values[first + 2] = piece.z;
            values[first + 3] = piece.w;
        }
    }
}

NNTC_LANE void storeGroupSum(float* to, int lane, float value) {
    NNTC_UNROLL
    for (int distance = groupSize / 2; distance > 0; distance /= 2)
        value += __shfl_xor_sync(~0U, value, distance);
    if (lane == 0)
        *to = value;
}

/// At each step a lane hands half of its sums to another, so sixteen take sixteen shuffles, and not eighty.
template <int Count>
NNTC_LANE void storeGroupSums(float* to, int lane, const float (&values)[Count], float scale) {
    constexpr int batch = groupSize / 2;
    NNTC_UNROLL
    for (int first = 0; first < Count; first += batch) {
        float sums[batch];
        NNTC_UNROLL
        for (int k = 0; k < batch; ++k)
            sums[k] = first + k < Count ? values[first + k] : 0;
        NNTC_UNROLL
        for (int step = 1; step <= 4; ++step) {
            const int half = batch >> step;
            const bool isUpper = (lane & half) != 0;
            NNTC_UNROLL
            for (int k = 0; k < batch / 2; ++k)
                if (k < half)
                    sums[k] = (isUpper ? sums[k + half] : sums[k]) +
                              __shfl_xor_sync(~0U, isUpper ? sums[k] : sums[k + half], half);
        }
        sums[0] += __shfl_xor_sync(~0U, sums[0], batch);
        if (lane < batch && first + lane < Count)
            to[first + lane] = sums[0] * scale;
    }
}

NNTC_LANE void storeGroupMax(float* to, int lane, float value) {
    NNTC_UNROLL
    for (int distance = groupSize / 2; distance > 0; distance /= 2)
        value = max(value, __shfl_xor_sync(~0U, value, distance));
    if (lane == 0)
        *to = value;
}
