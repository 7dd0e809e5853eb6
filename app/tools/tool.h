#pragma once

#include <functional>

#include <QCoreApplication>

#include "app/tools/tool_context.h"

namespace carom {

/// The stretch from the last point of a drawing to the next, for which the user may type numbers.
struct Lead {
    enum class Kind { Line, Diagonal, Radius };

    Kind kind = Kind::Line;
    Vec2 from{};
    Vec2 to{};
};

/// One way of using the mouse. A gesture shows its result as the document's preview, and commits it once.
class Tool {
public:
    explicit Tool(ToolContext& context) : context_(context) {}
    virtual ~Tool() = default;

    /// The left button.
    virtual void press(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// Enter, a right click or a change of tool: commits what can be kept. The toolbox cancels the rest.
    virtual void finish() {}
    /// Backspace or Undo during a gesture. A gesture of one step is cancelled.
    virtual void stepBack() {
        context_.document.cancelPreview();
        reset();
    }

    /// Whether a gesture is under way.
    virtual bool isBusy() const = 0;
    /// Forgets the gesture without touching the document. Called whenever the committed scene changes or a preview
    /// ends, so also from within the tool's own commit.
    virtual void reset() = 0;
    /// What takes the gesture up again after reset(). Empty where it holds too little work to miss.
    virtual std::function<void()> resumption() { return {}; }

    virtual std::optional<Lead> lead() const { return {}; }
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// In viewport pixels.
    virtual void paint(QPainter& painter) const = 0;

protected:
    ToolContext& context() const { return context_; }

private:
    ToolContext& context_;
};

}  // namespace carom
