#include "app/analysis/problem_watch.h"

#include "app/document/document.h"

namespace carom {

ProblemWatch::ProblemWatch(const Document& document, QObject* parent)
    : QObject(parent),
      document_(document),
      checkJob_([this](Worker& worker) { startCheck(worker); }),
      shotJob_([this](Worker& worker) { startShots(worker); }) {
    // A gesture passes through many faults on its way, so only its end is checked.
    connect(&document, &Document::sceneChanged, this, [this] {
        if (!document_.isPreviewing()) {
            followScene();
        }
    });
    connect(&document, &Document::previewEnded, this, &ProblemWatch::followScene);
    const auto restart = [this] {
        check_ = {};
        pinnedShots_.clear();
        ++revision_;
        for (PanelJob* job : {&checkJob_, &shotJob_}) {
            job->setActive(false);
            job->setActive(true);
        }
        Q_EMIT changed();
    };
    connect(&document, &Document::sceneReset, this, restart);
    restart();
}

std::size_t ProblemWatch::count() const {
    const auto fails = [](const PinnedShot& shot) { return shot.verdict.kind != Verdict::Kind::Met; };
    return check_.problems.size() + check_.unlisted + std::ranges::count_if(pinnedShots_, fails);
}

void ProblemWatch::followScene() {
    ++revision_;
    checkJob_.invalidate();
    shotJob_.invalidate();
}

void ProblemWatch::startCheck(Worker& worker) {
    worker.start([scene = document_.committedScene()](const std::stop_token& stop) { return checkLevel(scene, stop); },
                 [this, revision = revision_](LevelCheck check) {
                     check_ = std::move(check);
                     checked_ = revision;
                     Q_EMIT changed();
                 });
}

void ProblemWatch::startShots(Worker& worker) {
    worker.start(
        [scene = document_.committedScene()](const std::stop_token& stop) {
            std::vector<PinnedShot> shots;
            for (const Verdict& verdict : runExpectations(scene, scene.expect, stop)) {
                shots.push_back({scene.expect[shots.size()], verdict});
            }
            return shots;
        },
        [this, revision = revision_](std::vector<PinnedShot> shots) {
            pinnedShots_ = std::move(shots);
            shot_ = revision;
            Q_EMIT changed();
        });
}

}  // namespace carom
