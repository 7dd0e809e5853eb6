#pragma once

#include <optional>

#include "app/tools/tool.h"

namespace carom {

/// Takes the material under the mouse as the current one.
class EyedropperTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EyedropperTool)

public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { hover_ = pointer; }
    void release(const Pointer& /*pointer*/) override {}
    bool isBusy() const override { return false; }
    void reset() override { hover_.reset(); }
    QString hint() const override;
    void paint(QPainter& painter) const override;

protected:
    std::optional<Pointer> hover_;
};

/// Paints walls and balls with the current material, or single pieces with Shift. A stroke is one undo step.
class BrushTool : public EyedropperTool {
    Q_DECLARE_TR_FUNCTIONS(BrushTool)

public:
    using EyedropperTool::EyedropperTool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool isBusy() const override { return stroking_; }
    void reset() override;
    QString hint() const override;
    void paint(QPainter& painter) const override;

private:
    void stroke(Vec2 from, const Pointer& to);

    bool stroking_ = false;
};

}  // namespace carom
