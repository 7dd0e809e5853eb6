#pragma once

#include "app/tools/picking.h"
#include "app/tools/shape_tools.h"

namespace carom {

Outline chainThrough(const std::vector<Vec2>& points, bool closed);

/// Draws a wall point by point, or carries on from the open end of one.
class WallTool : public PointTool {
    Q_DECLARE_TR_FUNCTIONS(WallTool)

public:
    using PointTool::PointTool;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override { finish(); }
    void move(const Pointer& pointer) override;
    void finish() override;
    void reset() override;
    std::function<void()> resumption() override;
    std::optional<Lead> lead() const override;
    QString hint() const override;
    void paint(QPainter& painter) const override;

protected:
    virtual bool extendsWalls() const { return true; }
    virtual Outline outlineThrough(const std::vector<Vec2>& points, bool closed) const;

private:
    /// Carries on the wall that ends at the image of the extended end, or else adds a new one.
    void mirrorExtension(Scene& scene, const Outline& drawn) const;
    /// How near an end a point must come to be on it. A typed one means just what it says.
    double reach() const;
    std::optional<NodeRef> openEndAt(const Pointer& pointer) const;
    /// The wall's other end, once there are enough pieces to close on it.
    std::optional<Vec2> closingPoint() const;
    void place(const Pointer& pointer) override;
    /// Returns the wall's id, or 0 when there is none.
    Id preview(const std::vector<Vec2>& points, bool closed);
    void commit(bool closed);

    /// The end that is being extended. It is the first of the points.
    std::optional<NodeRef> extended_;
    /// As typed, of the piece that starts at each point.
    std::vector<double> bulges_;
    bool closes_ = false;
    bool overOpenEnd_ = false;
};

// The tools below draw curves, which become chains of tangent arcs.

/// Within the box from one corner to the opposite one.
class EllipseTool : public RectangleTool {
    Q_DECLARE_TR_FUNCTIONS(EllipseTool)

public:
    using RectangleTool::RectangleTool;

    QString hint() const override;

protected:
    Outline outlineIn(const Box& box) const override;
    QString undoText() const override { return tr("Draw Ellipse"); }
};

/// Through clicked points.
class SmoothTool : public WallTool {
    Q_DECLARE_TR_FUNCTIONS(SmoothTool)

public:
    using WallTool::WallTool;

protected:
    bool extendsWalls() const override { return false; }
    Outline outlineThrough(const std::vector<Vec2>& points, bool closed) const override;
};

/// Along one drag.
class FreehandTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(FreehandTool)

public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void stepBack() override;
    std::function<void()> resumption() override;
    bool isBusy() const override { return !stroke_.empty(); }
    void reset() override { stroke_.clear(); }
    QString hint() const override;
    void paint(QPainter& /*painter*/) const override {}

private:
    void commit(const std::vector<Vec2>& stroke);

    std::vector<Vec2> stroke_;
};

}  // namespace carom
