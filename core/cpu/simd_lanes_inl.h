// The lanes of kernels_inl.h as Highway vectors. Included once for each instruction set.

#define NNTC_LANE HWY_INLINE
#define NNTC_LANE_CALL HWY_NOINLINE inline
#define NNTC_UNROLL HWY_UNROLL(128)
#define NNTC_ROLLED HWY_UNROLL(1)
#define NNTC_UNROLL_FOR_REGISTERS NNTC_ROLLED
#define NNTC_UNROLL_FOR_LATENCY(times)

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::CappedTag<float, 16>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Mask = hn::Mask<FloatTag>;

constexpr int laneCount = int(hn::MaxLanes(FloatTag()));
constexpr bool hasTeams = false;

template <class Tag>
struct Lanes {
    Lanes() = default;
    NNTC_LANE Lanes(hn::TFromD<Tag> value) : raw(hn::Set(Tag(), value)) {}
    NNTC_LANE Lanes(hn::Vec<Tag> vector) : raw(vector) {}

    hn::Vec<Tag> raw;
};
using Float = Lanes<FloatTag>;
using Int = Lanes<IntTag>;

struct Team {
    static constexpr int member = 0;
    static constexpr int size = 1;

    NNTC_LANE static bool takes() { return true; }
    NNTC_LANE static void meet() {}

    Float* room;
};

// clang-format off
NNTC_LANE Float operator+(Float a, Float b) { return hn::Add(a.raw, b.raw); }
NNTC_LANE Float operator-(Float a, Float b) { return hn::Sub(a.raw, b.raw); }
NNTC_LANE Float operator*(Float a, Float b) { return hn::Mul(a.raw, b.raw); }
NNTC_LANE Float operator/(Float a, Float b) { return hn::Div(a.raw, b.raw); }
NNTC_LANE void operator+=(Float& a, Float b) { a = a + b; }
NNTC_LANE void operator-=(Float& a, Float b) { a = a - b; }
NNTC_LANE void operator*=(Float& a, Float b) { a = a * b; }
NNTC_LANE Mask operator<(Float a, Float b) { return hn::Lt(a.raw, b.raw); }
NNTC_LANE Mask operator>(Float a, Float b) { return hn::Gt(a.raw, b.raw); }
NNTC_LANE Mask operator>=(Float a, Float b) { return hn::Ge(a.raw, b.raw); }
NNTC_LANE Mask operator==(Float a, Float b) { return hn::Eq(a.raw, b.raw); }
NNTC_LANE Mask both(Mask a, Mask b) { return hn::And(a, b); }
NNTC_LANE bool any(Mask mask) { return !hn::AllFalse(FloatTag(), mask); }
NNTC_LANE Float select(Mask mask, Float yes, Float no) { return hn::IfThenElse(mask, yes.raw, no.raw); }
NNTC_LANE Float min(Float a, Float b) { return hn::Min(a.raw, b.raw); }
NNTC_LANE Float max(Float a, Float b) { return hn::Max(a.raw, b.raw); }
NNTC_LANE Float saturate(Float a) { return min(max(a, 0.0f), 1.0f); }
NNTC_LANE Float saturatedMulAdd(Float a, Float b, Float c) { return saturate(a * b + c); }
NNTC_LANE Float floor(Float a) { return hn::Floor(a.raw); }
NNTC_LANE Float round(Float a) { return hn::Round(a.raw); }
NNTC_LANE Float sqrt(Float a) { return hn::Sqrt(a.raw); }

NNTC_LANE Int operator+(Int a, Int b) { return hn::Add(a.raw, b.raw); }
NNTC_LANE Int operator*(Int a, Int b) { return hn::Mul(a.raw, b.raw); }
NNTC_LANE Int operator&(Int a, Int b) { return hn::And(a.raw, b.raw); }
NNTC_LANE Int operator<<(Int a, int bits) { return hn::ShiftLeftSame(a.raw, bits); }
NNTC_LANE Int operator>>(Int a, int bits) { return hn::ShiftRightSame(a.raw, bits); }
NNTC_LANE Int toInt(Float a) { return hn::ConvertTo(IntTag(), a.raw); }
NNTC_LANE Float toFloat(Int a) { return hn::ConvertTo(FloatTag(), a.raw); }

