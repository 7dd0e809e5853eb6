#include "app/tools/toolbox.h"

#include <utility>

#include <QAction>
#include <QActionGroup>
#include <QKeyEvent>
#include <QUndoStack>

#include "app/canvas/canvas_view.h"
#include "app/tools/art_tools.h"
#include "app/tools/edit_commands.h"
#include "app/tools/material_tools.h"
#include "app/tools/node_commands.h"
#include "app/tools/node_tool.h"
#include "app/tools/outlines.h"
#include "app/tools/part_tools.h"
#include "app/tools/shape_tools.h"
#include "app/tools/tool.h"
#include "app/tools/wall_tools.h"
#include "core/scene/excerpt.h"
#include "core/scene/groups.h"

namespace carom {
namespace {

Vec2 directionOfKey(int key) {
    switch (key) {
        case Qt::Key_Left:
            return {-1, 0};
        case Qt::Key_Right:
            return {1, 0};
        case Qt::Key_Up:
            return {0, -1};
        case Qt::Key_Down:
            return {0, 1};
        default:
            return {};
    }
}

}  // namespace

Toolbox::Toolbox(Document& document, CanvasView& view, QObject* parent)
    : QObject(parent),
      view_(&view),
      context_(std::make_unique<ToolContext>(view.state())),
      toolGroup_(new QActionGroup(this)),
      snapAction_(new QAction(themedIcon("snap"), tr("S&nap"), this)) {
    addTool(std::make_unique<SelectTool>(*context_), "tool-select", tr("&Select"), Qt::Key_S);
    nodeAction_ = addTool(std::make_unique<NodeTool>(*context_), "tool-node", tr("N&odes"), Qt::Key_O);
    addTool(std::make_unique<WallTool>(*context_), "tool-wall", tr("&Wall"), Qt::Key_P);
    addTool(std::make_unique<ArcTool>(*context_), "tool-arc", tr("&Arc"), Qt::Key_A);
    addTool(std::make_unique<RectangleTool>(*context_), "tool-rectangle", tr("&Rectangle"), Qt::Key_R);
    addTool(std::make_unique<CircleTool>(*context_), "tool-circle", tr("&Circle"), Qt::Key_C);
    addTool(std::make_unique<EllipseTool>(*context_), "tool-ellipse", tr("&Ellipse"), Qt::Key_E);
    addTool(std::make_unique<SmoothTool>(*context_), "tool-smooth", tr("Smooth C&urve"), Qt::Key_U);
    addTool(std::make_unique<FreehandTool>(*context_), "tool-freehand", tr("&Freehand"), Qt::Key_F);
    addTool(std::make_unique<BallTool>(*context_), "tool-ball", tr("&Ball"), Qt::Key_B);
    addTool(std::make_unique<ZoneTool>(*context_), "tool-zone", tr("&Zone"), Qt::Key_G);
    addTool(std::make_unique<LauncherTool>(*context_), "tool-launcher", tr("Launc&her"), Qt::Key_H);
    addTool(std::make_unique<ArtTool>(*context_), "tool-art", tr("Art"), Qt::Key_W);
    addTool(std::make_unique<TextTool>(*context_), "tool-text", tr("Te&xt"), Qt::SHIFT | Qt::Key_W);
    addTool(std::make_unique<BrushTool>(*context_), "tool-brush", tr("&Material Brush"), Qt::Key_M);
    addTool(std::make_unique<EyedropperTool>(*context_), "tool-eyedropper", tr("E&yedropper"), Qt::Key_I);
    tool_ = tools_.front().get();
    toolActions().constFirst()->setChecked(true);
    addEditActions();
    context_->pickLaunched = [this](Id ball) { Q_EMIT launchedBallPicked(ball); };
    context_->askText = [this] { Q_EMIT textWanted(); };

    snapAction_->setObjectName("snap");
    snapAction_->setCheckable(true);
    snapAction_->setChecked(true);
    snapAction_->setShortcut(Qt::Key_Percent);
    connect(snapAction_, &QAction::toggled, this, [this](bool on) { context_->snapper.setEnabled(on); });

    connect(&document, &Document::sceneReset, this, [this] {
        forgetGesture();
        dropped_.clear();
    });
    // Further back the walls that a drawing set out from may be gone.
    connect(document.undoStack(), &QUndoStack::indexChanged, this, [this](int index) {
        std::erase_if(dropped_, [=](const DroppedDrawing& drawing) { return drawing.step > index; });
    });
    connect(&document, &Document::previewEnded, this, &Toolbox::forgetGesture);
    connect(&document, &Document::sceneChanged, this, [this] {
        if (!context_->document.isPreviewing()) {
            forgetGesture();
        }
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!context_->document.selection().contains(context_->picks.object)) {
            context_->picks = {};
        }
    });
    view.setInput(this);
    // On the view too, so that the keys work wherever the actions are shown.
    view.addActions(toolActions() + editActions_);
    announceState();
}

