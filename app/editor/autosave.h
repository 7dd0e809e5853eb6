#pragma once

#include <memory>

#include <QTimer>

namespace carom {

class Document;
class FileWatch;
class RecoveryCopy;
class Worker;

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
