#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>

#include "app/document/examples.h"
#include "app/features/sweep/sweeper.h"
#include "tests/app/editor/floor_fixture.h"
#include "tests/app/support/folds.h"
#include "tests/app/support/playback_rig.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

/// An action changes what it is aimed at, and nothing else.
class OwnWorkTest : public QObject {
    Q_OBJECT

    std::unique_ptr<FloorFixture> f_;

    Document& document() const { return f_->window.document(); }
    Playback& playback() const { return f_->window.playback(); }
    const Scene& scene() const { return document().scene(); }
    QWidget* row(const char* key) const { return f_->window.findChild<QWidget*>(key); }
    void key(const QKeySequence& keys) const { QVERIFY(f_->fixture.press(keys)); }
    void undo() const { key(QKeySequence::Undo); }

    void enter(const char* name, const QString& text) const {
        unfoldAll(f_->window);
        auto* field = row(name)->findChild<QLineEdit*>();
        QVERIFY(field->isVisible());
        field->selectAll();
        QTest::keyClick(field, Qt::Key_Backspace);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void clickMaterial(const QString& name) const {
        f_->window.findChild<QWidget*>("materials")->raise();
        auto* list = f_->window.findChild<QListWidget*>("material.list");
        const QRect cell = list->visualItemRect(list->findItems(name, Qt::MatchStartsWith).at(0));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, cell.center());
    }

    void startWithThreeWoodenPieces() {
        Scene start = newScene();
        Wall wall;
        wall.outline = chain({{100, 100}, {300, 100}, {300, 300}, {100, 300}});
        wall.surface = {.material = "wood", .friction = 0.7};
        start.add(wall);
        f_ = std::make_unique<FloorFixture>(start);
    }

    Coefficients ofPiece(std::size_t piece) const {
        return scene().coefficients(surfaceOfPiece(scene().walls[0], piece));
    }

    void drawMirroredPair() const {
        key(Qt::SHIFT | Qt::Key_V);
        key(Qt::Key_P);
        const double axis = f_->window.canvas().state().camera.visible().center().x;
        f_->user.clickEach({{axis + 150, 200}, {axis + 50, 230}});
        key(Qt::Key_Return);
        QCOMPARE(document().selection().size(), 2U);
    }

    void verifyRightAndLeftFlipper() const {
        const Wall& right = scene().walls[1];
        const Wall& left = scene().walls[2];
        const Motion ofRight = right.motion.value_or(Motion{});
        const Motion ofLeft = left.motion.value_or(Motion{});
        QVERIFY(ofRight.control == Control::Right && ofRight.angle == 50);
        QVERIFY(ofLeft.control == Control::Left && ofLeft.angle == -50);
        VERIFY_CLOSE(ofRight.pivot, right.outline.nodes[0].point, 1e-9);
        VERIFY_CLOSE(ofLeft.pivot, left.outline.nodes[0].point, 1e-9);
    }

private Q_SLOTS:
    void init() { f_ = std::make_unique<FloorFixture>(); }
    void cleanup() { f_.reset(); }

    void propertiesAndMaterialsChangeThePickedPieceAlone() {
        f_.reset();
        startWithThreeWoodenPieces();
        const Wall before = scene().walls[0];
        key(Qt::Key_O);
        f_->user.click({300, 150});
        unfoldAll(f_->window);
        QVERIFY(!row("wall.thickness")->isVisible());
        enter("wall.bounce", "0.25");
        QVERIFY((ofPiece(1) == Coefficients{0.25, 0.7, 0}));
        enter("wall.bounce", "");
        QCOMPARE(scene().walls[0], before);
        enter("wall.friction", "");
        QVERIFY((ofPiece(1) == Coefficients{0.5, 0.99, 0}));
        QTest::keyClick(row("wall.material")->findChild<QComboBox*>(), Qt::Key_Down);
        QVERIFY((ofPiece(1) == Coefficients{0.9, 0.95, 0}));
        clickMaterial("mud");
        QVERIFY((ofPiece(1) == Coefficients{0.15, 0.6, 0}));
        QVERIFY((ofPiece(0) == Coefficients{0.5, 0.7, 0}) && ofPiece(2) == ofPiece(0));

        key(Qt::Key_Escape);
        enter("wall.thickness", "6");
        QCOMPARE(scene().walls[0].thickness, 6.0);
    }

    void homeOnASliderRewinds() {
        document().select(Selection::of(FloorFixture::floor));
        playback().seek(1);
        row("wall.bounce")->findChild<QSlider*>()->setFocus();
        key(Qt::Key_End);
        key(Qt::Key_Home);
        QCOMPARE(playback().time(), 0.0);
        QVERIFY(!document().isModified());
    }

