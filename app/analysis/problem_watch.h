#pragma once

#include "app/panels/panel_job.h"
#include "core/analysis/expectations.h"
#include "core/analysis/level_check.h"

namespace carom {

class Document;

/// Checks the level and runs its pinned shots after each edit, on threads of their own.
class ProblemWatch : public QObject {
    Q_OBJECT

public:
    struct PinnedShot {
        Expectation entry;
        Verdict verdict;
    };

    explicit ProblemWatch(const Document& document, QObject* parent = nullptr);

    const LevelCheck& check() const { return check_; }
    const std::vector<PinnedShot>& pinnedShots() const { return pinnedShots_; }
    /// The faults, and the pinned shots that fail.
    std::size_t count() const;
    /// All is of the level as it is now.
    bool isSettled() const { return checked_ == revision_ && shot_ == revision_; }

Q_SIGNALS:
    void changed();

private:
    void followScene();
    void startCheck(Worker& worker);
    void startShots(Worker& worker);

    const Document& document_;
    LevelCheck check_;
    std::vector<PinnedShot> pinnedShots_;
    /// Counts edits, and which of them each result is of.
    std::uint64_t revision_ = 0;
    std::uint64_t checked_ = 0;
    std::uint64_t shot_ = 0;
    PanelJob checkJob_;
    PanelJob shotJob_;
};

}  // namespace carom
