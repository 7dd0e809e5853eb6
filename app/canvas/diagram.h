#pragma once

#include <span>
#include <vector>

#include <QColor>
#include <QLineF>
#include <QRectF>

#include "app/canvas/camera.h"
#include "app/canvas/theme.h"

class QPainter;

namespace carom {

/// Finds places for the labels of a drawing, in pixels: near what they name, and clear of its lines and of each other.
class LabelPlacer {
public:
    explicit LabelPlacer(const QRectF& view) : view_(view) {}

    void avoid(const QLineF& line) { lines_.push_back(line); }
    void keepOff(const QRectF& box) { taken_.push_back(box); }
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

/// Paints a figure of vectors, for the inspector and the lesson. Places are in the camera's scene, and widths in pixels
/// times `weight`. Labels wait for finish(), which keeps them clear of the lines and of each other.
class Diagram {
public:
    struct Label {
        QString text;
        QColor color;
        /// In pixels.
        QPointF anchor;
        QRectF box;
    };
    /// ○, ● and □.
    enum class Mark { FrameStart, Impact, FrameEnd };

    Diagram(QPainter& target, const Camera& view, const Theme& look, double lineWeight = 1);

    void line(Vec2 from, Vec2 to, const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine);
    /// Labels may lie on it, so that they keep still while it moves.
    void path(std::span<const Vec2> points, const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine);
    void arrow(Vec2 from, Vec2 to, const QColor& color, double width = 3);
    /// A velocity between `impact` and `end`, as the long side of a triangle whose other sides are its projections.
    void projections(Vec2 impact, Vec2 corner, Vec2 end, const QColor& color);
    /// The arc from the normal to `end`, with its degrees.
    void angle(Vec2 impact, Vec2 normal, Vec2 end, double radius, const QColor& color);
    void mark(Vec2 at, Mark kind);
    /// Labels may lie on it. Its radius is measured as a width is.
    void ring(Vec2 at, double radius, const QColor& rim, const QColor& fill = Qt::transparent);
    /// A ring that labels keep clear of.
    void spot(Vec2 at, double radius, const QColor& rim, const QColor& fill);

    /// No label will lie on these pixels.
    void keepOff(const QRectF& pixels) { placer_.keepOff(pixels); }
    /// `side` is the direction in which it would best lie. Earlier labels get first choice.
    void label(const QString& text, const QColor& color, Vec2 anchor, Vec2 side);
    /// At the middle of a line, unless that is too short to be seen.
    void labelLine(const QString& text, const QColor& color, Vec2 from, Vec2 to, Vec2 side);
    /// A quiet label that names nothing.
    void caption(const QString& text, Vec2 anchor, Vec2 side);
    /// Paints the labels, of which no two overlap.
    std::vector<Label> finish();

    QPainter& painter;
    const Camera camera;
    const Theme theme;
    const ConstructionColors colors;
    const double weight;

private:
    struct Wish {
        Label label;
        QPointF side;
        enum class Kind { Name, Angle, Caption } kind = Kind::Name;
    };

    LabelPlacer placer_;
    std::vector<Wish> wishes_;
};

inline QPointF asPoint(Vec2 pixel) {
    return {pixel.x, pixel.y};
}

/// With a true minus sign, and none before a zero.
QString figureNumber(double value, int decimals = 2);

}  // namespace carom
