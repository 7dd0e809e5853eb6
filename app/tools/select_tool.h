#pragma once

#include "app/tools/drags.h"
#include "app/tools/handles.h"
#include "app/tools/transform_frame.h"

namespace carom {

/// Selects and moves objects, and drags the handles of the selection.
class SelectTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    explicit SelectTool(ToolContext& context, HandleSet handles = HandleSet::Few)
        : DragTool(context), handles_(handles), frame_(context) {}

    /// Opens the group under the mouse. Beside everything, it closes the open one.
    void doubleClick(const Pointer& pointer) override;
    void reset() override;
    Qt::CursorShape cursor() const override;
    void paint(QPainter& painter) const override;

protected:
    std::unique_ptr<Drag> grab(const Pointer& pointer) override;
    void click(const Pointer& pointer, Drag& drag) override;
    void hover(const Pointer& pointer) override;
    QString idleHint() const override;

    std::vector<Id> objectsUnder(const Pointer& pointer) const;
    bool isOverHandle() const { return hot_.has_value(); }

private:
    /// Only where no handle of an object is within reach.
    std::optional<TransformFrame::Grip> gripAt(Vec2 point) const;

    /// The one that a press would select, or 0. Handles, Shift and Alt reach past it.
    Id launchedBallUnder(const Pointer& pointer) const;

    HandleSet handles_;
    TransformFrame frame_;
    std::optional<TransformFrame::Grip> hotGrip_;
    std::optional<Handle> hot_;
    bool overObject_ = false;
    bool overLaunchedBall_ = false;
    /// What becomes selected if the press turns out to be a click.
    Selection afterClick_;
};

}  // namespace carom
