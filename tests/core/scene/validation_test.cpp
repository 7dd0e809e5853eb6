#include "core/scene/validation.h"

#include <QTest>

#include "core/io/scene_file.h"
#include "core/scene/limits.h"
#include "tests/core/io/io_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

static_assert(!std::is_convertible_v<Ref<Ball>, Ref<Zone>>);

class ValidationTest : public QObject {
    Q_OBJECT

    using Damage = void (*)(Scene&);

    static Wall& firstWall(Scene& scene) { return scene.walls.edit(scene.walls[0].id); }
    static std::string nested(std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); }

private Q_SLOTS:
    void agreesWithTheReader() {
        const std::vector<std::pair<Damage, QString>> cases{
            {[](Scene& scene) { firstWall(scene).thickness = -1; }, "walls[0].thickness: -1 is outside 0 to 1000000"},
            {[](Scene& scene) { firstWall(scene).hits = 0; }, "walls[0].hits: 0 is not a whole number from 1"},
            {[](Scene& scene) { firstWall(scene).outline = {}; }, "walls[0]: the shape is missing"},
            {[](Scene& scene) { firstWall(scene).pieces[9].friction = 2; }, "walls[0].pieces.9.friction: 2 is outside"},
            {[](Scene& scene) { firstWall(scene).surface.material = "?"; }, "walls[0].material: \"?\" is not in"},
            {[](Scene& scene) { firstWall(scene).motion = Motion{.kind = Motion::Kind::Flipper, .speed = -2}; },
             "walls[0].motion.speed: -2 is below 0"},
            {[](Scene& scene) { scene.world.gravity.y = 1e9; }, "world.gravity[1]: 1000000000 is outside"},
            {[](Scene& scene) {
                 scene.materials = {{"a"}, {"a"}};
             },
             "materials.a: two materials have this name"},
            {[](Scene& scene) { scene.launchers.edit(scene.launchers[0].id).ball.mass = 0; },
             "launchers[0].ball.mass: 0 is outside"}};
        for (const auto& [damage, start] : cases) {
            Scene scene = sceneOf(everyKeyText());
            damage(scene);
            const QString fault = QString::fromStdString(findSceneFault(scene).value_or(""));
            QCOMPARE(fault.left(start.size()), start);
            QCOMPARE(refusalOf(sceneText(scene)), "level.carom: " + fault);
        }
    }

    void findsWhatTheParserWouldRefuse() {
        Scene scene = sceneOf(everyKeyText());
        // The file, its list of walls and the wall make three.
        firstWall(scene).properties = nested(limits::nesting - 3);
        QVERIFY(!findSceneFault(scene));
        QCOMPARE(refusalOf(sceneText(scene)), "no error");
        firstWall(scene).properties = nested(limits::nesting - 2);
        QVERIFY(findSceneFault(scene));
        QVERIFY(refusalOf(sceneText(scene)).contains("deeper"));
        firstWall(scene).properties = '"' + ("\\\"" + nested(limits::nesting)) + '"';
        QVERIFY(!findSceneFault(scene));
        firstWall(scene).name = "\xff";
        QCOMPARE(findSceneFault(scene).value_or(""), "walls[0].name: a text is not UTF-8");
    }
};

CAROM_TEST(ValidationTest);

}  // namespace carom::test

#include "validation_test.moc"
