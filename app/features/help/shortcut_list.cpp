#include "app/features/help/shortcut_list.h"

#include <algorithm>

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QTreeWidget>

#include "app/features/help/command_search.h"
#include "app/shell/commands.h"
#include "app/shell/game_keys.h"
#include "app/widgets/panel_parts.h"

namespace carom {
namespace {

QString keyboardShortcutsOf(const QAction& action) {
    QStringList all{commandKeys(action)};
    for (const QKeySequence& keys : action.shortcuts()) {
        // Platforms add keys that few keyboards have, such as Copy and F16.
        if (keys[0].key() <= Qt::Key_F12) {
            all << keys.toString(QKeySequence::NativeText);
        }
    }
    if (action.objectName() == "view-hide-panels") {
        all << ShortcutList::tr("Tab on the canvas");
    }
    all.removeDuplicates();
    return all.join("   ·   ");
}

}  // namespace

ShortcutList::ShortcutList(QMainWindow& editor)
    : QDialog(&editor),
      field_(new QLineEdit),
      rows_(new QTreeWidget),
      nothing_(makeNote("no-shortcut", tr("No shortcut matches. Try fewer or other words."))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Shortcuts"));
    resize(QSize(640, 640).boundedTo(editor.size()));
    field_->setPlaceholderText(tr("Search by what it does, or by its key"));
    field_->setAccessibleName(field_->placeholderText());
    field_->setClearButtonEnabled(true);
    setUpPanelList(*rows_, 2, windowTitle());
    rows_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    rows_->setItemsExpandable(false);
    rows_->setAlternatingRowColors(true);
    makeColumn({field_, nothing_, rows_}, this);

    addGestures();
    for (const auto& [action, menus] : commandsInMenus(editor)) {
        if (!commandKeys(*action).isEmpty()) {
            addRow(menus, commandName(*action), keyboardShortcutsOf(*action), action->objectName());
        }
    }
    rows_->expandAll();
    nothing_->hide();
    connect(field_, &QLineEdit::textChanged, this, &ShortcutList::filter);
}

void ShortcutList::addRow(const QString& group, const QString& effect, const QString& input, const QString& id) {
    QTreeWidgetItem* heading = rows_->findItems(group, Qt::MatchExactly).value(0);
    if (!heading) {
        heading = new QTreeWidgetItem(rows_, {group});
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(0, bold);
        heading->setSizeHint(0, {0, fontMetrics().height() + 6});
    }
    auto* row = new QTreeWidgetItem(heading, {effect, input});
    row->setSizeHint(0, {0, fontMetrics().height() + 6});
    // The id lets English words find a command in any language.
    row->setData(0, Qt::UserRole, QStringList{group, effect, input, id}.join(' '));
}

void ShortcutList::addGestures() {
    QString group = tr("Looking around");
    addRow(group, tr("Zoom at the mouse"), tr("Wheel, or pinch"));
    addRow(group, tr("Pan"), tr("Middle-drag, or Space+drag"));

    group = tr("Selecting and moving");
    addRow(group, tr("Select all in a band"), tr("Drag from an empty spot"));
    addRow(group, tr("Add to the selection, or take from it"), tr("Shift+click"));
    addRow(group, tr("Select the next object under the mouse"), tr("Alt+click"));
    addRow(group, tr("Open a group, or edit a wall's nodes"), tr("Double-click"));
    addRow(group, tr("Move by 1 unit"), tr("Arrow keys"));
    addRow(group, tr("Move by a grid cell"), tr("Shift+arrow keys"));
    addRow(group, tr("Scale about the centre"), tr("Alt+drag a grip"));
    addRow(group, tr("Keep or free the proportions"), tr("Shift+drag a grip"));
    addRow(group, tr("Move the reference image"), tr("Alt+drag an empty spot"));

    group = tr("Drawing");
    addRow(group, tr("Finish a wall"), tr("Enter, right-click or double-click"));
    addRow(group, tr("Drop the last point"), tr("Backspace"));
    addRow(group, tr("Cancel, then return to Select"), tr("Esc"));
    addRow(group, tr("Type a length or a size"), tr("Any digit"));
    addRow(group, tr("Invert snapping"), tr("Hold Ctrl"));
    addRow(group, tr("Lock angles to 15 degrees; make a square or a circle"), tr("Hold Shift"));
    addRow(group, tr("Start a separate wall on the end of another"), tr("Alt+click"));
    addRow(group, tr("Part walls that share a node"), tr("Alt+drag the node"));
    addRow(group, tr("Add a node, with the Nodes tool"), tr("Double-click a piece"));
    addRow(group, tr("Paint single pieces, with the brush"), tr("Hold Shift"));
    addRow(group, tr("Pick a material, with the brush"), tr("Ctrl+click"));

    group = tr("On the timeline");
    addRow(group, tr("Set the loop"), tr("Shift+drag"));
    addRow(group, tr("Clear the loop"), tr("Shift+click"));
    addRow(group, tr("Zoom at the mouse"), tr("Wheel"));
    addRow(group, tr("Scroll"), tr("Shift+wheel, or middle-drag"));

    group = tr("In a game");
    const GameKeys keys = GameKeys::remembered();
    for (std::size_t i = 0; i < controlNames.size(); ++i) {
        const GameKeys::Use use = GameKeys::uses.at(i);
        addRow(group, GameKeys::titleOf(use), keys.namesOf(use));
    }
    addRow(group, tr("Aim and fire a cannon"), tr("Point and click"));
    addRow(group, tr("Putt"), tr("Drag back from a resting ball"));
    addRow(group, tr("End the game"), tr("Esc"));
}

void ShortcutList::filter(const QString& typed) {
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    bool any = false;
    for (int index = 0; index < rows_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* heading = rows_->topLevelItem(index);
        bool anyHere = false;
        for (int place = 0; place < heading->childCount(); ++place) {
            QTreeWidgetItem* row = heading->child(place);
            const QString text = row->data(0, Qt::UserRole).toString();
            const bool matches = std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
            row->setHidden(!matches);
            anyHere = anyHere || matches;
        }
        heading->setHidden(!anyHere);
        any = any || anyHere;
    }
    nothing_->setVisible(!any);
}

}  // namespace carom

#include "moc_shortcut_list.cpp"
