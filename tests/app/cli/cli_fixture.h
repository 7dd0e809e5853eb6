#pragma once

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include "app/base/saving.h"

namespace carom::test {

/// Runs carom-cli in a scratch folder, with no display.
class CliFixture {
public:
    struct Outcome {
        int status = 0;
        QString out;
        QString err;
    };

    void start(QProcess& process, const QString& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        environment.insert("LC_ALL", "C");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(QCoreApplication::applicationDirPath() + "/carom-cli", QProcess::splitCommand(arguments));
    }

    static Outcome finish(QProcess& process) {
        const bool exited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Outcome run(const QString& arguments) const {
        QProcess process;
        start(process, arguments);
        return finish(process);
    }

    void addScene(const QString& name, const std::string& members) const {
        addFile(name, R"({"format": "carom", "version": 1, )" + members + "}");
    }

    void addFile(const QString& name, const std::string& bytes) const {
        writeWholeFile(path(name).toStdString(), bytes);
    }
    QString path(const QString& name) const { return folder_.filePath(name); }

private:
    QTemporaryDir folder_;
};

}  // namespace carom::test
