#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>
#include <QUndoStack>
#include <QWindow>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/canvas_view.h"
#include "app/features/import/import_dialog.h"
#include "app/features/import/import_preview.h"
#include "app/shell/scene_files.h"
#include "core/scene/excerpt.h"
#include "core/scene/transform.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

using namespace carom;
using test::WindowFixture;

class ImportingTest : public QObject {
    Q_OBJECT

    static constexpr const char* drawing =
        "<svg xmlns='http://www.w3.org/2000/svg'><rect x='5000' y='20' width='200' height='100' fill='#ff0000'/>"
        "<text x='0' y='0'>Score</text></svg>";
    static constexpr const char* map =
        "<map orientation='orthogonal' width='2' height='1' tilewidth='10' tileheight='10'>"
        "<tileset firstgid='1' name='t' tilewidth='10' tileheight='10' tilecount='1' columns='1'/>"
        "<layer id='1' name='bricks' width='2' height='1'><data encoding='csv'>1,0</data></layer>"
        "<objectgroup id='2' name='frame'><object id='1' x='0' y='0' width='100' height='100'/></objectgroup>"
        "<objectgroup id='3' name='spare' visible='0'><object id='2' x='200' y='0' width='100' height='100'/>"
        "</objectgroup></map>";
    static constexpr int solidColumn = 2;
    static constexpr int wallsColumn = 3;

    std::unique_ptr<WindowFixture> editor_;

    MainWindow& window() const { return editor_->window(); }
    Document& document() const { return window().document(); }
    static Box extent(const Scene& scene) { return boundsOf(scene, idsOf(scene)); }
    static ImportDialog* dialog() { return qobject_cast<ImportDialog*>(QApplication::activeModalWidget()); }

    template <class Widget>
    static Widget& part(const QString& name = {}) {
        return *dialog()->findChild<Widget*>(name);
    }

    static bool settles() {
        return QTest::qWaitFor([] { return dialog() && !dialog()->isReading() && !part<ImportPreview>().isDrawing(); });
    }

    bool startsImport(const QString& name, const QByteArray& bytes) const {
        return editor_->press(Qt::CTRL | Qt::Key_I, {WindowFixture::typePath(editor_->write(name, bytes))}) &&
               settles();
    }

    static void type(const QString& field, const QString& text) {
        part<QLineEdit>(field).selectAll();
        QTest::keyClicks(&part<QLineEdit>(field), text);
    }

    static bool confirms() {
        const ImportDialog* shown = dialog();
        part<QPushButton>("import-accept").click();
        return QTest::qWaitFor([shown] { return dialog() != shown; });
    }

    void drop(const QStringList& paths) const {
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
        QMimeData data;
        data.setUrls(urls);
        const QPoint at = window().canvas().geometry().center();
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &release}) {
            QCoreApplication::sendEvent(window().windowHandle(), event);
        }
    }

