#include <utility>

#include <QAction>
#include <QTest>

#include "app/picture/picture.h"
#include "app/tools/edit_commands.h"
#include "app/tools/node_commands.h"
#include "app/tools/tool.h"
#include "core/scene/parts.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

class GameLooksTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(CanvasRig& rig) {
        rig.view.setGridVisible(false);
        return rig.view.viewport()->grab().toImage();
    }

    /// How far a pixel is from the background, from 0 to 255.
    static int inkAt(CanvasRig& rig, Vec2 point) {
        const QRgb pixel = pictureOf(rig).pixel(rig.view.toViewport(point).toPoint());
        return std::abs(qGray(pixel) - qGray(rig.view.state().theme.background.rgb()));
    }

    static void show(CanvasRig& rig, const GameState& game, const std::vector<BallSample>& balls = {}) {
        Frame frame;
        frame.started = true;
        frame.game = game;
        frame.balls = balls;
        rig.view.setFrame(std::make_shared<Frame>(frame));
    }

    /// Wall 1 runs across on the ground, and wall 2 down over it on deck 1.
    static Scene crossing() {
        Scene scene = sceneOfWalls({chain({{100, 200}, {500, 200}}), chain({{300, 100}, {300, 400}})});
        scene.walls.edit(1).thickness = scene.walls.edit(2).thickness = 20;
        scene.walls.edit(2).decks = Decks::only(1);
        return scene;
    }

    static Zone sensorIn(const Box& box) {
        Zone zone;
        zone.kind = Zone::Kind::Sensor;
        zone.outline = Outline::rectangle(box);
        return zone;
    }

    static Rule ruleOn(Rule::When when, Id of, const Action& action) {
        Rule rule;
        rule.when = when;
        rule.of.id = of;
        rule.actions = {action};
        return rule;
    }

