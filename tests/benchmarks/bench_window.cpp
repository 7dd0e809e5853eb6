#include "tests/benchmarks/bench_window.h"

#include <QCoreApplication>

#include "app/document/document.h"

namespace carom::test {

BenchWindow::BenchWindow(const Scene& scene) {
    window.resize(1920, 1080);
    if (!user.activate()) {
        qFatal("The window did not get the focus.");
    }
    window.document().reset(scene);
    paint();
}

void BenchWindow::paint() {
    // The canvas asks for a repaint through a posted call, and the repaint is posted in turn.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

}  // namespace carom::test
