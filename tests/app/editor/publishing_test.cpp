#include <QImage>
#include <QTest>

#include "app/document/document.h"
#include "app/document/examples.h"
#include "app/publish/packed_media.h"
#include "app/shell/scene_files.h"
#include "tests/app/editor/publisher.h"
#include "tests/support/registry.h"

namespace carom::test {

/// The editor's part. tests/web plays the pages.
class PublishingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void publishesABuiltInExampleWithAllItsLevelsOrSaysWhyNot() {
        WindowFixture fixture;
        QVERIFY(fixture.window().files().openExample("minigolf"));
        if (!isBuiltToPublish()) {
            QVERIFY(publishFromMenu(fixture, {}).contains("built without its WebAssembly module"));
            return;
        }
        QVERIFY(publishFromMenu(fixture, {WindowFixture::typePath(fixture.path("golf"))}).startsWith("Published"));
        const std::vector<Scene> levels = levelsInPage(fixture.path("golf.html"));
        QCOMPARE(levels.size(), 9U);
        QCOMPARE(levels[0].game.next, "minigolf-2.carom");
        QVERIFY(levels[8].walls == loadExample("minigolf-9").scene.walls);
        QVERIFY(!fixture.window().document().isModified());
    }

    void namesAMissingPictureBeforeItAsksForAFile() {
        if (!isBuiltToPublish()) {
            QSKIP("This build has no WebAssembly module.");
        }
        WindowFixture fixture;
        Scene scene = newScene();
        scene.stage.picture = fixture.path("lost.png").toStdString();
        fixture.window().document().apply("Backdrop", scene);
        QCOMPARE(publishFromMenu(fixture, {}),
                 "Nothing was published.\n\nthe picture " + fixture.path("lost.png") + " is missing");
    }

    void packsAPicturesPixelsAndNotItsNotes() {
        const QTemporaryDir folder;
        QImage image(3, 2, QImage::Format_ARGB32);
        image.fill(0x80102030U);
        image.setPixel(1, 1, 0xffff0000U);
        image.setText("Source", "/home/designer");
        QVERIFY(image.save(folder.filePath("a.png")));
        const QByteArray bytes =
            QByteArray::fromBase64(packedPicture(folder.filePath("a.png")).section(',', 1).toLatin1());
        const QImage packed = QImage::fromData(bytes);
        QCOMPARE(packed, image);
        QVERIFY(packed.textKeys().isEmpty() && !bytes.contains("designer"));
    }

    void packsAnMp3WithoutItsTags() {
        const WindowFixture fixture;
        const QByteArray frames = "\xff\xfb" + QByteArray(300, 'x');
        // The tag's length is in bytes of seven bits.
        const QByteArray first = QByteArray::fromHex("49443303000000000102") + QByteArray(130, 'n');
        QCOMPARE(packedSound(fixture.write("a.mp3", first + frames + "TAG" + QByteArray(125, 'n'))), frames);
        QCOMPARE(packedSound(fixture.write("b.mp3", frames)), frames);
    }
};

CAROM_TEST(PublishingTest);

}  // namespace carom::test

#include "publishing_test.moc"
