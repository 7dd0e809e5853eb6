#pragma once

#include <map>

#include "core/players/turns.h"
#include "core/sim/executor.h"

namespace carom::players {

/// Says how well a game stands. Threads share it.
///
/// For a putting game it first putts at random from each square that a ball can come to lie in, and works out how many
/// putts each is from a win. Walls, slopes, water, portals and switches thus need no code of their own.
class Judge {
public:
    /// The briefing must outlive it. After a stop it is of no use.
    Judge(const Briefing& briefing, std::uint64_t seed, const Executor& executor, const std::stop_token& stop);

    /// More is better. For a putting game it is in putts.
    double meritOf(const Position& position) const;
    /// How far it has come, whatever that cost. A piece of the objective counts 1.
    double progressOf(const Attempt& attempt) const;
    /// The same for games that stand much alike.
    std::uint64_t keyOf(const Position& position) const;
    /// Putts that did well from near there.
    std::vector<Move> hintsFor(const Position& position) const;
    bool knowsTheCourse() const { return !lies_.empty(); }

private:
    struct Putt {
        Move move{};
        std::uint64_t to = 0;
        double cost = 0;
        Attempt::End end = Attempt::End::None;
    };
    struct Lie {
        std::vector<Putt> putts{};
        std::vector<Move> hints{};
        double puttsToGo = 0;
    };

    void explore(std::uint64_t seed, const Executor& executor, const std::stop_token& stop);
    void workOutPuttsToGo();
    double puttsToGo(std::uint64_t key, Attempt::End end) const;

    const Briefing& briefing_;
    /// By key, so that they are worked through in one order.
    std::map<std::uint64_t, Lie> lies_;
};

}  // namespace carom::players
