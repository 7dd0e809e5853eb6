#pragma once

#include <vector>

#include <QColor>
#include <QCoreApplication>
#include <QLineF>
#include <QRectF>

#include "core/geometry/vec2.h"

class QFontMetricsF;
class QPainter;

namespace carom {

struct Camera;
struct Construction;
struct Theme;

/// Finds places for the labels of a drawing, in pixels: near what they name, and clear of its lines and of each other.
class LabelPlacer {
public:
    explicit LabelPlacer(const QRectF& view) : view_(view) {}

    void avoid(const QLineF& line) { lines_.push_back(line); }
    /// `side` is the unit direction from `anchor` in which the label would best lie. Earlier labels get first choice.
    QRectF place(QSizeF size, QPointF anchor, QPointF side);
    /// The same, but centred on the ray towards `side` where there is room: for a label between two lines.
    QRectF placeOnRay(QSizeF size, QPointF anchor, QPointF side);

private:
    double clutterAt(const QRectF& box) const;

    QRectF view_;
    std::vector<QLineF> lines_;
    std::vector<QRectF> taken_;
};

struct ConstructionColors {
    static ConstructionColors of(const Theme& theme);

    QColor incoming;
    QColor wall;
    QColor outgoing;
};

/// Where the parts of a bounce's construction lie, in pixels. An arrow is one frame's travel at its velocity, and all
/// travel is magnified alike about the impact, so that the figure is legible at any speed and zoom.
struct ConstructionFigure {
    Q_DECLARE_TR_FUNCTIONS(ConstructionFigure)

public:
    struct Label {
        QString text;
        QColor color;
        Vec2 anchor;
        QRectF box;
    };

    ConstructionFigure(const Camera& camera, const Construction& construction);

    /// No two overlap.
    std::vector<Label> labels(const Construction& construction, const Theme& theme, const QFontMetricsF& metrics) const;

    QRectF view;
    /// The length of the longest arrow.
    double reach = 0;
    double magnification = 1;
    Vec2 impact;
    double ballRadius = 0;
    /// Unit vectors; the tangent points the way that the ball travels.
    Vec2 normal;
    Vec2 tangent;
    Vec2 wallFrom;
    Vec2 wallTo;
    Vec2 normalTip;
    /// Each velocity is the long side of a triangle whose other sides, its projections, meet at the corner.
    Vec2 incomingTail;
    Vec2 incomingCorner;
    Vec2 outgoingCorner;
    Vec2 outgoingTip;
    Vec2 frameStart;
    Vec2 frameEnd;
    double angleRadius = 0;
};

inline QPointF asPoint(Vec2 pixel) {
    return {pixel.x, pixel.y};
}

/// Draws the construction of a bounce, in the camera's pixels and the painter's font, and returns its labels.
std::vector<ConstructionFigure::Label> drawConstruction(QPainter& painter, const Camera& camera, const Theme& theme,
                                                        const Construction& construction);

}  // namespace carom
