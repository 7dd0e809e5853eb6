#include "core/scene/groups.h"

#include <QTest>

#include "core/scene/arrangement.h"
#include "core/scene/excerpt.h"
#include "core/scene/prefabs.h"
#include "core/scene/transform.h"
#include "core/scene/validation.h"
#include "tests/core/io/io_fixtures.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

class GroupsTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<Id>;

    /// The prefab "bat" about (50, 0): walls 1 and 2 in copy 3, and walls 4 and 5 in copy 6, which is twice as large,
    /// turned by a right angle and at (500, 100).
    static Scene twoBats() {
        Scene scene;
        scene.add(segment({0, 0}, {100, 0}));
        scene.add(ring({50, 0}, 10));
        makePrefab(scene, addGroup(scene, Ids{1, 2}), "bat");
        return withCopy(scene, 3, Affine{{0, 2}, {-2, 0}, {500, 0}});
    }

    static Scene withCopy(const Scene& scene, Id group, const Affine& placement) {
        return withCopies(scene, withContents(scene, {group}), {&placement, 1}).value().scene;
    }

    static Scene edited(const Scene& before, const std::function<void(Scene&)>& change) {
        Scene scene = before;
        change(scene);
        return updateCopies(before, scene) && !findSceneFault(scene) ? scene : Scene();
    }

