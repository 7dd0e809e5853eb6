#include <iostream>

#include <QApplication>
#include <QGenericPlugin>
#include <QGraphicsView>
#include <QTest>
#include <QTimer>

/// An input plugin that works the real editor without a display, ten times a second. It places balls with the mouse
/// and prints a dot for each. Given "recover", it accepts the offer to recover and prints the window's title instead.
class BallPlacer : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "ball_placer.json")

public:
    QObject* create(const QString& /*key*/, const QString& task) override {
        auto* timer = new QTimer;
        timer->setTimerType(Qt::PreciseTimer);
        connect(timer, &QTimer::timeout, this, task == "recover" ? &BallPlacer::recover : &BallPlacer::place);
        timer->start(100);
        return timer;
    }

private:
    void place() {
        const QWidget* window = QApplication::activeWindow();
        auto* canvas = window ? window->findChild<QGraphicsView*>() : nullptr;
        if (canvas) {
            QTest::keyClick(canvas, Qt::Key_B);
            QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {},
                              QPoint(30 + 30 * (placed_ % 10), 30 + 30 * (placed_ / 10)));
            ++placed_;
            std::cout << '.' << std::flush;
        }
    }

    void recover() {
        if (QWidget* offer = QApplication::activeModalWidget()) {
            QTest::keyClick(offer, Qt::Key_Return);
        }
        for (const QWidget* window : QApplication::topLevelWidgets()) {
            if (window->isWindowModified()) {
                std::cout << window->windowTitle().toStdString() << '\n' << std::flush;
            }
        }
    }

    int placed_ = 0;
};

#include "ball_placer.moc"
