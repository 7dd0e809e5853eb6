#pragma once

#include "app/document/selection.h"
#include "app/widgets/report_list.h"
#include "core/analysis/shot_sweep.h"

namespace carom {

class Sweeper;
struct Shot;
struct SweepResult;

/// Goals are greens and blues, drains reds; escapes are purple, and shots that end in play grey.
std::vector<QColor> outcomeColors(const std::vector<SweepOutcome>& outcomes, const QPalette& palette);

/// A sweep's outcomes by angle and speed. A click or an arrow key chooses a cell's shot.
class OutcomeMapView : public QWidget {
    Q_OBJECT

public:
    explicit OutcomeMapView(const Sweeper& sweeper, QWidget* parent = nullptr);

    void setMarkedShot(std::optional<Shot> shot);
    /// Where a shot lies in the widget. There must be a result.
    QPointF pixelOf(const Shot& shot) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void shotChosen(const carom::Shot& shot);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plotArea() const;
    QSizeF cellSize() const;
    /// Null outside the map, and where no shot fell.
    const OutcomeMap::Cell* cellAt(QPointF pixel) const;
    void choose(QPointF pixel);
    void drawCells(QPainter& painter) const;
    void drawAxes(QPainter& painter) const;

    const Sweeper& sweeper_;
    std::optional<Shot> marked_;
};

/// A sweep's shares, stuck places and unhit walls as a list.
class SweepReport : public ReportList {
    Q_OBJECT

public:
    explicit SweepReport(const Sweeper& sweeper, QWidget* parent = nullptr);

Q_SIGNALS:
    void shotChosen(const carom::Shot& shot);
    void goalChosen(carom::Id goal);
    void wallsChosen(const carom::Selection& walls);

private:
    void addOutcomes(const SweepResult& result);
    void addOtherBalls(const SweepResult& result);
    void addStuckPlaces(const SweepResult& result);
    void addUnhitWalls(const SweepResult& result);

    const Sweeper& sweeper_;
};

}  // namespace carom