private Q_SLOTS:
    void groupsNestAndDissolve() {
        Scene scene;
        for (const double x : {0, 10, 20, 30}) {
            scene.add(ball({x, 0}));
        }
        const Id inner = addGroup(scene, Ids{1, 2});
        const Id outer = addGroup(scene, Ids{1, 2, 3, inner});
        QCOMPARE(outermostOf(scene, 1), outer);
        QCOMPARE(outermostOf(scene, 1, outer), inner);
        QCOMPARE(outermostOf(scene, 3, inner), 3);
        QCOMPARE(outermostOf(scene, 4, inner), 4);
        QCOMPARE(unitsOf(scene, Ids{1, 2, 4, inner}), (std::vector<Ids>{{4}, {inner, 1, 2}}));
        ungroup(scene, withContents(scene, {outer}));
        QCOMPARE((Ids{groupOf(scene, 1), groupOf(scene, 3), groupOf(scene, inner)}), (Ids{inner, 0, 0}));
        const Id alwaysEmpty = scene.add(Group{});
        scene.groups.edit(scene.add(Group{})).group = inner;
        const Scene before = scene;
        scene.balls.removeIf([](const Ball& it) { return it.id <= 2; });
        removeEmptyGroups(scene, before);
        QCOMPARE(idsOf(scene), (Ids{3, 4, alwaysEmpty}));
    }

    void aGroupAlignsAndTurnsAsOne() {
        Scene scene;
        scene.add(ball({0, 0}));
        scene.add(ball({10, 0}));
        scene.add(segment({100, 50}, {140, 50}));
        addGroup(scene, Ids{1, 2});
        const Scene aligned = withAligned(scene, idsOf(scene), &Vec2::x, 1).value();
        QCOMPARE(aligned.balls[0].position, (Vec2{130, 0}));
        const Scene turned = withEachTransformed(scene, idsOf(scene), Affine::rotation(90)).value();
        QCOMPARE(turned.balls[0].position, (Vec2{5, -5}));
        QCOMPARE(turned.walls[0].outline.nodes[0].point, (Vec2{120, 30}));
    }

    void anEditOfOneCopyIsMadeInTheOther() {
        const Scene scene = edited(twoBats(), [](Scene& it) {
            it.walls.edit(1).outline.nodes[1].point = {100, 30};
            it.walls.edit(1).thickness = 3;
            it.walls.edit(1).layer = "own";
        });
        QCOMPARE(scene.groups.find(6)->placement.origin, (Vec2{500, 100}));
        QCOMPARE(scene.walls.find(4)->outline.nodes[1].point, (Vec2{440, 200}));
        QCOMPARE(scene.walls.find(4)->thickness, 6);
        QCOMPARE(scene.walls.find(4)->layer, "");
        QVERIFY(*scene.walls.find(5) == *twoBats().walls.find(5));
        QVERIFY(holdTheSame(scene, 3, scene, 6) && !holdTheSame(scene, 3, twoBats(), 6));
    }

    void membersComeAndGoInEveryCopy() {
        const Scene scene = edited(twoBats(), [](Scene& it) {
            it.walls.removeIf([](const Wall& wall) { return wall.id == 4; });
            it.balls.edit(it.add(ball({480, 100}, {0, 7}, 8))).group = 6;
        });
        QCOMPARE(idsOf(scene), (Ids{2, 5, 7, 8, 3, 6}));
        QCOMPARE(scene.balls[1].position, (Vec2{50, 10}));
        QCOMPARE(scene.balls[1].velocity, (Vec2{7, 0}));
        QCOMPARE(scene.balls[1].radius, 4);
        QCOMPARE(groupOf(scene, 8), 3);
    }

    void movingOrUnlinkingACopyLeavesTheOther() {
        const Scene before = twoBats();
        const Scene moved = edited(before, [](Scene& it) { transformAll(it, Ids{1, 2, 3}, Affine::scaling({-1, 1})); });
        QVERIFY(moved.walls[2] == before.walls[2] && holdTheSame(moved, 3, moved, 6));
        const Scene unlinked =
            edited(edited(before, [](Scene& it) { unlinkCopy(it, 3); }), [](Scene& it) { it.walls.edit(1).score = 5; });
        QCOMPARE(unlinked.walls.find(4)->score, 0);
    }

    void aPrefabWithinAPrefabChangesEverywhere() {
        Scene scene = twoBats();
        const Id pair = addGroup(scene, idsOf(scene));
        makePrefab(scene, pair, "pair");
        scene = withCopy(scene, pair, Affine::translation({0, 1000}));
        scene = edited(scene, [](Scene& it) { it.balls.edit(it.add(ball({50, 5}))).group = 3; });
        std::vector<Vec2> places;
        for (const Ball& it : scene.balls) {
            places.push_back(it.position);
        }
        std::ranges::sort(places, {}, &Vec2::y);
        QCOMPARE(places, (std::vector<Vec2>{{50, 5}, {490, 100}, {50, 1005}, {490, 1100}}));
    }

    void aCopyWithinItsOwnPrefabIsUnlinked() {
        const Scene scene = edited(withCopy(twoBats(), 3, {}), [](Scene& it) { it.groups.edit(9).group = 3; });
        QVERIFY(!scene.groups.find(9)->isCopy());
        QCOMPARE(scene.walls.size(), 8U);
    }

    void aCopyIsSwappedInItsPlace() {
        Scene scene = twoBats();
        const Id other = addGroup(scene, Ids{scene.add(ring({-300, -300}, 7))});
        makePrefab(scene, other, "peg");
        scene = edited(scene, [=](Scene& it) { swapPrefab(it, 6, other); });
        QCOMPARE(GroupTree(scene).contentsOf(6), Ids{9});
        QVERIFY(scene.walls.find(9)->outline == Outline::ring({500, 100}, 14));
        QCOMPARE(scene.groups.find(6)->prefab, "peg");
        QCOMPARE(GroupTree(scene).contentsOf(3), (Ids{1, 2}));
    }

    void aPastedPrefabIsLinkedOnlyToItsLike() {
        const Scene bats = twoBats();
        QCOMPARE(prefabsOf(withPasted(bats, bats, {9, 9}).value().scene).size(), 1U);
        const Scene thick = edited(bats, [](Scene& it) { it.walls.edit(1).thickness = 1; });
        const Scene both = withPasted(bats, thick, {}).value().scene;
        QCOMPARE(both.groups[3].prefab, "bat 2");
        QVERIFY(!findSceneFault(both));
    }

    void anEditThatAnotherCopyCannotTakeIsRefused() {
        const Scene before = twoBats();
        Scene scene = before;
        scene.walls.edit(1).outline.nodes[1].point.x = 900'000;
        QVERIFY(!updateCopies(before, scene));
    }

    void theFileNamesAFaultyGroup() {
        const auto file = [](int version, const std::string& members) {
            return R"({"format": "carom", "version": )" + std::to_string(version) + ", " + members + "}";
        };
        const std::string lost = R"("balls": [{"id": 1, "position": [0, 0], "group": 1}])";
        QCOMPARE(refusalOf(file(2, lost)), R"(level.carom: balls[0].group: 1 is not an id in "groups")");
        QVERIFY(refusalOf(file(2, R"("groups": [{"id": 1, "group": 2}, {"id": 2, "group": 1}])"))
                    .startsWith("level.carom: groups[0]: it lies within itself"));
        QVERIFY(refusalOf(file(2, R"("groups": [{"prefab": "a", "xAxis": [0, 3]}])")).contains("flat"));
        QCOMPARE(sceneOf(file(2, R"("groups": [{}], "balls": [{"position": [0, 0]}])")).groups[0].id, 2);

        const std::string saved = sceneText(sceneOf(file(1, lost + R"(, "groups": {"mine": true})")));
        QVERIFY(QString::fromStdString(saved).contains(R"("groupInVersion1": 1)"));
        QVERIFY(QString::fromStdString(saved).contains(R"("groupsInVersion1": {"mine": true})"));
        QCOMPARE(sceneText(sceneOf(saved)), saved);
    }
};

CAROM_TEST(GroupsTest);

}  // namespace carom::test

#include "groups_test.moc"
