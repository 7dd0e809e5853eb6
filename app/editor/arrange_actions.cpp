#include "app/editor/arrange_actions.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

#include "app/document/document.h"
#include "app/editor/actions.h"
#include "app/editor/arrange_dialogs.h"
#include "app/tools/edit_commands.h"
#include "app/tools/scene_edits.h"
#include "app/tools/toolbox.h"
#include "core/scene/transform.h"

namespace carom {

ArrangeActions::ArrangeActions(const EditorParts& parts, QObject* parent) : QObject(parent), parts_(parts) {
    auto* menu = new QMenu(tr("&Arrange"), parts.window.menuBar());
    menu->setObjectName("arrange");
    parts.window.menuBar()->insertMenu(parts.viewMenu.menuAction(), menu);
    addTransforms(*menu);
    menu->addSeparator();
    QMenu* align = menu->addMenu(tr("&Align and Distribute"));
    align->menuAction()->setObjectName("arrange-align");
    addAlignments(*align);
    menu->addSeparator();
    add(*menu, "repeat-row", tr("Repeat in a Ro&w..."), {}, 1, [this] { ArrangeDialogs::repeatInRow(parts_); });
    add(*menu, "repeat-grid", tr("Repeat in a &Grid..."), {}, 1, [this] { ArrangeDialogs::repeatInGrid(parts_); });
    add(*menu, "repeat-ring", tr("Repeat in a Ri&ng..."), {}, 1, [this] { ArrangeDialogs::repeatInRing(parts_); });
    connect(&parts.toolbox, &Toolbox::refused, this,
            [this](const QString& reason) { parts_.window.statusBar()->showMessage(reason, noticeMilliseconds); });
}

void ArrangeActions::addTransforms(QMenu& menu) {
    add(menu, "arrange-transform", tr("&Transform..."), {Qt::CTRL | Qt::Key_T}, 1,
        [this] { ArrangeDialogs::transform(parts_); });
    add(menu, "flip-horizontal", tr("Flip &Horizontally"), {Qt::Key_X}, 1, [this] {
        applyAboutCenter(tr("Flip"), Affine::scaling({-1, 1}));
    });
    add(menu, "flip-vertical", tr("Flip &Vertically"), {Qt::Key_Y}, 1, [this] {
        applyAboutCenter(tr("Flip"), Affine::scaling({1, -1}));
    });
    add(menu, "rotate-right", tr("Rotate &Right"), {Qt::Key_Z}, 1,
        [this] { applyAboutCenter(tr("Rotate"), Affine::rotation(90)); });
    add(menu, "rotate-left", tr("Rotate &Left"), {Qt::SHIFT | Qt::Key_Z}, 1,
        [this] { applyAboutCenter(tr("Rotate"), Affine::rotation(-90)); });
}

void ArrangeActions::addAlignments(QMenu& menu) {
    const auto align = [&](const QString& name, const QString& text, Coordinate axis, double share) {
        add(menu, name, text, {}, 2, [this, axis, share] {
            apply(tr("Align"), [&](const Scene& scene, auto ids) { return withAligned(scene, ids, axis, share); });
        });
    };
    const auto distribute = [&](const QString& name, const QString& text, Coordinate axis) {
        add(menu, name, text, {}, 3, [this, axis] {
            apply(tr("Distribute"), [&](const Scene& scene, auto ids) { return withDistributed(scene, ids, axis); });
        });
    };
    align("align-left", tr("Align &Left"), &Vec2::x, 0);
    align("align-center", tr("Align &Centres in a Column"), &Vec2::x, 0.5);
    align("align-right", tr("Align &Right"), &Vec2::x, 1);
    menu.addSeparator();
    align("align-top", tr("Align &Top"), &Vec2::y, 0);
    align("align-middle", tr("Align Centres in a Ro&w"), &Vec2::y, 0.5);
    align("align-bottom", tr("Align &Bottom"), &Vec2::y, 1);
    menu.addSeparator();
    distribute("distribute-horizontal", tr("Distribute &Horizontally"), &Vec2::x);
    distribute("distribute-vertical", tr("Distribute &Vertically"), &Vec2::y);
}

void ArrangeActions::add(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                         std::size_t least, const std::function<void()>& command) {
    QAction* action = addCommand(menu, name, text, keys, this, [this, command] {
        parts_.toolbox.finishGesture();
        if (editableSelection(parts_.document).empty()) {
            parts_.window.statusBar()->showMessage(tr("What is selected is on a locked or hidden layer."),
                                                   noticeMilliseconds);
        } else {
            command();
        }
    });
    const auto enable = [this, action, least] { action->setEnabled(parts_.document.selection().size() >= least); };
    connect(&parts_.document, &Document::selectionChanged, this, enable);
    enable();
}

void ArrangeActions::apply(const QString& undoText, const Change& change) {
    if (const auto scene = change(parts_.document.committedScene(), editableSelection(parts_.document).ids())) {
        parts_.document.apply(undoText, *scene);
    } else {
        parts_.window.statusBar()->showMessage(EditCommands::beyondLimits(), noticeMilliseconds);
    }
}

void ArrangeActions::applyAboutCenter(const QString& undoText, const Affine& affine) {
    apply(undoText, [&](const Scene& scene, std::span<const Id> ids) {
        const Vec2 center = boundsOf(scene, ids).center();
        return withTransformed(scene, ids, Affine::translation(center) * affine * Affine::translation(-center));
    });
}

}  // namespace carom
