#pragma once

#include "app/tools/tool.h"

namespace carom {

/// Draws by placing points. Each is a click, and the first two may be one drag.
class PointTool : public Tool {
public:
    using Tool::Tool;

    void release(const Pointer& pointer) override;
    void stepBack() override;
    bool isBusy() const override { return !points_.empty(); }
    void reset() override;
    void paint(QPainter& painter) const override;

protected:
    /// Adds a point after the first.
    virtual void place(const Pointer& pointer) = 0;

    std::vector<Vec2> points_;
    std::optional<Vec2> pressedAt_;
    /// Where the mouse last snapped to.
    Vec2 next_;
};

/// Draws a shape that a few points settle.
class ShapeTool : public PointTool {
public:
    using PointTool::PointTool;

    void press(const Pointer& pointer) override;
    /// Its first click may have ended a shape, and the second should not start another.
    void doubleClick(const Pointer& /*pointer*/) override {}
    void move(const Pointer& pointer) override;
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

    virtual Lead::Kind leadKind() const { return Lead::Kind::Line; }
    virtual std::size_t pointsNeeded() const { return 2; }
    /// With the mouse as the next point; nothing while it would have no size.
    virtual std::optional<Shape> shapeAt(const Pointer& pointer) const = 0;
    /// Previews the committed scene with the new object, and returns its id.
    virtual Id preview(const Outline& outline) { return context().previewNewWall(outline); }
    virtual QString undoText() const = 0;
    /// The shape has been committed.
    virtual void followUp() {}

    /// Round the first point.
    std::optional<Shape> circleAt(const Pointer& pointer) const;

private:
    void place(const Pointer& pointer) override;

    std::optional<Shape> shape_;
    Id drawn_ = 0;
};

/// Nearly a whole circle. Beyond it, a third point close to the chord's line would give an arc of any size.
inline constexpr double greatestDrawnBulge = 50;

/// Of an arc that turns through this angle.
double bulgeOfSweep(double degrees);

/// From one end to the other, then through a third point.
class ArcTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(ArcTool)

public:
    using ShapeTool::ShapeTool;

    static QString labelOf(const Piece& arc);

    QString hint() const override;

protected:
    std::size_t pointsNeeded() const override { return 3; }
    std::optional<Shape> shapeAt(const Pointer& pointer) const override;
    QString undoText() const override { return tr("Draw Arc"); }
};

/// From the centre to the rim.
class CircleTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(CircleTool)

public:
    using ShapeTool::ShapeTool;

    QString hint() const override;

protected:
    Lead::Kind leadKind() const override { return Lead::Kind::Radius; }
    std::optional<Shape> shapeAt(const Pointer& pointer) const override { return circleAt(pointer); }
    QString undoText() const override { return tr("Draw Circle"); }
};

/// From one corner to the opposite one.
class RectangleTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(RectangleTool)

public:
    using ShapeTool::ShapeTool;

    QString hint() const override;

protected:
    virtual Outline outlineIn(const Box& box) const { return Outline::rectangle(box); }
    Lead::Kind leadKind() const override { return Lead::Kind::Diagonal; }
    std::optional<Shape> shapeAt(const Pointer& pointer) const override;
    QString undoText() const override { return tr("Draw Rectangle"); }

private:
    Vec2 oppositeCorner(const Pointer& pointer) const;
};

}  // namespace carom
