#include "app/widgets/value_slider.h"

#include <QLineEdit>
#include <QTest>
#include <QUndoStack>

#include "app/document/document.h"
#include "app/document/examples.h"
#include "app/features/properties/property_panel.h"
#include "tests/support/registry.h"

using namespace carom;

class ValueSliderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Document> document_;
    std::unique_ptr<PropertyPanel> panel_;
    ValueSlider* slider_ = nullptr;

    double bounce() const { return document_->scene().walls.find(1)->surface.bounce.value_or(-1); }
    int undoSteps() const { return document_->undoStack()->count(); }
    QPoint leftEnd() const { return {1, slider_->height() / 2}; }
    QPoint rightEnd() const { return {slider_->width() - 1, slider_->height() / 2}; }

private Q_SLOTS:
    void init() {
        Scene start = newScene();
        Wall wall;
        wall.outline.nodes = {{{0, 0}}, {{100, 0}}};
        wall.surface.bounce = 1.001;
        start.add(wall);
        document_ = std::make_unique<Document>();
        document_->reset(start);
        document_->select(Selection::of(1));
        panel_ = std::make_unique<PropertyPanel>(*document_);
        panel_->show();
        QVERIFY(QTest::qWaitForWindowActive(panel_.get()));
        slider_ = panel_->findChild<QWidget*>("wall.bounce")->findChild<ValueSlider*>();
    }

    void cleanup() { panel_.reset(); }

    void dragPreviewsAndCommitsOnce() {
        QTest::mousePress(slider_, Qt::LeftButton, {}, leftEnd());
        QCOMPARE(bounce(), 0.0);
        QTest::mouseMove(slider_, rightEnd());
        QCOMPARE(bounce(), 2.0);
        QCOMPARE(slider_->parent()->findChild<QLineEdit*>()->text(), "2");
        QCOMPARE(undoSteps(), 0);
        QTest::mouseRelease(slider_, Qt::LeftButton, {}, rightEnd());
        QCOMPARE(undoSteps(), 1);
        QVERIFY(!document_->isPreviewing());
        document_->undoStack()->undo();
        QCOMPARE(bounce(), 1.001);
        QCOMPARE(slider_->value(), 100);
    }

    void escapeCancelsTheRestOfTheDrag() {
        QTest::mousePress(slider_, Qt::LeftButton, {}, leftEnd());
        QTest::keyClick(slider_, Qt::Key_Escape);
        QTest::mouseMove(slider_, rightEnd());
        QTest::mouseRelease(slider_, Qt::LeftButton, {}, rightEnd());
        QCOMPARE(bounce(), 1.001);
        QCOMPARE(slider_->value(), 100);
        QCOMPARE(undoSteps(), 0);
    }

    void undoEndsADrag() {
        QTest::keyClick(slider_, Qt::Key_PageUp);
        QTest::mousePress(slider_, Qt::LeftButton, {}, leftEnd());
        document_->undoStack()->undo();
        QTest::mouseRelease(slider_, Qt::LeftButton, {}, leftEnd());
        QCOMPARE(bounce(), 1.001);
    }

    void clickOnTheHandleKeepsATypedValue() {
        QTest::mouseClick(slider_, Qt::LeftButton);
        QCOMPARE(bounce(), 1.001);
    }

    void heldKeyIsOneStep() {
        for (int repeat = 0; repeat < 3; ++repeat) {
            QTest::keyPress(slider_, Qt::Key_Left);
        }
        QTest::keyRelease(slider_, Qt::Key_Left);
        QVERIFY(bounce() == 0.97);
        QCOMPARE(undoSteps(), 1);
    }
};

CAROM_TEST(ValueSliderTest);
#include "value_slider_test.moc"
