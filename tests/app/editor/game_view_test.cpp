#include <QTest>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/canvas_view.h"
#include "app/features/game/game.h"
#include "app/features/game/run_caption.h"
#include "app/tools/picking.h"
#include "core/io/scene_file.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/playback_rig.h"
#include "tests/support/registry.h"

using namespace carom;

class GameViewTest : public QObject {
    Q_OBJECT

    /// Ball 3 breaks wall 1 at 0.4 s, and ball 4 the shuttle. The launcher's ball is at (100, 300) after a second.
    static constexpr auto level = R"({"format": "carom", "version": 1,
        "materials": {"green": {"color": "#00c000"}, "blue": {"color": "#0000c0"}},
        "walls": [{"id": 1, "points": [[200, 0], [200, 80]], "hits": 1},
                  {"id": 2, "points": [[200, 120], [200, 200]], "hits": 1,
                   "motion": {"kind": "shuttle", "offset": [0, 4], "speed": 4}}],
        "balls": [{"id": 3, "position": [150, 40], "velocity": [100, 0], "radius": 10, "material": "green"},
                  {"id": 4, "position": [150, 160], "velocity": [100, 0], "radius": 10}],
        "launchers": [{"id": 5, "position": [0, 300], "angle": 0, "speed": 100,
                       "ball": {"radius": 12, "material": "blue"}}]})";

    std::unique_ptr<test::WindowFixture> editor_;

    CanvasView& canvas() const { return editor_->window().canvas(); }

    void goToOneSecond() const {
        editor_->window().playback().seek(1);
        test::settled(editor_->window().playback());
    }

    /// A little off the centre, where arrows and paths begin.
    int hueNear(Vec2 center) const {
        const QImage image = canvas().viewport()->grab().toImage();
        return image.pixelColor((canvas().toViewport(center + Vec2{0, 6}) * image.devicePixelRatio()).toPoint()).hue();
    }

private Q_SLOTS:
    void init() {
        editor_ = std::make_unique<test::WindowFixture>();
        editor_->window().document().reset(parseScene(level, "level").scene);
    }

    void cleanup() { editor_.reset(); }

    void ballsHaveTheColourOfTheirMaterial() {
        QCOMPARE(hueNear({150, 40}), 120);
        QVERIFY(std::abs(hueNear({150, 160}) - canvas().state().theme.ball.hue()) < 5);
        goToOneSecond();
        QCOMPARE(hueNear({100, 300}), 240);
    }

    void aCaptionLeavesItsWallWhole() {
        const auto line = [&] {
            const QRectF strip(canvas().toViewport({200, 10}), canvas().toViewport({200, 70}));
            return canvas().viewport()->grab(strip.toRect().adjusted(-2, 0, 2, 0)).toImage();
        };
        Document& document = editor_->window().document();
        Scene scene = document.scene();
        scene.balls = {};
        document.apply("No balls", scene);
        const QImage captioned = line();
        scene.walls.edit(1).hits.reset();
        document.apply("No caption", scene);
        QCOMPARE(captioned, line());
    }

    void brokenWallsCannotBePicked() {
        const CanvasState& state = canvas().state();
        const Box both = Box{{195, 10}, {205, 190}};
        QCOMPARE(objectsIn(state, both).size(), 2U);
        goToOneSecond();
        QCOMPARE(state.frame->game.brokenWalls.size(), 2U);
        QVERIFY(objectsIn(state, both).empty());
        QVERIFY(objectsAt(state, {200, 40}).empty() && objectsAt(state, {200, 160}).empty());
        QVERIFY(nodesNear(state, {200, 0}, 5).empty());
    }

    void theCaptionTellsOfABlockedLauncher() {
        editor_->window().document().reset(parseScene(R"({"format": "carom", "version": 1,
            "world": {"ballsCollide": true}, "balls": [{"position": [0, 0], "radius": 5}],
            "launchers": [{"position": [1, 0], "angle": 0, "speed": 50}]})",
                                                      "blocked")
                                               .scene);
        editor_->window().playback().seek(5);
        test::settled(editor_->window().playback());
        const RunCaption caption(*editor_->window().findChild<Game*>(), "F6", {});
        QCOMPARE(caption.text(canvas().state()).figures.last(), "Launcher 2 is blocked by a ball");
    }
};

CAROM_TEST(GameViewTest);
#include "game_view_test.moc"
