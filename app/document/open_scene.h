#pragma once

#include <memory>
#include <vector>

#include <QDateTime>
#include <QLockFile>
#include <QObject>
#include <QTimer>

#include "app/document/document.h"
#include "core/io/scene_file.h"

namespace carom {

class Document;
class Worker;

/// Knows what a file held when it was last opened or saved, and notices when another program changes it.
/// It polls, which unlike the system's notifications also works on network drives and when the file is replaced.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// A hash of the file's bytes. Empty where it cannot be read.
    static QByteArray fingerprintOf(const QString& path);

    FileWatch();

    /// An empty path watches nothing.
    void watch(const QString& path, const QByteArray& fingerprint);
    const QByteArray& fingerprint() const { return known_; }
    /// Whether writing to `path` would destroy another program's change. Reads the file, whatever its date says.
    bool wouldOverwriteChange(const QString& path) const;
    /// Whether the file is gone or changed, so that it no longer holds what was opened or saved. Reads it too.
    bool hasLostScene() const { return !path_.isEmpty() && fingerprintOf(path_) != known_; }
    /// As of the last look.
    bool isChanged() const { return seen_ != known_; }

Q_SIGNALS:
    /// The file took on other bytes, or isChanged() became false.
    void stateChanged();

private:
    void look();

    QString path_;
    QByteArray known_;
    QByteArray seen_;
    std::pair<QDateTime, qint64> dateAndSize_{};
};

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

/// A document and what guards it. It outlives its window when that is made anew in another language.
struct OpenScene {
    Document document;
    FileWatch file;
    Autosave autosave{document, file};
    /// Whether the first screen covers the canvas.
    bool isAtFirstScreen = false;
};

}  // namespace carom