Toolbox::~Toolbox() {
    if (view_) {
        view_->setInput(nullptr);
    }
}

QAction* Toolbox::addTool(std::unique_ptr<Tool> tool, const QString& name, const QString& text,
                          const QKeySequence& key) {
    QAction* action = toolGroup_->addAction(themedIcon(name), text);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setShortcut(key);
    action->setToolTip(tr("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, chosen = tool.get()] { choose(*chosen); });
    tools_.push_back(std::move(tool));
    return action;
}

void Toolbox::addEditActions() {
    Document* document = &context_->document;
    const auto add = [this](const char* name, const QString& text, const QKeySequence& key, auto command) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, command);
        editActions_.append(action);
        return action;
    };
    QAction* duplicate = add("duplicate", tr("Dup&licate"), Qt::CTRL | Qt::Key_D, [this, document] {
        if (!EditCommands::duplicate(*document, context_->canvas.camera.gridStep() * Vec2{2, 2})) {
            const Scene& scene = document->committedScene();
            Q_EMIT refused(EditCommands::beyondLimits(scene, excerptOf(scene, document->selection().ids())));
        }
    });
    QAction* remove = add("delete", tr("&Delete"), Qt::Key_Delete, [this] { removeSelected(); });
    add("select-all", tr("Select &All"), QKeySequence::SelectAll,
        [this] { EditCommands::selectAll(context_->canvas); });
    const auto enable = [=] {
        duplicate->setEnabled(!document->selection().empty());
        remove->setEnabled(!document->selection().empty());
    };
    connect(document, &Document::selectionChanged, this, enable);
    enable();
}

QList<QAction*> Toolbox::toolActions() const {
    return toolGroup_->actions();
}

void Toolbox::setCurrentMaterial(const QString& name) {
    context_->material = name.toStdString();
    announceState();
}

void Toolbox::setCurrentLayer(const QString& name) {
    context_->layer = name.toStdString();
}

QString Toolbox::currentMaterial() const {
    return QString::fromStdString(context_->material);
}

void Toolbox::choose(Tool& tool) {
    finishGesture();
    if (tool_ != &tool) {
        context_->picks = {};
    }
    tool_ = &tool;
    if (view_) {
        view_->setInput(this);
        view_->setFocus();
    }
    announceState();
}

bool Toolbox::isBusy() const {
    return tool_->isBusy();
}

bool Toolbox::isSelecting() const {
    return dynamic_cast<const SelectTool*>(tool_) != nullptr;
}

void Toolbox::stepBack() {
    if (isBusy()) {
        tool_->stepBack();
        move(pointer_);
    }
    repaint();
}

void Toolbox::repaint() {
    if (view_) {
        view_->viewport()->update();
    }
}

void Toolbox::finishGesture() {
    tool_->finish();
    cancelGesture();
}

void Toolbox::cancelGesture() {
    if (tool_->isBusy()) {
        context_->document.cancelPreview();
    }
    forgetGesture();
}

void Toolbox::forgetGesture() {
    if (std::function<void()> resumption = tool_->resumption()) {
        dropped_.push_back(
            {context_->document.undoStack()->index(),
             toolActions()[std::ranges::find(tools_, tool_, &std::unique_ptr<Tool>::get) - tools_.begin()],
             std::move(resumption)});
    }
    tool_->reset();
    context_->snapper.clearMarker();
    announceState();
}

void Toolbox::announceState() {
    const QString now = isOverMirrorGrip() ? tr("Drag to move the mirror.") : tool_->hint();
    if (now != hint_) {
        hint_ = now;
        Q_EMIT hintChanged(hint_);
    }
    if (std::exchange(announcedMaterial_, currentMaterial()) != currentMaterial()) {
        Q_EMIT currentMaterialChanged();
    }
    if (std::exchange(wasBusy_, isBusy()) != isBusy()) {
        Q_EMIT busyChanged();
    }
    Q_EMIT stateChanged();
}

void Toolbox::press(const Pointer& pointer) {
    pointer_ = pointer;
    movesMirror_ = false;
    if (pointer.button == Qt::LeftButton && isOverMirrorGrip()) {
        movesMirror_ = true;
    } else if (pointer.button == Qt::LeftButton) {
        tool_->press(pointer);
    } else if (pointer.button == Qt::RightButton) {
        finishGesture();
    }
    announceState();
}

void Toolbox::doubleClick(const Pointer& pointer) {
    const Scene& scene = context_->document.scene();
    const std::vector<Id> under = objectsAt(context_->canvas, pointer.position);
    const bool opens =
        pointer.button == Qt::LeftButton && tool_ == tools_.front().get() && !pointer.modifiers && !under.empty();
    const Id opened = opens ? outermostOf(scene, under.front(), context_->document.openGroup()) : 0;
    if (const Art* art = scene.art.find(opened); art && !art->look->text.empty()) {
        Q_EMIT textWanted();
    } else if (outlineOf(scene, opened)) {
        nodeAction_->trigger();
    } else if (pointer.button == Qt::LeftButton) {
        tool_->doubleClick(pointer);
    }
    announceState();
}

