#pragma once

#include "app/tools/rectangle_tool.h"
#include "app/tools/wall_tool.h"

/// Tools whose curves become chains of tangent arcs.
namespace carom {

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
