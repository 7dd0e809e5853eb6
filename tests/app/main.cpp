#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "tests/support/registry.h"

int main(int argc, char** argv) {
    // Neither the tests nor the programs that they start may see the user's settings or recovery folder.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
#if !defined(Q_OS_UNIX) || defined(Q_OS_DARWIN)
    QStandardPaths::setTestModeEnabled(true);
#endif
    const QApplication application(argc, argv);
    return carom::test::runRegisteredTests(argc, argv);
}
