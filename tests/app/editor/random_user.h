#pragma once

#include <random>

#include <QList>
#include <QTimer>

#include "tests/app/support/canvas_driver.h"

class QAction;
class QDialog;

namespace carom {
class MainWindow;
}

namespace carom::test {

/// Works a window at random: the mouse, the keys, and every command that the window has, but for those that replace
/// the scene or reach beyond the window.
class RandomUser {
public:
    RandomUser(MainWindow& window, unsigned seed);

    /// One click, half of a drag, key, command or edit of a rule.
    void act();
    /// Ends any drag and closes any dialog or menu.
    void letGo();

private:
    int below(qsizetype count);
    Vec2 somePlace();
    Qt::KeyboardModifiers someModifiers();
    QList<QAction*> commands() const;
    void useMouse();
    void pressKey();
    void runCommand();
    void workOnRules();
    void answerRuleQuestion();
    void answerDialog();
    void fillIn(QDialog& dialog);

    MainWindow& window_;
    CanvasDriver driver_;
    std::mt19937 random_;
    /// Answers the dialogs that block.
    QTimer watcher_;
    Qt::MouseButton held_ = Qt::NoButton;
};

}  // namespace carom::test
