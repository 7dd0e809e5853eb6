#pragma once

#include "app/base/worker.h"
#include "core/scene/scene.h"

namespace carom {

class Document;
class Executor;

/// A long calculation on the document's scene, on all cores, whose result grows as it runs and outlasts an edit.
class Study : public QObject {
    Q_OBJECT

public:
    explicit Study(const Document& document, QObject* parent = nullptr);
    ~Study() override;

    /// Keeps the result so far.
    void stop() { enough_.request_stop(); }
    void clear();

    bool isRunning() const { return running_; }
    /// The level that was studied, and whether it has been edited since.
    const Scene& scene() const { return scene_; }
    bool isOutdated() const { return outdated_; }

Q_SIGNALS:
    void changed();
    /// It ran to its end, or was stopped.
    void finished();

protected:
    /// Hands the window's thread what takes a result in.
    using Report = std::function<void(Worker::Reply)>;
    /// Reports on its way, and returns its last reply.
    using Job = std::function<Worker::Reply(const Scene&, const Executor&, const Report&, const std::stop_token&)>;

    void begin(Job job);
    virtual void dropResult() = 0;

private:
    void followEdit();

    const Document& document_;
    Scene scene_;
    bool hasBegun_ = false;
    bool running_ = false;
    bool outdated_ = false;
    /// Unlike the worker's own stop, this one lets the last result through.
    std::stop_source enough_;
    Worker worker_;
};

}  // namespace carom