private Q_SLOTS:
    void aBallIsUnderTheDecksAboveIt() {
        Scene scene = crossing();
        Ball ball;
        ball.position = {300, 300};
        ball.radius = 6;
        const Id id = scene.add(ball);
        const PictureOptions options{.area = {{0, 0}, {600, 600}}, .size = {600, 600}};
        CanvasRig rig(scene);
        const auto isHidden = [&] { return inkAt(rig, {300, 300}) == inkAt(rig, {300, 350}); };
        const auto isHiddenInPicture = [&] {
            const QImage image = renderPicture(rig.scene(), options);
            return image.pixel(300, 300) == image.pixel(300, 350);
        };
        QVERIFY(isHidden() && isHiddenInPicture());
        scene.balls.edit(id).deck = 2;
        rig.document.apply({}, scene);
        QVERIFY(!isHidden() && !isHiddenInPicture());
        show(rig, {}, {{.id = id, .position = {300, 300}, .velocity = {}, .radius = 6}});
        QVERIFY(isHidden());
        show(rig, {}, {{.id = id, .position = {300, 300}, .velocity = {}, .radius = 6, .deck = 7}});
        QVERIFY(!isHidden());
    }

    void aHigherDeckCastsAShadowButALoneOneIsTheGround() {
        Scene scene = crossing();
        CanvasRig rig(scene);
        QVERIFY(inkAt(rig, {312, 350}) > 10 && inkAt(rig, {150, 212}) == 0);
        scene.walls.edit(2).decks = {};
        rig.document.apply({}, scene);
        const QImage flat = pictureOf(rig);
        scene.walls.edit(1).decks = scene.walls.edit(2).decks = Decks::only(3);
        rig.document.apply({}, scene);
        QCOMPARE(pictureOf(rig), flat);
    }

    void oneDeckAloneIsPickedAndDrawnOn() {
        CanvasRig rig(crossing());
        rig.user.click({300, 200});
        QCOMPARE(rig.document.selection(), Selection::of(2));
        rig.document.select({});
        rig.view.showDeck(1);
        QVERIFY(inkAt(rig, {150, 200}) > 0 && inkAt(rig, {150, 200}) < inkAt(rig, {300, 350}) / 4);
        rig.user.click({150, 200});
        QVERIFY(rig.document.selection().empty());
        rig.user.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(rig.document.selection(), Selection::of(2));
        for (const Qt::Key tool : {Qt::Key_R, Qt::Key_G, Qt::Key_B, Qt::Key_H}) {
            rig.user.key(tool);
            rig.user.drag({500, 400}, {600, 500});
        }
        const Scene& scene = rig.scene();
        QVERIFY(scene.walls[2].decks == Decks::only(1) && scene.zones[0].decks == Decks::only(1));
        QVERIFY(scene.balls[0].deck == 1 && scene.launchers[0].ball.deck == 1);
        rig.view.showDeck({});
        QCOMPARE(inkAt(rig, {150, 200}), inkAt(rig, {300, 350}));
    }

    void theMenuGoesThroughTheDecksInUse() {
        WindowFixture fixture;
        Scene scene = crossing();
        scene.walls.edit(2).decks = Decks::only(2);
        fixture.window().document().reset(scene);
        const auto command = [&](const char* id) { return fixture.window().findChild<QAction*>(id); };
        QVERIFY(command("view-deck-3")->isVisible() && !command("view-deck-4")->isVisible());
        for (const char* next : {"view-deck-0", "view-deck-2", "view-all-decks"}) {
            command("view-next-deck")->trigger();
            QVERIFY2(command(next)->isChecked(), next);
        }
        command("view-deck-1")->trigger();
        QVERIFY(fixture.window().canvas().state().shownDeck == 1);
        fixture.window().document().reset(scene);
        QVERIFY(command("view-all-decks")->isChecked());
    }

    void whatIsAddedComesToTheShownDeck() {
        Scene ramp = crossing();
        ramp.add(ruleOn(Rule::When::Hit, 1, {.kind = Action::Kind::Deck, .value = 1}));
        const Scene asMade = ramp;
        for (const int unchanging : {1, 31}) {
            bringToDeck(ramp, unchanging);
            QCOMPARE(ramp, asMade);
        }
        bringToDeck(ramp, 4);
        QVERIFY(ramp.walls[0].decks == Decks::only(4) && ramp.walls[1].decks == Decks::only(5));
        QCOMPARE(ramp.rules[0].actions[0].value, 5.0);
        bringToDeck(ramp, 0);
        QCOMPARE(ramp, asMade);
    }

    void aDisabledWallIsNeverSolid() {
        Scene scene = crossing();
        CanvasRig rig(scene);
        const int solid = inkAt(rig, {150, 206});
        scene.walls.edit(1).enabled = false;
        rig.document.apply({}, scene);
        QVERIFY(inkAt(rig, {150, 206}) > 0 && inkAt(rig, {150, 206}) < solid / 4);
        show(rig, {.disabled = {2}});
        QVERIFY(inkAt(rig, {150, 206}) == solid && inkAt(rig, {306, 350}) < solid / 4);
    }

    void aBrickCracksBreaksAndComesBack() {
        Scene scene = sceneOfWalls({Outline::rectangle({{200, 100}, {300, 140}}), chain({{0, 300}, {500, 300}})});
        scene.walls.edit(1).hits = 2;
        // It meets the brick at 0.6 s and 3.8 s.
        Ball ball;
        ball.position = {250, 200};
        ball.velocity = {0, -100};
        scene.add(ball);
        scene.add(ruleOn(Rule::When::Break, 1, {.kind = Action::Kind::Reset, .after = {.seconds = 1}}));
        CanvasRig rig(scene);
        Simulation run(scene);
        const auto brickAt = [&](double time) {
            run.advanceTo(time);
            show(rig, run.game());
            return pictureOf(rig).copy(rig.view.state().camera.toPixels({{190, 90}, {310, 150}}).toRect());
        };
        const QImage whole = brickAt(0.1);
        QVERIFY(brickAt(1) != whole && inkAt(rig, {299, 138}) > 100);
        brickAt(4);
        QCOMPARE(inkAt(rig, {299, 138}), 0);
        QCOMPARE(brickAt(5), whole);
    }

    void directionsAndHoldsShow() {
        Scene scene = crossing();
        Zone magnet = sensorIn({{400, 300}, {600, 500}});
        magnet.kind = Zone::Kind::Field;
        magnet.pull = 500;
        const Id id = scene.add(magnet);
        scene.walls.edit(1).surfaceSpeed = 100;
        CanvasRig rig(scene);
        QImage last = pictureOf(rig);
        const auto hasChanged = [&] { return std::exchange(last, pictureOf(rig)) != pictureOf(rig); };
        scene.zones.edit(id).pull = -500;
        rig.document.apply({}, scene);
        QVERIFY(hasChanged());
        scene.walls.edit(1).surfaceSpeed = -100;
        rig.document.apply({}, scene);
        QVERIFY(hasChanged());
        const BallSample held{.id = 9, .position = {100, 400}, .velocity = {}, .radius = 10, .held = true};
        show(rig, {}, {held});
        QVERIFY(inkAt(rig, {108.4, 408.4}) > 100);
        show(rig, {.outcome = Outcome::Won}, {held});
        QCOMPARE(inkAt(rig, {108.4, 408.4}), 0);
    }

    void aZoneMovesAndHasTheHandlesOfItsMotion() {
        Scene scene;
        Zone bucket = sensorIn({{100, 100}, {200, 200}});
        bucket.kind = Zone::Kind::Goal;
        bucket.motion = Motion{.kind = Motion::Kind::Shuttle, .offset = {200, 0}, .speed = 100};
        scene.add(bucket);
        CanvasRig rig(scene);
        Simulation run(scene);
        run.advanceTo(2);
        show(rig, run.game());
        QVERIFY(inkAt(rig, {120, 120}) == 0 && inkAt(rig, {320, 120}) > 0);
        rig.user.click({340, 140});
        QCOMPARE(rig.document.selection(), Selection::of(1));
        rig.view.setFrame(nullptr);
        rig.user.drag({350, 150}, {450, 250});
        QCOMPARE(rig.scene().zones[0].motion.value_or(Motion{}).offset, (Vec2{300, 100}));
        QCOMPARE(rig.scene().zones[0].outline, bucket.outline);
    }

    void aConveyorKeepsItsWayThroughAJoinOnOneDeck() {
        Scene scene = sceneOfWalls({chain({{100, 0}, {200, 0}}), chain({{100, 0}, {0, 0}})});
        scene.walls.edit(1).surfaceSpeed = 50;
        scene.walls.edit(2).decks = Decks::only(1);
        CanvasRig rig(scene);
        rig.document.select(Selection({1, 2}));
        QVERIFY(NodeCommands::join(rig.toolbox.context()).contains("different decks"));
        scene.walls.edit(2).decks = {};
        rig.document.apply({}, scene);
        QCOMPARE(NodeCommands::join(rig.toolbox.context()), "");
        QCOMPARE(rig.outline(0), chain({{0, 0}, {100, 0}, {200, 0}}));
        QCOMPARE(rig.scene().walls[0].surfaceSpeed, 50.0);
    }

    void aWallTakesItsKeysIntoAZone() {
        Wall wall = sceneOfWalls({Outline::ring({}, 20)}).walls[0];
        wall.decks = {6};
        wall.enabled = false;
        wall.motion = Motion{.speed = 90};
        const Zone zone = zoneInPlaceOf(wall).value_or(Zone{});
        QVERIFY(zone.decks == wall.decks && !zone.enabled && zone.motion == wall.motion);
    }
};

CAROM_TEST(GameLooksTest);

}  // namespace carom::test

#include "game_looks_test.moc"
