#pragma once

#include "app/tools/tool.h"

namespace carom {

/// Draws a shape that a few points settle. Each is a click, and the first two may be one drag.
class ShapeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void stepBack() override;
    bool isBusy() const override { return !points_.empty(); }
    void reset() override;
    std::function<void()> resumption() override;
    std::optional<Lead> lead() const override;
    void paint(QPainter& painter) const override;

protected:
    struct Shape {
        Outline outline;
        /// Where the mouse snapped to.
        Vec2 next;
        QString label;
    };

    /// The points so far.
    const std::vector<Vec2>& points() const { return points_; }

    virtual Lead::Kind leadKind() const { return Lead::Kind::Line; }
    virtual std::size_t pointsNeeded() const { return 2; }
    /// With the mouse as the next point; nothing while it would have no size.
    virtual std::optional<Shape> shapeAt(const Pointer& pointer) const = 0;
    /// Previews the committed scene with the new object, and returns its id.
    virtual Id preview(const Outline& outline) { return context().previewNewWall(outline); }
    virtual QString undoText() const = 0;

    /// Round the first point.
    std::optional<Shape> circleAt(const Pointer& pointer) const;

private:
    void place(const Pointer& pointer);

    std::vector<Vec2> points_;
    std::optional<Vec2> pressedAt_;
    std::optional<Shape> shape_;
    Id drawn_ = 0;
};

}  // namespace carom
