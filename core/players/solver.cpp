#include "core/players/solver.h"

#include <numeric>
#include <set>

#include "core/players/player.h"

namespace carom::players {
namespace {

constexpr Skill slip{.timing = slipSeconds, .aim = slipDegrees, .strength = slipStrength};
/// In angle, strength and time.
constexpr auto slips = std::to_array<std::array<double, 3>>(
    {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}, {0.5, 0, 0.5}, {-0.5, 0, -0.5}, {0, 0.5, -0.5}, {0, -0.5, 0.5}});
/// A slip may cost this share of a putt.
constexpr double forgivenMerit = 0.35;
constexpr Skill steadyHand{
    .timing = slipSeconds, .aim = 1.5 * slipDegrees, .strength = 1.5 * slipStrength, .ideas = 160};
constexpr std::size_t steadyGames = 4;

constexpr std::size_t mostTriesOfBatch = 30'000;
constexpr std::size_t mostBytesOfBeam = std::size_t{64} << 20U;
/// With a win in hand, a search for fewer putts goes on for about so many events. A try counts as some, too.
constexpr std::uint64_t patienceInEvents = 4'000'000;
constexpr std::uint64_t eventsOfTry = 25;

/// A position, with how forgiving each putt was that led to it.
struct Line {
    Position position;
    std::vector<double> forgiveness{};
};

/// What came of one try. The position itself is played again if it is wanted, which bounds the memory.
struct Lead {
    std::size_t line = 0;
    Move move{};
    std::uint64_t key = 0;
    double merit = 0;
    double progress = 0;
    double putts = 0;
    Attempt::End end = Attempt::End::None;
    /// A putt that hits less is likelier to forgive.
    std::uint64_t events = 0;
};

double productOf(const std::vector<double>& shares) {
    // Even a putt that forgives no slip can be made, and fewer such are better.
    return std::accumulate(shares.begin(), shares.end(), 1.0,
                           [](double product, double share) { return product * std::max(share, 0.02); });
}

Solution solutionOf(const Line& line) {
    const Attempt& attempt = line.position.attempt;
    Solution solution{attempt.inputs(), attempt.endTime(), attempt.putts(), attempt.run().counter(Counter::score),
                      line.forgiveness};
    std::ranges::set_difference(attempt.briefing().objective.switches, attempt.switches(),
                                std::back_inserter(solution.skipped));
    return solution;
}

/// A beam search by turns, which begins again with a wider beam and more tries each time that it runs out.
class Search {
public:
    Search(const Briefing& briefing, const SolvePlan& plan, const Executor& executor,
           const std::function<void(const SolveResult&)>& progress, const std::stop_token& stop)
        : briefing_(briefing),
          plan_(plan),
          executor_(executor),
          progress_(progress),
          stop_(stop),
          judge_(briefing, plan.seed, executor, stop),
          first_{Position::first(Attempt(briefing, stop))},
          result_{.hasObjective = true, .countsPutts = briefing.countsPutts} {}

    SolveResult run() {
        if (briefing_.countsPutts) {
            playSteadily();
            suggestPar();
        }
        const std::size_t widest = std::max<std::size_t>(mostBytesOfBeam / bytesOfLine(), 2);
        std::size_t width = judge_.knowsTheCourse() ? 24 : 3;
        std::size_t tries = judge_.knowsTheCourse() ? 3000 : briefing_.countsPutts ? 300 : 36;
        for (bool hadChoice = true; hadChoice && goesOn(); width *= 2, tries = std::min(3 * tries, mostTriesOfBatch)) {
            width = std::min({width, widest, tries / 8});
            hadChoice = searchOnce(width, tries);
        }
        return result_;
    }

private:
    std::size_t bytesOfLine() const {
        constexpr std::size_t bytesOfInputs = 100'000;
        return first_.position.attempt.run().footprint().own + bytesOfInputs;
    }

    bool goesOn() const {
        const std::uint64_t work = briefing_.events + eventsOfTry * static_cast<std::uint64_t>(briefing_.tries);
        const bool isContent = result_.best && (!briefing_.countsPutts || work > workAtWin_ + patienceInEvents ||
                                                (result_.best->putts <= 1 && result_.best->sureness() == 1));
        return !isContent && result_.tries < plan_.tries && !stop_.stop_requested();
    }

