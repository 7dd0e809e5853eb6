#pragma once

#include <QAction>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include "core/io/scene_file.h"
#include "tests/app/editor/window_fixture.h"

namespace carom::test {

inline bool isBuiltToPublish() {
    return QFile::exists(":/web/carom.wasm");
}

/// Chooses File > Publish and gives its dialogs these answers. Returns the message that follows.
inline QString publishFromMenu(WindowFixture& fixture, const std::vector<WindowFixture::Answer>& answers) {
    auto* action = fixture.window().findChild<QAction*>("file-publish");
    const QKeySequence keys(Qt::CTRL | Qt::ALT | Qt::Key_F12);
    action->setShortcut(keys);
    const bool isDone =
        fixture.press(keys, answers) && QTest::qWaitFor([action] { return action->isEnabled(); }, 60'000);
    return isDone ? fixture.takeMessage() : QString();
}

inline std::vector<Scene> levelsInPage(const QString& path) {
    QFile file(path);
    const QString page = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QString packed = page.section("id=\"game\"", 1).section('>', 1).section('<', 0, 0);
    // Qt wants a guess at the length first.
    const QByteArray json = qUncompress(QByteArray("\0\1\0\0", 4) + QByteArray::fromBase64(packed.toLatin1()));
    std::vector<Scene> levels;
    for (const auto& level : QJsonDocument::fromJson(json).object().value("levels").toArray()) {
        levels.push_back(parseScene(level.toObject().value("text").toString().toStdString(), "page").scene);
    }
    return levels;
}

}  // namespace carom::test
