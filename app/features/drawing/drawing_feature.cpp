#include <QActionGroup>
#include <QCoreApplication>

#include "app/features/drawing/typed_geometry.h"
#include "app/shell/commands.h"
#include "app/shell/shell.h"
#include "app/tools/node_commands.h"
#include "app/tools/toolbox.h"

namespace carom {

/// The commands for nodes and typed values, and the mirror.
class DrawingActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::DrawingActions)

public:
    explicit DrawingActions(Shell& shell);

private:
    void addNodeCommands(Shell& shell);
    void addMirrorCommands(Shell& shell);
};

DrawingActions::DrawingActions(Shell& shell) : QObject(&shell) {
    addNodeCommands(shell);
    addMirrorCommands(shell);
}

void DrawingActions::addNodeCommands(Shell& shell) {
    auto* typed = new TypedGeometry(shell);
    Toolbox* toolbox = &shell.toolbox;
    connect(typed, &TypedGeometry::refused, &shell, &Shell::notify);

    QMenu& menu = *shell.menu(Menu::Edit, 400).addMenu(tr("&Nodes"));
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, auto command) {
        showKeysInToolTip(*addCommand(menu, name, text, {key}, this, command));
    };
    const auto running = [=, &shell](QString (*command)(ToolContext&)) {
        return [=, &shell] {
            toolbox->finishGesture();
            shell.notify(command(toolbox->context()));
        };
    };
    add("node-add", tr("&Add Node"), Qt::Key_Insert, running(&NodeCommands::halvePiece));
    add("node-round", tr("&Round Corners…"), Qt::SHIFT | Qt::Key_R, [typed] { typed->askRadius(); });
    add("node-split", tr("&Split Wall"), Qt::SHIFT | Qt::Key_B, running(&NodeCommands::split));
    add("node-join", tr("&Join Walls"), Qt::SHIFT | Qt::Key_J, running(&NodeCommands::join));
    add("node-type", tr("&Type Values…"), Qt::Key_N, [=, &shell] {
        if (!typed->start()) {
            shell.notify(tr("Start drawing, or click a node or a piece with the Nodes tool first."));
        }
    });
}

void DrawingActions::addMirrorCommands(Shell& shell) {
    const Section mainBar = shell.bar(Bar::Main, 300);
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, Mirror::Axis axis) {
        QAction* action = addCommand(
            shell.menu(Menu::Tools, 200), name, text, {key}, this,
            [toolbox = &shell.toolbox, axis](bool on) { toolbox->setMirror(on ? axis : Mirror::Axis::None); });
        action->setCheckable(true);
        group->addAction(action);
        addButton(mainBar, action);
    };
    mainBar.addSeparator();
    add("mirror-vertical", tr("Mirror &Left and Right"), Qt::SHIFT | Qt::Key_V, Mirror::Axis::Vertical);
    add("mirror-horizontal", tr("Mirror &Top and Bottom"), Qt::SHIFT | Qt::Key_H, Mirror::Axis::Horizontal);
}

void addDrawingFeature(Shell& shell) {
    new DrawingActions(shell);
}

}  // namespace carom
