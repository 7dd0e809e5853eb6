#include "app/editor/drawing_actions.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>

#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/editor/typed_geometry.h"
#include "app/tools/node_commands.h"
#include "app/tools/toolbox.h"

namespace carom {

DrawingActions::DrawingActions(const EditorParts& parts, QObject* parent) : QObject(parent) {
    addNodeCommands(parts);
    addMirrorCommands(parts);
}

void DrawingActions::addNodeCommands(const EditorParts& parts) {
    auto* typed = new TypedGeometry(parts, this);
    Toolbox* toolbox = &parts.toolbox;
    const auto tell = [bar = parts.window.statusBar()](const QString& notice) {
        if (!notice.isEmpty()) {
            bar->showMessage(notice, noticeMilliseconds);
        }
    };
    connect(typed, &TypedGeometry::refused, this, tell);

    QMenu& menu = *parts.editMenu.addMenu(tr("&Nodes"));
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, auto command) {
        showKeysInToolTip(*addCommand(menu, name, text, {key}, this, command));
    };
    const auto running = [=](QString (*command)(ToolContext&)) {
        return [=] {
            toolbox->finishGesture();
            tell(command(toolbox->context()));
        };
    };
    add("node-add", tr("&Add Node"), Qt::Key_Insert, running(&NodeCommands::halvePiece));
    add("node-round", tr("&Round Corners…"), Qt::SHIFT | Qt::Key_R, [typed] { typed->askRadius(); });
    add("node-split", tr("&Split Wall"), Qt::SHIFT | Qt::Key_B, running(&NodeCommands::split));
    add("node-join", tr("&Join Walls"), Qt::SHIFT | Qt::Key_J, running(&NodeCommands::join));
    add("node-type", tr("&Type Values…"), Qt::Key_N, [=] {
        if (!typed->start()) {
            tell(tr("Start drawing, or click a node or a piece with the Nodes tool first."));
        }
    });
}

void DrawingActions::addMirrorCommands(const EditorParts& parts) {
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, Mirror::Axis axis) {
        QAction* action = addCommand(
            parts.toolsMenu, name, text, {key}, this,
            [toolbox = &parts.toolbox, axis](bool on) { toolbox->setMirror(on ? axis : Mirror::Axis::None); });
        action->setCheckable(true);
        group->addAction(action);
        addButton(parts.mainBar, action);
    };
    parts.mainBar.addSeparator();
    add("mirror-vertical", tr("Mirror &Left and Right"), Qt::SHIFT | Qt::Key_V, Mirror::Axis::Vertical);
    add("mirror-horizontal", tr("Mirror &Top and Bottom"), Qt::SHIFT | Qt::Key_H, Mirror::Axis::Horizontal);
}

}  // namespace carom
