#include "app/editor/edit_actions.h"

#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoStack>

#include "app/document/document.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/tools/toolbox.h"

namespace carom {

EditActions::EditActions(const EditorParts& parts, QObject* parent) : QObject(parent) {
    QUndoStack* stack = parts.document.undoStack();
    Toolbox* toolbox = &parts.toolbox;
    // A step through the history would throw away a half-drawn shape, which no redo brings back.
    const auto stepBack = [=] {
        if (toolbox->isBusy()) {
            toolbox->stepBack();
        } else if (toolbox->canResume()) {
            toolbox->resume();
        } else {
            stack->undo();
        }
    };
    const auto stepForward = [=] {
        if (!toolbox->isBusy()) {
            stack->redo();
        }
    };
    QAction* undo = addCommand(parts.editMenu, "edit-undo", tr("&Undo"),
                               keysFor(QKeySequence::Undo, Qt::CTRL | Qt::Key_Z), this, stepBack);
    QList<QKeySequence> redoKeys = keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    if (!redoKeys.contains(QKeySequence(Qt::CTRL | Qt::Key_Y))) {
        redoKeys << QKeySequence(Qt::CTRL | Qt::Key_Y);
    }
    QAction* redo = addCommand(parts.editMenu, "edit-redo", tr("&Redo"), redoKeys, this, stepForward);
    parts.mainBar.addSeparator();
    addButton(parts.mainBar, undo);
    addButton(parts.mainBar, redo);
    const auto nameSteps = [=] {
        QString undone = toolbox->isBusy() ? QString() : stack->undoText();
        undone = toolbox->canResume() ? tr("Cancel Drawing") : undone;
        undo->setEnabled(stack->canUndo() || toolbox->isBusy() || toolbox->canResume());
        redo->setEnabled(stack->canRedo());
        undo->setText(tr("&Undo %1").arg(undone.replace('&', "&&")).trimmed());
        redo->setText(tr("&Redo %1").arg(stack->redoText().replace('&', "&&")).trimmed());
    };
    connect(stack, &QUndoStack::indexChanged, this, nameSteps);
    connect(toolbox, &Toolbox::busyChanged, this, nameSteps);
    connect(&parts.document, &Document::sceneReset, this, nameSteps);
    nameSteps();

    connect(&parts.document, &Document::editRefused, this,
            [bar = parts.window.statusBar()](const QString& reason) { bar->showMessage(reason, noticeMilliseconds); });

    parts.editMenu.addSeparator();
    parts.editMenu.addActions(parts.toolbox.editActions());
    for (QAction* tool : parts.toolbox.toolActions()) {
        parts.toolsMenu.addAction(tool);
        addButton(parts.toolsBar, tool);
    }
    parts.toolsMenu.addSeparator();
    parts.toolsMenu.addAction(parts.toolbox.snapAction());
}

}  // namespace carom
