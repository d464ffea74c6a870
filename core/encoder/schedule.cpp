#include "schedule.h"

#include "basis.h"
#include "counted_mean.h"
#include "fit_merit.h"
#include "pacing.h"
#include "parallel.h"
#include "ranges.h"
#include "stored_fit.h"
#include "worst_spots.h"

#include <cmath>

namespace nntc {
namespace {

/// The part of level 1's rounding within level 0's reach that a tapped fit leaves to it.
constexpr double absorbedInPacking = 0.7;

/// With taps, each place judges its step by the move that it is carried along, so there is always a little.
constexpr double leastTappedMomentum = 0.05;

/// Rounds that bring the large sample to a decoder.
constexpr int widenRounds = 3;
/// Rounds between two looks at the mips' shares, and the part by which the error must fall in them.
constexpr int sharePeriod = 8;
constexpr double worthwhileFall = 3e-4;

/// After a `measure`. Returns the limits of `weighWorstSpots`.
std::vector<float> reweigh(Solver& solver) {
    weighFlatNormals(solver);
    return weighWorstSpots(solver);
}

} // namespace

Schedule::Schedule(const LoadedSource& source, const Sample& small, const Material& material, const Settings& settings,
                   const Effort& effort, const Observer& observer, std::stop_token stop)
    : source_(source), small_(small), header_(source.header(material)),
      weights_(outputWeights(header_.maps, source.whole().outputs)), settings_(settings), effort_(effort),
      observer_(observer), stop_(std::move(stop)), direct_(source.large, shapeFor(settings), weights_) {
    const auto groups = [](const Target& target) { return double(target.grid.groups.size()); };
    const auto widened = [](int rounds) { return rounds > 0 ? rounds + widenRounds * latentRoundCost : 0; };
    plannedWork_ =
        groups(small.target) * (effort.seeds * (latentRoundCost + effort.raceRounds) + effort.smallRounds) +
        groups(source.large.target) * (effort.seeds * widened(effort.trialRounds) + widened(effort.largeRounds)) +
        groups(source.whole()) *
            (effort.latentRounds * latentRoundCost + effort.wholeRounds + effort.packs * packPassCost);
    for (const BlockGrid& band : source.bands ? source.bands->grids(settings.layout()) : std::vector<BlockGrid>())
        plannedWork_ += double(band.groups.size()) *
                        ((effort.latentRounds + effort.bandRounds()) * latentRoundCost + effort.packs * packPassCost);
}

void Schedule::advance(const Solver& solver, double rounds) {
    doneWork_ += rounds * solver.job().groupCount;
    if (observer_.progress && std::this_thread::get_id() == caller_)
        observer_.progress({std::min(doneWork_ / plannedWork_, 1.0), squareToPsnr(shownError_)});
}

SampleFit Schedule::start(const Sample& sample, MipShares shares) {
    SampleFit fit{&sample, Solver::make(sample.target, shapeFor(settings_)), std::move(shares)};
    fit.solver->setTask(weights_, stop_);
    fit.solver->setShares(fit.shares.shares());
    return fit;
}

/// Brings fresh latents to a decoder that is held.
void Schedule::settle(Solver& solver, int rounds) {
    const bool isTapped = solver.shape().isTapped();
    if (isTapped)
        solver.extrapolate(0);
    // Emphasis shortens the steps beside a heavy texel, so the long first ones do without.
    solver.useEmphasis(false);
    solver.stepFine();
    for (int round = 0; round < rounds; ++round) {
        solver.useEmphasis(round > 0);
        if (rounds > 1 || isTapped)
            solver.extrapolate(round > 0 ? 0.75 : isTapped ? leastTappedMomentum : 0);
        solver.stepCoarse(carefullyAbsorbed);
        solver.stepFine();
        advance(solver, latentRoundCost);
    }
    solver.useEmphasis(true);
}

/// Alternating least squares with Nesterov's momentum. A rise in error restarts that (O'Donoghue and Candès, 2015), and
/// shortens level 1's steps.
void Schedule::descend(Solver& solver, MipShares& shares, int rounds, bool isRace) {
    const bool isWhole = &solver.target() == &source_.whole();
    const double headStart = isWhole ? wholeHeadStart : 2;
    double absorbed = isWhole ? 0.35 : 0.5;
    double previous = INFINITY;
    double atPeriodStart = INFINITY;
    double remembered = INFINITY;
    int streak = 0;
    for (int round = 0; round < rounds; ++round) {
        const bool startsPeriod = round % sharePeriod == sharePeriod / 2;
        if (startsPeriod) {
            const double fall = atPeriodStart - previous;
            if (fall >= 0 && fall < worthwhileFall * previous && !(isWhole && settings_.rounds > 0))
                return advance(solver, rounds - round);
            shares.update(solver);
            if (!isRace)
                reweigh(solver);
            previous = INFINITY;
        }
        const double restarted = solver.shape().isTapped() && remembered < INFINITY ? leastTappedMomentum : 0;
        if (rounds > 1)
            solver.extrapolate(streak == 0 ? restarted : momentumAfter(streak + headStart));
        const double error = solver.fitDecoder();
        if (!(error <= divergence * remembered + 1e-9) && remembered < INFINITY && solver.retreat()) {
            previous = atPeriodStart = remembered = INFINITY;
            streak = 0;
            advance(solver, 1);
            continue;
        }
        shownError_ = error;
        if (remembered == INFINITY || (round % (sharePeriod / 2) == 0 && error < remembered)) {
            solver.remember();
            remembered = error;
        }
        absorbed *= error > previous ? 0.9 : 1;
        streak = error > previous ? 0 : streak + 1;
        previous = error;
        if (startsPeriod)
            atPeriodStart = error;
        solver.stepCoarse(absorbed);
        solver.stepFine();
        advance(solver, 1);
    }
}

void Schedule::chooseBases(Solver& solver, Solver* follower) {
    const auto change = [&](Level level, const Eigen::MatrixXd& affine) {
        solver.changeBasis(level, affine);
        if (follower)
            follower->changeBasis(level, affine);
    };
    change(Level::Coarse, whiteBasis(solver, Level::Coarse));
    change(Level::Fine, whiteBasis(solver, Level::Fine));
    if (solver.shape().coarseBlocks)
        change(Level::Coarse, coarseBlockBasis(solver, absorbedInPacking));
    if (settings_.l0 == FineMode::Bc8)
        change(Level::Fine, blockBasis(solver, effort_.basisGroups));
}

void Schedule::packPass(Solver& solver, int pass, bool refits) {
    if (refits)
        shownError_ = solver.fitDecoder();
    PackEffort effort{effort_.searchSide, effort_.polishPasses, pass > 0, settings_.l0 == FineMode::Palette};
    if (!solver.shape().isTapped()) {
        solver.packCoarse(0.5, {});
        return solver.packFine(effort);
    }
    // Under taps a block's rounding suits its neighbours', so after the first pass it is only polished.
    effort.afresh = pass == 0;
    solver.packCoarse(pass == 0 ? absorbedInPacking : 0,
                      {effort.searchSide + 1, 1, effort.keepsCodes, !solver.shape().coarseBlocks, effort.afresh});
    for (int step = 0; pass == 0 && step < effort_.absorbSteps; ++step)
        solver.stepFine();
    solver.packFine(effort);
}

/// Moves a fit to the large sample, the way it will later move to the whole material.
SampleFit Schedule::widen(SampleFit& fit, int rounds, bool isRace) {
    for (const Level level : {Level::Coarse, Level::Fine})
        fit.solver->changeBasis(level, whiteBasis(*fit.solver, level));
    SampleFit wide = start(source_.large, fit.shares);
    transferFit(*fit.solver, *fit.sample, *wide.solver);
    settle(*wide.solver, widenRounds);
    descend(*wide.solver, wide.shares, rounds, isRace);
    return wide;
}

std::pair<SampleFit, double> Schedule::race(int variant) {
    SampleFit fit = start(small_, MipShares(source_.whole().grid.mipCount()));
    seedFit(*fit.solver, small_, variant);
    settle(*fit.solver, 1);
    descend(*fit.solver, fit.shares, effort_.raceRounds, true);
    const auto judge = [](SampleFit& judged) { return judged.shares.update(*judged.solver); };
    double error = 0;
    if (effort_.trialRounds > 0) {
        SampleFit trial = widen(fit, effort_.trialRounds, true);
        // A pattern of few values rounds far better from some optima than from others.
        chooseBases(*trial.solver, nullptr);
        chooseGrids(*trial.solver, settings_);
        packPass(*trial.solver, 0, false);
        error = judge(trial);
    } else if (effort_.seeds > 1) {
        error = judge(fit);
    }
    return {std::move(fit), std::isnan(error) ? INFINITY : error};
}

SampleFit Schedule::learn() {
    std::vector<std::optional<SampleFit>> fits(effort_.seeds);
    std::vector<double> errors(effort_.seeds);
    std::atomic<bool> isCancelled = false;
    parallelFor(effort_.seeds, [&](int variant) {
        // One seed's cancel must not hide another's failure.
        try {
            small_.target.device.runApart([&] { std::tie(fits[variant], errors[variant]) = race(variant); });
        } catch (const Cancelled&) {
            isCancelled = true;
        }
    });
    if (isCancelled)
        throw Cancelled();
    SampleFit best = std::move(*fits[std::ranges::min_element(errors) - errors.begin()]);
    fits.clear();
    descend(*best.solver, best.shares, effort_.smallRounds);
    if (effort_.largeRounds > 0)
        best = widen(best, effort_.largeRounds);
    chooseBases(*best.solver, nullptr);
    if (effort_.samplePacks > 0)
        chooseGrids(*best.solver, settings_);
    for (int pass = 0; pass < effort_.samplePacks; ++pass)
        packPass(*best.solver, pass, pass > 0);
    return best;
}

void Schedule::relearn(SampleFit& tiles, Solver& whole, int rounds) {
    whole.setTask(weights_, stop_);
    tiles.solver->setTask(weights_, stop_);
    tiles.solver->setModel(whole.model());
    settle(*tiles.solver, 1);
    descend(*tiles.solver, tiles.shares, rounds);
    whole.setModel(tiles.solver->model());
    whole.setShares(tiles.shares.shares());
}

LayoutEstimate Schedule::measureBase(Solver& solver) const {
    const std::vector<Output>& outputs = solver.target().outputs;
    // Under taps the sites between texels would read a tile's margin, which is not fitted.
    const SquaredErrors errors = solver.measure(SitesWanted::None);
    LayoutEstimate estimate{settings_.layout(), mapDecibels(outputs, errors.centres.front())};
    for (const std::vector<double>& mip : errors.centres)
        estimate.mipPsnr.push_back(mapDecibels(outputs, mip));
    return estimate;
}

LayoutEstimate Schedule::estimate(SampleFit& tiles) {
    const LayoutEstimate learnt = measureBase(*tiles.solver);
    return tryDirectly(weightedDecibels(header_, learnt.psnr)).value_or(learnt);
}

void Schedule::packDirectly(Solver& solver) {
    direct_.start(solver);
    for (int pass = 0; pass < 2; ++pass)
        packPass(solver, pass, false);
}

std::optional<LayoutEstimate> Schedule::tryDirectly(double least) {
    if (settings_.l0 == FineMode::Palette || direct_.error > psnrToSquare(least))
        return {};
    const SampleFit fit = start(small_, MipShares(source_.whole().grid.mipCount()));
    packDirectly(*fit.solver);
    LayoutEstimate reached = measureBase(*fit.solver);
    return weightedDecibels(header_, reached.psnr) > least ? std::optional(std::move(reached)) : std::nullopt;
}

bool Schedule::favoursDirect(const Fit& learnt) {
    // Tiles misjudge the whole by about a decibel.
    return tryDirectly(weightedDecibels(header_, learnt.psnr.front()) - 1).has_value();
}

Fit Schedule::betterOrDirect(Fit learnt, Solver& whole) {
    packDirectly(whole);
    Fit direct = storedFit(whole, header_, settings_);
    return merit(direct) > merit(learnt) ? std::move(direct) : std::move(learnt);
}

void Schedule::spread(const SampleFit& tiles, Solver& whole) {
    whole.setTask(weights_, stop_);
    whole.setShares(tiles.shares.shares());
    transferFit(*tiles.solver, *tiles.sample, whole);
}

void Schedule::converge(SampleFit& tiles, Solver& whole) {
    settle(whole, effort_.latentRounds);
    whole.measure(SitesWanted::None);
    continuousLimits_ = reweigh(whole);
    descend(whole, tiles.shares, effort_.wholeRounds);
    // A long descent drifts from the bases that the tiles chose.
    if (effort_.wholeRounds >= 10 || whole.shape().isTapped())
        chooseBases(whole, tiles.solver.get());
}

Fit Schedule::stored(Solver& whole) const {
    return source_.bands ? scoredFit(header_, whole.target(), whole.measure(SitesWanted::Base))
                         : storedFit(whole, header_, settings_);
}

Fit Schedule::pack(SampleFit& tiles, Solver& whole) {
    const int passes = effort_.packs;
    tiles.solver->changeBasis(Level::Fine, chooseGrids(whole, settings_));
    // Under taps, blocks that are polished at once can undo each other's gains.
    const bool judgesPasses = whole.shape().isTapped() && passes > 2;
    Fit kept;
    MipShares shares(whole.target().grid.mipCount());
    for (int pass = 0; pass < passes; ++pass) {
        const bool refits = pass > 0 && pass <= effort_.packRefits;
        // Rounding level 1 to bytes can make one of the last mips the worst, which the refit then mends.
        if (refits && !whole.shape().coarseBlocks)
            shares.update(whole);
        else if (pass == 1)
            whole.measure(SitesWanted::None);
        if (pass == 1)
            packedLimits_ = reweigh(whole);
        packPass(whole, pass, refits);
        advance(whole, packPassCost);
        const bool isLast = pass + 1 == passes;
        const bool isShown = observer_.snapshot && !isLast && !source_.bands;
        if (!isLast && !isShown && !(judgesPasses && pass > 0))
            continue;
        Fit fit = stored(whole);
        if (isShown)
            observer_.snapshot(std::make_shared<Fit>(fit));
        if (judgesPasses && pass > 1 && merit(fit) < merit(kept)) {
            advance(whole, packPassCost * (passes - pass - 1));
            break;
        }
        kept = std::move(fit);
        passesKept_ = pass + 1;
    }
    return kept;
}

Fit Schedule::glimpse(SampleFit& tiles, Solver& whole, bool isPacked) {
    // Blocks are slow to round, and level 0 shows most of an edit.
    if (isPacked && whole.shape().coarseBlocks) {
        whole.packFine({effort_.searchSide, effort_.polishPasses, false, false});
    } else {
        tiles.solver->changeBasis(Level::Fine, chooseGrids(whole, settings_));
        packPass(whole, 0, false);
    }
    advance(whole, packPassCost);
    return storedFit(whole, header_, settings_, SitesWanted::SomeOfBase);
}

} // namespace nntc
