#pragma once

#include <QObject>

#include "app/tools/drags.h"

namespace carom {

/// The box around the selection, with eight handles that scale it and one that turns it.
class TransformFrame {
    Q_DECLARE_TR_FUNCTIONS(TransformFrame)

public:
    struct Grip {
        /// From the middle of the box: -1, 0 or 1 along each axis. Zero is the handle that turns.
        Vec2 side;

        bool turns() const { return side == Vec2{}; }
        bool isCorner() const { return side.x != 0 && side.y != 0; }
        /// Where it takes hold of `box`.
        Vec2 on(const Box& box) const;
        QString hint() const;
        Qt::CursorShape cursor() const;
    };

    explicit TransformFrame(ToolContext& context);

    std::optional<Grip> gripAt(Vec2 point) const;
    std::unique_ptr<Drag> drag(Grip grip, Vec2 from) const;
    void paint(QPainter& painter, const std::optional<Grip>& hot) const;

private:
    /// Empty where there is no frame.
    const Box& bounds() const;
    std::vector<Grip> grips() const;
    QPointF pixelOf(Grip grip) const;

    ToolContext& context_;
    /// Kept between edits, because each hover and repaint asks for it.
    mutable std::optional<Box> bounds_;
    QObject connections_;
};

}  // namespace carom
