#pragma once

#include "app/tools/drag_tool.h"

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

}  // namespace carom
