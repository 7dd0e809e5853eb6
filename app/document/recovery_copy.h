#pragma once

#include <memory>
#include <vector>

#include <QDateTime>
#include <QLockFile>

#include "core/io/scene_file.h"

namespace carom {

/// Unsaved work in the recovery folder: a scene file, and a note of where it came from.
/// A copy is locked while this object lives, so one that is not locked was left by a crash.
class RecoveryCopy {
public:
    struct Origin {
        /// Empty for a scene without a file.
        QString path;
        QString name;
        /// Of the file as it was last opened or saved.
        QByteArray fingerprint;
    };

    static QString folder();
    /// The copies that no running editor holds, newest first. They stay on disk until remove().
    static std::vector<std::shared_ptr<RecoveryCopy>> claimAbandoned();

    /// A new copy, which touches the disk only when it is written.
    RecoveryCopy();
    explicit RecoveryCopy(const QString& stem);

    /// Each throws FileError. A failed write leaves the earlier one whole.
    void write(const Scene& scene, const Origin& origin);
    LoadedScene read() const;
    void remove();

    Origin origin() const;
    QDateTime time() const;
    QString scenePath() const { return stem_ + ".carom"; }

private:
    QString notePath() const { return stem_ + ".json"; }

    QString stem_;
    QLockFile lock_;
};

}  // namespace carom