    /// Ends a batch. One that was stopped counts for nothing, so that the result depends on the tries alone.
    void commit(SolveResult next) {
        if (stop_.stop_requested()) {
            return;
        }
        next.tries = briefing_.tries;
        if (next.best) {
            const Solution& best = *next.best;
            if (next.steady && (next.steady->putts <= best.putts || next.steady->sureness() <= best.sureness() ||
                                std::ranges::count(next.steady->forgiveness, 0.0) > 0)) {
                next.steady.reset();
            }
            const int par = briefing_.level.game.par.value_or(next.suggestedPar.value_or(0));
            // Among many balls a search always beats a player by far, and by no one route.
            next.isShortCut =
                judge_.knowsTheCourse() &&
                (best.putts + 2 <= par || (next.steady && best.skipped.size() > next.steady->skipped.size()));
            next.furthest.reset();
        }
        if (next.best && !result_.best) {
            workAtWin_ = briefing_.events + eventsOfTry * static_cast<std::uint64_t>(briefing_.tries);
        }
        result_ = std::move(next);
        if (progress_) {
            progress_(result_);
        }
    }

    static void offerWin(SolveResult& result, const Solution& win) {
        const auto rank = [](const Solution& each) { return std::tuple(each.putts, -each.sureness(), each.time); };
        std::optional<Solution> other = win;
        if (!result.best || rank(win) < rank(*result.best)) {
            std::swap(result.best, other);
        }
        const auto steadiness = [](const Solution& each) { return std::pair(each.sureness(), -each.putts); };
        if (other && result.countsPutts && (!result.steady || steadiness(*other) > steadiness(*result.steady))) {
            result.steady = other;
        }
    }

    void offerFailure(SolveResult& result, const Line& line) {
        const Attempt& attempt = line.position.attempt;
        const double progress = judge_.progressOf(attempt);
        if (result.best || (result.furthest && progress <= furthestProgress_)) {
            return;
        }
        furthestProgress_ = progress;
        const Objective& objective = briefing_.objective;
        result.furthest = {solutionOf(line), static_cast<int>(objective.clearedIn(attempt.run(), attempt.run().game())),
                           static_cast<int>(objective.pieces.size()), attempt.nearestToGoal()};
        for (const Objective::Quota& quota : objective.quotas) {
            const std::string& name = quota.condition.counter;
            if (std::ranges::count(result.furthest->counters, name, &Counter::name) == 0) {
                result.furthest->counters.push_back({name, attempt.run().counter(name)});
            }
        }
    }

    Line extended(const Line& line, const Move& move) const {
        Line next{line.position.after(move), line.forgiveness};
        if (move.ball != 0 && briefing_.countsPutts) {
            const bool isWon = next.position.attempt.end() == Attempt::End::Won;
            const double least = judge_.meritOf(next.position) - forgivenMerit;
            const auto isForgiven = [&](const std::array<double, 3>& by) {
                const Position other = line.position.after(slipped(move, slip, by[0], by[1], by[2]));
                return other.attempt.end() == Attempt::End::Won || (!isWon && judge_.meritOf(other) >= least);
            };
            next.forgiveness.push_back(static_cast<double>(std::ranges::count_if(slips, isForgiven)) / slips.size());
        }
        return next;
    }

    /// Games of a player who allows for slips, and makes none.
    void playSteadily() {
        std::vector<Line> lines(judge_.knowsTheCourse() ? steadyGames : 2, first_);
        executor_.forEach(lines.size(), [&](std::size_t i, std::size_t) {
            Position position = first_.position;
            Player(judge_, steadyHand, Chance(plan_.seed, i), false).finish(position, [&](const Move& move) {
                lines[i] = extended(lines[i], move);
            });
        });
        SolveResult next = result_;
        for (const Line& line : lines) {
            line.position.attempt.end() == Attempt::End::Won ? offerWin(next, solutionOf(line))
                                                             : offerFailure(next, line);
        }
        commit(std::move(next));
    }

    void suggestPar() {
        if (result_.tries >= plan_.tries) {
            return;
        }
        std::vector<double> putts(judge_.knowsTheCourse() ? 41 : 9, infinity);
        executor_.forEach(putts.size(), [&](std::size_t i, std::size_t) {
            Position position = first_.position;
            Player(judge_, skills[2], Chance(plan_.seed, steadyGames + i)).finish(position);
            putts[i] = position.attempt.end() == Attempt::End::Won ? position.attempt.putts() : infinity;
        });
        std::ranges::sort(putts);
        SolveResult next = result_;
        next.hasSoughtPar = true;
        if (const double median = putts[putts.size() / 2]; median < infinity) {
            next.suggestedPar = static_cast<int>(std::clamp(median, 2.0, 999.0));
        }
        commit(std::move(next));
    }

