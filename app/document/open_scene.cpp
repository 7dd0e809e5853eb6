#include "app/document/open_scene.h"

#include <utility>

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTimer>
#include <QUuid>

#include "app/base/saving.h"
#include "app/base/worker.h"
#include "app/document/document.h"

namespace carom {

QByteArray FileWatch::fingerprintOf(const QString& path) {
    QFile file(path);
    // Reading a pipe or a device would use it up, or never end.
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    // It only has to notice an edit, and a cryptographic hash takes a tenth of the time to open a large level.
    constexpr qint64 chunkBytes = 1 << 16;
    std::size_t hash = 0;
    for (QByteArray chunk = file.read(chunkBytes); !chunk.isEmpty(); chunk = file.read(chunkBytes)) {
        hash = qHash(chunk, hash);
    }
    return QByteArray::number(static_cast<qulonglong>(hash));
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

QString RecoveryCopy::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::claimAbandoned() {
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.carom"}, QDir::Files, QDir::Time)) {
        auto copy = std::make_shared<RecoveryCopy>(file.dir().filePath(file.completeBaseName()));
        // Its owner may have saved and let go since the folder was listed.
        if (copy->lock_.tryLock() && QFile::exists(copy->scenePath())) {
            copies.push_back(std::move(copy));
        }
    }
    return copies;
}

RecoveryCopy::RecoveryCopy() : RecoveryCopy(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128)) {}

RecoveryCopy::RecoveryCopy(const QString& stem) : stem_(stem), lock_(stem + ".lock") {
    // Only the death of its process frees a lock, never its age.
    lock_.setStaleLockTime(0);
}

void RecoveryCopy::write(const Scene& scene, const Origin& origin) {
    const QByteArray bytes = QJsonDocument(QJsonObject{{"path", origin.path},
                                                       {"name", origin.name},
                                                       {"fingerprint", QString(origin.fingerprint.toHex())}})
                                 .toJson();
    const QString place = QFileInfo(stem_).path();
    QSaveFile note(notePath());
    const auto require = [&](bool done) {
        if (!done) {
            throw FileError(QCoreApplication::translate("RecoveryCopy", "Cannot write to %1.")
                                .arg(QDir::toNativeSeparators(place))
                                .toStdString());
        }
    };
    require(QDir().mkpath(place) && (lock_.isLocked() || lock_.tryLock()));
    require(note.open(QIODevice::WriteOnly) && note.write(bytes) == bytes.size() && note.flush());
    saveScene(scene, scenePath().toStdU16String());
    require(note.commit());
}

LoadedScene RecoveryCopy::read() const {
    return loadScene(scenePath().toStdU16String());
}

void RecoveryCopy::remove() {
    if (lock_.isLocked()) {
        QFile::remove(scenePath());
        QFile::remove(notePath());
        lock_.unlock();
    }
}

RecoveryCopy::Origin RecoveryCopy::origin() const {
    QFile file(notePath());
    const QJsonObject note = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
    return {note["path"].toString(), note["name"].toString(),
            QByteArray::fromHex(note["fingerprint"].toString().toLatin1())};
}

QDateTime RecoveryCopy::time() const {
    return QFileInfo(scenePath()).lastModified();
}

namespace {

/// From a change to the start of its write. The rest of the promised 5 s is left for writing a large level.
constexpr int autosaveMilliseconds = 1500;

/// Returns why it failed, or nothing.
QString tryWriting(RecoveryCopy& copy, const Scene& scene, const RecoveryCopy::Origin& origin) {
    return Worker::faultOf([&] { copy.write(scene, origin); });
}

}  // namespace

Autosave::Autosave(const Document& document, const FileWatch& file)
    : document_(document), file_(file), copy_(std::make_shared<RecoveryCopy>()), worker_(std::make_unique<Worker>()) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::store);
    connect(&document, &Document::sceneChanged, this, &Autosave::schedule);
    connect(&document, &Document::previewEnded, this, &Autosave::schedule);
    const auto followFile = [this] {
        if (hasUnsavedWork()) {
            schedule();
        } else {
            timer_.start(0);
        }
    };
    connect(&document, &Document::fileStateChanged, this, followFile);
    connect(&file, &FileWatch::stateChanged, this, followFile);
}

Autosave::~Autosave() {
    worker_.reset();
    copy_->remove();
}

void Autosave::adopt(std::shared_ptr<RecoveryCopy> copy) {
    worker_ = std::make_unique<Worker>();
    std::exchange(copy_, std::move(copy))->remove();
}

bool Autosave::hasUnsavedWork() const {
    return document_.isModified() || document_.isPreviewing() || file_.isChanged();
}

void Autosave::schedule() {
    // Further changes must not put the write off, or steady work would never be stored.
    if (!timer_.isActive()) {
        timer_.start(autosaveMilliseconds);
    }
}

void Autosave::store() {
    const auto report = [this](const QString& failure) {
        if (std::exchange(failure_, failure) != failure) {
            Q_EMIT failureChanged();
        }
        if (!failure.isEmpty()) {
            schedule();
        }
    };
    if (!hasUnsavedWork()) {
        worker_->start([copy = copy_](const Worker::Link&) { copy->remove(); });
        report({});
        return;
    }
    // A long wall that is still being drawn is work too, but a gesture may pass through scenes that no file can hold.
    worker_->start(
        [copy = copy_, shown = document_.scene(), committed = document_.committedScene(),
         origin = RecoveryCopy::Origin{document_.path(), document_.displayName(), file_.fingerprint()}](
            const std::stop_token&) {
            return tryWriting(*copy, shown, origin).isEmpty() ? QString() : tryWriting(*copy, committed, origin);
        },
        report);
}

}  // namespace carom

#include "moc_open_scene.cpp"