private Q_SLOTS:
    void init() { editor_ = std::make_unique<WindowFixture>(); }
    void cleanup() { editor_.reset(); }

    void addsToTheLevelAsOneStepSelectedAndInView() {
        window().files().openExample("box");
        const Scene before = document().scene();
        QVERIFY(startsImport("art.svg", drawing));
        QCOMPARE(part<QListWidget>().count(), 1);
        QVERIFY(part<QListWidget>().item(0)->text().contains("text"));
        QVERIFY(confirms());

        const Box added = boundsOf(document().scene(), document().selection().ids());
        QVERIFY(added == Box::spanning({5000, 20}, {5200, 120}));
        QVERIFY(window().canvas().state().camera.visible().contains(added));
        QCOMPARE(document().scene().walls.size(), before.walls.size() + 1);
        QCOMPARE(document().undoStack()->count(), 1);
        document().undoStack()->undo();
        QVERIFY(document().scene() == before);
    }

    void scaleAndSizeFollowEachOther() {
        QVERIFY(startsImport("art.svg", drawing));
        type("import-scale", "0,5");
        QCOMPARE(part<QLineEdit>("import-width").text(), "100");
        type("import-height", "400");
        QCOMPARE(part<QLineEdit>("import-scale").text(), "4");
        QCOMPARE(part<QLineEdit>("import-width").text(), "800");
        // At once, while the last finished read is still the one at scale 1.
        QVERIFY(dialog()->isReading());
        QVERIFY(confirms());
        QVERIFY(extent(document().scene()) == Box::spanning({20000, 80}, {20800, 480}));
    }

    void aBadScaleIsRefusedUntilItIsMended() {
        QVERIFY(startsImport("art.svg", drawing));
        for (const char* text : {"0", "big", "1000"}) {
            type("import-scale", text);
            QVERIFY(settles());
            QVERIFY2(!part<QPushButton>("import-accept").isEnabled(), text);
            QVERIFY(part<QLabel>("refusal").isVisible());
        }
        type("import-scale", "2");
        QVERIFY(confirms());
        QCOMPARE(extent(document().scene()).size().x, 400);
    }

    void aWidthThatIsTooLargeCanBeTypedAgain() {
        QVERIFY(startsImport("art.svg", drawing));
        type("import-width", "400000");
        QVERIFY(settles());
        QVERIFY(!part<QPushButton>("import-accept").isEnabled());
        type("import-width", "400");
        QCOMPARE(part<QLineEdit>("import-scale").text(), "2");
        QVERIFY(confirms());
        QCOMPARE(extent(document().scene()).size().x, 400);
    }

    void aTypedWidthFollowsTheLayers() {
        QVERIFY(startsImport("map.tmx", map));
        type("import-width", "600");
        part<QTableWidget>().setFocus();
        part<QTableWidget>().item(2, 0)->setCheckState(Qt::Unchecked);
        QVERIFY(settles());
        QCOMPARE(part<QLineEdit>("import-width").text(), "200");
    }

    void layersAndSolidTilesAreChosen() {
        QVERIFY(startsImport("map.tmx", map));
        const auto& table = part<QTableWidget>();
        QCOMPARE(table.rowCount(), 3);
        QCOMPARE(table.item(2, 1)->text(), "switched off");
        QVERIFY(!table.item(1, solidColumn)->flags().testFlag(Qt::ItemIsUserCheckable));
        for (const Qt::CheckState solid : {Qt::Unchecked, Qt::Checked}) {
            table.item(0, solidColumn)->setCheckState(solid);
            QVERIFY(settles());
            QCOMPARE(table.item(0, wallsColumn)->text(), solid == Qt::Checked ? "1" : "0");
        }
        part<QPushButton>("import-none").click();
        QVERIFY(settles());
        QCOMPARE(part<QLabel>("refusal").text(), "There is nothing to import.");
        part<QPushButton>("import-all").click();
        table.item(1, 0)->setCheckState(Qt::Unchecked);
        QVERIFY(confirms());

        const Scene& scene = document().scene();
        QCOMPARE(scene.walls.size(), 2U);
        QVERIFY(scene.walls[0].layer == "bricks" && scene.isSimulated(scene.walls[0]));
        QVERIFY(scene.walls[1].layer == "spare" && !scene.isSimulated(scene.walls[1]));
    }

    void thePreviewShowsASwitchedOffLayerFaintly() {
        QVERIFY(startsImport("map.tmx", map));
        const QImage picture = part<ImportPreview>().grab().toImage();
        const int paper = qGray(picture.pixel(3, 3));
        std::array<int, 2> strongest{};
        for (int x = 3; x < picture.width() - 3; ++x) {
            int& half = strongest[x < picture.width() / 2 ? 0 : 1];
            half = std::max(half, std::abs(qGray(picture.pixel(x, picture.height() / 2)) - paper));
        }
        QVERIFY(strongest[1] > 0);
        QVERIFY(2 * strongest[1] < strongest[0]);
    }

    void aBrokenFileIsNamedAndChangesNothing() {
        QVERIFY(startsImport("broken.svg", "<svg><rect"));
        QVERIFY(part<QLabel>("refusal").text().contains("broken.svg"));
        dialog()->accept();
        QVERIFY(dialog());
        dialog()->reject();
        QVERIFY(document().isBlank());
    }

    void cancellingDropsAnImportThatWaitsForItsRead() {
        QVERIFY(startsImport("art.svg", drawing));
        const QPointer<ImportDialog> shown = dialog();
        type("import-scale", "2");
        shown->accept();
        shown->reject();
        QTRY_VERIFY(shown.isNull());
        QVERIFY(document().isBlank());
    }

    void anOpenedDrawingNeverBecomesTheFileToSave() {
        const QString path = editor_->write("art.svg", drawing);
        QVERIFY(editor_->press(QKeySequence::Open, {WindowFixture::typePath(path)}) && settles());
        QVERIFY(confirms());
        QCOMPARE(document().scene().walls.size(), 1U);
        QCOMPARE(document().path(), "");
        QCOMPARE(document().displayName(), "art");
        QVERIFY(document().isModified());
    }

    void saveStartsBesideTheDrawing() {
        QVERIFY(startsImport("art.svg", drawing) && confirms());
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
        QString offered;
        QVERIFY(editor_->press(QKeySequence::Save, {[&offered](QWidget& shown) {
                                   offered = dynamic_cast<QFileDialog&>(shown).selectedFiles().value(0);
                                   shown.close();
                               }}));
        QCOMPARE(offered, editor_->path("art.carom"));
    }

    void aSceneIsNotSavedUnderTheNameOfAnotherFormat() {
        window().files().openExample("box");
        const auto saveAs = [this](const QString& path) {
            return editor_->press(QKeySequence::Save, {[&path](QWidget& shown) {
                                      dynamic_cast<QFileDialog&>(shown).setOption(QFileDialog::DontConfirmOverwrite);
                                      WindowFixture::typePath(path)(shown);
                                  }});
        };
        for (const QString& path : {editor_->write("art.svg", drawing), editor_->write("map.json", "{}"),
                                    editor_->path("new.TMX"), editor_->path("new.png")}) {
            const qint64 size = QFileInfo(path).size();
            QVERIFY(saveAs(path));
            QVERIFY(editor_->takeMessage().contains("File > Export"));
            QCOMPARE(QFileInfo(path).size(), size);
        }
        QVERIFY(saveAs(editor_->path("new.json")));
        QCOMPARE(document().path(), editor_->path("new.json"));
    }

    void aSceneNamedJsonStillOpens() {
        const QString path = editor_->write("level.json", R"({"format": "carom", "version": 1})");
        QVERIFY(window().files().open(path));
        QCOMPARE(document().path(), path);
    }

    void droppedFilesAreOfferedInTurnAndLeaveWorkAlone() {
        window().files().openExample("box");
        const Scene before = document().scene();
        const QString art = editor_->write("art.svg", drawing);
        drop({editor_->write("map.tmx", map), art});
        QVERIFY(settles() && confirms());
        QVERIFY(document().scene() == before);
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto other = std::ranges::find(windows, "map[*] - Carom", &QWidget::windowTitle);
        QVERIFY(other != windows.end());
        delete *other;

        QVERIFY(settles());
        part<QPushButton>("import-trace").click();
        QCOMPARE(document().scene().background.value_or(Background{}).image, art.toStdString());
        QVERIFY(document().scene().walls == before.walls);
    }
};

CAROM_TEST(ImportingTest);
#include "importing_test.moc"
