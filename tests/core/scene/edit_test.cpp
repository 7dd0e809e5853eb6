#include "core/scene/edit.h"

#include <random>

#include <QTest>

#include "tests/support/registry.h"

namespace carom::test {

class EditTest : public QObject {
    Q_OBJECT

    static void changeAtRandom(Scene& scene, std::mt19937& random) {
        const Id chosen = scene.balls.empty() ? 0 : scene.balls[random() % scene.balls.size()].id;
        const auto kind = chosen == 0 ? 0 : random() % 7;
        if (kind <= 1) {
            scene.add(Ball{});
        } else if (kind == 2) {
            scene.balls.removeIf([&](const Ball& ball) { return ball.id == chosen; });
        } else if (kind == 3) {
            scene.balls.edit(chosen).radius += 1;
        } else if (kind == 4) {
            auto order = scene.balls.shared();
            std::swap(order.front(), order[scene.balls.positionOf(chosen)]);
            scene.balls = ObjectList<Ball>(order);
        } else if (kind == 5) {
            scene.world.gravity.y += 1;
        } else {
            scene.add(Wall{});
            scene.add(Zone{});
            scene.add(Launcher{});
        }
    }

private Q_SLOTS:
    void redoesAndUndoesAnyChange() {
        std::mt19937 random(1);
        Scene after;
        for (int round = 0; round < 400; ++round) {
            const Scene before = after;
            for (int i = 0; i <= round % 5; ++i) {
                changeAtRandom(after, random);
            }
            const Edit edit = Edit::between(before, after);
            QCOMPARE(edit.isEmpty(), before == after);
            Scene scene = before;
            edit.applyTo(scene);
            QCOMPARE(scene, after);
            edit.inverted().applyTo(scene);
            QCOMPARE(scene, before);
        }
    }

    void holdsOnlyWhatDiffers() {
        Scene before;
        for (int i = 0; i < 9; ++i) {
            before.add(Ball{});
        }
        Scene after = before;
        after.balls.edit(3).radius = 0;
        QVERIFY(Edit::between(before, after).isEmpty());
        after.balls.removeIf([](const Ball& ball) { return ball.id == 1; });
        const Edit edit = Edit::between(before, after);
        QCOMPARE(edit.balls.size(), 1U);
        QCOMPARE(edit.balls[0].id(), 1);
        QVERIFY(!edit.balls[0].after && !edit.settings);
    }
};

CAROM_TEST(EditTest);

}  // namespace carom::test

#include "edit_test.moc"
