#include <QLabel>
#include <QTest>

#include "app/canvas/construction.h"
#include "app/document/examples.h"
#include "app/playback/inspection.h"
#include "app/widgets/panel_parts.h"
#include "tests/app/editor/floor_fixture.h"
#include "tests/app/editor/painted_words.h"
#include "tests/app/support/playback_rig.h"
#include "tests/support/registry.h"
#include "tests/support/small_pinball.h"

namespace carom::test {

class CanvasLabelsTest : public QObject {
    Q_OBJECT

    /// Names the first two things that cover each other, or nothing.
    static QString firstOverlap(CanvasView& view) {
        std::vector<PaintedWords::Run> things = PaintedWords(view).runs();
        for (const QFrame* card : view.findChildren<QFrame*>(Qt::FindDirectChildrenOnly)) {
            if (card->isVisible()) {
                things.push_back({"card " + card->objectName(), card->geometry()});
            }
        }
        for (std::size_t i = 0; i < things.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                // Lines of text share a fraction of a pixel, which holds no ink.
                if (things[i].box.adjusted(1, 1, -1, -1).intersects(things[j].box)) {
                    return things[i].text + " on " + things[j].text;
                }
            }
        }
        return {};
    }

private Q_SLOTS:
    void noWordsOverlapInTheExamples() {
        WindowFixture fixture;
        MainWindow& window = fixture.window();
        CanvasView& view = window.canvas();
        window.findChild<LivePath*>()->setSeconds(0.1);
        for (const Example& example : examples()) {
            window.document().reset(loadExample(example.name).scene);
            const Scene& scene = window.document().scene();
            window.document().select(Selection::of(scene.balls.empty() ? scene.launchers[0].id : scene.balls[0].id));
            window.playback().seek(0.05);
            settled(window.playback());
            for (const double zoom : {0.4, 0.7, 1.0, 2.0, 5.0}) {
                // The second anchor takes the level under the ruler, and the third under the scoreboard.
                for (const QPoint anchor : {view.rect().center(), view.rect().topLeft(), view.rect().bottomRight()}) {
                    view.zoomToFit();
                    view.setZoom(zoom * view.zoom(), anchor);
                    const QString overlap = firstOverlap(view);
                    QVERIFY2(overlap.isEmpty(), qPrintable(example.name + ": " + overlap));
                }
            }
            QVERIFY(PaintedWords(view).runs().size() > 3);
        }
    }

    void aCaptionMovesAsideAndThenIsLeftOut() {
        const Outline line = chain({{100, 200}, {300, 200}});
        Scene scene = sceneOfWalls({line, line, line});
        for (const Id id : {1, 2, 3}) {
            scene.walls.edit(id).score = static_cast<double>(id);
        }
        CanvasRig rig(scene);
        rig.view.setGridVisible(false);
        const PaintedWords words(rig.view);
        QCOMPARE(words.text(), "+1 +2");
        const double wall = rig.view.toViewport({0, 200}).y();
        QVERIFY((words.runs()[0].box.center().y() - wall) * (words.runs()[1].box.center().y() - wall) < 0);
    }

    void aGroupNamesItsDeckOnce() {
        Scene scene = sceneOfWalls(
            {chain({{100, 100}, {300, 100}}), chain({{100, 200}, {300, 200}}), chain({{0, 500}, {300, 500}})});
        scene.walls.edit(1).decks = scene.walls.edit(2).decks = Decks::only(1);
        Zone floor;
        floor.outline = Outline::rectangle({{100, 300}, {300, 400}});
        floor.decks = Decks::only(1);
        const Id zone = scene.add(floor);
        CanvasRig rig(scene);
        QCOMPARE(PaintedWords(rig.view).text().count("deck 1"), 3);
        const Id ramp = scene.add(Group{});
        scene.walls.edit(1).group = scene.walls.edit(2).group = scene.zones.edit(zone).group = ramp;
        rig.document.apply("Group", scene);
        QCOMPARE(PaintedWords(rig.view).text().count("deck 1"), 1);
    }

    void aToolsLabelMakesWayForTheScoreboard() {
        FloorFixture f(smallPinball());
        CanvasView& view = f.window.canvas();
        f.user.key(Qt::Key_P);
        const Vec2 foot = view.toScene(QPointF(view.width() / 2.0, view.height() - 40));
        f.user.click(foot - Vec2{0, 100}, Qt::ControlModifier);
        f.user.move(foot, Qt::ControlModifier);
        const QString text = PaintedWords(view).text();
        QVERIFY2(text.contains("Score 0") && text.contains("90°"), qPrintable(text));
        QCOMPARE(firstOverlap(view), QString());
    }

