#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QToolBar>
#include <QUndoView>

#include "app/features/features.h"
#include "app/features/plots/plots_panel.h"
#include "app/features/view/appearance.h"
#include "app/playback/inspection.h"
#include "app/shell/shell.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

using namespace carom;

class LayoutTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowFixture> editor_;

    MainWindow& window() const { return editor_->window(); }
    QDockWidget& dock(const QString& name) const { return *window().findChild<QDockWidget*>(name); }
    void trigger(const QString& id) const { window().findChild<Shell*>()->command(id)->trigger(); }

    /// Showing a dock, making room for it and laying that out each take a turn of the event loop.
    static void settle() {
        for (int turn = 0; turn < 6; ++turn) {
            QCoreApplication::processEvents();
        }
    }

    void start(const QString& language = "en") {
        appearance::setLanguage(language);
        editor_ = std::make_unique<test::WindowFixture>();
        window().resize(1366, 768);
        window().files().openExample("box");
        settle();
    }

    double canvasShare() const {
        const QSize canvas = window().canvas().viewport()->size();
        return canvas.width() * canvas.height() / (1366.0 * 768);
    }

    /// The docks and tool bars that can be seen, with their places.
    static QMap<QString, QRect> panelsInView(const MainWindow& of) {
        settle();
        QMap<QString, QRect> places;
        for (const QWidget* child : of.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if ((child->inherits("QDockWidget") || child->inherits("QToolBar")) && child->isVisible() &&
                of.rect().intersects(child->geometry())) {
                places[child->objectName()] = child->geometry();
            }
        }
        return places;
    }

    /// Calls `check` with each dock in front in turn, and no other analysis open.
    void withEachDock(const std::function<void(QDockWidget&)>& check) const {
        const QList<QDockWidget*> docks = window().findChildren<QDockWidget*>();
        QVERIFY(docks.size() >= 9);
        for (QDockWidget* each : docks) {
            bringForward(*each);
            QVERIFY2(panelsInView(window()).contains(each->objectName()), qPrintable(each->objectName()));
            check(*each);
            trigger("view-reset-layout");
            settle();
        }
    }

    /// The entries of `menu` and of those within it whose access key an earlier one has.
    static QStringList doubledAccessKeys(const QWidget& menu) {
        QStringList doubled;
        QSet<QKeySequence> taken;
        for (const QAction* entry : menu.actions()) {
            const QKeySequence key = QKeySequence::mnemonic(entry->text());
            if (!key.isEmpty() && taken.contains(key)) {
                doubled << entry->text();
            }
            taken << key;
            doubled << (entry->menu() ? doubledAccessKeys(*entry->menu()) : QStringList());
        }
        return doubled;
    }

    static void addLanguageRows() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("Korean") << "ko";
    }

