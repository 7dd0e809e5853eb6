#include "tests/app/editor/random_user.h"

#include <array>

#include <QApplication>
#include <QCheckBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QTableWidget>
#include <QTest>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/features/rules/rule_line.h"
#include "app/shell/main_window.h"
#include "core/scene/transform.h"

namespace carom::test {

RandomUser::RandomUser(MainWindow& window, unsigned seed) : window_(window), driver_(window.canvas()), random_(seed) {
    // Disabled, so that no key or search reaches them either. Language, theme and lesson belong to the whole program.
    const QRegularExpression leftOut("^(file|example|language|theme)-|^learn|^parts-folder$");
    QList<QAction*> unwanted = window.findChildren<QAction*>(leftOut);
    unwanted += window.findChild<QAction*>("file-save")->parent()->findChildren<QAction*>();
    for (QAction* action : unwanted) {
        action->setEnabled(false);
        action->blockSignals(true);
    }
    QObject::connect(&watcher_, &QTimer::timeout, [this] { answerDialog(); });
    watcher_.start(1);
}

int RandomUser::below(qsizetype count) {
    return static_cast<int>(random_() % static_cast<unsigned>(count));
}

// Blind clicks would seldom meet anything, so most are aimed at an object or at a handle of the selection.
Vec2 RandomUser::somePlace() {
    const CanvasView& canvas = window_.canvas();
    const Scene& scene = window_.document().scene();
    const int aim = below(10);
    if (aim < 4 && !scene.walls.empty()) {
        const Outline& outline = scene.walls[below(std::ssize(scene.walls))].outline;
        return outline.piece(below(static_cast<int>(outline.pieceCount()))).pointAt(below(4) / 4.0);
    }
    if (aim == 9 && !scene.art.empty()) {
        return scene.art[below(std::ssize(scene.art))].outline.piece(0).midpoint();
    }
    if (aim == 4 && !scene.balls.empty()) {
        return scene.balls[below(std::ssize(scene.balls))].position;
    }
    if (const Box box = boundsOf(scene, window_.document().selection().ids()); aim < 7 && !box.isEmpty()) {
        const Box frame = box.widened(15 / canvas.zoom());
        const Vec2 share{below(3) / 2.0, below(3) / 2.0};
        return share == Vec2{0.5, 0.5} ? Vec2{frame.center().x, frame.low.y - 20 / canvas.zoom()}
                                       : frame.low + Vec2{share.x * frame.size().x, share.y * frame.size().y};
    }
    const int x = below(canvas.width() + 1);
    return canvas.toScene(QPointF(x, below(canvas.height() + 1)));
}

Qt::KeyboardModifiers RandomUser::someModifiers() {
    Qt::KeyboardModifiers modifiers;
    for (const auto modifier : {Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}) {
        modifiers.setFlag(modifier, below(8) == 0);
    }
    return modifiers;
}

QList<QAction*> RandomUser::commands() const {
    QList<QAction*> found = window_.findChildren<QAction*>();
    for (const QMenu* menu : window_.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (!found.contains(action)) {
                found << action;
            }
        }
    }
    found.removeIf(
        [](const QAction* action) { return !action->isEnabled() || action->isSeparator() || action->menu(); });
    return found;
}

void RandomUser::act() {
    const int kind = below(11);
    if (kind == 10) {
        workOnRules();
    } else if (kind < 6) {
        useMouse();
    } else if (kind < 8) {
        pressKey();
    } else {
        runCommand();
    }
    answerDialog();
}

void RandomUser::useMouse() {
    const Vec2 at = somePlace();
    const Qt::KeyboardModifiers modifiers = someModifiers();
    const int kind = below(20);
    if (held_ != Qt::NoButton) {
        driver_.move(at, modifiers);
        if (kind < 12) {
            driver_.release(at, modifiers, std::exchange(held_, Qt::NoButton));
        }
    } else if (kind < 7) {
        driver_.click(at, modifiers);
    } else if (kind < 11) {
        driver_.drag(at, somePlace(), modifiers);
    } else if (kind < 17) {
        held_ = kind == 16 ? Qt::MiddleButton : Qt::LeftButton;
        driver_.press(at, modifiers, held_);
    } else if (kind == 17) {
        driver_.doubleClick(at);
    } else if (kind == 18) {
        driver_.wheel(at, below(7) - 3);
    } else {
        driver_.click(at, modifiers, Qt::RightButton);
        QContextMenuEvent event(QContextMenuEvent::Mouse, window_.canvas().toViewport(at).toPoint(), {});
        QApplication::sendEvent(window_.canvas().viewport(), &event);
    }
}

