#pragma once

#include <QWidget>

#include "app/playback/impact_marks.h"

namespace carom {

/// The ruler of time: it shows and moves the cursor, the loop and the range in view, and marks impacts, edits and
/// the inputs of a game.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    Scrubber(Playback& playback, const Document& document, QWidget* parent = nullptr);

    /// A factor above 1 shows less time. The time `anchor` stays where it is.
    void zoom(double factor, double anchor);

    double xOf(double time) const;
    double timeAt(double x) const;
    const ImpactMarks& marks() const { return marks_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Drag { None, Mark, Cursor, Loop, View };

    TimeRange view() const { return {playback_.viewFrom(), playback_.viewTo()}; }
    double rulerWidth() const;
    double rulerHeight() const;
    std::optional<std::size_t> markAt(QPointF pixel) const;
    double snappedTimeAt(double x) const;
    void showRange(double from, double length);
    void followCursor(double time);
    void dragTo(double x);
    void goToMark(std::size_t part);
    void outdateMarks();
    void findMarks();

    void drawTicks(QPainter& painter, const QRectF& row) const;
    void drawImpacts(QPainter& painter, const QRectF& row) const;
    void drawLoop(QPainter& painter) const;
    void drawEdits(QPainter& painter, const QRectF& row) const;
    void drawInputs(QPainter& painter, const QRectF& row) const;
    void drawCursor(QPainter& painter) const;

    Playback& playback_;
    Drag drag_ = Drag::None;
    /// The time that the drag began at.
    double anchor_ = 0;
    ImpactMarks marks_;
    QTimer marksTimer_;
    Worker worker_;
    /// Finds the impact of a clicked mark.
    Worker picker_;
};

}  // namespace carom
