#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QTest>
#include <QToolBar>
#include <QTreeWidget>
#include <QWindow>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/features/features.h"
#include "app/features/help/command_search.h"
#include "app/features/view/appearance.h"
#include "app/shell/commands.h"
#include "app/shell/main_window.h"
#include "app/shell/scene_files.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

using namespace carom;
using test::WindowFixture;

class FinishTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> editor_;

    MainWindow& window() const { return editor_->window(); }
    QAction& command(const QString& name) const { return *window().findChild<QAction*>(name); }

    QList<QAction*> menuCommands() const {
        QList<QAction*> commands;
        for (const QAction* title : window().menuBar()->actions()) {
            commands << commandsOf(*title->menu());
        }
        return commands;
    }

    QList<MainWindow*> otherWindows() const {
        QList<MainWindow*> others;
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* other = qobject_cast<MainWindow*>(widget); other && other != &window()) {
                others << other;
            }
        }
        return others;
    }

    static bool needsName(const QWidget& widget) {
        for (const QWidget* above = widget.parentWidget(); above; above = above->parentWidget()) {
            if (above->inherits("QComboBox") || above->inherits("QAbstractSpinBox") || above->inherits("QLineEdit") ||
                above->inherits("QAbstractItemView") || above->inherits("QTabBar")) {
                return false;
            }
        }
        if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
            return button->text().isEmpty() && !button->objectName().startsWith("qt_");
        }
        return widget.inherits("QLineEdit") || widget.inherits("QComboBox") || widget.inherits("QAbstractSpinBox") ||
               widget.inherits("QSlider") || widget.inherits("QAbstractItemView") || widget.inherits("QGraphicsView");
    }

private Q_SLOTS:
    void init() { editor_ = std::make_unique<WindowFixture>(); }
    void cleanup() {
        qDeleteAll(otherWindows());
        appearance::setTheme({});
        appearance::setLanguage("en");
        editor_.reset();
    }

    void everyActionIsInAMenuAndEveryButtonNamesItsKeys() {
        const QList<QAction*> inMenus = menuCommands();
        QStringList faults;
        for (QAction* action : window().findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty() && !inMenus.contains(action)) {
                faults << "in no menu: " + action->text();
            }
        }
        for (const QToolBar* bar : window().findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
            for (QAction* action : bar->actions()) {
                for (QAction* command : action->menu() ? commandsOf(*action->menu()) : QList{action}) {
                    if (!command->text().isEmpty() && !inMenus.contains(command)) {
                        faults << "in no menu: " + command->text();
                    }
                }
                if (!action->toolTip().contains(commandKeys(*action))) {
                    faults << "no keys in the tooltip: " + action->text();
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void noTwoActionsShareAShortcut() {
        QHash<QKeySequence, QAction*> owners;
        QStringList faults;
        for (QAction* action : menuCommands()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                if (const QAction* owner = owners.value(keys, action); owner != action) {
                    faults << keys.toString() + ": " + owner->text() + ", " + action->text();
                }
                owners[keys] = action;
            }
        }
        QVERIFY(owners.size() > 30);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void everyInputHasAnAccessibleName() {
        window().files().openExample("pachinko");
        QVERIFY(editor_->press(QKeySequence::SelectAll));
        QCoreApplication::processEvents();
        QStringList nameless;
        for (const QWidget* widget : window().findChildren<QWidget*>()) {
            if (needsName(*widget) && widget->accessibleName().isEmpty()) {
                nameless << QString("%1 in %2")
                                .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className());
            }
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join("; ")));
    }

    void theCommandSearchRunsWhatIsTyped() {
        QTest::keySequence(&window(), Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        auto* field = window().findChild<CommandSearch*>()->findChild<QLineEdit*>();
        QTest::keyClicks(field, "no such thing");
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(field->isVisible());
        QVERIFY(field->parent()->findChild<QTreeWidget*>()->topLevelItem(0)->text(0).startsWith("No command"));
        field->clear();
        QTest::keyClicks(field, "DARK theme");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY(window().canvas().state().theme.dark);
    }

    void anEmptyCheckBoxShowsInTheDark() {
        appearance::setTheme("dark");
        QCheckBox box;
        const QImage picture = box.grab().toImage();
        int lightest = 0;
        for (int x = 0; x < picture.width(); ++x) {
            lightest = std::max(lightest, picture.pixelColor(x, picture.height() / 2).lightness());
        }
        QVERIFY(lightest > box.palette().color(QPalette::Window).lightness() + 80);
    }

    void theSystemThemeComesBack() {
        const QColor before = window().palette().color(QPalette::Window);
        command("theme-dark").trigger();
        QTRY_VERIFY(window().canvas().state().theme.dark);
        command("theme-system").trigger();
        QTRY_COMPARE(window().palette().color(QPalette::Window), before);
    }

    void droppedScenesOpenWithoutDisplacingWork() {
        const QString first = editor_->write("a b.carom", R"({"format": "carom", "version": 1})");
        const QString second = editor_->write("c.carom", R"({"format": "carom", "version": 1})");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(first), QUrl::fromLocalFile(second)});
        const QPoint at = window().canvas().geometry().topLeft() + QPoint(20, 20);
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window().windowHandle(), &enter);
        QCoreApplication::sendEvent(window().windowHandle(), &drop);
        QTRY_COMPARE(window().document().path(), first);
        QCOMPARE(otherWindows().size(), 1);
        QCOMPARE(otherWindows().constFirst()->document().path(), second);
    }

    void theLayoutIsRememberedAndCanBeReset() {
        window().addDockWidget(Qt::LeftDockWidgetArea, window().findChild<QDockWidget*>("properties"));
        QVERIFY(window().close());
        MainWindow& next = showWindow(allFeatures());
        auto* dock = next.findChild<QDockWidget*>("properties");
        QCOMPARE(next.dockWidgetArea(dock), Qt::LeftDockWidgetArea);
        next.findChild<QAction*>("view-reset-layout")->trigger();
        QCOMPARE(next.dockWidgetArea(dock), Qt::RightDockWidgetArea);
    }

    void anotherLanguageKeepsTheWorkAndItsHistory() {
        const MainWindow& english = showWindow(allFeatures());
        english.files().openExample("box");
        const Scene before = english.document().scene();
        Scene after = before;
        after.add(Ball{});
        english.document().apply("Add", after);
        english.findChild<QAction*>("language-ko")->trigger();
        QTRY_COMPARE(otherWindows().constFirst()->findChild<QAction*>("file-save")->toolTip(), "저장 (Ctrl+S)");

        const MainWindow& korean = *otherWindows().constFirst();
        QVERIFY(korean.isVisible() && korean.isWindowModified());
        QCOMPARE(korean.document().displayName(), korean.findChild<QAction*>("example-box")->text());
        QVERIFY(korean.windowTitle().startsWith("상자"));
        QVERIFY(korean.document().scene() == after);
        korean.findChild<QAction*>("edit-undo")->trigger();
        QVERIFY(korean.document().scene() == before);
    }
};

CAROM_TEST(FinishTest);
#include "finish_test.moc"
