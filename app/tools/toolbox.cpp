#include "app/tools/toolbox.h"

#include <utility>

#include <QAction>
#include <QActionGroup>
#include <QKeyEvent>

#include "app/canvas/canvas_view.h"
#include "app/tools/arc_tool.h"
#include "app/tools/ball_tool.h"
#include "app/tools/circle_tool.h"
#include "app/tools/edit_commands.h"
#include "app/tools/material_tools.h"
#include "app/tools/node_tool.h"
#include "app/tools/rectangle_tool.h"
#include "app/tools/wall_tool.h"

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
    addTool(std::make_unique<NodeTool>(*context_), "tool-node", tr("N&odes"), Qt::Key_O);
    addTool(std::make_unique<WallTool>(*context_), "tool-wall", tr("&Wall"), Qt::Key_P);
    addTool(std::make_unique<ArcTool>(*context_), "tool-arc", tr("&Arc"), Qt::Key_A);
    addTool(std::make_unique<RectangleTool>(*context_), "tool-rectangle", tr("&Rectangle"), Qt::Key_R);
    addTool(std::make_unique<CircleTool>(*context_), "tool-circle", tr("&Circle"), Qt::Key_C);
    addTool(std::make_unique<BallTool>(*context_), "tool-ball", tr("&Ball"), Qt::Key_B);
    addTool(std::make_unique<BrushTool>(*context_), "tool-brush", tr("&Material Brush"), Qt::Key_M);
    addTool(std::make_unique<EyedropperTool>(*context_), "tool-eyedropper", tr("E&yedropper"), Qt::Key_I);
    tool_ = tools_.front().get();
    toolActions().constFirst()->setChecked(true);
    addEditActions();

    snapAction_->setObjectName("snap");
    snapAction_->setCheckable(true);
    snapAction_->setChecked(true);
    snapAction_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
    connect(snapAction_, &QAction::toggled, this, [this](bool on) { context_->snapper.setEnabled(on); });

    connect(&document, &Document::sceneReset, this, &Toolbox::forgetGesture);
    connect(&document, &Document::previewEnded, this, &Toolbox::forgetGesture);
    connect(&document, &Document::sceneChanged, this, [this] {
        if (!context_->document.isPreviewing()) {
            forgetGesture();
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

void Toolbox::addTool(std::unique_ptr<Tool> tool, const QString& name, const QString& text, const QKeySequence& key) {
    QAction* action = toolGroup_->addAction(themedIcon(name), text);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setShortcut(key);
    action->setToolTip(tr("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, chosen = tool.get()] { choose(*chosen); });
    tools_.push_back(std::move(tool));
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
    QAction* duplicate = add("duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D, [this, document] {
        if (!EditCommands::duplicate(*document, context_->canvas.camera.gridStep() * Vec2{2, 2})) {
            Q_EMIT refused(EditCommands::beyondLimits());
        }
    });
    QAction* remove = add("delete", tr("&Delete"), Qt::Key_Delete, [document] { EditCommands::remove(*document); });
    add("select-all", tr("Select &All"), QKeySequence::SelectAll, [document] { EditCommands::selectAll(*document); });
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

void Toolbox::stepBack() {
    if (isBusy()) {
        tool_->stepBack();
        move(pointer_);
    }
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
    tool_->reset();
    context_->snapper.clearMarker();
    announceState();
}

void Toolbox::announceState() {
    if (const QString now = tool_->hint(); now != hint_) {
        hint_ = now;
        Q_EMIT hintChanged(hint_);
    }
    if (std::exchange(announcedMaterial_, currentMaterial()) != currentMaterial()) {
        Q_EMIT currentMaterialChanged();
    }
    if (std::exchange(wasBusy_, isBusy()) != isBusy()) {
        Q_EMIT busyChanged();
    }
}

void Toolbox::press(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton) {
        tool_->press(pointer);
    } else if (pointer.button == Qt::RightButton) {
        finishGesture();
    }
    announceState();
}

void Toolbox::doubleClick(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton) {
        tool_->doubleClick(pointer);
    }
    announceState();
}

void Toolbox::move(const Pointer& pointer) {
    pointer_ = pointer;
    tool_->move(pointer);
    announceState();
}

void Toolbox::release(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton) {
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
    } else if (key == Qt::Key_Backspace && !event.isAutoRepeat() && dynamic_cast<SelectTool*>(tool_)) {
        EditCommands::remove(context_->document);
    } else if (directionOfKey(key) != Vec2{} && !tool_->isBusy()) {
        const double step = event.modifiers().testFlag(Qt::ShiftModifier) ? context_->canvas.camera.gridStep() : 1;
        EditCommands::nudge(context_->document, step * directionOfKey(key));
    } else {
        return false;
    }
    return true;
}

void Toolbox::escape() {
    if (tool_->isBusy()) {
        cancelGesture();
    } else if (tool_ != tools_.front().get()) {
        toolActions().constFirst()->trigger();
    } else {
        context_->document.select({});
    }
}

Qt::CursorShape Toolbox::cursor() const {
    return tool_->cursor();
}

void Toolbox::paint(QPainter& painter) const {
    context_->snapper.paint(painter);
    tool_->paint(painter);
}

}  // namespace carom
