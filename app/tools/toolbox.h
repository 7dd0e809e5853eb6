#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <QList>
#include <QObject>
#include <QPointer>

#include "app/canvas/canvas_input.h"
#include "app/tools/mirror.h"
#include "core/scene/id.h"

class QAction;
class QActionGroup;
class QKeySequence;

namespace carom {

class CanvasView;
class Document;
class Tool;
struct Lead;
struct ToolContext;

/// The mouse tools and the commands that edit the selection, with their actions.
class Toolbox : public QObject, private CanvasInput {
    Q_OBJECT

public:
    /// The document must outlive the toolbox.
    Toolbox(Document& document, CanvasView& view, QObject* parent = nullptr);
    ~Toolbox() override;

    /// Checkable and exclusive, in toolbar order. Each is named as its icon: "tool-select", "tool-wall" and so on.
    QList<QAction*> toolActions() const;
    /// For the Edit menu: duplicate, delete, select all.
    QList<QAction*> editActions() const { return editActions_; }
    /// Checkable.
    QAction* snapAction() const { return snapAction_; }

    /// What new walls are made of. Empty, or a name that the scene lacks, means no material.
    void setCurrentMaterial(const QString& name);
    QString currentMaterial() const;
    /// Where new objects go. Empty means no layer.
    void setCurrentLayer(const QString& name);

    /// What the mouse and modifiers do now, for the status bar.
    QString hint() const { return hint_; }

    /// Whether a shape is half drawn or a drag is under way.
    bool isBusy() const;
    /// Whether the tool is Select or Nodes, which work on the selection.
    bool isSelecting() const;
    /// Takes back the last point of the gesture, or the drag.
    void stepBack();
    /// Commits what can be kept of the gesture, and cancels the rest.
    void finishGesture();
    /// Whether the latest thing to undo is that a drawing was dropped, by Esc or for another edit.
    bool canResume() const;
    /// Carries on with that drawing.
    void resume();

    ToolContext& context() const { return *context_; }
    /// Puts the axis through the middle of the selection, or else of the view.
    void setMirror(Mirror::Axis axis);

    std::optional<Lead> lead() const;
    /// Holds the next point of a drawing at a typed place, or hands it back to the mouse.
    void pinPointer(std::optional<Vec2> point, double bulge = 0);
    void clickPinnedPointer();

Q_SIGNALS:
    /// The gesture, the picked nodes or the scene may have changed.
    void stateChanged();
    /// A digit was typed during a drawing.
    void numberTyped(const QString& text);
    void busyChanged();
    /// 0 for none.
    void launchedBallPicked(carom::Id ball);
    /// The user wants to type the words of the selected text.
    void textWanted();
    void currentMaterialChanged();
    /// A command did nothing, for this reason.
    void refused(const QString& reason);
    void hintChanged(const QString& hint);

private:
    struct DroppedDrawing {
        /// Where the undo history stood.
        int step = 0;
        QAction* tool = nullptr;
        std::function<void()> resume;
    };

    QAction* addTool(std::unique_ptr<Tool> tool, const QString& name, const QString& text, const QKeySequence& key);
    void addEditActions();
    void choose(Tool& tool);
    void cancelGesture();
    void forgetGesture();
    void escape();
    void removeSelected();
    void report(const QString& refusal);
    void nudge(Vec2 offset);
    bool isOverMirrorGrip() const;
    void announceState();
    void repaint();

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    bool keyPress(const QKeyEvent& event) override;
    Qt::CursorShape cursor() const override;
    void paint(QPainter& painter) const override;

    QPointer<CanvasView> view_;
    std::unique_ptr<ToolContext> context_;
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* tool_ = nullptr;
    QActionGroup* toolGroup_;
    QList<QAction*> editActions_;
    QAction* snapAction_;
    QAction* nodeAction_ = nullptr;
    /// Oldest first.
    std::vector<DroppedDrawing> dropped_;
    Pointer pointer_;
    QString hint_;
    QString announcedMaterial_;
    bool movesMirror_ = false;
    bool wasBusy_ = false;
};

}  // namespace carom
