#pragma once

#include <QObject>
#include <QPointer>

#include "app/canvas/canvas_input.h"
#include "core/geometry/box.h"
#include "core/scene/rules.h"

class QMenu;

namespace carom {

class Shell;

/// Borrows the canvas's mouse from the tools, to pick an object, a point or a velocity for a rule.
class RulePick : public QObject, private CanvasInput {
    Q_OBJECT

public:
    RulePick(Shell& shell, QObject* parent);
    ~RulePick() override { stop(); }

    /// For the Subjects `kinds`, or for a velocity that is drawn from `arrowStart`. False where none is on the canvas.
    bool start(unsigned kinds, std::optional<Vec2> arrowStart);
    void stop();
    /// Shows where an object is, or nothing for 0.
    void point(Id object);
    /// An edit in the meantime does not end the pick.
    void setEditing(bool editing) { isEditing_ = editing; }

Q_SIGNALS:
    /// A velocity comes as a point.
    void picked(const carom::Subject& subject);
    void cancelled();

private:
    /// The nearest object that fits, and the groups around it that do.
    std::vector<Id> candidatesAt(Vec2 position) const;
    void dropMenu();
    void offer(const std::vector<Id>& candidates, Vec2 position);

    void press(const Pointer& pointer) override { move(pointer); }
    void doubleClick(const Pointer& pointer) override { move(pointer); }
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    bool keyPress(const QKeyEvent& event) override;
    Qt::CursorShape cursor() const override;
    void paint(QPainter& painter) const override;

    Shell& shell_;
    /// Null unless it has the mouse.
    CanvasInput* tools_ = nullptr;
    QPointer<QMenu> menu_;
    unsigned kinds_ = 0;
    std::optional<Vec2> arrowStart_;
    /// What a click would give.
    Subject hovered_;
    Box hoveredPlace_;
    std::optional<Vec2> mouse_;
    bool isEditing_ = false;
};

}  // namespace carom
