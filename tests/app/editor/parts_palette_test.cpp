#include <set>

#include <QDir>
#include <QInputDialog>
#include <QTest>
#include <QTimer>
#include <QTranslator>
#include <QUndoStack>

#include "app/base/saving.h"
#include "app/document/examples.h"
#include "app/features/parts/part_library.h"
#include "core/analysis/level_check.h"
#include "core/io/scene_file.h"
#include "core/scene/groups.h"
#include "core/scene/prefabs.h"
#include "core/scene/transform.h"
#include "tests/app/editor/palette_driver.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"

namespace carom::test {

class PartsPaletteTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> editor_;

    MainWindow& window() const { return editor_->window(); }
    Document& document() const { return window().document(); }
    const Scene& scene() const { return document().scene(); }
    PaletteDriver palette() const { return PaletteDriver(window()); }
    CanvasDriver mouse() const { return CanvasDriver(window().canvas()); }
    void run(const QString& id) const { window().findChild<QAction*>(id)->trigger(); }
    Vec2 centerOf(std::size_t wall) const { return scene().walls[wall].outline.bounds().center(); }
    static QStringList starters() { return {"pinball", "breakout", "minigolf", "pool", "pachinko"}; }

    void saveSelectionAs(const QString& name) const {
        QTimer::singleShot(0, [&] {
            auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            dialog->setTextValue(name);
            dialog->accept();
        });
        run("parts-save");
    }

private Q_SLOTS:
    void init() {
        QDir(ownPartsFolder()).removeRecursively();
        editor_ = std::make_unique<WindowFixture>();
        palette().open();
        window().canvas().resetZoom();
        window().canvas().panBy(QPointF(40, 40) - window().canvas().toViewport({}));
    }

    void cleanup() {
        editor_.reset();
        QDir(ownPartsFolder()).removeRecursively();
    }

    void aDragPreviewsSnapsAndIsOneStep() {
        Scene layered = newScene();
        layered.layers = {{.name = "toys"}};
        document().apply("Layer", layered);
        window().toolbox().setCurrentLayer("toys");
        palette().press("Gate");
        palette().moveTo({102, 99});
        QCOMPARE(centerOf(0), (Vec2{100, 100}));
        QVERIFY(document().committedScene() == layered);
        palette().moveTo({-100, 100});
        QVERIFY(scene() == layered);
        palette().releaseAt({198, 152});

        QCOMPARE(centerOf(0), (Vec2{200, 150}));
        QCOMPARE(document().undoStack()->count(), 2);
        QCOMPARE(document().selection(), Selection(idsOf(scene())));
        QCOMPARE(scene().groups[0].name, "Gate");
        for (const Wall& wall : scene().walls) {
            QVERIFY(wall.layer == "toys" && wall.group == scene().groups[0].id);
        }
        mouse().move({300, 200});
        QVERIFY(!document().isPreviewing());
        editor_->press(QKeySequence::Undo);
        QVERIFY(idsOf(scene()).empty());
    }

    void aClickTakesAPartAndShiftKeepsIt() {
        palette().click("Bumper");
        mouse().click({100, 100}, Qt::ShiftModifier);
        mouse().click({200, 100});
        mouse().click({300, 200});
        QCOMPARE(scene().walls.size(), 2U);
        QCOMPARE(centerOf(1), (Vec2{200, 100}));
        QVERIFY(scene().walls[0].name == "Bumper" && scene().walls[1].name == "Bumper 2");
        QVERIFY(scene().groups.empty() && scene().materials == newScene().materials);
    }

    void noTwoMembersOfPlacedPartsShareAName() {
        for (const double y : {100, 300}) {
            palette().drag("Windmill", {200, y});
            palette().drag("Cup", {400, y});
        }
        std::set<std::string> names;
        for (const Id id : idsOf(scene())) {
            QVERIFY(names.insert(scene().findObject(id)->name).second);
        }
        QVERIFY(names.contains("Sails 2") && names.contains("Mill wall 4") && names.contains("Holed 2"));
    }