NNTC_LANE Float constant(const float* from) { return *from; }
NNTC_LANE Float load(const float* from) { return hn::LoadU(FloatTag(), from); }
NNTC_LANE Int load(const std::int32_t* from) { return hn::LoadU(IntTag(), from); }
NNTC_LANE void store(float* to, Float value) { hn::StoreU(value.raw, FloatTag(), to); }
NNTC_LANE void store(std::int32_t* to, Int value) { hn::StoreU(value.raw, IntTag(), to); }
NNTC_LANE void storeBits(float* to, Int bits) { store(to, hn::BitCast(FloatTag(), bits.raw)); }
// clang-format on

template <int Count>
NNTC_LANE void constants(const float* from, Float (&values)[Count]) {
    NNTC_UNROLL
    for (int k = 0; k < Count; ++k)
        values[k] = from[k];
}

/// Highway's Iota is made anew in memory at each call.
NNTC_LANE Int laneIndices() {
    static constexpr std::int32_t indices[]{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load(indices);
}

NNTC_LANE Float laneNumbers(int first) {
    return toFloat(laneIndices() + first);
}

NNTC_LANE void storeGroupSum(float* to, int lane, Float value) {
    *to = (lane == 0 ? 0 : *to) + hn::GetLane(hn::SumOfLanes(FloatTag(), value.raw));
}

template <int Count>
NNTC_LANE void storeGroupSums(float* to, int lane, const Float (&values)[Count], float scale) {
    NNTC_ROLLED
    for (int k = 0; k < Count; ++k)
        storeGroupSum(to + k, lane, values[k] * scale);
}

NNTC_LANE void storeGroupMax(float* to, int lane, Float value) {
    const float most = hn::GetLane(hn::MaxOfLanes(FloatTag(), value.raw));
    *to = lane == 0 || most > *to ? most : *to;
}

/// Most links lead to one run of memory, or to two where a row or a group ends. Loads are many times faster than a
/// gather. They reach up to a vector past an array's ends, which the device allows for.
struct Link {
    enum class Runs { One, Two, Many };

    Link() = default;
    NNTC_LANE explicit Link(Int index) : first(hn::GetLane(index.raw)) {
        const IntTag tag;
        shifts = hn::Sub(index.raw, (laneIndices() + first).raw);
        const auto inFirst = hn::Eq(shifts.raw, hn::Zero(tag));
        if (HWY_LIKELY(hn::AllTrue(tag, inFirst)))
            return;
        std::int32_t each[laneCount];
        store(each, shifts);
        secondShift = each[hn::FindFirstTrue(tag, hn::Not(inFirst))];
        runs =
            hn::AllTrue(tag, hn::Or(inFirst, hn::Eq(shifts.raw, hn::Set(tag, secondShift)))) ? Runs::Two : Runs::Many;
    }

    NNTC_LANE Int fromFirst() const { return shifts + laneIndices(); }

    /// From where each lane would be in the first run.
    Int shifts;
    int first;
    int secondShift = 0;
    Runs runs = Runs::One;
};

NNTC_LANE Link operator+(Link link, int offset) {
    link.first += offset;
    return link;
}

template <class T>
NNTC_LANE Lanes<hn::Rebind<T, FloatTag>> gather(const T* array, const Link& link) {
    const hn::Rebind<T, FloatTag> tag;
    const T* first = array + link.first;
    if (HWY_UNLIKELY(link.runs == Link::Runs::Many))
        return hn::GatherIndex(tag, first, link.fromFirst().raw);
    return hn::IfThenElse(hn::RebindMask(tag, hn::Eq(link.shifts.raw, hn::Zero(IntTag()))), hn::LoadU(tag, first),
                          hn::LoadU(tag, first + link.secondShift));
}

NNTC_LANE void scatterWhere(Mask mask, float* array, const Link& link, Float value) {
    float wanted[laneCount];
    float values[laneCount];
    std::int32_t places[laneCount];
    store(wanted, select(mask, 1.0f, 0.0f));
    store(values, value);
    store(places, link.fromFirst());
    for (int lane = 0; lane < laneCount; ++lane)
        if (wanted[lane] > 0)
            array[link.first + places[lane]] = values[lane];
}