    void aMaterialForTheNextWallLeavesTheLast() {
        f_.reset();
        startWithThreeWoodenPieces();
        key(Qt::Key_C);
        f_->user.drag({200, 200}, {220, 200});
        clickMaterial("rubber");
        f_->user.drag({200, 50}, {220, 50});
        key(Qt::Key_M);
        clickMaterial("mud");
        QCOMPARE(scene().walls[1].surface.material, "");
        QCOMPARE(scene().walls[2].surface.material, "rubber");
    }

    void undoTakesUpACancelledWall() {
        key(Qt::Key_P);
        f_->user.clickEach({{200, 50}, {300, 50}, {300, 150}});
        key(Qt::Key_Escape);
        key(Qt::Key_Escape);
        QCOMPARE(scene(), FloorFixture::scene());
        QVERIFY(!document().isModified());
        undo();
        f_->user.click({400, 150});
        key(Qt::Key_Return);
        QCOMPARE(scene().walls[1].outline, chain({{200, 50}, {300, 50}, {300, 150}, {400, 150}}));
        undo();
        QCOMPARE(scene(), FloorFixture::scene());
        QVERIFY(!f_->window.findChild<QAction*>("edit-undo")->isEnabled());
    }

    void undoTakesUpAWallThatAnEditOvertook() {
        key(Qt::Key_P);
        f_->user.clickEach({{200, 50}, {300, 50}});
        enter("world.frameRate", "25");
        QCOMPARE(scene().walls.size(), 1U);
        undo();
        QCOMPARE(scene(), FloorFixture::scene());
        undo();
        key(Qt::Key_Return);
        QCOMPARE(scene().walls[1].outline, chain({{200, 50}, {300, 50}}));
    }

    void undoTakesUpACancelledArcOrStroke() {
        key(Qt::Key_A);
        f_->user.clickEach({{200, 150}, {300, 150}});
        key(Qt::Key_Escape);
        undo();
        f_->user.click({250, 100});
        QCOMPARE(scene().walls[1].outline.piece(0), (Piece{{200, 150}, {300, 150}, 1}));

        key(Qt::Key_F);
        f_->user.press({200, 200});
        f_->user.move({300, 220});
        key(Qt::Key_Escape);
        f_->user.release({300, 220});
        QCOMPARE(scene().walls.size(), 2U);
        undo();
        QCOMPARE(document().committedScene().walls.size(), 3U);
    }

    void aDraggedFloorLiftsTheBall() {
        playback().seek(1);
        VERIFY_CLOSE(settled(playback()).balls.at(0).position, (Vec2{220, 256}), 1e-9);
        f_->user.drag({400, 300}, {400, 200});
        VERIFY_CLOSE(settled(playback()).balls.at(0).position, (Vec2{220, 196}), 1e-6);
    }

    void aBallInFlightIsDraggedFromWhereItIs() {
        playback().seek(0.5);
        VERIFY_CLOSE(settled(playback()).balls.at(0).position, (Vec2{160, 176}), 1e-9);
        f_->user.drag({160, 176}, {190, 166}, Qt::ControlModifier);
        VERIFY_CLOSE(settled(playback()).balls.at(0).position, (Vec2{190, 166}), 1e-6);
    }

    void aCaughtBallStaysInTheHandWhilePlaying() {
        playback().seek(0.5);
        settled(playback());
        playback().play();
        f_->user.press({160, 176});
        f_->user.move({190, 166}, Qt::ControlModifier);
        QTest::qWait(200);
        VERIFY_CLOSE(settled(playback()).balls.at(0).position, (Vec2{190, 166}), 1e-6);
        f_->user.release({190, 166}, Qt::ControlModifier);
        QTRY_VERIFY(playback().frame().time > 0.5);
    }

    void mirroredFlippersAreARightAndALeftOne() {
        drawMirroredPair();
        for (const char* command : {"part-left-flipper", "part-right-flipper"}) {
            f_->window.findChild<QAction*>(command)->trigger();
            verifyRightAndLeftFlipper();
            undo();
        }
        for (const std::size_t position : {1U, 2U}) {
            document().select(Selection::of(scene().walls[position].id));
            auto* motion = row("wall.motion.kind")->findChild<QComboBox*>();
            Q_EMIT motion->activated(motion->findText("Flipper"));
        }
        verifyRightAndLeftFlipper();
    }

    void aFailedCalculationIsReported() {
        Sweeper sweeper(document());
        sweeper.start({.source = FloorFixture::ball, .shots = 0});
        QTRY_VERIFY(!sweeper.isRunning());
        const auto* notice = row("file-notice")->findChild<QLabel*>();
        QVERIFY(notice->isVisible());
        QVERIFY(notice->text().contains("a sweep needs a shot"));
    }
};

CAROM_TEST(OwnWorkTest);
#include "own_work_test.moc"
