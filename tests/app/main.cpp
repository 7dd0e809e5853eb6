#include <QApplication>

#include "tests/support/registry.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return carom::test::runRegisteredTests(argc, argv);
}
