#include <QCheckBox>
#include <QDockWidget>
#include <QFile>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QTest>

#include "app/base/csv_writer.h"
#include "app/document/document.h"
#include "app/features/plots/impacts_panel.h"
#include "app/features/plots/plots_panel.h"
#include "app/playback/playback.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

using namespace carom;

/// A ball of mass 2 falls 100 px at 200 px/s² onto a floor of bounce 0.8: it lands at 1 s, 2.6 s, 3.88 s and so on.
class AnalysisDocksTest : public QObject {
    Q_OBJECT

    static constexpr Id floorId = 1;
    static constexpr Id ballId = 2;

    std::unique_ptr<test::WindowFixture> editor_;

    static Scene drop(double bounce = 0.8) {
        Scene scene;
        scene.world.gravity = {0, 200};
        Wall wall;
        wall.name = "=1+1,\"x\"";
        wall.outline.nodes = {{{-5000, 0}}, {{5000, 0}}};
        wall.surface.bounce = bounce;
        scene.add(wall);
        Ball ball;
        ball.position = {-500, -100};
        ball.velocity = {150, 0};
        ball.radius = 0;
        ball.mass = 2;
        scene.add(ball);
        return scene;
    }
    static bool near(double a, double b) { return std::abs(a - b) < 1e-5 * std::max(1.0, std::abs(b)); }

    Document& document() const { return editor_->window().document(); }
    Playback& playback() const { return editor_->window().playback(); }
    PlotView* chart(int index) const { return editor_->window().findChildren<PlotView*>().at(index); }
    template <class Widget>
    Widget* inImpacts() const {
        return editor_->window().findChild<ImpactsPanel*>()->findChild<Widget*>();
    }
    QTableView* table() const { return inImpacts<QTableView>(); }
    int rows() const { return table()->model()->rowCount(); }
    /// Each cell holds two values.
    QString cell(int row, int value) const {
        return table()->model()->index(row, value / 2).data().toString().split('\n').value(value % 2);
    }
    void pressPlots() { editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_L); }
    void pressImpacts() { editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_M); }

    void saveTo(const QString& path) const {
        QTest::mouseClick(inImpacts<QPushButton>(), Qt::LeftButton);
        QVERIFY(inImpacts<QFileDialog>());
        test::WindowFixture::typePath(path)(*inImpacts<QFileDialog>());
    }

