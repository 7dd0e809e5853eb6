#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QStatusBar>
#include <QTest>

#include "app/features/properties/property_panel.h"
#include "app/playback/frame.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_rig.h"
#include "tests/app/support/folds.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

class GamePartsTest : public QObject {
    Q_OBJECT

    static Scene withZoneAndLauncher() {
        Scene scene;
        Zone zone;
        zone.outline = Outline::rectangle({{100, 100}, {300, 300}});
        scene.add(zone);
        Launcher launcher;
        launcher.position = {400, 400};
        launcher.speed = {400, 400};
        scene.add(launcher);
        return scene;
    }

    static Scene withMotion(const Motion& motion) {
        Scene scene = sceneOfWalls({chain({{200, 300}, {300, 300}})});
        scene.walls.edit(1).motion = motion;
        scene.walls.edit(1).thickness = 10;
        return scene;
    }

    static void enter(const PropertyPanel& panel, const QString& key, const QString& text, int index = 0) {
        QLineEdit* field = panel.findChild<QWidget*>(key)->findChildren<QLineEdit*>().at(index);
        QVERIFY(field->isVisible());
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    static void chooseNext(const PropertyPanel& panel, const QString& key) {
        QTest::keyClick(panel.findChild<QWidget*>(key)->findChild<QComboBox*>(), Qt::Key_Down);
    }

private Q_SLOTS:
    void drawsAndReshapesZones() {
        CanvasRig rig;
        rig.user.key(Qt::Key_G);
        rig.user.drag({100, 100}, {200, 160});
        rig.user.drag({400, 300}, {450, 300}, Qt::ShiftModifier);
        QVERIFY(rig.scene().walls.empty());
        QCOMPARE(rig.scene().zones[0].outline, Outline::rectangle({{100, 100}, {200, 160}}));
        QCOMPARE(rig.scene().zones[1].outline, Outline::ring({400, 300}, 50));
        rig.user.key(Qt::Key_S);
        rig.user.drag({450, 300}, {480, 300});
        QCOMPARE(rig.scene().zones[1].outline, Outline::ring({400, 300}, 80));
        rig.user.click({150, 130});
        rig.user.key(Qt::Key_O);
        rig.user.drag({200, 160}, {260, 190});
        QCOMPARE(rig.scene().zones[0].outline.bounds(), (Box{{100, 100}, {260, 190}}));
        QCOMPARE(rig.steps(), 4);
    }

    void placesAndAimsALauncher() {
        CanvasRig rig;
        rig.user.key(Qt::Key_H);
        rig.user.drag({200, 300}, {300, 300});
        const auto launcher = [&] { return rig.scene().launchers[0]; };
        QCOMPARE(launcher().position, (Vec2{200, 300}));
        QCOMPARE(launcher().angle, (Range{0, 0}));
        QCOMPARE(launcher().speed, (Range{400, 400}));
        rig.user.drag({286, 300}, {250, 300});
        QCOMPARE(launcher().speed, (Range{200, 400}));
        rig.user.drag({300, 286}, {186, 200});
        QCOMPARE(launcher().angle, (Range{-90, 0}));
        QCOMPARE(rig.steps(), 3);
        rig.user.press({500, 100});
        rig.user.key(Qt::Key_Escape);
        rig.user.release({500, 100});
        QCOMPARE(rig.scene().launchers.size(), 1U);
    }

    void selectsMovesAndDeletesZonesAndLaunchers() {
        CanvasRig rig(withZoneAndLauncher());
        rig.user.drag({120, 280}, {420, 420});
        QCOMPARE(rig.document.selection(), Selection({1, 2}));
        rig.user.drag({200, 200}, {230, 200});
        QCOMPARE(rig.scene().zones[0].outline.bounds().low, (Vec2{130, 100}));
        QCOMPARE(rig.scene().launchers[0].position, (Vec2{430, 400}));
        rig.user.key(Qt::Key_D, Qt::ControlModifier);
        rig.user.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(rig.document.selection().size(), 4U);
        rig.user.key(Qt::Key_Delete);
        QVERIFY(rig.scene().zones.empty() && rig.scene().launchers.empty());
    }

    void fitsZonesAndLaunchersInView() {
        CanvasRig rig(withZoneAndLauncher());
        rig.view.zoomToFit();
        QVERIFY(distance(rig.view.toScene({400, 300}), {250, 250}) < 1);
    }

    void dragsTheHandlesOfAMotion() {
        CanvasRig rig(withMotion({.kind = Motion::Kind::Flipper, .pivot = {200, 300}, .angle = -90, .speed = 900}));
        const auto motion = [&] { return rig.scene().walls[0].motion.value_or(Motion{}); };
        rig.user.click({240, 300});
        rig.user.drag({200, 200}, {280, 220});
        QCOMPARE(motion().angle, -45.0);
        rig.user.drag({200, 300}, {180, 340});
        QCOMPARE(motion().pivot, (Vec2{180, 340}));
        QCOMPARE(rig.outline(0), chain({{200, 300}, {300, 300}}));

        rig.document.apply({}, withMotion({.kind = Motion::Kind::Shuttle, .offset = {0, 100}}));
        rig.user.drag({250, 400}, {350, 450});
        QCOMPARE(motion().offset, (Vec2{100, 150}));
    }

    void showsWallsWhereTheGameHasThem() {
        CanvasRig rig(withMotion({.kind = Motion::Kind::Shuttle, .offset = {0, 100}}));
        const auto hasWallAt = [&](Vec2 point) {
            const QImage image = rig.view.viewport()->grab().toImage();
            const auto grayAt = [&](Vec2 at) { return qGray(image.pixel(rig.view.toViewport(at).toPoint())); };
            return std::abs(grayAt(point) - grayAt({55, 55})) > 50;
        };
        const auto show = [&](const GameState& game) {
            Frame frame;
            frame.started = true;
            frame.game = game;
            rig.view.setFrame(std::make_shared<Frame>(frame));
        };
        QVERIFY(hasWallAt({222, 302}));
        show({.movingWalls = {{1, Affine::translation({0, 60})}}});
        QVERIFY(!hasWallAt({222, 302}) && hasWallAt({222, 362}));
        rig.user.click({222, 360});
        QCOMPARE(rig.document.selection(), Selection::of(1));
        rig.document.select({});
        show({.brokenWalls = {{1, 0}}});
        QVERIFY(!hasWallAt({222, 302}) && !hasWallAt({222, 362}));
        rig.view.setFrame(nullptr);
        QVERIFY(hasWallAt({222, 302}));
    }

    void turnsWallsIntoParts() {
        WindowFixture fixture;
        Document& document = fixture.window().document();
        Scene scene = sceneOfWalls({chain({{0, 0}, {100, 30}}), Outline::ring({0, 200}, 20)});
        scene.walls.edit(1).oneWay = true;
        document.reset(scene);
        const auto run = [&](const char* name) { fixture.window().findChild<QAction*>(name)->trigger(); };
        const auto motion = [&] { return document.scene().walls[0].motion.value_or(Motion{}); };
        document.select(Selection::of(1));
        run("part-right-flipper");
        QCOMPARE(motion().pivot, (Vec2{100, 30}));
        QVERIFY(motion().control == Control::Right && motion().angle > 0);
        run("part-left-flipper");
        QVERIFY(motion().pivot == Vec2{} && motion().control == Control::Left && motion().angle < 0);
        run("part-still");
        run("part-zone");
        QVERIFY(fixture.window().statusBar()->currentMessage().contains("closed wall"));
        QCOMPARE(document.scene(), scene);
        run("part-reverse");
        QCOMPARE(document.scene().walls[0].outline, chain({{100, 30}, {0, 0}}));
        document.select(Selection({1, 2}));
        run("part-zone");
        QCOMPARE(document.scene().walls.size(), 1U);
        QCOMPARE(document.scene().zones.find(2)->outline, Outline::ring({0, 200}, 20));
        document.undoStack()->undo();
        QVERIFY(document.scene().zones.empty() && document.scene().walls.size() == 2);
    }

    void editsPartsInThePanel() {
        Document document;
        Scene scene = withZoneAndLauncher();
        scene.add(sceneOfWalls({chain({{0, 0}, {100, 0}})}).walls[0]);
        document.reset(scene);
        PropertyPanel panel(document);
        panel.show();
        unfoldAll(panel);
        const auto shows = [&](const char* key) { return panel.findChild<QWidget*>(key)->isVisible(); };
        document.select(Selection({1, 2, 3}));
        QVERIFY(!shows("wall.motion.pivot") && !shows("zone.setsGravity"));

        chooseNext(panel, "wall.motion.kind");
        QVERIFY(shows("wall.motion.pivot") && !shows("wall.motion.offset") && !shows("wall.motion.angle"));
        enter(panel, "wall.motion.spin", "-30");
        QCOMPARE(document.scene().walls[0].motion, (Motion{.pivot = {50, 0}, .speed = -30}));
        enter(panel, "wall.hits", "3");
        enter(panel, "wall.hits", "2.5");
        QCOMPARE(document.scene().walls[0].hits, 3);

        chooseNext(panel, "zone.kind");
        chooseNext(panel, "zone.kind");
        panel.findChild<QWidget*>("zone.setsResistance")->findChild<QCheckBox*>()->click();
        enter(panel, "zone.resistance", "70");
        QCOMPARE(document.scene().zones[0].resistance, 70.0);

        enter(panel, "launcher.speed", "500");
        QCOMPARE(document.scene().launchers[0].speed, (Range{500, 500}));
        enter(panel, "launcher.speed", "600", 1);
        QCOMPARE(document.scene().launchers[0].speed, (Range{500, 600}));
        enter(panel, "launcher.ball.bounce", "0.5");
        QCOMPARE(document.scene().launchers[0].ball.surface.bounce, 0.5);
        document.select({});
        enter(panel, "world.seed", "9007199254740991");
        QCOMPARE(document.scene().world.seed, 9007199254740991U);
    }
};

CAROM_TEST(GamePartsTest);

#include "game_parts_test.moc"
