#include "app/features/lesson/lesson_figure.h"

#include <algorithm>
#include <cmath>

#include <QKeyEvent>
#include <QPainter>

#include "app/features/lesson/lesson_step.h"

namespace carom {
namespace {

/// Zooms out about `pivot` until the box is in view.
Camera zoomedOutToShow(const Camera& camera, const Box& box, Vec2 pivot, double leastZoom) {
    const Box seen = camera.visible();
    double zoom = camera.zoom;
    for (const auto& [room, needed] :
         {std::pair{pivot - seen.low, pivot - box.low}, {seen.high - pivot, box.high - pivot}}) {
        for (const double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
            if (needed.*axis > room.*axis) {
                zoom = std::min(zoom, std::max(leastZoom, camera.zoom * room.*axis / needed.*axis));
            }
        }
    }
    return {zoom, camera.offset + (camera.zoom - zoom) * pivot, camera.size};
}

}  // namespace

LessonFigure::LessonFigure() {
    setObjectName("lesson-figure");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void LessonFigure::setStep(LessonStep& step) {
    step_ = &step;
    current_ = 0;
    hovered_.reset();
    grip_.reset();
    update();
}

Camera LessonFigure::camera() const {
    return grip_ ? held_ : fittedCamera();
}

Camera LessonFigure::fittedCamera() const {
    const Box shown = step_->extent().widened(0.5);
    const double zoom = std::min(width() / shown.size().x, height() / shown.size().y);
    return {zoom, Vec2{width() / 2.0, height() / 2.0} - zoom * shown.center(), size()};
}

double LessonFigure::weight() const {
    constexpr double usualLinePixels = 17;
    return std::max(1.0, fontMetrics().height() / usualLinePixels);
}

void LessonFigure::drawPaper(Diagram& diagram) {
    const Box shown = diagram.camera.visible();
    const QColor ruling = blended(diagram.theme.minorGrid, diagram.theme.majorGrid, 0.4F);
    for (int x = static_cast<int>(shown.low.x); x <= shown.high.x; ++x) {
        diagram.path(std::vector<Vec2>{{1.0 * x, shown.low.y}, {1.0 * x, shown.high.y}}, ruling, 1);
    }
    for (int y = static_cast<int>(shown.low.y); y <= shown.high.y; ++y) {
        diagram.path(std::vector<Vec2>{{shown.low.x, 1.0 * y}, {shown.high.x, 1.0 * y}}, ruling, 1);
    }
}

void LessonFigure::drawAxes(Diagram& diagram) {
    const Camera& view = diagram.camera;
    const QColor faint = faded(diagram.theme.foreground, 0.55F);
    QPainter& painter = diagram.painter;
    const double line = painter.fontMetrics().height();
    painter.save();
    QFont small = painter.font();
    small.setPixelSize(qRound(0.65 * line));
    painter.setFont(small);
    painter.setPen(faint);
    const auto write = [&](int value, QPointF center) {
        QRectF box(0, 0, 1.2 * line, 0.8 * line);
        box.moveCenter(center);
        if (QRectF({}, view.size).contains(box) && std::max(center.x(), center.y()) > 1.7 * line) {
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, figureNumber(value, 0));
            diagram.keepOff(box);
        }
    };
    const Box shown = view.visible();
    const int stride = view.zoom < 1.4 * line ? 2 : 1;
    for (int x = static_cast<int>(shown.low.x) / stride * stride; x <= shown.high.x; x += stride) {
        write(x, {view.toPixel({1.0 * x, 0}).x(), 0.45 * line});
    }
    for (int y = static_cast<int>(shown.low.y) / stride * stride; y <= shown.high.y; y += stride) {
        write(y, {0.65 * line, view.toPixel({0, 1.0 * y}).y()});
    }
    painter.restore();
    // On a screen y runs down, unlike in a maths book.
    const Vec2 corner = view.toScene(QPointF(1.8 * line, 1.6 * line));
    for (const auto& [name, axis] : {std::pair{"x", Vec2{1, 0}}, {"y", {0, 1}}}) {
        diagram.arrow(corner, corner + axis, faint, 1.2);
        diagram.caption(name, corner + 0.9 * axis, axis);
    }
}

void LessonFigure::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    painter.fillRect(rect(), theme.background);
    Diagram diagram(painter, camera(), theme, weight());
    drawPaper(diagram);
    if (!step_->isAnimated()) {
        drawAxes(diagram);
    }
    step_->draw(diagram);
    const std::vector<Vec2> points = step_->points();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const bool isCurrent = i == current_ && hasFocus();
        diagram.spot(points[i], 9, theme.snap, faded(theme.snap, isCurrent || i == hovered_ ? 0.45F : 0.1F));
    }
    diagram.finish();
}

