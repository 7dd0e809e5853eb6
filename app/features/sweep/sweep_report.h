#pragma once

#include <QTreeWidget>

#include "app/document/selection.h"

namespace carom {

class Sweeper;
struct Shot;
struct SweepResult;

/// A sweep's shares, stuck places and unhit walls as a list.
class SweepReport : public QTreeWidget {
    Q_OBJECT

public:
    explicit SweepReport(const Sweeper& sweeper, QWidget* parent = nullptr);

    QSize sizeHint() const override;

Q_SIGNALS:
    void shotChosen(const carom::Shot& shot);
    void goalChosen(carom::Id goal);
    void wallsChosen(const carom::Selection& walls);

private:
    void refresh();
    void addOutcomes(const SweepResult& result);
    void addStuckPlaces(const SweepResult& result);
    void addUnhitWalls(const SweepResult& result);
    void addRow(const QString& text, const QString& figure, std::function<void()> choose);
    void addHeading(const QString& text, const QString& figure, std::function<void()> choose);

    const Sweeper& sweeper_;
    /// What a click on each row does, if anything.
    std::vector<std::function<void()>> choices_;
};

}  // namespace carom
