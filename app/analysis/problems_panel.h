#pragma once

#include <QTreeWidget>

#include "app/analysis/problem_watch.h"

namespace carom {

/// Lists the level's faults, then its pinned shots. A row's second column is its fix.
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

    QSize sizeHint() const override;

Q_SIGNALS:
    void problemChosen(const carom::Problem& problem);
    void shotChosen(const carom::Expectation& entry);
    /// What the canvas should mark has changed.
    void marksChanged();
    void playRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void addRow(const QString& icon, const QString& text, const QString& remedy);
    const ProblemWatch::PinnedShot* shotAt(int row) const;
    void showCurrent();
    void click(int column);

    Document& document_;
    const ProblemWatch& watch_;
    bool active_ = false;
};

}  // namespace carom
