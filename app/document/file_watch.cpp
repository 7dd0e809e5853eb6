#include "app/document/file_watch.h"

#include <utility>

#include <QCryptographicHash>
#include <QFileInfo>
#include <QTimer>

namespace carom {

QByteArray FileWatch::fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    // Reading a pipe or a device would use it up, or never end.
    const bool read = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result() : QByteArray();
}

FileWatch::FileWatch() {
    constexpr int lookMilliseconds = 500;
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &FileWatch::look);
    timer->start(lookMilliseconds);
}

void FileWatch::watch(const QString& path, const QByteArray& fingerprint) {
    path_ = path;
    known_ = fingerprint;
    seen_ = fingerprint;
    // Unlike those of any file, even a missing one.
    dateAndSize_ = {{}, -1};
    Q_EMIT stateChanged();
}

bool FileWatch::wouldOverwriteChange(const QString& path) const {
    const QFileInfo file(path);
    return !path_.isEmpty() && file.isFile() && file == QFileInfo(path_) && fingerprintOf(path) != known_;
}

void FileWatch::look() {
    if (path_.isEmpty()) {
        return;
    }
    const QFileInfo file(path_);
    const std::pair now(file.lastModified(), file.size());
    if (std::exchange(dateAndSize_, now) == now) {
        return;
    }
    const QByteArray found = fingerprintOf(path_);
    if (std::exchange(seen_, found) != found) {
        Q_EMIT stateChanged();
    }
}

}  // namespace carom

#include "moc_file_watch.cpp"