void RandomUser::pressKey() {
    constexpr std::array special{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Space,
                                 Qt::Key_Space,  Qt::Key_Left,   Qt::Key_Up,        Qt::Key_Home,   Qt::Key_Period,
                                 Qt::Key_Comma,  Qt::Key_5,      Qt::Key_S,         Qt::Key_S};
    // Closing a dialog leaves no window active, and shortcuts need one.
    QApplication::setActiveWindow(&window_);
    window_.canvas().setFocus();
    const Qt::Key key = below(2) == 0 ? special.at(below(special.size())) : static_cast<Qt::Key>(Qt::Key_A + below(26));
    driver_.key(key, someModifiers() & ~Qt::AltModifier);
}

void RandomUser::runCommand() {
    const QList<QAction*> offered = commands();
    offered[below(offered.size())]->trigger();
}

void RandomUser::workOnRules() {
    Document& document = window_.document();
    const ObjectList<Rule>& rules = document.committedScene().rules;
    const int kind = below(8);
    window_.findChild<QAction*>(rules.empty() || kind == 0 ? "new-rule" : "edit-rules")->trigger();
    if (kind == 1) {
        const QStringList typed{"lives", "lit", "score", "left", "all", "3", "-2", "1e99", ""};
        auto* table = window_.findChild<QTableWidget*>("counter.list");
        const int row = below(table->rowCount());
        table->setCurrentCell(row, below(2));
        if (table->currentItem()->flags().testFlag(Qt::ItemIsEditable)) {
            table->currentItem()->setText(typed[below(typed.size())]);
        }
        return;
    }
    if (!rules.empty() && !rules.find(document.selection().only())) {
        document.select(Selection::of(rules[below(std::ssize(rules))].id));
    }
    QList<QWidget*> parts = window_.findChildren<QWidget*>(
        QRegularExpression(R"(^rule\.(line|group|more|add-action|add-condition|once|enabled)$)"));
    parts.removeIf([](const QWidget* part) { return !part->isVisible(); });
    QWidget* part = parts.isEmpty() ? nullptr : parts[below(parts.size())];
    if (auto* line = qobject_cast<RuleLine*>(part)) {
        const std::vector<RulePhrase::Key> keys = line->keys();
        Q_EMIT line->chosen(keys[below(std::ssize(keys))]);
    } else if (auto* button = qobject_cast<QAbstractButton*>(part)) {
        button->click();
    }
    answerRuleQuestion();
}

// A question that is left open is answered, or overtaken, by what the user does next.
void RandomUser::answerRuleQuestion() {
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        menu->close();
        menu->actions().at(below(menu->actions().size()))->trigger();
    }
    const QStringList typed{"2", "0", "-5", "0,5", "1e6", "1e-9", "x", "lives"};
    QList<QLineEdit*> fields = window_.findChildren<QLineEdit*>(QRegularExpression(R"(^rule\.(number|search)$)"));
    fields.removeIf([](const QWidget* field) { return !field->isVisible(); });
    auto* list = window_.findChild<QListWidget*>("rule.choices");
    if (const int way = below(4); way < 2 && list->isVisible()) {
        list->setCurrentRow(below(list->count()));
        QTest::keyClick(list, Qt::Key_Return);
    } else if (way < 3 && !fields.isEmpty()) {
        QLineEdit* field = fields[below(fields.size())];
        QTest::keyClicks(field, typed[below(typed.size())]);
        QTest::keyClick(field, Qt::Key_Return);
    }
}

void RandomUser::answerDialog() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    const QPointer<QDialog> dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog && !qobject_cast<QFileDialog*>(dialog) && below(4) != 0) {
        fillIn(*dialog);
        dialog->accept();
    }
    if (dialog && dialog->isVisible()) {
        dialog->reject();
    }
}

void RandomUser::fillIn(QDialog& dialog) {
    const QStringList typed{"2", "3", "7", "0", "-5", "0,5", "1e6", "-999999", "1e-9", "nan", "", "x"};
    for (QLineEdit* field : dialog.findChildren<QLineEdit*>()) {
        if (below(4) == 0) {
            field->setText(typed[below(typed.size())]);
        }
    }
    for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) {
        box->setChecked(below(2) == 0);
    }
}

void RandomUser::letGo() {
    answerDialog();
    if (held_ != Qt::NoButton) {
        driver_.release(somePlace(), {}, std::exchange(held_, Qt::NoButton));
    }
    driver_.key(Qt::Key_Return);
}

}  // namespace carom::test