    void theKeyboardAlonePlacesAPart() {
        palette().list().setFocus();
        editor_->press(Qt::Key_Right);
        editor_->press(Qt::Key_Return);
        const Vec2 start = centerOf(0);
        editor_->press(Qt::Key_Right);
        editor_->press(Qt::SHIFT | Qt::Key_Up);
        editor_->press(Qt::Key_Return);
        QCOMPARE(document().undoStack()->count(), 1);
        QCOMPARE(centerOf(0), start + (Vec2{10, -50}));
    }

    void whateverElseIsDonePutsThePartAway() {
        const std::vector<std::function<void()>> ways{[this] { editor_->press(Qt::Key_Escape); },
                                                      [this] {
                                                          mouse().click({90, 90}, {}, Qt::RightButton);
                                                      },
                                                      [this] { editor_->press(Qt::Key_O); },
                                                      [this] { run("new-empty"); },
                                                      [this] {
                                                          editor_->press(Qt::Key_F6);
                                                          editor_->press(Qt::Key_Escape);
                                                      },
                                                      [this] {
                                                          palette().drag("Hole", {-5000, 0});
                                                      }};
        const CanvasInput* tools = window().canvas().state().input;
        for (const auto& way : ways) {
            run("add-bumper");
            QCOMPARE(scene().walls.size(), 1U);
            way();
            QVERIFY(document().isBlank() && window().canvas().state().input == tools);
        }
    }

    void theMirrorAddsATwin() {
        window().toolbox().setMirror(Mirror::Axis::Vertical);
        palette().drag("Slingshot", {50, 100});
        QCOMPARE(scene().walls.size(), 2U);
        const Vec2 left = scene().walls[0].outline.nodes[1].point;
        const Vec2 right = scene().walls[1].outline.nodes[1].point;
        QCOMPARE(left - centerOf(0), (Vec2{20, 40}));
        QCOMPARE(right - centerOf(1), (Vec2{-20, 40}));
        palette().drag("Bumper", mix(centerOf(0), centerOf(1), 0.5));
        QCOMPARE(scene().walls.size(), 3U);
    }

    void aPartOfMereRulesHasAPictureAndNoTwin() {
        QVERIFY(!palette().list().findItems("Nudge", Qt::MatchExactly).at(0)->icon().pixmap(36).isNull());
        window().toolbox().setMirror(Mirror::Axis::Vertical);
        palette().drag("Nudge", {50, 100});
        QVERIFY(scene().groups.size() == 1 && scene().counters.size() == 1);
        editor_->press(QKeySequence::Undo);
        QVERIFY(idsOf(scene()).empty() && scene().counters.empty());
    }

    void eachGenreStartsARowUnderItsHeading() {
        const QListWidget& list = palette().list();
        int headings = 0;
        for (int row = 0; row < list.count(); ++row) {
            if (list.item(row)->flags() != Qt::NoItemFlags) {
                QVERIFY(list.item(row)->toolTip().contains('.'));
            } else if (!list.isRowHidden(row)) {
                const QRect heading = list.visualItemRect(list.item(row));
                const QRect first = list.visualItemRect(list.item(row + 1));
                QVERIFY(first.left() == heading.left() && first.top() > heading.bottom());
                ++headings;
            }
        }
        QCOMPARE(headings, 3);
    }

    void aPrefabGivesAnUprightLinkedCopy() {
        palette().drag("Gate", {100, 100});
        Scene changed = scene();
        makePrefab(changed, changed.groups[0].id, "Door");
        QVERIFY(transformAll(changed, idsOf(changed),
                             Affine::rotation(90, {100, 100}) * Affine::scaling({2, 2}, {100, 100})));
        addGroup(changed, idsOf(changed), "Outer");
        document().apply("Prefab", changed);
        QVERIFY(palette().shows("Door"));
        palette().drag("Door", {250, 200});
        const Group& copy = scene().groups[2];
        QVERIFY(copy.name.empty());
        QVERIFY(copy.prefab == "Door" && copy.group == 0 && copy.placement == Affine::translation({250, 200}));
        QVERIFY(distance(scene().walls[3].outline.nodes[0].point, {268, 200}) < 1e-9);
        QVERIFY(holdTheSame(scene(), scene().groups[0].id, scene(), copy.id));
        document().undoStack()->setIndex(1);
        QVERIFY(!palette().has("Door"));
    }

