#include "app/document/image_path.h"

#include <QDir>

namespace carom {

QString fullImagePath(const Scene& scene, const QString& scenePath) {
    if (!scene.background || scene.background->image.empty()) {
        return {};
    }
    const QDir folder = scenePath.isEmpty() ? QDir::current() : QFileInfo(scenePath).absoluteDir();
    return QDir::cleanPath(folder.absoluteFilePath(QString::fromStdString(scene.background->image)));
}

Scene withFullImagePath(Scene scene, const QString& scenePath) {
    if (scene.background) {
        scene.background->image = fullImagePath(scene, scenePath).toStdString();
    }
    return scene;
}

Scene withRelativeImagePath(Scene scene, const QString& scenePath, const QString& newPath) {
    if (const QString image = fullImagePath(scene, scenePath); scene.background && !image.isEmpty()) {
        scene.background->image = QFileInfo(newPath).absoluteDir().relativeFilePath(image).toStdString();
    }
    return scene;
}

}  // namespace carom
