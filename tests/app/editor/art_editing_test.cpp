#include <QApplication>
#include <QClipboard>
#include <QColorDialog>
#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QTest>
#include <QUndoStack>

#include "app/base/analysis_words.h"
#include "app/base/rule_words.h"
#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/document/image_path.h"
#include "app/document/rule_edits.h"
#include "app/playback/playback.h"
#include "app/shell/scene_files.h"
#include "app/tools/picking.h"
#include "core/analysis/level_check.h"
#include "core/io/scene_file.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/app/support/folds.h"
#include "tests/support/registry.h"

namespace carom::test {

class ArtEditingTest : public QObject {
    Q_OBJECT

    MainWindow& window() { return editor_->window(); }
    Document& document() { return window().document(); }
    const Scene& scene() { return document().scene(); }
    QAction& command(const char* id) { return *window().findChild<QAction*>(id); }

    QComboBox& chooser(const QString& key) {
        auto* row = window().findChild<QWidget*>(key);
        return *(row->inherits("QComboBox") ? qobject_cast<QComboBox*>(row) : row->findChild<QComboBox*>());
    }

    void choose(const QString& key, const QString& entry) {
        QComboBox& box = chooser(key);
        box.showPopup();
        box.hidePopup();
        QVERIFY2(box.findText(entry) >= 0, qPrintable(entry));
        box.setCurrentIndex(box.findText(entry));
        Q_EMIT box.activated(box.currentIndex());
    }

    /// Has the next modal dialog answered.
    void answerWith(const WindowFixture::Answer& answer) {
        auto* watcher = new QTimer(&window());
        connect(watcher, &QTimer::timeout, watcher, [watcher, answer] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                watcher->stop();
                answer(*dialog);
            }
        });
        watcher->start(5);
    }

    QString writePicture(const QString& name) {
        QImage picture(40, 20, QImage::Format_RGB32);
        picture.fill(Qt::red);
        return picture.save(editor_->path(name)) ? editor_->path(name) : QString();
    }

    QString stack() {
        QStringList ids;
        for (const Art& art : scene().art) {
            ids << QString::number(art.id) + (art.over ? "^" : "");
        }
        return ids.join(' ');
    }

    std::unique_ptr<WindowFixture> editor_;