std::optional<std::size_t> LessonFigure::pointAt(QPointF pixel) const {
    const double reach = 18 * weight() / camera().zoom;
    const std::vector<Vec2> points = step_->points();
    const auto away = [at = camera().toScene(pixel)](Vec2 point) { return distance(point, at); };
    const auto nearest = std::ranges::min_element(points, {}, away);
    // Of points that lie on each other, the one that was put there comes off again.
    const auto index = *nearest == points[current_] ? current_ : static_cast<std::size_t>(nearest - points.begin());
    return away(*nearest) <= reach ? std::optional(index) : std::nullopt;
}

void LessonFigure::moveCurrent(Vec2 to) {
    // In tenths, so that the numbers that are shown are the ones that are used.
    const Vec2 rounded = step_->area().nearestTo(Vec2{std::round(10 * to.x), std::round(10 * to.y)} / 10);
    if (rounded != step_->points()[current_]) {
        step_->movePoint(current_, rounded);
        if (grip_) {
            held_ = zoomedOutToShow(held_, step_->extent().widened(0.4), rounded, fittedCamera().zoom / 2);
        }
        Q_EMIT pointMoved();
    }
}

void LessonFigure::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> point = pointAt(event->position());
        point && event->button() == Qt::LeftButton) {
        current_ = *point;
        held_ = camera();
        grip_ = step_->points()[current_] - camera().toScene(event->position());
        setCursor(Qt::ClosedHandCursor);
        update();
    }
}

void LessonFigure::mouseMoveEvent(QMouseEvent* event) {
    if (grip_) {
        constexpr double pullOfCrossing = 0.18;
        const Vec2 to = camera().toScene(event->position()) + *grip_;
        const Vec2 crossing{std::round(to.x), std::round(to.y)};
        moveCurrent(distance(to, crossing) < pullOfCrossing ? crossing : to);
    } else {
        hovered_ = pointAt(event->position());
        setCursor(hovered_ ? Qt::OpenHandCursor : Qt::ArrowCursor);
        update();
    }
}

void LessonFigure::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        grip_.reset();
        mouseMoveEvent(event);
    }
}

void LessonFigure::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

void LessonFigure::keyPressEvent(QKeyEvent* event) {
    const auto is = [event](Qt::Key key) { return event->key() == key ? 1.0 : 0.0; };
    const Vec2 way{is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
    if (way == Vec2{}) {
        event->ignore();
    } else {
        moveCurrent(step_->points()[current_] + (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 0.5) * way);
    }
}

bool LessonFigure::focusNextPrevChild(bool next) {
    // Tab visits each point before it leaves the figure.
    if (hasFocus() && !grip_ && (next ? current_ + 1 < step_->points().size() : current_ > 0)) {
        current_ = next ? current_ + 1 : current_ - 1;
        update();
        return true;
    }
    current_ = grip_ ? current_ : 0;
    return QWidget::focusNextPrevChild(next);
}

}  // namespace carom

#include "moc_lesson_figure.cpp"
