#include "app/editor/autosave.h"

#include <utility>

#include "app/document/document.h"
#include "app/document/file_watch.h"
#include "app/document/recovery_copy.h"
#include "app/playback/worker.h"

namespace carom {
namespace {

/// From a change to the start of its write. The rest of the promised 5 s is left for writing a large level.
constexpr int autosaveMilliseconds = 1500;

/// Returns why it failed, or nothing.
QString tryWriting(RecoveryCopy& copy, const Scene& scene, const RecoveryCopy::Origin& origin) {
    return Worker::faultOf([&] { copy.write(scene, origin); });
}

}  // namespace

Autosave::Autosave(const Document& document, const FileWatch& file)
    : document_(document), file_(file), copy_(std::make_shared<RecoveryCopy>()), worker_(std::make_unique<Worker>()) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::store);
    connect(&document, &Document::sceneChanged, this, &Autosave::schedule);
    connect(&document, &Document::previewEnded, this, &Autosave::schedule);
    const auto followFile = [this] {
        if (hasUnsavedWork()) {
            schedule();
        } else {
            timer_.start(0);
        }
    };
    connect(&document, &Document::fileStateChanged, this, followFile);
    connect(&file, &FileWatch::stateChanged, this, followFile);
}

Autosave::~Autosave() {
    worker_.reset();
    copy_->remove();
}

void Autosave::adopt(std::shared_ptr<RecoveryCopy> copy) {
    worker_ = std::make_unique<Worker>();
    std::exchange(copy_, std::move(copy))->remove();
}

bool Autosave::hasUnsavedWork() const {
    return document_.isModified() || document_.isPreviewing() || file_.isChanged();
}

void Autosave::schedule() {
    // Further changes must not put the write off, or steady work would never be stored.
    if (!timer_.isActive()) {
        timer_.start(autosaveMilliseconds);
    }
}

void Autosave::store() {
    const auto report = [this](const QString& failure) {
        if (std::exchange(failure_, failure) != failure) {
            Q_EMIT failureChanged();
        }
        if (!failure.isEmpty()) {
            schedule();
        }
    };
    if (!hasUnsavedWork()) {
        worker_->start([copy = copy_](const Worker::Link&) { copy->remove(); });
        report({});
        return;
    }
    // A long wall that is still being drawn is work too, but a gesture may pass through scenes that no file can hold.
    worker_->start(
        [copy = copy_, shown = document_.scene(), committed = document_.committedScene(),
         origin = RecoveryCopy::Origin{document_.path(), document_.displayName(), file_.fingerprint()}](
            const std::stop_token&) {
            return tryWriting(*copy, shown, origin).isEmpty() ? QString() : tryWriting(*copy, committed, origin);
        },
        report);
}

}  // namespace carom