private Q_SLOTS:
    void init() {
        editor_ = std::make_unique<WindowFixture>();
        document().reset(parseScene(R"({"format": "carom", "version": 2, "counters": {"lives": 3},
            "materials": {"felt": {}},
            "walls": [{"id": 1, "points": [[0, 0], [600, 0], [600, 400], [0, 400]], "closed": true},
                      {"id": 2, "name": "sail", "points": [[100, 100], [200, 100]], "thickness": 6, "motion": {"kind": "spin", "speed": 9}}],
            "balls": [{"id": 3, "position": [500, 300], "velocity": [90, 0], "radius": 5}],
            "art": [{"id": 4, "points": [[0, 0], [600, 0], [600, 400], [0, 400]], "closed": true, "look": {"fill": "#20a04080"}},
                    {"id": 5, "points": [[120, 60], [180, 60], [180, 140], [120, 140]], "closed": true, "shownWith": 2, "look": {"text": "{lives}"}}],
            "rules": [{"id": 6, "when": "hit", "of": 2, "do": [{"action": "win"}]}]})",
                                    "level")
                             .scene);
        unfoldAll(window());
    }

    void cleanup() { editor_.reset(); }

    void toolsDrawAShapeAndAText() {
        CanvasDriver mouse(window().canvas());
        QVERIFY(mouse.activate());
        mouse.key(Qt::Key_W);
        mouse.drag({300, 200}, {400, 260});
        QCOMPARE(scene().art.find(7)->outline, Outline::rectangle({{300, 200}, {400, 260}}));
        mouse.key(Qt::Key_W, Qt::ShiftModifier);
        mouse.drag({300, 300}, {400, 340});
        QTest::keyClicks(QApplication::focusWidget(), "Score {score}");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(scene().art.find(8)->look->text, "Score {score}");
        QVERIFY(scene().walls.size() == 2 && window().canvas().hasFocus());
    }

    void wallsArePickedBeforeArt() {
        const CanvasState& canvas = window().canvas().state();
        QCOMPARE(objectsAt(canvas, {120, 100}).front(), 2);
        QCOMPARE(objectsAt(canvas, {300, 0}), (std::vector<Id>{1, 4}));
        QCOMPARE(objectsAt(canvas, {150, 125}), (std::vector<Id>{5}));
        QVERIFY(objectsAt(canvas, {350, 250}).empty());
        QCOMPARE(Selection(objectsIn(canvas, {{90, 90}, {150, 110}})), Selection::of(2));
        QCOMPARE(Selection(objectsIn(canvas, {{90, 50}, {190, 150}})), Selection({2, 5}));
    }

    void aWallTurnsIntoArtAndBack() {
        const Wall sail = *scene().walls.find(2);
        document().select(Selection::of(2));
        command("art-from-wall").trigger();
        QCOMPARE(scene().art.find(document().selection().only())->outline, sail.outline);
        QVERIFY(scene().walls.size() == 1 && scene().rules.empty() && !scene().art.find(5)->shownWith.isSet());
        command("art-to-wall").trigger();
        const Wall& back = *scene().walls.find(document().selection().only());
        QVERIFY(back.outline == sail.outline && back.thickness == 6 && back.name == "sail" && !back.look);
    }

    void artIsStackedPastOtherArtAndThenTheWalls() {
        document().select(Selection::of(4));
        for (const char* expected : {"5 4", "4^ 5", "4^ 5"}) {
            command("art-forward").trigger();
            QCOMPARE(stack(), expected);
        }
        for (const char* expected : {"5 4", "4 5"}) {
            command("art-back").trigger();
            QCOMPARE(stack(), expected);
        }
        QCOMPARE(document().undoStack()->count(), 4);
    }

    void looksAreChosenInProperties() {
        document().select(Selection({1, 2}));
        QCOMPARE(chooser("wall.look.fill").currentText(), "Automatic");
        choose("wall.look.fill", "Wood");
        choose("wall.look.sound", "Chime");
        answerWith([](QWidget& dialog) {
            dynamic_cast<QColorDialog&>(dialog).setCurrentColor({0x11, 0x22, 0x33, 0x44});
            dynamic_cast<QColorDialog&>(dialog).accept();
        });
        choose("wall.look.glow", "Other Colour...");
        const Look chosen{.fill = "wood", .glow = "#11223344", .sound = "chime"};
        QVERIFY(*scene().walls[0].look == chosen && *scene().walls[1].look == chosen);
        document().select(Selection::of(1));
        choose("wall.look.fill", "None");
        document().select(Selection({1, 2}));
        QCOMPARE(chooser("wall.look.fill").currentIndex(), -1);

        document().select(Selection::of(5));
        choose("art.follows", "sail");
        QCOMPARE(chooser("art.follows").count(), 2);
        choose("art.shownWith", "Nothing");
        QVERIFY(scene().art.find(5)->follows.id == 2 && !scene().art.find(5)->shownWith.isSet());
        answerWith(WindowFixture::typePath(editor_->write("bad.png", "no picture")));
        choose("art.look.picture", "Choose File...");
        QVERIFY(scene().art.find(5)->look->picture.empty());
        answerWith(WindowFixture::typePath(writePicture("red.png")));
        choose("art.look.picture", "Choose File...");
        QCOMPARE(chooser("art.look.picture").currentText(), "red.png");

        document().select({});
        choose("world.stage.backdrop", "Dark");
        QCOMPARE(scene().stage.backdrop, "dark");
    }

    void aMaterialHasALook() {
        document().select(Selection::of(1));
        choose("wall.material", "felt");
        window().findChild<QAbstractButton*>("wall.material.edit")->click();
        QTRY_VERIFY(chooser("material.look.sound").isVisible());
        choose("material.look.sound", "Thud");
        QCOMPARE(scene().materials[0].look->sound, "thud");
    }

    void aRuleHasASoundAndAMessage() {
        document().select(Selection::of(6));
        command("edit-rules").trigger();
        choose("rule.sound", "Bonus");
        auto* message = window().findChild<QWidget*>("rule.message");
        QTest::keyClicks(message, "{lives} left");
        QTest::keyClick(message, Qt::Key_Return);
        Scene renamed = scene();
        renameCounter(renamed, "lives", "hearts");
        QVERIFY(RuleWords::sentenceOf(renamed, renamed.rules[0]).endsWith(", play Bonus, and show “{hearts} left”"));
        QCOMPARE(renamed.art.find(5)->look->text, "{hearts}");
    }

    void aThemeIsOneStepThatLeavesTheRunAlone() {
        window().playback().seek(2);
        command("themes").trigger();
        window().findChild<QAbstractButton*>("stage-theme-neon-tile")->click();
        QCOMPARE(scene().stage.theme, Staging::Theme::Neon);
        QVERIFY(command("view-look").isChecked() && document().undoStack()->count() == 1);
        QVERIFY(window().playback().time() == 2 && window().playback().editTimes().empty());
        command("stage-theme-colors").trigger();
        QVERIFY(scene().art[0].look->fill == "green" && scene().art[0].look->opacity == 0.5);
        document().undoStack()->setIndex(0);
        QVERIFY(command("stage-theme-slate").isChecked());
    }

    void aDroppedPictureIsArtOrToTrace() {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writePicture("red.png"))});
        const QPoint at = window().canvas().mapTo(&window(), window().canvas().toViewport({400, 200}).toPoint());
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            const int steps = document().undoStack()->count();
            answerWith(WindowFixture::click(answer));
            QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&window(), &enter);
            QCoreApplication::sendEvent(&window(), &drop);
            QTRY_COMPARE(document().undoStack()->count(), steps + 1);
            QVERIFY(scene().background && scene().art.size() == (answer == QMessageBox::Yes ? 3U : 2U));
        }
        const Box box = scene().art[2].outline.bounds();
        QVERIFY(distance(box.center(), {400, 200}) < 2 && std::abs(box.size().x / box.size().y - 2) < 1e-6);
    }

    void mediaStayFoundWhereverTheSceneGoes() {
        const std::string picture = writePicture("red.png").toStdString();
        const QByteArray text = R"({"format": "carom", "version": 2, "stage": {"picture": ":/icons/carom.svg"},
            "art": [{"id": 1, "center": [0, 0], "radius": 9, "look": {"picture": "red.png"}}],
            "rules": [{"when": "start", "do": [], "sound": "gone.wav"}]})";
        QVERIFY(QDir().mkdir(editor_->path("deep")) && window().files().open(editor_->write("a.carom", text)));
        QCOMPARE(scene().art[0].look->picture, picture);
        answerWith(WindowFixture::typePath(editor_->path("deep/b.carom")));
        QVERIFY(window().files().saveAs());
        const Scene saved = loadScene(editor_->path("deep/b.carom").toStdString()).scene;
        QCOMPARE(saved.art[0].look->picture + ' ' + saved.rules[0].sound + ' ' + saved.stage.picture,
                 "../red.png ../gone.wav :/icons/carom.svg");
        LevelCheck check = checkSceneAt(saved, document().path());
        std::erase_if(check.problems, [](const Problem& each) { return each.kind < Problem::Kind::MissingPicture; });
        QCOMPARE(check.problems.size(), 1U);
        QVERIFY(AnalysisWords(saved).problem(check.problems[0]).startsWith("A missing sound: ../gone.wav, for rule"));

        document().select(Selection::of(1));
        command("edit-copy").trigger();
        document().reset({});
        command("edit-paste").trigger();
        QCOMPARE(scene().art[0].look->picture, picture);
    }
};

CAROM_TEST(ArtEditingTest);

}  // namespace carom::test

#include "art_editing_test.moc"