void Toolbox::move(const Pointer& pointer) {
    pointer_ = pointer;
    if (movesMirror_) {
        // Off for this snap, or the axis would stick to itself.
        const Mirror::Axis axis = std::exchange(context_->mirror.axis, Mirror::Axis::None);
        context_->mirror = {axis, context_->snapper.snap(pointer)};
    } else {
        tool_->move({context_->snapper.pinned().value_or(pointer.position),
                     context_->snapper.pinned() ? Qt::NoModifier : pointer.modifiers, pointer.button});
    }
    announceState();
}

void Toolbox::release(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton && !std::exchange(movesMirror_, false)) {
        tool_->release(pointer);
    }
    announceState();
}

void Toolbox::leave() {
    if (!tool_->isBusy()) {
        forgetGesture();
    }
}

bool Toolbox::keyPress(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Escape) {
        escape();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finishGesture();
    } else if (key == Qt::Key_Backspace && tool_->isBusy()) {
        stepBack();
    } else if (key == Qt::Key_Backspace && !event.isAutoRepeat() && isSelecting()) {
        removeSelected();
    } else if (directionOfKey(key) != Vec2{} && !tool_->isBusy()) {
        const double step = event.modifiers().testFlag(Qt::ShiftModifier) ? context_->canvas.camera.gridStep() : 1;
        nudge(step * directionOfKey(key));
    } else if (((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Minus) && tool_->lead()) {
        Q_EMIT numberTyped(event.text());
    } else {
        return false;
    }
    return true;
}

void Toolbox::escape() {
    if (tool_->isBusy()) {
        cancelGesture();
    } else if (context_->pickedOutline()) {
        context_->picks = {};
        announceState();
    } else if (tool_ != tools_.front().get()) {
        toolActions().constFirst()->trigger();
    } else if (Document& document = context_->document; document.openGroup() != 0) {
        document.select(Selection::of(document.openGroup()));
    } else {
        context_->document.select({});
        context_->pickLaunched(0);
    }
}

Qt::CursorShape Toolbox::cursor() const {
    return isOverMirrorGrip() ? Qt::SizeAllCursor : tool_->cursor();
}

void Toolbox::paint(QPainter& painter) const {
    context_->mirror.paint(painter, context_->canvas);
    context_->snapper.paint(painter);
    tool_->paint(painter);
}

// The toolbox's share in picked nodes, dropped drawings, typed points and the mirror.

void Toolbox::report(const QString& refusal) {
    if (!refusal.isEmpty()) {
        Q_EMIT refused(refusal);
    }
}

void Toolbox::removeSelected() {
    if (context_->pickedOutline()) {
        report(NodeCommands::remove(*context_));
    } else {
        EditCommands::remove(context_->document);
    }
}

void Toolbox::nudge(Vec2 offset) {
    if (context_->pickedOutline()) {
        report(NodeCommands::nudge(*context_, offset));
    } else {
        EditCommands::nudge(context_->document, offset);
    }
}

bool Toolbox::canResume() const {
    return !isBusy() && !dropped_.empty() && dropped_.back().step == context_->document.undoStack()->index();
}

void Toolbox::resume() {
    if (!canResume()) {
        return;
    }
    const DroppedDrawing drawing = std::move(dropped_.back());
    dropped_.pop_back();
    drawing.tool->trigger();
    drawing.resume();
    move(pointer_);
    repaint();
}

std::optional<Lead> Toolbox::lead() const {
    return tool_->lead();
}

void Toolbox::pinPointer(std::optional<Vec2> point, double bulge) {
    context_->snapper.pin(point ? std::optional(clampedToLimits(*point)) : std::nullopt, bulge);
    if (lead()) {
        move(pointer_);
    }
    repaint();
}

void Toolbox::clickPinnedPointer() {
    if (const auto point = context_->snapper.pinned(); point && lead()) {
        const Pointer click{*point, {}, Qt::LeftButton};
        tool_->press(click);
        tool_->release(click);
    }
    pinPointer({});
}

void Toolbox::setMirror(Mirror::Axis axis) {
    finishGesture();
    const Document& document = context_->document;
    Box selected;
    for (const Id id : document.selection()) {
        if (const Wall* wall = document.scene().walls.find(id)) {
            selected = selected.with(wall->outline.bounds());
        }
    }
    const Box seen = context_->canvas.camera.visible();
    context_->mirror = {};
    const bool followsSelection = !selected.isEmpty() && seen.contains(selected.center());
    context_->mirror = {axis, followsSelection ? selected.center() : context_->snapper.snap({seen.center()})};
    context_->snapper.clearMarker();
    repaint();
}

bool Toolbox::isOverMirrorGrip() const {
    return movesMirror_ || (!isBusy() && context_->mirror.isGripAt(context_->canvas, pointer_.position));
}

}  // namespace carom

#include "moc_toolbox.cpp"
