#pragma once

#include "app/base/worker.h"
#include "app/picture/heat_picture.h"
#include "core/analysis/shot_sweep.h"

namespace carom {

class Document;

/// Runs a sweep of the document's scene on all cores, and holds its result as that grows.
class Sweeper : public QObject {
    Q_OBJECT

public:
    explicit Sweeper(const Document& document, QObject* parent = nullptr);
    ~Sweeper() override;

    /// The plan's source must be in play.
    void start(const SweepPlan& plan);
    /// Keeps the shots so far.
    void stop();
    void clear();

    bool isRunning() const { return running_; }
    /// Null before the first shots.
    const SweepResult* result() const { return result_.get(); }
    const HeatPicture& heat() const { return heat_; }
    /// The level that was swept, and whether it has been edited since.
    const Scene& scene() const { return scene_; }
    bool isOutdated() const { return outdated_; }

Q_SIGNALS:
    void changed();
    /// It ran to its end, or was stopped.
    void finished();

private:
    void followEdit();

    const Document& document_;
    Scene scene_;
    std::shared_ptr<const SweepResult> result_;
    HeatPicture heat_;
    bool running_ = false;
    bool outdated_ = false;
    /// Unlike the worker's own stop, this one lets the last result through.
    std::stop_source enough_;
    Worker worker_;
};

}  // namespace carom
