#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QSignalSpy>
#include <QSlider>
#include <QTableView>
#include <QTest>
#include <QTimer>

#include "app/document/examples.h"
#include "app/widgets/panel_parts.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_rig.h"
#include "tests/app/support/folds.h"
#include "tests/support/registry.h"

using namespace carom;

class SideDocksTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowFixture> fixture_;

    Document& document() const { return fixture_->window().document(); }
    const Scene& scene() const { return document().scene(); }
    int steps() const { return document().undoStack()->count(); }
    test::CanvasDriver user() const { return test::CanvasDriver(fixture_->window().canvas()); }

    template <class T = QWidget>
    T* part(const char* name) const {
        return fixture_->window().findChild<T*>(name);
    }

    void clickButton(const char* name) const { QTest::mouseClick(part(name), Qt::LeftButton); }

    void clickCell(const char* name, int row, int column = 0, Qt::KeyboardModifiers modifiers = {}) const {
        QCoreApplication::processEvents();
        const auto* view = part<QAbstractItemView>(name);
        const QRect cell = view->visualRect(view->model()->index(row, column));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, {cell.left() + 9, cell.center().y()});
    }

    static void enter(const QString& text) {
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    static void editCell(const QString& text) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F2);
        enter(text);
    }

    void drawCircle() const {
        fixture_->window().canvas().setFocus();
        user().key(Qt::Key_C);
        user().drag({150, 150}, {180, 150});
    }

