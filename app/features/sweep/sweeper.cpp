#include "app/features/sweep/sweeper.h"

#include <utility>

#include <QThread>

#include "app/document/document.h"
#include "core/scene/recorded_game.h"

namespace carom {

Sweeper::Sweeper(const Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::sceneReset, this, &Sweeper::clear);
    connect(&document, &Document::sceneChanged, this, &Sweeper::followEdit);
    connect(&worker_, &Worker::failed, this, [this] {
        running_ = false;
        Q_EMIT changed();
    });
}

Sweeper::~Sweeper() {
    stop();
}

void Sweeper::start(const SweepPlan& plan) {
    clear();
    scene_ = document_.committedScene();
    running_ = true;
    enough_ = {};
    worker_.start([this, plan, scene = scene_, enough = enough_.get_token()](const Worker::Link& link) {
        const auto report = [&](const SweepResult& result, bool isLast) {
            link.send([this, isLast, heat = HeatPicture(result.heatMap), kept = std::make_shared<SweepResult>(result)] {
                result_ = kept->shots > 0 ? kept : nullptr;
                heat_ = heat;
                running_ = !isLast;
                Q_EMIT changed();
                if (isLast) {
                    Q_EMIT finished();
                }
            });
        };
        const auto progress = [&](const SweepResult& soFar) { report(soFar, false); };
        report(sweepShots(scene, plan, ThreadPool(QThread::idealThreadCount()), progress, enough), true);
    });
    Q_EMIT changed();
}

void Sweeper::stop() {
    enough_.request_stop();
}

void Sweeper::clear() {
    stop();
    worker_.cancel();
    scene_ = {};
    result_.reset();
    running_ = outdated_ = false;
    Q_EMIT changed();
}

void Sweeper::followEdit() {
    const bool outdated = (running_ || result_) && !isSameButForGame(scene_, document_.scene());
    if (std::exchange(outdated_, outdated) != outdated) {
        Q_EMIT changed();
    }
}

}  // namespace carom

#include "moc_sweeper.cpp"
