#pragma once

#include "core/analysis/check/survey.h"
#include "core/analysis/shot_runner.h"

namespace carom::check {

/// Looks for shots that leave the level, by running them. Its searches share a bounded number of shots.
class EscapeSearch {
public:
    explicit EscapeSearch(const Survey& survey);

    /// A shot that the start's launcher can fire, or a putt. It leaves on the survey's deck, and passes `opening`,
    /// where one is given.
    std::optional<Shot> find(const Start& start, const std::optional<Piece>& opening);
    /// The watcher's samples are timed for it.
    std::optional<ShotEnd> follow(const Shot& shot, ShotWatcher watcher);
    /// Allows as many shots as at first.
    void refill();

private:
    /// How a shot leaves the level, as far as samples of its path tell.
    enum class Exit { None, NearOpening, ByOpening };

    bool isWitness(const Start& start) const;
    Range speedsOf(const Start& start) const;
    std::vector<Shot> aimedShots(const Start& start, const Piece& opening) const;
    Exit exitOf(const Shot& shot, const Start& start, const std::optional<Piece>& opening);

    const Survey& survey_;
    const Scene& level_;
    /// How many balls and moving walls each shot has to follow.
    std::size_t company_ = 1;
    std::size_t shotsOfSearch_ = 0;
    std::size_t shotsLeft_ = 0;
    std::optional<ShotRunner> runner_;
};

}  // namespace carom::check
