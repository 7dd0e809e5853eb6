#pragma once

#include "app/tools/drags.h"
#include "app/tools/handles.h"
#include "app/tools/shape_tools.h"

namespace carom {

/// Places a ball where the button goes down, and gives it the velocity that is dragged out.
class BallTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(BallTool)

public:
    using DragTool::DragTool;

    /// A double click would stack two balls.
    void doubleClick(const Pointer& /*pointer*/) override {}
    void reset() override;
    void paint(QPainter& painter) const override;

protected:
    std::unique_ptr<Drag> grab(const Pointer& pointer) override;
    void click(const Pointer& pointer, Drag& drag) override;
    void hover(const Pointer& pointer) override;
    QString idleHint() const override;

private:
    /// A resting ball like the selected one, if there is one.
    Ball pattern() const;

    std::optional<Vec2> place_;
};

/// Draws a rectangular or round zone, which is like the selected one or else a goal.
class ZoneTool : public RectangleTool {
    Q_DECLARE_TR_FUNCTIONS(ZoneTool)

public:
    using RectangleTool::RectangleTool;

    QString hint() const override;

protected:
    std::optional<Shape> shapeAt(const Pointer& pointer) const override;
    Id preview(const Outline& outline) override;
    QString undoText() const override { return tr("Draw Zone"); }
};

/// Places a launcher where the button goes down and aims it, or drags a handle of the selected one.
class LauncherTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(LauncherTool)

public:
    using DragTool::DragTool;

    /// A double click would stack two launchers.
    void doubleClick(const Pointer& /*pointer*/) override {}
    void reset() override;
    void paint(QPainter& painter) const override;

protected:
    std::unique_ptr<Drag> grab(const Pointer& pointer) override;
    void click(const Pointer& pointer, Drag& drag) override;
    void hover(const Pointer& pointer) override;
    QString idleHint() const override;

private:
    bool isLauncherSelected() const;
    std::unique_ptr<Drag> dragNewLauncher(Vec2 position);

    std::optional<PartHandle> hot_;
};

}  // namespace carom
