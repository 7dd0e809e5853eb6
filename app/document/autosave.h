#pragma once

#include <memory>
#include <vector>

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include "core/io/scene_file.h"

namespace carom {

class Document;
class FileWatch;
class Worker;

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

/// Keeps a recovery copy of a document for as long as no file holds it. It writes on its own thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(const Document& document, const FileWatch& file);
    /// Removes the copy: a window closes only after the user has saved or discarded.
    ~Autosave() override;

    /// Carries on with a recovered copy, so that the work is on disk at every moment.
    void adopt(std::shared_ptr<RecoveryCopy> copy);
    /// Why the last copy was not written. Empty where it was.
    const QString& failure() const { return failure_; }

Q_SIGNALS:
    void failureChanged();

private:
    bool hasUnsavedWork() const;
    void schedule();
    void store();

    const Document& document_;
    const FileWatch& file_;
    std::shared_ptr<RecoveryCopy> copy_;
    std::unique_ptr<Worker> worker_;
    QTimer timer_;
    QString failure_;
};

}  // namespace carom
