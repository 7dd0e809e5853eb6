#include "app/playback/study.h"

#include <utility>

#include <QThread>

#include "app/document/document.h"
#include "core/scene/recorded_game.h"
#include "core/sim/executor.h"

namespace carom {

Study::Study(const Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::sceneReset, this, &Study::clear);
    connect(&document, &Document::sceneChanged, this, &Study::followEdit);
    connect(&worker_, &Worker::failed, this, [this] {
        running_ = false;
        Q_EMIT changed();
    });
}

Study::~Study() {
    stop();
}

void Study::begin(Job job) {
    clear();
    scene_ = document_.committedScene();
    hasBegun_ = running_ = true;
    enough_ = {};
    worker_.start([this, job = std::move(job), scene = scene_, enough = enough_.get_token()](const Worker::Link& link) {
        const auto send = [&](Worker::Reply take, bool isLast) {
            link.send([this, isLast, take = std::move(take)] {
                take();
                running_ = !isLast;
                Q_EMIT changed();
                if (isLast) {
                    Q_EMIT finished();
                }
            });
        };
        const Report report = [&](Worker::Reply take) { send(std::move(take), false); };
        send(job(scene, ThreadPool(QThread::idealThreadCount()), report, enough), true);
    });
    Q_EMIT changed();
}

void Study::clear() {
    stop();
    worker_.cancel();
    scene_ = {};
    dropResult();
    hasBegun_ = running_ = outdated_ = false;
    Q_EMIT changed();
}

void Study::followEdit() {
    const bool outdated = hasBegun_ && !isSameButForGame(scene_, document_.scene());
    if (std::exchange(outdated_, outdated) != outdated) {
        Q_EMIT changed();
    }
}

}  // namespace carom

#include "moc_study.cpp"
