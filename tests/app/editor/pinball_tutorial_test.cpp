#include <QListWidget>
#include <QTest>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/canvas_view.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/support/registry.h"

namespace carom::test {

/// Follows docs/tutorial.md step by step.
class PinballTutorialTest : public QObject {
    Q_OBJECT

    /// Counts each click, drag and key.
    struct Pupil {
        void key(const QKeySequence& keys) {
            ++actions;
            QVERIFY(fixture.press(keys));
        }
        void click(Vec2 at) {
            ++actions;
            mouse.click(at);
        }
        void drag(Vec2 from, Vec2 to) {
            ++actions;
            mouse.drag(from, to);
        }
        void clickMaterial(const std::string& name) {
            ++actions;
            const Scene& scene = canvas.state().document.scene();
            auto* list = fixture.window().findChild<QListWidget*>("material.list");
            const auto rows = list->findItems(QString::fromStdString(name), Qt::MatchStartsWith);
            QVERIFY(scene.findMaterial(name) && rows.size() == 1);
            const QPoint row = list->visualItemRect(rows.front()).center();
            QVERIFY(list->viewport()->visibleRegion().contains(row));
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, row);
        }

        WindowFixture fixture;
        CanvasView& canvas = *fixture.window().findChild<CanvasView*>();
        CanvasDriver mouse{canvas};
        int actions = 0;
    };

    /// `o` is the middle of the table's straight part.
    static void build(Pupil& user, Vec2 o) {
        user.key(Qt::Key_R);
        user.drag(o + Vec2{-120, -80}, o + Vec2{120, 200});
        user.key(Qt::Key_O);
        user.drag(o + Vec2{0, -80}, o + Vec2{2, -197});
        user.clickMaterial("steel");

        user.key(Qt::SHIFT | Qt::Key_V);
        user.key(Qt::Key_P);
        user.clickMaterial("rubber");
        user.drag(o + Vec2{-120, 120}, o + Vec2{-20, 180});
        user.key(Qt::Key_Return);
        user.drag(o + Vec2{-100, 40}, o + Vec2{-60, 100});
        user.key(Qt::Key_Return);

        user.key(Qt::Key_C);
        user.clickMaterial("bumper");
        user.drag(o + Vec2{-60, -80}, o + Vec2{-40, -80});
        user.drag(o + Vec2{0, -20}, o + Vec2{20, -20});

        user.key(Qt::SHIFT | Qt::Key_V);
        user.key(Qt::Key_B);
        user.drag(o + Vec2{100, 0}, o + Vec2{100, -180});
        user.key(Qt::Key_Space);
    }

private Q_SLOTS:
    void buildsTheTableInAtMostThirtyActions() {
        Pupil user;
        const CanvasState& state = user.canvas.state();
        const Vec2 middle = state.camera.visible().center();
        const Vec2 o{20 * std::round(middle.x / 20), 20 * std::round(middle.y / 20)};
        QVERIFY(state.camera.visible().contains(Box{o - Vec2{120, 200}, o + Vec2{120, 200}}));
        build(user, o);
        QVERIFY(user.actions <= 30);
        QCOMPARE(user.actions, 20);

        const Scene& scene = state.document.scene();
        QCOMPARE(scene.walls.size(), 8U);
        const Wall& table = scene.walls[0];
        QVERIFY(table.outline.closed && table.surface.material == "steel");
        QCOMPARE(table.outline.piece(0), (Piece{o + Vec2{-120, -80}, o + Vec2{120, -80}, 1}));
        const std::vector<Piece> slopes{
            {{-120, 120}, {-20, 180}}, {{120, 120}, {20, 180}}, {{-100, 40}, {-60, 100}}, {{100, 40}, {60, 100}}};
        for (std::size_t i = 0; i < slopes.size(); ++i) {
            const Wall& slope = scene.walls[1 + i];
            QCOMPARE(slope.outline, (Outline{.nodes = {{o + slopes[i].from}, {o + slopes[i].to}}}));
            QVERIFY(slope.surface.material == "rubber");
        }
        const std::vector<Vec2> bumpers{{-60, -80}, {60, -80}, {0, -20}};
        for (std::size_t i = 0; i < bumpers.size(); ++i) {
            QCOMPARE(scene.walls[5 + i].outline, Outline::ring(o + bumpers[i], 20));
            QVERIFY(scene.walls[5 + i].surface.material == "bumper");
        }
        QCOMPARE(scene.balls.size(), 1U);

        // Thrown straight up, the ball leaves its line only by a bounce.
        const auto hasBounced = [&] {
            return state.isRunning() && std::abs(state.frame->balls.at(0).position.x - (o.x + 100)) > 20;
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasBounced(), 20'000);
        QVERIFY(table.outline.encloses(state.frame->balls.at(0).position));
    }
};

CAROM_TEST(PinballTutorialTest);

}  // namespace carom::test

#include "pinball_tutorial_test.moc"
