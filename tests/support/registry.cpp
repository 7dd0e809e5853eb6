#include "tests/support/registry.h"

#include <map>

#include <QFileInfo>
#include <QTest>

namespace carom::test {
namespace {

std::map<QString, TestFactory>& factories() {
    static std::map<QString, TestFactory> byName;
    return byName;
}

}  // namespace

bool registerTest(const char* sourceFile, TestFactory factory) noexcept {
    return factories().emplace(QFileInfo(sourceFile).fileName().remove("_test.cpp"), factory).second;
}

int runRegisteredTests(int argc, char** argv) {
    // After an uncaught exception, Qt Test's crash handler can start the debugger over and over.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    QStringList arguments(argv, argv + argc);
    const QString chosen = argc > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!chosen.isEmpty() && !factories().contains(chosen)) {
        qCritical("There is no %s_test.cpp in this program.", qPrintable(chosen));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, factory] : factories()) {
        if (chosen.isEmpty() || name == chosen) {
            failures += QTest::qExec(factory().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

}  // namespace carom::test
