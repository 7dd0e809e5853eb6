#include "app/document/examples.h"

#include <numbers>

#include <QDir>
#include <QTest>

#include "core/sim/simulation.h"
#include "tests/support/registry.h"

using namespace carom;

class ExamplesTest : public QObject {
    Q_OBJECT

    static std::vector<Impact> impactsOf(const Scene& scene, double seconds) {
        std::vector<Impact> impacts;
        Simulation(scene).advanceTo(seconds, [&](const Impact& impact) { impacts.push_back(impact); });
        return impacts;
    }

private Q_SLOTS:
    void eachIsListedCleanAndCanonical() {
        const QDir folder(CAROM_SOURCE_DIR "/resources/examples");
        QStringList files;
        for (const Example& example : examples()) {
            for (QString name = example.name; !name.isEmpty();) {
                const LoadedScene loaded = loadExample(name);
                QVERIFY2(loaded.warnings.empty(), qPrintable(name));
                QVERIFY(shownDocumentName(documentNameOfExample(name)).startsWith(example.title));
                files << name + ".carom";
                QFile file(folder.filePath(files.last()));
                QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
                QCOMPARE(QByteArray::fromStdString(sceneText(loaded.scene)), file.readAll());
                name = QString::fromStdString(loaded.scene.game.next).section('.', 0, 0);
            }
        }
        files.sort();
        QCOMPARE(folder.entryList({"*.carom"}, QDir::Files, QDir::Name), files);
        QCOMPARE(shownDocumentName(documentNameOfExample("minigolf-7")), "Minigolf 7");
    }

    void eachGameIsListedAndYetToBePlayed() {
        const std::vector<Example> listed = examples();
        for (const QString name : {"pinball", "breakout", "minigolf", "pool", "pachinko", "galton", "cradle"}) {
            QVERIFY2(std::ranges::count(listed, name, &Example::name) == 1, qPrintable(name));
            const Scene scene = loadExample(name).scene;
            QVERIFY2(scene.inputs.empty(), qPrintable(name));
            for (const Wall& wall : scene.walls) {
                QVERIFY2(!wall.name.empty() && scene.findMaterial(wall.surface.material), qPrintable(name));
            }
        }
    }

    void anUnknownNameIsRefused() { QVERIFY_THROWS_EXCEPTION(FileError, loadExample("snooker")); }

    void thePointMeetsTheWallOnceAndKeepsItsSpeed() {
        const std::vector<Impact> impacts = impactsOf(loadExample("one-wall").scene, 10);
        QCOMPARE(impacts.size(), 1U);
        QCOMPARE(length(impacts[0].velocityOut), length(impacts[0].velocityIn));
    }

    void ballsStayIn_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"box", "materials", "loop", "minigolf", "cradle"}) {
            QTest::newRow(name) << name;
        }
    }

    void ballsStayIn() {
        QFETCH(const QString, name);
        const Scene scene = loadExample(name).scene;
        Box level;
        for (const Wall& wall : scene.walls) {
            level = level.with(wall.outline.bounds());
        }
        Simulation simulation(scene);
        for (int tenths = 1; tenths <= 200; ++tenths) {
            simulation.advanceTo(tenths / 10.0);
            QCOMPARE(simulation.balls().size(), scene.balls.size());
            for (const BallSample& ball : simulation.balls()) {
                QVERIFY(level.contains(ball.position));
            }
        }
    }

    void eachMaterialReturnsItsShareOfTheDrop() {
        const Scene scene = loadExample("materials").scene;
        const std::vector<Impact> impacts = impactsOf(scene, 0.8);
        std::size_t floorsHit = 0;
        for (const Impact& impact : impacts) {
            const Material* material = scene.findMaterial(scene.walls.find(impact.other)->surface.material);
            if (material && impact.time == impacts.front().time) {
                QVERIFY(std::abs(impact.velocityOut.y + material->bounce * impact.velocityIn.y) < 1e-9);
                ++floorsHit;
            }
        }
        QCOMPARE(floorsHit, scene.materials.size());
    }

    void theLoopIsLooped() {
        const Scene scene = loadExample("loop").scene;
        const Piece loop = scene.walls[1].outline.piece(0);
        Simulation simulation(scene);
        Vec2 before = scene.balls[0].position - loop.center();
        double turn = 0;
        for (int hundredths = 1; hundredths <= 400; ++hundredths) {
            simulation.advanceTo(hundredths / 100.0);
            const Vec2 now = simulation.balls()[0].position - loop.center();
            if (length(now) < loop.radius()) {
                turn += std::atan2(cross(before, now), dot(before, now));
            }
            before = now;
        }
        QVERIFY(-turn > 1.5 * std::numbers::pi);
        QVERIFY2(before.x > 2 * loop.radius(), "the ball leaves on the far side");
    }
};

CAROM_TEST(ExamplesTest);
#include "examples_test.moc"