    void theBounceFigureKeepsItsLabels() {
        Scene scene = FloorFixture::scene();
        scene.walls.edit(FloorFixture::floor).outline = chain({{200, 300}, {300, 300}});
        scene.walls.edit(FloorFixture::floor).score = 12345;
        FloorFixture f(scene);
        f.window.playback().stepToNextImpact();
        QTRY_VERIFY(PaintedWords(f.window.canvas()).text().contains("normal"));
        QCOMPARE(firstOverlap(f.window.canvas()), QString());
    }

    void aSteppedFigureIsInViewAndUncovered() {
        WindowFixture fixture;
        MainWindow& window = fixture.window();
        CanvasView& view = window.canvas();
        const Inspection& inspection = *window.findChild<Inspection*>();
        window.findChild<LivePath*>()->setSeconds(0.1);
        for (const QSize size : {QSize(1000, 640), QSize(620, 440)}) {
            view.setFixedSize(size);
            window.document().reset(smallPinball());
            window.findChild<QAction*>("shot-try")->trigger();
            const QWidget* card = view.findChild<QWidget*>("shot-card");
            for (int i = 0; i < 10; ++i) {
                const double before = window.playback().time();
                window.playback().stepToNextImpact();
                QTRY_VERIFY(inspection.isSettled() && inspection.construction() &&
                            inspection.construction()->impact.time > before);
                const ConstructionFigure figure(view.state().camera, *inspection.construction());
                const PaintedWords words(view);
                const auto score =
                    std::ranges::find_if(words.runs(), [](auto& run) { return run.text.contains("Score"); });
                QVERIFY(score != words.runs().end());
                for (const QRectF& stroke : figure.strokes()) {
                    QVERIFY(QRectF(view.rect()).contains(stroke));
                    QVERIFY(!stroke.intersects(card->geometry()) && !stroke.intersects(score->box));
                }
                QCOMPARE(firstOverlap(view), QString());
            }
        }
    }

    void aCardPrefersEmptyCanvas() {
        WindowFixture fixture;
        CanvasView& view = fixture.window().canvas();
        view.setFixedSize(1000, 640);
        fixture.window().document().reset(smallPinball());
        fixture.window().findChild<QAction*>("shot-try")->trigger();
        const QWidget* card = view.findChild<QWidget*>("shot-card");
        const Box level = shownBounds(fixture.window().document().scene());
        for (const double pan : {0, -300}) {
            view.panBy({pan, 0});
            QTRY_VERIFY(card->isVisible() && !view.state().camera.toPixels(level).intersects(card->geometry()));
        }
    }

    void cardsStandSideBySideAndCloseUp() {
        CanvasRig rig;
        const auto addCard = [&] {
            auto* card = new CanvasCard(rig.view, Qt::AlignTop | Qt::AlignHCenter, 500);
            makeRow({new QLabel("Card")}, card);
            card->show();
            return card;
        };
        QWidget* first = addCard();
        const QWidget* second = addCard();
        QCOMPARE(firstOverlap(rig.view), QString());
        QVERIFY(rig.view.rect().contains(second->geometry()));
        const QRect place = first->geometry();
        first->hide();
        QTRY_COMPARE(second->geometry(), place);
    }

    void aFittedLevelIsClearOfTheScoreboard() {
        WindowFixture fixture;
        CanvasView& view = fixture.window().canvas();
        // So narrow that the hints take several lines.
        view.setFixedSize(300, 380);
        Scene table = smallPinball();
        table.inputs = {{.time = 1, .down = true}};
        fixture.window().document().reset(table);
        const double foot = view.toViewport(shownBounds(fixture.window().document().scene()).high).y();
        const PaintedWords words(view);
        const auto score = std::ranges::find_if(words.runs(), [](auto& run) { return run.text.contains("Score"); });
        QVERIFY(score != words.runs().end());
        QVERIFY(score->box.top() > foot + 2);
        QVERIFY(score->box.top() < view.height() - 40);
    }
};

CAROM_TEST(CanvasLabelsTest);

}  // namespace carom::test

#include "canvas_labels_test.moc"