    /// False if the player never had a choice, so that another search would be the same.
    bool searchOnce(std::size_t width, std::size_t tries) {
        std::vector<Line> beam{first_};
        std::set<std::uint64_t> seen{judge_.keyOf(first_.position)};
        bool hadChoice = false;
        while (!beam.empty() && goesOn()) {
            const bool hasChoice =
                std::ranges::any_of(beam, [](const Line& line) { return line.position.offersChoice(); });
            hadChoice = hadChoice || hasChoice;
            std::vector<Lead> leads = leadsFrom(beam, hasChoice ? tries : beam.size());
            SolveResult next = result_;
            takeWins(beam, leads, next);
            if (const Lead& far = *std::ranges::max_element(leads, {}, &Lead::progress);
                !next.best && (!next.furthest || far.progress > furthestProgress_)) {
                offerFailure(next, {beam[far.line].position.after(far.move)});
            }
            if (!judge_.knowsTheCourse()) {
                seen.clear();
            }
            beam = linesOf(beam, bestLeads(std::move(leads), width, next, seen));
            commit(std::move(next));
        }
        return hadChoice;
    }

    std::vector<Lead> leadsFrom(const std::vector<Line>& beam, std::size_t tries) const {
        std::vector<std::vector<Move>> aimed;
        aimed.reserve(beam.size());
        for (const Line& line : beam) {
            aimed.push_back(line.position.aimedMoves());
        }
        std::vector<Lead> leads(tries);
        const auto before = static_cast<std::uint64_t>(briefing_.tries);
        executor_.forEach(tries, [&](std::size_t i, std::size_t) {
            const std::size_t line = i % beam.size();
            const Position& from = beam[line].position;
            if (stop_.stop_requested()) {
                return;
            }
            Chance chance(plan_.seed, before + i);
            const Move move =
                i / beam.size() < aimed[line].size() ? aimed[line][i / beam.size()] : from.randomMove(chance);
            const Position to = from.after(move);
            leads[i] = {line,
                        move,
                        judge_.keyOf(to),
                        judge_.meritOf(to),
                        judge_.progressOf(to.attempt),
                        to.attempt.putts(),
                        to.attempt.end(),
                        to.attempt.run().eventCount() - from.attempt.run().eventCount()};
        });
        return leads;
    }

    std::vector<Line> linesOf(const std::vector<Line>& beam, const std::vector<Lead>& leads) const {
        std::vector<Line> lines(leads.size(), first_);
        executor_.forEach(leads.size(),
                          [&](std::size_t i, std::size_t) { lines[i] = extended(beam[leads[i].line], leads[i].move); });
        return lines;
    }

    /// Tries slips on the wins that promise most: those from a sure line, from which many tries won.
    void takeWins(const std::vector<Line>& beam, const std::vector<Lead>& leads, SolveResult& result) const {
        const std::size_t mostTested = briefing_.countsPutts ? 48 : 1;
        std::vector<double> promise(beam.size());
        std::vector<Lead> wins;
        for (const Lead& lead : leads) {
            if (lead.end == Attempt::End::Won) {
                promise[lead.line] += productOf(beam[lead.line].forgiveness);
                wins.push_back(lead);
            }
        }
        std::ranges::stable_sort(wins, {}, [&](const Lead& lead) {
            return std::pair(lead.putts, static_cast<double>(lead.events + 4) / promise[lead.line]);
        });
        wins.resize(std::min(wins.size(), mostTested));
        for (const Line& line : linesOf(beam, wins)) {
            offerWin(result, solutionOf(line));
        }
    }

    /// The best that can still better the result, and no two alike.
    std::vector<Lead> bestLeads(std::vector<Lead> leads, std::size_t width, const SolveResult& result,
                                std::set<std::uint64_t>& seen) const {
        std::erase_if(leads, [&](const Lead& lead) {
            return lead.end != Attempt::End::None || (result.best && lead.putts >= result.best->putts);
        });
        // Among lies that are about as good, the one that was plainest to reach.
        std::ranges::stable_sort(leads, {}, [&](const Lead& lead) {
            return briefing_.countsPutts ? std::pair(-std::round(8 * lead.merit), lead.events)
                                         : std::pair(-lead.merit, std::uint64_t{0});
        });
        std::vector<Lead> best;
        for (auto lead = leads.begin(); lead != leads.end() && best.size() < width; ++lead) {
            if (seen.insert(lead->key).second) {
                best.push_back(*lead);
            }
        }
        return best;
    }

    const Briefing& briefing_;
    const SolvePlan& plan_;
    const Executor& executor_;
    const std::function<void(const SolveResult&)>& progress_;
    const std::stop_token& stop_;
    Judge judge_;
    Line first_;
    SolveResult result_;
    double furthestProgress_ = 0;
    std::uint64_t workAtWin_ = 0;
};

}  // namespace

double Solution::sureness() const {
    return productOf(forgiveness);
}

SolveResult solve(const Scene& scene, const SolvePlan& plan, const Executor& executor,
                  const std::function<void(const SolveResult&)>& progress, const std::stop_token& stop) {
    const Briefing briefing(scene);
    return briefing.objective.exists ? Search(briefing, plan, executor, progress, stop).run() : SolveResult();
}

}  // namespace carom::players
