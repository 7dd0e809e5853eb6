#pragma once

#include "core/sim/table.h"

namespace carom {

/// The launchers' own state: what each has fired, and when it fires next.
class Launchers {
public:
    /// Follows the scene's launchers. Those that stay remember what they have fired.
    void setScene(const Scene& scene);

    double nextTime(const Table& table) const;
    /// The next ball of the launcher that is due, without its id.
    Ball dueBall(const Table& table) const;
    /// The due launcher has fired, or has found a ball in its way.
    void noteFired(const Table& table);
    void noteBlocked(const Table& table);
    /// The launch key went down.
    void trigger();

    std::int64_t ballsLeft() const;

private:
    struct Barrel {
        std::shared_ptr<const Launcher> launcher;
        int fired = 0;
        double readyAt = 0;
        bool triggered = false;

        double dueAt(const Table& table) const;
    };

    std::size_t dueIndex(const Table& table) const;

    /// In order of id.
    std::vector<Barrel> barrels_;
};

}  // namespace carom
