#pragma once

#include <memory>

#include <QCoreApplication>

#include "app/tools/picking.h"
#include "app/tools/tool.h"

namespace carom {

/// What happens between taking hold of something and letting go.
class Drag {
public:
    Drag(ToolContext& context, QString hint, QString undoText = {})
        : context_(context), hint_(std::move(hint)), undoText_(std::move(undoText)) {}
    virtual ~Drag() = default;

    virtual void update(const Pointer& pointer) = 0;
    virtual void finish() { context_.document.commitPreview(undoText_); }
    virtual QString hint() const { return hint_; }
    virtual void paint(QPainter& painter) const;

protected:
    ToolContext& context() const { return context_; }
    /// What is written beside `point` from now on.
    void setLabel(Vec2 point, const QString& text) { label_ = {point, text}; }

private:
    ToolContext& context_;
    QString hint_;
    QString undoText_;
    std::pair<Vec2, QString> label_;
};

/// Moves the selection. The node or centre of `held` that is nearest to `grip` does the snapping.
std::unique_ptr<Drag> dragSelection(ToolContext& context, Id held, Vec2 grip);
/// Selects what a rubber band touches, besides what is selected already.
std::unique_ptr<Drag> dragBand(ToolContext& context, Vec2 corner);
/// Moves the reference image.
std::unique_ptr<Drag> dragBackground(ToolContext& context, Vec2 from);
/// Moves a node. Unless `alone`, those picked with it and all others in the same places follow.
std::unique_ptr<Drag> dragNode(ToolContext& context, const NodeRef& node, bool alone);
std::unique_ptr<Drag> dragRadius(ToolContext& context, Id object);
std::unique_ptr<Drag> dragVelocity(ToolContext& context, Id ball);
/// Previews a new ball at once, and drags out its velocity. Null when the scene is full.
std::unique_ptr<Drag> dragNewBall(ToolContext& context, Ball ball);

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