private Q_SLOTS:
    void init() {
        editor_ = std::make_unique<test::WindowFixture>();
        document().reset(drop());
        playback().setViewRange(0, 4);
    }

    void cleanup() { editor_.reset(); }

    void readingsFollowTheClosedForm() {
        const BallReadings readings = readBall(Timeline(drop()), ballId, 0, 2);
        QVERIFY(!readings.cutAt && readings.points.size() > 1000);
        bool bounced = false;
        for (const BallReading& point : readings.points) {
            bounced = bounced || (near(point.time, 1) && point.speed < 249);
            const double t = bounced ? point.time - 1 : point.time;
            QVERIFY(near(point.height, (bounced ? 160 * t : 100) - 100 * t * t));
            QVERIFY(near(point.speed, std::hypot(150, (bounced ? 160 : 0) - 200 * t)));
            QVERIFY(near(point.potential, 400 * point.height));
            QVERIFY(near(point.total, 150 * 150 + (bounced ? 160 * 160 : 200 * 200)));
        }
        QCOMPARE(readBall({0, {3, 4}, {}}, 1, {}).height, -4.0);
        QCOMPARE(readBall({0, {3, 4}, {}}, 1, {-10, 0}).height, 3.0);
    }

    void axesHaveRoundTicks() {
        QCOMPARE(PlotAxis::over(-3, 47, 3).ticks(), (std::vector<double>{0, 20, 40}));
        QCOMPARE(PlotAxis::over(0, 1, 10).label(3 * 0.1), "0.3");
        QVERIFY(PlotAxis::around(100, 100 + 1e-12, 4).step >= 10);
    }

    void plotsComputeOnceShownAndSeek() {
        QTest::qWait(30);
        QVERIFY(chart(0)->readings().points.empty());
        pressPlots();
        QTRY_COMPARE(chart(0)->readings().to, 4.0);
        QCOMPARE(chart(0)->legend(0), "150.00");
        QTest::mouseClick(chart(1), Qt::LeftButton, {}, {qRound(chart(1)->xOf(2)), 40});
        QVERIFY(std::abs(playback().time() - 2) < 0.05);
        playback().seek(0.5);
        QTRY_COMPARE(chart(1)->legend(0), "75.00");
        QCOMPARE(chart(2)->legend(0), "total 62500");
    }

    void aLegendWrapsInANarrowChart() {
        pressPlots();
        QTRY_COMPARE(chart(2)->readings().to, 4.0);
        chart(2)->setFixedSize(chart(2)->minimumSizeHint());
        chart(2)->grab();
        QRegion taken;
        for (const QRect& place : chart(2)->legendPlaces()) {
            QVERIFY(chart(2)->rect().contains(place) && !taken.intersects(place));
            taken += place;
        }
    }

    void plotsAskForABallAmongSeveral() {
        Scene two = drop();
        two.add(Ball());
        document().reset(two);
        pressPlots();
        const auto* hint = editor_->window().findChild<PlotsPanel*>()->findChild<QLabel*>();
        QTRY_VERIFY(hint->text().startsWith("Select a ball") && hint->isVisible());
        document().select(Selection::of(ballId));
        QTRY_VERIFY(chart(0)->isVisible() && !hint->isVisible());
    }

    void aStreamOfChangesDoesNotStarveAJob() {
        int results = 0;
        PanelJob job([&](Worker& worker) {
            worker.start(
                [](const std::stop_token&) {
                    QTest::qSleep(20);
                    return 1;
                },
                [&](int one) { results += one; });
        });
        job.setActive(true);
        QVERIFY(QTest::qWaitFor([&] {
            job.invalidate();
            return results >= 3;
        }));
    }

    void rowsJumpAndFollow() {
        pressImpacts();
        QTRY_COMPARE(rows(), 3);
        QCOMPARE((QStringList{cell(2, 0), cell(2, 1), cell(0, 2), cell(0, 4), cell(0, 6), cell(0, 7), cell(0, 10)}),
                 (QStringList{"3.880000", "232", "Ball 2", "250.00", "36.9°", "43.2°", "77.0%"}));
        QTest::mouseClick(table()->viewport(), Qt::LeftButton, {},
                          table()->visualRect(table()->model()->index(1, 2)).center());
        QVERIFY(near(playback().time(), 2.6));
        editor_->press(Qt::Key_Down);
        QVERIFY(near(playback().time(), 3.88));
        playback().seek(0);
        QTRY_VERIFY(!table()->selectionModel()->hasSelection());
        playback().goTo(EventLog<Impact>{playback().timeline(), 0, 4}.first(1).events.at(0));
        QTRY_VERIFY(table()->selectionModel()->isRowSelected(0));
    }

    void rowsFollowAPreviewAndTheSelection() {
        pressImpacts();
        document().preview(drop(1));
        QTRY_COMPARE(cell(1, 0), "3.000000");
        QTest::mouseClick(inImpacts<QCheckBox>(), Qt::LeftButton, {}, {6, inImpacts<QCheckBox>()->height() / 2});
        QTRY_COMPARE(rows(), 0);
        document().select(Selection::of(floorId));
        QTRY_COMPARE(rows(), 2);
    }

    void aCutTableSaysSoAndItsFileIsWhole() {
        Scene rattle = drop(1);
        rattle.world.gravity = {0, 200 * 1e4};
        rattle.balls = {};
        Ball ball;
        ball.radius = 0;
        ball.position = {0, -1};
        rattle.add(ball);
        document().reset(rattle);
        playback().setViewRange(0, 24);
        pressImpacts();
        QTRY_COMPARE(rows(), 10'000);
        QVERIFY(inImpacts<QLabel>()->text().startsWith("Only the first"));
        saveTo(editor_->path("all"));
        QFile file(editor_->path("all.csv"));
        QTRY_VERIFY(file.exists());
        QVERIFY(file.open(QIODevice::ReadOnly));
        // One impact every 2 ms, and the header.
        QCOMPARE(file.readAll().count('\n'), 12'001);
    }

    void aFailedSaveIsShown() {
        pressImpacts();
        QVERIFY(QFile::link(editor_->path("missing/log.csv"), editor_->path("link.csv")));
        saveTo(editor_->path("link.csv"));
        QTRY_VERIFY(inImpacts<QMessageBox>());
        QVERIFY(inImpacts<QMessageBox>()->text().contains(".csv"));
    }

    void csvKeepsTextAndDigits() {
        const EventLog<Impact> log{Timeline(drop()), 0, 4};
        QVERIFY(!impactsAsCsv(log, 2));
        const QString line = QString::fromStdString(impactsAsCsv(log, 3).value_or("")).section('\n', 3, 3);
        QVERIFY2(line.contains(QString(",232,2,,1,|'=1+1,||x|||,").replace('|', '"')), qPrintable(line));
        QVERIFY(line.section(',', 0, 0).toDouble() == log.first(3).events.at(2).time);
        const QString first = QString::fromStdString(impactsAsCsv(log, 3).value_or("")).section('\n', 1, 1);
        QVERIFY(near(first.section(',', 7, 7).toDouble(), -350));
        for (const char start : std::string("=+-@\t\r")) {
            QCOMPARE(csvTextCell(std::string{start, 'a'}), (std::string{'"', '\'', start, 'a', '"'}));
        }
        QCOMPARE(csvTextCell("a-b"), "a-b");
        QCOMPARE(csvTextCell("a\nb"), "\"a\nb\"");
    }
};

CAROM_TEST(AnalysisDocksTest);
#include "analysis_docks_test.moc"
