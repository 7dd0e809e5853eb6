#pragma once

#include <vector>

#include <QColor>
#include <QCoreApplication>
#include <QRectF>

#include "core/geometry/vec2.h"

class QFontMetricsF;

namespace carom {

struct Camera;
struct Construction;
struct Theme;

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

}  // namespace carom
