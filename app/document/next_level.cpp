#include "app/document/next_level.h"

#include <QDir>

namespace carom {

QString nextLevelPath(const std::string& next, const QString& scenePath) {
    const QString path = QString::fromStdString(next);
    if (path.isEmpty() || (scenePath.isEmpty() && QDir::isRelativePath(path))) {
        return {};
    }
    return QDir::cleanPath(QFileInfo(scenePath).absoluteDir().absoluteFilePath(path));
}

std::string movedNextLevel(const std::string& next, const QString& scenePath, const QString& newPath) {
    const QString full = nextLevelPath(next, scenePath);
    if (full.isEmpty() || full == nextLevelPath(next, newPath)) {
        return next;
    }
    // No relative path leads to a built-in example.
    return (full.startsWith(':') ? full : QFileInfo(newPath).absoluteDir().relativeFilePath(full)).toStdString();
}

}  // namespace carom
