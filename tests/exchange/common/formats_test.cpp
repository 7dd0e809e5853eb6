#include "app/exchange/formats.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include "app/exchange/import_limits.h"
#include "tests/core/io/io_fixtures.h"
#include "tests/exchange/common/packing.h"
#include "tests/support/registry.h"

namespace carom::test {

class FormatsTest : public QObject {
    Q_OBJECT

    std::filesystem::path pathOf(const char* name) const { return folder_.filePath(name).toStdString(); }
    std::filesystem::path fileWith(const char* name, const std::string& bytes) const {
        writeWholeFile(pathOf(name), bytes);
        return pathOf(name);
    }
    static QString importError(const std::filesystem::path& path) {
        return errorOf([&] { importFile(path); });
    }
    static Scene redWall();

    QTemporaryDir folder_;

private Q_SLOTS:
    void goesByTheEnding() {
        QCOMPARE(formatOf("a.b.SVGZ"), std::optional(FileFormat::Svg));
        QCOMPARE(formatOf("a.Json"), std::optional(FileFormat::Tmj));
        QVERIFY(!formatOf("svg"));
        QVERIFY(importError(fileWith("a.png", "<svg/>")).contains("only .svg"));
        QVERIFY(errorOf([&] { exportFile({}, pathOf("b.png"), FileFormat::Png); }).contains("ends in .svg"));
        QVERIFY(!std::filesystem::exists(pathOf("b.png")));
    }

    void unpacksDrawings() {
        const std::string packed = gzipOf("<svg><circle r='7'/></svg>");
        QCOMPARE(importFile(fileWith("a.svgz", packed)).scene.walls[0].outline, Outline::ring({}, 7));
        QVERIFY(importError(fileWith("a.svgz", packed.substr(0, 20))).contains("damaged"));
        const std::string bomb = gzipOf(std::string(import_limits::unpackedBytes + 1, ' '));
        QVERIFY(importError(fileWith("a.svgz", bomb)).contains("unpacks to more than 64 MB"));
    }

    void refusesALargeFile() {
        std::filesystem::resize_file(fileWith("large.svg", "<svg/>"), import_limits::fileBytes + 1);
        QVERIFY(importError(pathOf("large.svg")).contains("at most 64 MB"));
    }

    void countsLinkedFilesTowardsTheLimit() {
        std::filesystem::resize_file(fileWith("large.tsx", "<tileset/>"), import_limits::fileBytes);
        const Imported imported = importFile(fileWith("a.tmx", "<map><tileset source='large.tsx'/></map>"));
        QCOMPARE(imported.skipped.size(), 1U);
        QVERIFY(imported.skipped[0].why.find("at most 64 MB") != std::string::npos);
    }

    void followsLinksToOrdinaryFilesOnly() {
        std::filesystem::create_directory(pathOf("folder.tsx"));
        const Imported imported = importFile(fileWith("a.tmx", "<map><tileset source='folder.tsx'/></map>"));
        QCOMPARE(imported.skipped.size(), 1U);
        QVERIFY(imported.skipped[0].why.find("not an ordinary file") != std::string::npos);
    }

    void writesDrawingsThatLibrsvgPaints() {
        for (const Scene& scene : {sceneOf(everyKeyText()), redWall()}) {
            exportFile(scene, pathOf("out.svg"), FileFormat::Svg);
            QCOMPARE(
                QProcess::execute("rsvg-convert", {"-o", folder_.filePath("out.png"), folder_.filePath("out.svg")}), 0);
        }
        const QImage picture(folder_.filePath("out.png"));
        QCOMPARE(picture.pixelColor(picture.rect().center()), QColor(Qt::red));
    }
};

Scene FormatsTest::redWall() {
    return sceneOf(sceneWith(R"("materials": {"<&>": {"color": "#ff0000"}},
        "walls": [{"name": "\"<&>", "points": [[0, 0], [90, 0]], "thickness": 20, "material": "<&>"}])"));
}

CAROM_TEST(FormatsTest);

}  // namespace carom::test

#include "formats_test.moc"
