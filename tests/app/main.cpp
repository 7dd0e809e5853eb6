#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "tests/support/registry.h"

#ifdef __has_feature
#if __has_feature(thread_sanitizer)
#include <cstdarg>

extern "C" int __clone(int (*run)(void*), void* stack, int flags, void* argument, ...);

/// clang's ThreadSanitizer takes every clone() for a fork(), and fails on that of QProcess, which shares its memory.
extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* process = va_arg(rest, int*);
    va_end(rest);
    return __clone(run, stack, flags, argument, process, nullptr, nullptr);
}
#endif
#endif

int main(int argc, char** argv) {
    // Neither the tests nor the programs that they start may see the user's settings or recovery folder.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("SDL_AUDIODRIVER", "dummy");
#if !defined(Q_OS_UNIX) || defined(Q_OS_DARWIN)
    QStandardPaths::setTestModeEnabled(true);
#endif
    const QApplication application(argc, argv);
    return carom::test::runRegisteredTests(argc, argv);
}
