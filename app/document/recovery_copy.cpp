#include "app/document/recovery_copy.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUuid>

#include "app/exchange/saving.h"

namespace carom {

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

}  // namespace carom
