#include "app/document/image_path.h"

#include <QDir>

#include "core/analysis/level_check.h"
#include "core/scene/media.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

QString fullPathOf(const std::string& name, const QString& scenePath) {
    const QDir folder = scenePath.isEmpty() ? QDir::current() : QFileInfo(scenePath).absoluteDir();
    return QDir::cleanPath(folder.absoluteFilePath(QString::fromStdString(name)));
}

void renameFiles(Scene& scene, const std::function<std::string(const std::string&)>& newNameOf) {
    if (scene.background && !scene.background->image.empty()) {
        scene.background->image = newNameOf(scene.background->image);
    }
    renameMedia(scene, newNameOf);
}

/// 0 where only a material or the stage names it.
Id firstUserOf(const Scene& scene, const std::string& file) {
    const auto shows = [&](const Look& look) { return look.picture == file || look.sound == file; };
    Id user = 0;
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        for (const T& object : scene.*list) {
            bool uses = false;
            if constexpr (std::is_same_v<T, Rule>) {
                uses = object.sound == file;
            } else if constexpr (std::is_same_v<T, Launcher>) {
                uses = shows(*object.look) || shows(*object.ball.look);
            } else if constexpr (requires { object.look; }) {
                uses = shows(*object.look);
            }
            user = user == 0 && uses ? object.id : user;
        }
    });
    return user;
}

}  // namespace

QString fullImagePath(const Scene& scene, const QString& scenePath) {
    const bool hasImage = scene.background && !scene.background->image.empty();
    return hasImage ? fullPathOf(scene.background->image, scenePath) : QString();
}

Scene withFullImagePath(Scene scene, const QString& scenePath) {
    renameFiles(scene, [&](const std::string& name) { return fullPathOf(name, scenePath).toStdString(); });
    return scene;
}

Scene withRelativeImagePath(Scene scene, const QString& scenePath, const QString& newPath) {
    const QDir folder = QFileInfo(newPath).absoluteDir();
    renameFiles(scene, [&](const std::string& name) {
        const QString full = fullPathOf(name, scenePath);
        return (full.startsWith(":/") ? full : folder.relativeFilePath(full)).toStdString();
    });
    return scene;
}

LevelCheck checkSceneAt(const Scene& scene, const QString& scenePath, const std::stop_token& stop) {
    LevelCheck check = checkLevel(scene, stop);
    // Each costs a walk through the scene.
    constexpr std::size_t mostListed = 50;
    const std::size_t before = check.problems.size();
    const auto findAmong = [&](const std::set<std::string>& names, Problem::Kind kind) {
        Problem problem{.kind = kind, .size = -1};
        for (const std::string& name : names) {
            ++problem.size;
            if (QFileInfo(fullPathOf(name, scenePath)).isFile()) {
                continue;
            }
            if (check.problems.size() - before == mostListed) {
                ++check.unlisted;
                continue;
            }
            problem.first = firstUserOf(scene, name);
            problem.area = boundsOf(scene, {&problem.first, 1});
            problem.position = problem.area.isEmpty() ? Vec2{} : problem.area.center();
            check.problems.push_back(problem);
        }
    };
    const Media media = mediaOf(scene);
    findAmong(media.pictures, Problem::Kind::MissingPicture);
    findAmong(media.sounds, Problem::Kind::MissingSound);
    setMeantAside(scene, check);
    return check;
}

}  // namespace carom
