#include "app/features/import/import_merge.h"

#include <QLocale>
#include <QTest>

#include "app/document/examples.h"
#include "app/exchange/formats.h"
#include "tests/support/registry.h"

using namespace carom;

class ImportMergeTest : public QObject {
    Q_OBJECT

    static Scene withWallOn(Scene scene, const Layer& layer) {
        Wall wall;
        wall.outline.nodes = {{{100, 200}}, {{300, 250}}};
        wall.layer = layer.name;
        scene.layers.push_back(layer);
        scene.add(wall);
        return scene;
    }

    static SceneWithCopies joined(const Scene& level, const Scene& added) {
        return withImported(level, {.scene = added}).value_or(SceneWithCopies{});
    }

private Q_SLOTS:
    void anEmptyLevelKeepsItsGravityAndMaterialsForAForeignFile() {
        const Scene added = withWallOn({}, {.name = "art"});
        const Scene scene = joined(newScene(), added).scene;
        QVERIFY(scene.walls == added.walls);
        QVERIFY(scene.world == newScene().world);
        QVERIFY(scene.materials == newScene().materials);
    }

    void onlyAnEmptyLevelTakesTheWorld() {
        Scene added = withWallOn({}, {.name = "art"});
        added.materials = {{.name = "wood", .bounce = 0.125}};
        const Imported exported = parseSvg(svgText(added), "art.svg");
        const Scene filled = withImported(newScene(), exported)->scene;
        QVERIFY(filled.world == added.world && added.world != newScene().world);
        QCOMPARE(filled.materials.size(), newScene().materials.size());
        QCOMPARE(filled.findMaterial("wood")->bounce, 0.125);
        QVERIFY(withImported(withWallOn(newScene(), {.name = "own"}), exported)->scene.world == newScene().world);
    }

    void layersKeepTheirState() {
        Scene level = withWallOn({}, {.name = "same"});
        level = withWallOn(level, {.name = "spare"});
        level = withWallOn(level, {.name = "frame", .locked = true});
        Scene added = withWallOn({}, {.name = "same"});
        added = withWallOn(added, {.name = "spare", .off = true});
        added = withWallOn(added, {.name = "frame"});
        added = withWallOn(added, {.name = "spare 2", .hidden = true, .locked = true, .off = true});

        const auto [scene, ids] = joined(level, added);
        std::vector<Layer> layers;
        layers.reserve(ids.size());
        for (const Id id : ids) {
            layers.push_back(*scene.findLayer(scene.findObject(id)->layer));
        }
        const std::vector<Layer> expected{
            {.name = "same"}, {.name = "spare 3", .off = true}, {.name = "frame 2"}, added.layers.back()};
        QVERIFY(layers == expected);
        QCOMPARE(scene.layers.size(), 6U);
        QVERIFY(std::equal(level.layers.begin(), level.layers.end(), scene.layers.begin()));
    }

    void rulesAndCountersComeAlong() {
        Scene added = withWallOn({}, {.name = "art"});
        added.counters = {{"lives", 5}, {"coins", 2}, {"multiplier", 4}};
        added.game.title = "Added";
        Rule rule{{}, Rule::When::Hit, {1}};
        rule.actions = {{.kind = Action::Kind::Add, .counter = "lives", .value = 1}};
        added.add(rule);
        Scene level;
        level.counters = {{"lives", 3}, {"own", 1}};
        level.game.title = "Own";

        const Scene filled = joined(level, added).scene;
        QVERIFY(filled.counters.size() == 4 && filled.counters[0].value == 5 && filled.game.title == "Added");
        QCOMPARE(joined(level, withWallOn({}, {.name = "art"})).scene.game.title, "Own");

        level = withWallOn(level, {.name = "own"});
        const Scene both = joined(level, added).scene;
        QCOMPARE(both.walls.find(both.rules[0].of.id)->layer, "art");
        QVERIFY(both.counters == (std::vector<Counter>{{"lives", 3}, {"own", 1}, {"coins", 2}}));
        QCOMPARE(both.game.title, "Own");

        while (level.counters.size() < 1000) {
            level.counters.push_back({std::to_string(level.counters.size()) + 'c'});
        }
        QVERIFY(importRefusal(level, added).contains("counters") && !withImported(level, {.scene = added}));
    }

    void aLimitIsRefusedByName() {
        Launcher launcher;
        launcher.count = 600'000;
        Scene crowd;
        crowd.add(launcher);
        QCOMPARE(importRefusal({}, crowd), "");
        QVERIFY(importRefusal(crowd, crowd).contains(QLocale().toString(1'000'000) + " balls"));
        QVERIFY(!withImported(crowd, {.scene = crowd}));
    }
};

CAROM_TEST(ImportMergeTest);
#include "import_merge_test.moc"
