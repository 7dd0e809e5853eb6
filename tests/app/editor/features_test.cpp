#include "app/features/features.h"

#include <algorithm>

#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QTest>
#include <QToolBar>

#include "app/shell/shell.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

using namespace carom;

class FeaturesTest : public QObject {
    Q_OBJECT

    static QStringList entriesOf(const QWidget& holder) {
        QStringList entries;
        for (const QAction* entry : holder.actions()) {
            entries << entry->objectName() + ' ' + entry->text();
            if (entry->menu()) {
                entries << entriesOf(*entry->menu());
            }
        }
        return entries;
    }

    static QStringList entriesOfBars(const MainWindow& window) {
        QStringList entries = entriesOf(*window.menuBar());
        for (const QToolBar* bar : window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
            entries << entriesOf(*bar);
        }
        return entries;
    }

    static void addNotes(Shell& shell) {
        shell.addDock(new QLabel("Hello"), {"notes", "Notes", Dock::Place::Main, 415});
    }

private Q_SLOTS:
    void theirOrderDoesNotMatter() {
        const test::WindowFixture settings;
        Features features = allFeatures();
        const MainWindow usual(features);
        std::reverse(features.begin(), features.end());
        const MainWindow reversed(features);
        QCOMPARE(entriesOfBars(reversed), entriesOfBars(usual));
        QCOMPARE(reversed.saveState(), usual.saveState());
    }

    void aNewDockTakesThePlaceOfItsRank() {
        const test::WindowFixture settings;
        Features features = allFeatures();
        features.push_back(addNotes);
        const MainWindow window(features);
        const QStringList entries = entriesOf(*window.menuBar());
        QCOMPARE(entries.indexOf(" Notes"), entries.indexOf(" Properties") + 1);
        QCOMPARE(window.dockWidgetArea(window.findChild<QDockWidget*>("notes")), Qt::RightDockWidgetArea);
    }
};

CAROM_TEST(FeaturesTest);
#include "features_test.moc"
