#pragma once

#include <optional>

#include <QWidget>

#include "app/canvas/camera.h"

namespace carom {

class Diagram;
class LessonStep;

/// Shows a step's figure on squared paper, and lets the mouse and the keys move its points.
class LessonFigure : public QWidget {
    Q_OBJECT

public:
    LessonFigure();

    /// The step must outlive its use here.
    void setStep(LessonStep& step);
    Camera camera() const;

Q_SIGNALS:
    void pointMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// How much larger than usual the lines are.
    double weight() const;
    std::optional<std::size_t> pointAt(QPointF pixel) const;
    void moveCurrent(Vec2 to);
    Camera fittedCamera() const;
    static void drawPaper(Diagram& diagram);
    static void drawAxes(Diagram& diagram);

    LessonStep* step_ = nullptr;
    /// The point that the keys move, or the mouse holds.
    std::size_t current_ = 0;
    std::optional<std::size_t> hovered_;
    /// From the mouse to the point that it holds.
    std::optional<Vec2> grip_;
    /// The camera during a drag, which keeps the held point under the mouse.
    Camera held_;
};

}  // namespace carom
