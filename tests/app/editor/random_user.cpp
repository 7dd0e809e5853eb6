#include "tests/app/editor/random_user.h"

#include <array>

#include <QApplication>
#include <QCheckBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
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
    const int kind = below(10);
    if (kind < 6) {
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