private Q_SLOTS:
    void cleanup() {
        editor_.reset();
        appearance::setLanguage("en");
    }

    void theCanvasHasItsShare_data() { addLanguageRows(); }

    void theCanvasHasItsShare() {
        QFETCH(const QString, language);
        start(language);
        QCOMPARE(dock("properties").windowTitle() == "Properties", language == "en");
        QVERIFY2(canvasShare() >= 0.6, qPrintable(QString::number(canvasShare())));
        trigger("select-all");
        settle();
        QVERIFY(canvasShare() >= 0.6);
        withEachDock([this](const QDockWidget& each) {
            QCOMPARE(window().size(), QSize(1366, 768));
            QVERIFY2(canvasShare() >= 0.5, qPrintable(each.objectName() + ' ' + QString::number(canvasShare())));
        });
    }

    void theWindowFitsAFullHdScreenAtTwiceTheScale_data() { addLanguageRows(); }

    void theWindowFitsAFullHdScreenAtTwiceTheScale() {
        QFETCH(const QString, language);
        constexpr QSize room(960, 540 - 40);
        start(language);
        window().resize(room);
        withEachDock([this, room](const QDockWidget& each) {
            QCOMPARE(window().size(), room);
            QCOMPARE(window().minimumSizeHint().boundedTo(room), window().minimumSizeHint());
            QVERIFY(window().findChild<QWidget*>("speed")->isVisible());
            for (const QScrollArea* area : each.findChildren<QScrollArea*>()) {
                QVERIFY2(!area->horizontalScrollBar()->isVisible(), qPrintable(each.objectName()));
            }
        });
    }

    void noTabIsElided_data() { addLanguageRows(); }

    void noTabIsElided() {
        QFETCH(const QString, language);
        start(language);
        const auto verifyTabs = [this](int least) {
            settle();
            int tabs = 0;
            for (const QTabBar* bar : window().findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
                if (bar->isVisible() && window().rect().intersects(bar->geometry())) {
                    QVERIFY2(bar->sizeHint().width() <= bar->width(), qPrintable(bar->tabText(bar->count() - 1)));
                    tabs += bar->count();
                }
            }
            QVERIFY(tabs >= least);
        };
        trigger("view-history");
        for (const QString name : {"plots", "impacts", "problems", "sweep"}) {
            trigger("view-" + name);
            verifyTabs(3);
            QVERIFY(panelsInView(window()).contains(name));
            dock("properties").raise();
            verifyTabs(8);
        }
        QVERIFY(dock("plots").isHidden() && dock("impacts").isHidden() && !dock("problems").isHidden());
    }

    void accessKeysAreUniqueInEachMenu_data() { addLanguageRows(); }

    void accessKeysAreUniqueInEachMenu() {
        QFETCH(const QString, language);
        start(language);
        QCOMPARE(doubledAccessKeys(*window().menuBar()).join(", "), "");
    }

    void theHistoryOpensAtTheCurrentStep() {
        start();
        for (int step = 1; step <= 40; ++step) {
            Scene scene = window().document().scene();
            scene.world.gravity.x = step;
            window().document().apply("Tilt", scene);
        }
        trigger("view-history");
        settle();
        const auto* list = window().findChild<QUndoView*>();
        QVERIFY(list->viewport()->rect().contains(list->visualRect(list->model()->index(40, 0)).center()));
    }

    void aLockedLayersWarningMovesNothing() {
        start();
        dock("layers").raise();
        window().findChild<QAbstractButton*>("layer.add")->click();
        settle();
        const auto* table = dock("layers").findChild<QTableView*>();
        const int before = table->columnViewportPosition(2);
        table->model()->setData(table->model()->index(1, 2), Qt::Checked, Qt::CheckStateRole);
        settle();
        const auto* warning = dock("layers").findChild<QLabel*>("refusal");
        QCOMPARE(warning->visibleRegion().boundingRect(), warning->rect());
        QVERIFY(warning->height() >= warning->heightForWidth(warning->width()));
        QCOMPARE(dock("layers").findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
        QCOMPARE(table->columnViewportPosition(2), before);
    }

    void anAnalysisGivesItsRoomBack() {
        start();
        dock("layers").raise();
        const auto before = panelsInView(window());
        trigger("view-plots");
        QVERIFY(!panelsInView(window()).contains("layers"));
        for (const PlotView* plot : window().findChildren<PlotView*>()) {
            QTRY_VERIFY(plot->width() >= 450 && plot->height() >= 160);
        }
        trigger("view-impacts");
        settle();
        const auto* table = dock("impacts").findChild<QTableView*>();
        QTRY_VERIFY(table->model()->rowCount() > 12);
        settle();
        QVERIFY(table->viewport()->height() >= 12 * table->rowHeight(0));
        QCOMPARE(table->horizontalScrollBar()->maximum(), 0);
        window().findChild<QAbstractButton*>("impacts.close")->click();
        QVERIFY(dock("impacts").isHidden());
        QCOMPARE(panelsInView(window()), before);
    }

    void steppingToAnImpactShowsItsBounceUnlessAnotherAnalysisIsInFront() {
        start();
        trigger("next-impact");
        QTRY_VERIFY(panelsInView(window()).contains("bounce"));
        window().inspection().close();
        QVERIFY(panelsInView(window()).contains("properties"));
        trigger("view-impacts");
        settle();
        trigger("next-impact");
        QTRY_VERIFY(window().inspection().isOpen());
        QVERIFY(panelsInView(window()).contains("impacts"));
        window().inspection().close();
        QVERIFY(panelsInView(window()).contains("impacts"));
    }

    void oneKeyHidesAllPanelsAndBringsTheSameOnesBack() {
        start();
        const auto usual = panelsInView(window());
        trigger("view-plots");
        const auto before = panelsInView(window());
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_F12}) {
            editor_->press(key);
            QVERIFY(panelsInView(window()).isEmpty());
            QCOMPARE(window().canvas().width(), 1366);
            editor_->press(key);
            QCOMPARE(panelsInView(window()), before);
            QCOMPARE(window().statusBar()->currentMessage(), "");
        }
        trigger("view-plots");
        QCOMPARE(panelsInView(window()), usual);

        window().findChild<QWidget*>("world.gravity")->findChild<QLineEdit*>()->setFocus();
        editor_->press(Qt::Key_Tab);
        QCOMPARE(panelsInView(window()), usual);
    }

    void panelsThatAreOutOfTheWayComeBackInTheNextWindow() {
        start();
        const QStringList usual = panelsInView(window()).keys();
        trigger("view-sweep");
        const QStringList withSweep = panelsInView(window()).keys();
        trigger("view-hide-panels");
        QVERIFY(window().close());
        MainWindow next(allFeatures());
        next.show();
        QCOMPARE(panelsInView(next).keys(), withSweep);
        next.findChild<QAction*>("view-sweep")->trigger();
        QCOMPARE(panelsInView(next).keys(), usual);
    }

    void anOlderVersionsLayoutIsIgnored() {
        start();
        window().addDockWidget(Qt::LeftDockWidgetArea, &dock("materials"));
        for (const QVariant& old : {QVariant(window().saveState()), {QVariantMap{{"state", window().saveState()}}}}) {
            QSettings().setValue("window/layout", old);
            const MainWindow next(allFeatures());
            QCOMPARE(next.dockWidgetArea(next.findChild<QDockWidget*>("materials")), Qt::RightDockWidgetArea);
        }
    }

    void playbackHasOnePlaceAndTheBarsNumbersHaveLabels() {
        start();
        for (const char* id : {"play", "step", "rewind"}) {
            const QList<QObject*> users = window().findChild<QAction*>(id)->associatedObjects();
            QCOMPARE(std::ranges::count_if(users, [](QObject* user) { return user->inherits("QToolButton"); }), 1);
        }
        Q_EMIT window().canvas().cursorMoved({12, -3});
        window().canvas().resetZoom();
        QStringList texts;
        for (const QLabel* label : window().findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text().simplified() : QString());
        }
        for (const char* text : {"Frame", "Time", "Speed", "Look ahead", "Zoom 100%", "x 12.0 y -3.0"}) {
            QVERIFY2(texts.count(text) == 1, text);
        }
    }

    void aFoldIsRemembered() {
        start();
        QVERIFY(!window().findChild<QWidget*>("world.seed")->isVisible());
        QTest::mouseClick(window().findChild<QWidget*>("fold.world.simulation"), Qt::LeftButton);
        QVERIFY(window().findChild<QWidget*>("world.seed")->isVisible());
        MainWindow next(allFeatures());
        next.show();
        QVERIFY(next.findChild<QWidget*>("world.seed")->isVisible());
    }
};

CAROM_TEST(LayoutTest);
#include "layout_test.moc"
