#include "app/document/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace carom::recent_files {
namespace {

constexpr const char* settingsKey = "recentFiles";

}  // namespace

QStringList list() {
    return QSettings().value(settingsKey).toStringList();
}

void add(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList paths = list();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    QSettings().setValue(settingsKey, paths.mid(0, most));
}

void clear() {
    QSettings().remove(settingsKey);
}

}  // namespace carom::recent_files