private Q_SLOTS:
    void init() {
        fixture_ = std::make_unique<test::WindowFixture>();
        Scene start = newScene();
        for (const double y : {0, 100, 200}) {
            Wall wall;
            wall.outline = test::chain({{0, y}, {100, y}, {100, y + 50}});
            wall.surface.material = y == 0 ? "wood" : "steel";
            wall.properties = y == 0 ? R"({"z": 1.50, "a": "x"})" : "";
            start.add(wall);
        }
        Zone zone;
        zone.outline = Outline::ring({300, 50}, 20);
        start.add(zone);
        document().reset(start);
        part("materials")->raise();
    }

    void cleanup() { fixture_.reset(); }

    void oneClickServesTheSelectionAndNewWalls() {
        document().select(Selection({1, 2}));
        clickCell("material.list", 4);
        QVERIFY(scene().walls[0].surface.material == "rubber" && scene().walls[1].surface.material == "rubber");
        QCOMPARE(steps(), 1);
        drawCircle();
        QVERIFY(scene().walls.size() == 4 && scene().walls[3].surface.material == "rubber");
    }

    void addsRenamesAndEditsAMaterial() {
        clickButton("material.add");
        enter("felt");
        QVERIFY(scene().materials.back().name == "felt");
        auto* field = part("material.friction")->findChild<QLineEdit*>();
        field->setFocus();
        field->selectAll();
        enter("(1 + 0,5) / 2");
        QCOMPARE(scene().materials.back().friction, 0.75);
        QCOMPARE(part("material.friction")->findChild<QLabel*>("words")->text(),
                 "keeps 75% of the speed along the wall");
        QTest::keyClick(part("material.bounce")->findChild<QSlider*>(), Qt::Key_PageDown);
        QCOMPARE(scene().materials.back().bounce, 0.9);
        part("material.name")->setFocus();
        part<QLineEdit>("material.name")->selectAll();
        enter("wood");
        QVERIFY(scene().materials.back().name == "felt");
        QCOMPARE(steps(), 4);
    }

    void theOneMaterialEditorTakesThePlaceOfTheSelection() {
        const auto slidersInView = [this] {
            return std::ranges::count_if(fixture_->window().findChildren<QSlider*>(), &QWidget::isVisible);
        };
        clickCell("material.list", 2);
        QVERIFY(part("material.bounce")->isVisible() && slidersInView() == 2);
        document().select(Selection::of(1));
        QVERIFY(part("wall.bounce")->isVisible() && slidersInView() == 2);
        clickButton("wall.material.edit");
        QVERIFY(part("material.bounce")->isVisible() && slidersInView() == 2);
        QTest::keyClick(part("material.bounce")->findChild<QSlider*>(), Qt::Key_PageUp);
        part("material.name")->setFocus();
        part<QLineEdit>("material.name")->selectAll();
        enter("oak");
        QVERIFY(part("material.bounce")->isVisible() && scene().walls[0].surface == Surface{.material = "oak"});
        QCOMPARE(scene().findMaterial("oak")->bounce, 0.6);
        clickButton("material.back");
        QVERIFY(part("wall.bounce")->isVisible() && !part("material.bounce")->isVisible());
    }

    void deletingAsksWhatTakesItsPlace() {
        clickCell("material.list", 2);
        QTimer::singleShot(0, this, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            QTest::keyClick(dialog->findChild<QComboBox*>(), Qt::Key_G);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        clickButton("material.remove");
        QVERIFY(!scene().findMaterial("steel") && scene().walls[2].surface.material == "glue");
    }

    void picksAndPaints() {
        user().key(Qt::Key_I);
        user().click({50, 0});
        QCOMPARE(part<QListView>("material.list")->currentIndex().data().toString(), "wood");
        user().key(Qt::Key_M);
        user().click({100, 125}, Qt::ShiftModifier);
        QVERIFY(scene().walls[1].surface.material == "steel" && scene().walls[1].pieces.at(1).material == "wood");
        user().drag({50, 70}, {50, 230});
        QVERIFY(scene().walls[1].surface.material == "wood" && scene().walls[2].surface.material == "wood");
        QCOMPARE(steps(), 2);
    }

    void findsSelectsAndRenamesObjects() {
        QVERIFY(fixture_->press(Qt::CTRL | Qt::Key_F));
        const auto* list = part<QTableView>("objects.list");
        QTRY_COMPARE(list->model()->rowCount(), 4);
        clickCell("objects.list", 0);
        clickCell("objects.list", 2, 0, Qt::ShiftModifier);
        clickCell("objects.list", 1, 0, Qt::ControlModifier);
        QVERIFY(document().selection() == Selection({1, 3}));
        document().select(Selection::of(4));
        QTRY_VERIFY(list->selectionModel()->isRowSelected(3) && !list->selectionModel()->isRowSelected(0));
        editCell("hole");
        QVERIFY(scene().zones[0].name == "hole");
        part("objects.search")->setFocus();
        QTest::keyClicks(part("objects.search"), "STEEL wall");
        QTRY_COMPARE(list->model()->rowCount(), 2);
        QVERIFY(document().selection() == Selection::of(4));
        enter({});
        QVERIFY(document().selection() == Selection({2, 3}));
    }

    void aCoveredListDoesNoWork() {
        const QSignalSpy resets(part<QTableView>("objects.list")->model(), &QAbstractItemModel::modelReset);
        drawCircle();
        QCoreApplication::processEvents();
        QVERIFY(steps() == 1 && resets.isEmpty());
    }

    void layersTakeNewObjectsAndLockThem() {
        part<QDockWidget>("layers")->raise();
        clickButton("layer.add");
        enter("pegs");
        drawCircle();
        QVERIFY(scene().walls[3].layer == "pegs");
        document().select(Selection({1}));
        clickButton("layer.move");
        QVERIFY(scene().walls[0].layer == "pegs");
        clickCell("layer.list", 1, 2);
        QVERIFY(scene().layers[0].locked && document().selection().empty());
        part<QDockWidget>("objects")->raise();
        QTRY_COMPARE(part<QTableView>("objects.list")->model()->rowCount(), 5);
        clickCell("objects.list", 0);
        QVERIFY(document().selection().empty());
        part<QDockWidget>("layers")->raise();
        clickButton("layer.remove");
        QVERIFY(scene().layers.empty() && scene().walls[0].layer.empty());
    }

    void aLayersSwitchTakesAClickAnywhereInItsCell() {
        part<QDockWidget>("layers")->raise();
        clickButton("layer.add");
        enter("pegs");
        const auto* view = part<QAbstractItemView>("layer.list");
        const QRect cell = view->visualRect(view->model()->index(1, 1));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {cell.right() - 2, cell.center().y()});
        QVERIFY(scene().layers[0].hidden);
        clickCell("layer.list", 1, 1);
        QVERIFY(!scene().layers[0].hidden);
    }

    void aSelectedSwatchKeepsItsColour() {
        QCOMPARE(swatch(Qt::red).pixmap(16, QIcon::Selected).toImage().pixelColor(8, 8), QColor(Qt::red));
    }

    void customPropertiesKeepWhatIsUntouched() {
        test::unfoldAll(fixture_->window());
        document().select(Selection({1, 2}));
        clickCell("custom.table", 2);
        enter("points");
        clickCell("custom.table", 2, 1);
        editCell("10");
        QCOMPARE(scene().walls[0].properties.c_str(), R"({"z": 1.50, "a": "x", "points": 10})");
        QCOMPARE(scene().walls[1].properties.c_str(), R"({"points": 10})");
        clickCell("custom.table", 0, 1);
        editCell({});
        QCOMPARE(steps(), 2);
        clickCell("custom.table", 2, 0);
        clickButton("custom.remove");
        QVERIFY(scene().walls[0].properties == R"({"z": 1.50, "a": "x"})" && scene().walls[1].properties.empty());
    }

    void theHistoryGoesBackAndForth() {
        drawCircle();
        part<QAction>("view-history")->trigger();
        clickCell("history.list", 0);
        QCOMPARE(scene().walls.size(), 3U);
        clickCell("history.list", 1);
        QCOMPARE(scene().walls.size(), 4U);
    }
};

CAROM_TEST(SideDocksTest);
#include "side_docks_test.moc"
