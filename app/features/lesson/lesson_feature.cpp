#include <QApplication>
#include <QPointer>
#include <QTimer>

#include "app/features/lesson/lesson_window.h"
#include "app/shell/shell.h"

namespace carom {
namespace {

/// Through View > Language of any editor window, all of which are then made afresh.
void switchLessonLanguage(LessonWindow& lesson, const QString& code) {
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        if (const auto* shell = window->findChild<Shell*>()) {
            shell->command("language-" + code)->trigger();
            break;
        }
    }
    QTimer::singleShot(0, &lesson, [&lesson] {
        lesson.raise();
        lesson.activateWindow();
    });
}

/// All editor windows share one. It is the child of none, since a change of language deletes them.
LessonWindow& openLessonWindow() {
    static QPointer<LessonWindow> lesson;
    if (!lesson) {
        lesson = new LessonWindow;
        lesson->setAttribute(Qt::WA_DeleteOnClose);
        lesson->setAttribute(Qt::WA_QuitOnClose, false);
        QObject::connect(lesson, &LessonWindow::languageChosen,
                         [](const QString& code) { switchLessonLanguage(*lesson, code); });
        qAddPostRoutine([] { delete lesson; });
    }
    lesson->setWindowState(lesson->windowState() & ~Qt::WindowMinimized);
    lesson->show();
    lesson->raise();
    lesson->activateWindow();
    return *lesson;
}

}  // namespace

void addLessonFeature(Shell& shell) {
    QMenu& menu = *shell.menuBar(750).addMenu(LessonWindow::tr("&Learn"));
    addCommand(menu, "learn", LessonWindow::tr("&How a Bounce Works"), {}, &shell, [] { openLessonWindow(); });
    menu.addSeparator();
    for (int i = 0; i < LessonWindow::stepCount; ++i) {
        const QString number = QString::number(i + 1);
        addCommand(menu, "learn-step-" + number, LessonWindow::tr("Step &%1: %2").arg(number, LessonWindow::titleOf(i)),
                   {}, &shell, [i] { openLessonWindow().showStep(i); });
    }
}

}  // namespace carom
