#pragma once

#include <QTreeWidget>

#include "app/base/worker.h"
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
    bool isSettled() const { return isChecked() && shot_ == revision_; }
    bool isChecked() const { return checked_ == revision_; }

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

/// Lists the level's faults, its pins, and the faults that are meant. A row's further columns are links.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, const ProblemWatch& watch, QWidget* parent = nullptr);

    void setActive(bool active);
    bool isActive() const { return active_; }
    /// Null where the current row is none, or a pinned shot.
    const Problem* currentProblem() const;

    /// Goes to the next row that is at fault, round the end. False where none is.
    bool showNext();
    /// False where the current row has no fix.
    bool fixCurrent();
    /// Marks the current fault as meant, or takes its mark back. False where the row is no fault.
    bool toggleMeant();

Q_SIGNALS:
    void problemChosen(const carom::Problem& problem);
    void shotChosen(const carom::Expectation& entry);
    void gameChosen(const std::vector<carom::Input>& inputs);
    /// What the canvas should mark has changed.
    void marksChanged();
    void playRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void addRow(const QString& icon, const QString& text, const QString& remedy, const QString& mark);
    const std::pair<Problem, std::size_t>* meantAt(int row) const;
    void renameCurrent();
    const ProblemWatch::PinnedShot* shotAt(int row) const;
    void showCurrent();
    void click(int column);

    Document& document_;
    const ProblemWatch& watch_;
    bool active_ = false;
};

}  // namespace carom
