#pragma once

#include <QWidget>

#include "app/playback/event_marks.h"

namespace carom {

/// The ruler of time: it shows and moves the cursor, the loop and the range in view, and marks impacts, edits, the
/// inputs of a game and its end. A level with rules has a lane for their firings.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    Scrubber(Playback& playback, const Document& document, QWidget* parent = nullptr);

    /// A factor above 1 shows less time. The time `anchor` stays where it is.
    void zoom(double factor, double anchor);

    double xOf(double time) const;
    double timeAt(double x) const;
    const EventMarks& marks() const { return marks_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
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
    int laneHeight() const;
    std::optional<Moment> markAt(QPointF pixel) const;
    bool isAtEnd(QPointF pixel) const;
    void followRules(const Scene& scene);
    double snappedTimeAt(double x) const;
    void showRange(double from, double length);
    void followCursor(double time);
    void dragTo(double x);
    void outdateMarks();
    void findMarks();

    void drawTicks(QPainter& painter, const QRectF& row) const;
    void drawImpacts(QPainter& painter, const QRectF& row) const;
    void drawFirings(QPainter& painter, const QRectF& lane) const;
    void drawEnd(QPainter& painter, const QRectF& row) const;
    void drawLoop(QPainter& painter) const;
    void drawEdits(QPainter& painter, const QRectF& row) const;
    void drawInputs(QPainter& painter, const QRectF& row) const;
    void drawCursor(QPainter& painter) const;

    Playback& playback_;
    bool hasRules_ = false;
    Drag drag_ = Drag::None;
    /// The time that the drag began at.
    double anchor_ = 0;
    EventMarks marks_;
    QTimer marksTimer_;
    Worker worker_;
};

}  // namespace carom
