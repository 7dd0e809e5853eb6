#pragma once

#include <memory>

#include <QObject>

namespace carom::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* sourceFile, TestFactory factory) noexcept;

/// Runs the class of NAME_test.cpp when the first argument is NAME, else every class. Qt Test gets the other arguments.
int runRegisteredTests(int argc, char** argv);

}  // namespace carom::test

/// Stands in for QTEST_MAIN, so that many test classes share one program and one link step.
#define CAROM_TEST(Class)          \
    const bool registered##Class = \
        carom::test::registerTest(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
