#include "app/exchange/formats.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include "app/base/saving.h"
#include "app/exchange/import.h"
#include "app/exchange/unpack.h"
#include "tests/core/io/io_fixtures.h"
#include "tests/exchange/common/packing.h"
#include "tests/support/registry.h"
#include "tests/support/stopped_token.h"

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

    void aShapeDrawnElsewhereGetsNoIdOfADeletedOne() {
        Scene scene = redWall();
        scene.idsGivenBelow = 50;
        exportFile(scene, pathOf("ids.svg"), FileFormat::Svg);
        std::string text = readWholeFile(pathOf("ids.svg"));
        text.insert(text.rfind("</svg>"), "<circle r='7'/>");
        QCOMPARE(importFile(fileWith("ids.svg", text)).scene.walls.largestId(), 50);
    }

    void unpacksDrawings() {
        const std::string packed = gzipOf("<svg><circle r='7'/></svg>");
        QCOMPARE(importFile(fileWith("a.svgz", packed)).scene.walls[0].outline, Outline::ring({}, 7));
        QVERIFY(importError(fileWith("a.svgz", packed.substr(0, 20))).contains("damaged"));
        const std::string bomb = gzipOf(std::string(import_limits::unpackedBytes + 1, ' '));
        QVERIFY(importError(fileWith("a.svgz", bomb)).contains("unpacks to more than 64 MB"));
    }

    void joinsTheMembersOfPackedData() {
        QCOMPARE(importFile(fileWith("a.svgz", gzipOf("<svg><circle ") + gzipOf("r='7'/></svg>"))).scene.walls.size(),
                 1U);
        // Two zstd frames, each of one raw block with one byte.
        const QByteArray frames = QByteArray::fromHex("28b52ffd 2001 090000 61 28b52ffd 2001 090000 62");
        QCOMPARE(unpackZstd(frames.toStdString(), 9).bytes, "ab");
    }

    void stopsWhenAsked() {
        for (const char* name : {"stop.svg", "stop.tmx", "stop.tmj"}) {
            exportFile(redWall(), pathOf(name), formatOf(name).value_or(FileFormat::Png));
            QVERIFY_THROWS_EXCEPTION(ImportStopped, importFile(pathOf(name), {.stop = stoppedToken()}));
        }
        // The parser never gets as far as the fault.
        QVERIFY_THROWS_EXCEPTION(ImportStopped, parseTiled("[1, 2, }", "m.tmj", {}, {.stop = stoppedToken()}));
    }

    void stopsHalfWay() {
        // g++ 12 takes a local one for uninitialised.
        static std::stop_source source;
        int opened = 0;
        const auto readLinked = [&](const std::filesystem::path&) {
            ++opened;
            source.request_stop();
            return std::string("<tileset/>");
        };
        QVERIFY_THROWS_EXCEPTION(ImportStopped, parseTiled("<map><tileset source='a'/><tileset source='b'/></map>",
                                                           "m.tmx", readLinked, {.stop = source.get_token()}));
        QCOMPARE(opened, 1);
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
