#pragma once

#include <QDateTime>
#include <QObject>

namespace carom {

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

}  // namespace carom
