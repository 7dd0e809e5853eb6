#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include "app/exchange/formats.h"
#include "core/io/scene_file.h"
#include "tests/support/registry.h"

namespace carom::test {

class TiledWritingTest : public QObject {
    Q_OBJECT

    // Defined below, since moc cannot read its raw string.
    static Scene level();
    static Scene edited(const char* from, const char* to) {
        return parseTiled(QString::fromStdString(tmxText(level())).replace(from, to).toStdString(), "m.tmx", {}).scene;
    }

private Q_SLOTS:
    void comesBackWhole() {
        for (const std::string& text : {tmxText(level()), tmjText(level())}) {
            const Imported imported = parseTiled(text, "m", {});
            QCOMPARE(sceneText(imported.scene).c_str(), sceneText(level()).c_str());
        }
    }

    void comesBackWholeAfterTiledSavedIt() {
        const QTemporaryDir folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            environment.insert(name, folder.path());
        }
        for (const auto& [ours, theirs] : {std::pair{"a.tmx", "b.tmj"}, {"c.tmj", "d.tmx"}}) {
            exportFile(level(), folder.filePath(ours).toStdString(), *formatOf(ours));
            QProcess editor;
            editor.setProcessEnvironment(environment);
            editor.start("tiled", {"--export-map", formatOf(theirs) == FileFormat::Tmx ? "tmx" : "json",
                                   folder.filePath(ours), folder.filePath(theirs)});
            QVERIFY2(editor.waitForFinished(120'000), "this test needs the program tiled");
            QCOMPARE(editor.exitCode(), 0);
            QCOMPARE(sceneText(importFile(folder.filePath(theirs).toStdString()).scene).c_str(),
                     sceneText(level()).c_str());
        }
    }

    void takesEditsMadeInTiled() {
        const Wall moved = edited(R"(x="50")", R"(x="70")").walls[2];
        QCOMPARE(moved.outline.nodes[1].point, (Vec2{80, 0}));
        QCOMPARE(moved.motion->pivot, (Vec2{75, 0}));
        QCOMPARE(edited("\"0,0 10,0\"", "\"0,0 10,5\"").walls[2].outline.nodes[1].point, (Vec2{60, 5}));
        QCOMPARE(edited(R"(value="0.9")", R"(value="0.4")").walls[0].surface.bounce, std::optional(0.4));
    }
};

Scene TiledWritingTest::level() {
    return parseScene(R"({"format": "carom", "version": 1, "world": {"gravity": [0, 980]},
            "materials": {"a \"<&>": {"bounce": 0.9, "friction": 0.123456789012345678}},
            "layers": [{"name": "x\u0001<", "off": true}, {"name": "empty", "locked": true}],
            "walls": [
              {"id": 9, "name": "\"<&\u0002\n", "points": [[100.123456789, 7], [0, 200, 1], [400, 200]], "closed": true,
               "material": "a \"<&>", "pieces": {"1": {"bounce": 2}}, "thickness": 3,
               "properties": {"z": [1, {"a": null}], "class": "gate", "friction": 0.5, "text": "a\nb", "big": 1e30,
                              "opens": 4, "door": {"on": true}, "mood": "sad",
                              "propertyTypes": {"opens": "object", "door": "class:Door", "mood": "string:Mood"}}},
              {"id": 2, "layer": "x\u0001<", "center": [0.1, 250.987654321], "radius": 24.3333333, "hits": 2},
              {"id": 3, "points": [[50, 0], [60, 0]], "motion": {"kind": "spin", "pivot": [55, 0], "speed": 90}}],
            "balls": [{"id": 4, "position": [1, 2], "radius": 8}, {"id": 5, "position": [30, 2]}],
            "zones": [{"id": 6, "kind": "goal", "center": [9, 9], "radius": 4}],
            "launchers": [{"id": 7, "position": [5, 6], "angle": [0, 10], "speed": 5}]})",
                      "level.carom")
        .scene;
}

CAROM_TEST(TiledWritingTest);

}  // namespace carom::test

#include "tiled_writing_test.moc"
