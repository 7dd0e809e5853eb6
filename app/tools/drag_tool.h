#pragma once

#include "app/tools/drags.h"
#include "app/tools/tool.h"

namespace carom {

/// A tool whose gestures each last from a press to its release.
class DragTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool isBusy() const override { return drag_ != nullptr; }
    void reset() override;
    QString hint() const override { return drag_ && moved_ ? drag_->hint() : idleHint(); }
    void paint(QPainter& painter) const override;

protected:
    /// What a drag from here would do; may be null.
    virtual std::unique_ptr<Drag> grab(const Pointer& pointer) = 0;
    /// The button went up where it went down.
    virtual void click(const Pointer& pointer, Drag& drag) = 0;
    virtual void hover(const Pointer& pointer) = 0;
    virtual QString idleHint() const = 0;

private:
    /// Shared, because a drag's own commit resets the tool while the drag still runs.
    std::shared_ptr<Drag> drag_;
    Vec2 pressedAt_;
    bool moved_ = false;
};

}  // namespace carom
