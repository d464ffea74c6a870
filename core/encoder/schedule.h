#pragma once

#include "direct_fit.h"
#include "effort.h"
#include "encoder.h"
#include "loaded_source.h"
#include "mip_shares.h"

#include <atomic>
#include <thread>

namespace nntc {

/// A fit on tiles.
struct SampleFit {
    const Sample* sample;
    std::unique_ptr<Solver> solver;
    MipShares shares;
};

/// Orders the solver's steps for one call to the encoder. The decoder is learnt on tiles, where a round is cheap; the
/// whole material then needs only a few rounds, and the passes that pack it.
class Schedule {
public:
    /// `small` is the source's sample on which the fit starts.
    Schedule(const LoadedSource& source, const Sample& small, const Material& material, const Settings& settings,
             const Effort& effort, const Observer& observer, std::stop_token stop);

    /// A fit on tiles, from nothing.
    SampleFit learn();
    /// Carries a fit on tiles on, under this call's weights, from the decoder of `whole`.
    void relearn(SampleFit& tiles, Solver& whole, int rounds);
    /// Rounds a fit on tiles as an asset would be, and returns each map's dB at the base mip.
    LayoutEstimate estimate(SampleFit& tiles);

    /// Starts the whole material from the tiles.
    void spread(const SampleFit& tiles, Solver& whole);
    /// Converges the whole material while it is continuous. The tiles follow each change of its basis.
    void converge(SampleFit& tiles, Solver& whole);
    /// Packs it, with a snapshot after each pass but the last. The sample of a material in bands gets only scores.
    Fit pack(SampleFit& tiles, Solver& whole);
    /// The quickest asset under the present decoder. `isPacked` says that the latents are those of the last one.
    Fit glimpse(SampleFit& tiles, Solver& whole, bool isPacked);
    /// Fits every band to the decoder of the packed sample, or directly if that is better.
    Fit carryToBands(const Fit& onSample, const Solver& sample);

    /// Whether a DirectFit may beat this, judged on tiles.
    bool favoursDirect(const Fit& learnt);
    /// The better of that and a DirectFit, which takes the place of the fit in `whole`.
    Fit betterOrDirect(Fit learnt, Solver& whole);

private:
    SampleFit start(const Sample& sample, MipShares shares);
    /// One of the starting points, and its error after the race.
    std::pair<SampleFit, double> race(int variant);
    SampleFit widen(SampleFit& fit, int rounds, bool isRace = false);
    void settle(Solver& solver, int rounds);
    /// Seeds that race must all keep one objective.
    void descend(Solver& solver, MipShares& shares, int rounds, bool isRace = false);
    /// What `converge` and `pack` did to the sample, with the decoder held.
    void follow(const Solver& sample, Solver& band);
    Fit stored(Solver& whole) const;
    void packDirectly(Solver& solver);
    /// The direct fit on the small sample, if its base mip reaches this many dB at texel centres.
    std::optional<LayoutEstimate> tryDirectly(double least);
    LayoutEstimate measureBase(Solver& solver) const;
    void chooseBases(Solver& solver, Solver* follower);
    void packPass(Solver& solver, int pass, bool refits);
    void advance(const Solver& solver, double rounds);

    const LoadedSource& source_;
    const Sample& small_;
    Asset header_;
    std::vector<double> weights_;
    Settings settings_;
    Effort effort_;
    const Observer& observer_;
    std::stop_token stop_;
    DirectFit direct_;
    /// What the bands must do as the sample did: its limits for `weighWorstSpots` before and during packing, and the
    /// passes that paid.
    std::vector<float> continuousLimits_;
    std::vector<float> packedLimits_;
    int passesKept_ = 0;
    /// In rounds of one group.
    double plannedWork_;
    /// Seeds race on several threads, and only the caller's reports the progress.
    std::thread::id caller_ = std::this_thread::get_id();
    std::atomic<double> doneWork_ = 0;
    std::atomic<double> shownError_ = 1;
};

} // namespace nntc