    void aSavedSelectionIsAPart() {
        palette().drag("Bumper", {100, 100});
        palette().drag("Bumper", {200, 100});
        editor_->press(QKeySequence::SelectAll);
        saveSelectionAs("Two/Twins");
        QVERIFY(QFile::exists(ownPartsFolder() + "/Two-Twins.carom"));
        palette().drag("Two-Twins", {150, 200});
        QCOMPARE(centerOf(2), (Vec2{100, 200}));
        QVERIFY(scene().walls[3].name == "Bumper 4" && scene().groups[0].name == "Two-Twins");
        QVERIFY(scene().walls[3].surface == scene().walls[1].surface);
        QVERIFY(QFile::remove(ownPartsFolder() + "/Two-Twins.carom"));
        QTRY_VERIFY(!palette().has("Two-Twins"));
    }

    void aDamagedFileIsExplainedAndHarmsNothing() {
        QVERIFY(QDir().mkpath(ownPartsFolder()));
        const auto write = [](const QString& name, const std::string& text) {
            writeWholeFile((ownPartsFolder() + '/' + name + ".carom").toStdU16String(), text);
        };
        write("cut", "{\"format\": \"carom\",\n\"walls\": [");
        write("empty", sceneText({}));
        write("huge", std::string(3'000'000, ' '));
        write("sound", R"({"format": "carom", "version": 2, "walls": [{"center": [900, 900], "radius": 5}]})");
        editor_ = std::make_unique<WindowFixture>();
        palette().open();
        for (const auto& [name, cause] : {std::pair{"cut", "line 2"}, {"empty", "no objects"}, {"huge", "2 MB"}}) {
            palette().click(name);
            const QString message = editor_->takeMessage();
            QVERIFY2(message.contains(name + QString(".carom")) && message.contains(cause), qPrintable(message));
            QVERIFY(document().isBlank());
        }
        const Vec2 middle = window().canvas().state().camera.visible().center();
        palette().drag("sound", middle);
        QVERIFY(distance(centerOf(0), middle) < 10);
    }

    void eachStarterOpensUnsavedSoundAndWithItsPicture() {
        for (const QString& name : starters()) {
            const QImage picture = window().findChild<QAction*>("new-" + name)->icon().pixmap(64).toImage();
            QImage blank = picture;
            blank.fill(Qt::transparent);
            QVERIFY(!picture.isNull() && picture != blank);
            run("new-" + name);
            QVERIFY(!scene().walls.empty() && document().path().isEmpty() && !document().isModified());
            QVERIFY2(checkLevel(scene()).problems.empty() && !scene().world.open, qPrintable(name));
        }
        editor_->press(QKeySequence::New);
        QVERIFY(scene() == newScene());
    }

    void theFilesAreListedCanonicalAndNamedInKorean() {
        QTranslator korean;
        QVERIFY(korean.load(":/translations/carom_ko.qm"));
        for (const auto& [name, count] : {std::pair{"parts", std::ssize(shippedParts())}, {"starters", 5}}) {
            const QFileInfoList files = QDir(CAROM_SOURCE_DIR "/resources/" + QString(name)).entryInfoList(QDir::Files);
            QCOMPARE(files.size(), count);
            for (const QFileInfo& info : files) {
                QFile file(info.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
                const std::string text = file.readAll().toStdString();
                const LoadedScene loaded = parseScene(text, info.fileName().toStdString());
                QVERIFY2(loaded.warnings.empty() && sceneText(loaded.scene) == text, qPrintable(info.fileName()));
                for (const Id id : idsOf(loaded.scene)) {
                    const char* english = loaded.scene.findObject(id)->name.c_str();
                    QVERIFY2(!korean.translate("Parts", english).isEmpty(), english);
                }
            }
        }
        QCoreApplication::installTranslator(&korean);
        QCOMPARE(shippedParts().front().scene.walls[0].name, "왼쪽 플리퍼");
    }
};

CAROM_TEST(PartsPaletteTest);

}  // namespace carom::test

#include "parts_palette_test.moc"
