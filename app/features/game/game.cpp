#include "app/features/game/game.h"

#include <utility>

#include <QDir>
#include <QScopedValueRollback>

#include "app/document/next_level.h"
#include "app/features/game/stage_cover.h"
#include "app/shell/shell.h"
#include "app/widgets/messages.h"
#include "core/scene/recorded_game.h"

namespace carom {

Game::Game(Shell& shell, QObject* parent) : QObject(parent), shell_(shell), kept_(shell.document.scene()) {
    connect(&shell.document, &Document::sceneChanged, this, &Game::followEdit);
    connect(&shell.document, &Document::sceneReset, this, &Game::followReset);
}

Scene Game::level() const {
    Scene scene = shell_.document.scene();
    scene.inputs = shell_.playback.inputs();
    return scene;
}

stage::Stage& Game::openStage() {
    firstLevel_.reset();
    if (!view_) {
        // Also enters a value that is still being typed.
        shell_.canvas.setFocus();
        shell_.toolbox.finishGesture();
        if (shell_.playback.shot()) {
            shell_.playback.setShot({});
        }
        shell_.playback.pause();
        view_ = new StageCover(shell_.window);
        connect(view_, &StageView::nextLevelWanted, this, &Game::goToNextLevel);
        connect(view_, &StageView::firstLevelWanted, this, &Game::goToFirstLevel);
        connect(view_, &StageView::leaveWanted, this, &Game::leave);
        connect(view_, &StageView::escaped, this, &Game::leave);
        Q_EMIT onChanged(true);
    }
    return view_->stageFor(shell_.document.home());
}

void Game::closeStage() {
    if (StageCover* view = std::exchange(view_, nullptr)) {
        view->disconnect(this);
        view->lift();
        shell_.canvas.setFocus();
    }
}

void Game::start() {
    leave();
    openStage().play(level());
}

void Game::takeOver() {
    leave();
    stage::Stage& opened = openStage();
    opened.takeOver(level(), shell_.playback.time());
}

void Game::watch() {
    leave();
    openStage().replay(level());
}

void Game::leave() {
    if (!view_) {
        return;
    }
    view_->pause();
    const std::optional<stage::PlayedGame> played = view_->stage().lastPlayed();
    const double time = played ? played->time : view_->stage().simulation().time();
    closeStage();
    if (played) {
        setTake(played->recording);
    }
    shell_.playback.setLoop({});
    shell_.playback.rewind();
    if (time > 0) {
        shell_.playback.seek(time);
    }
    Q_EMIT onChanged(false);
}

bool Game::openLevel(const QString& path) {
    const QScopedValueRollback changing(isChangingLevel_, true);
    const bool isOpen = path.startsWith(":/examples/") ? shell_.files.openExample(QFileInfo(path).completeBaseName())
                                                       : shell_.files.open(path);
    return isOpen && view_ != nullptr;
}

void Game::goToNextLevel() {
    const QString here = shell_.document.home();
    const std::string next = shell_.document.scene().game.next;
    const QString path = nextLevelPath(next, here);
    if (!QFileInfo(path).isFile()) {
        const QString cause =
            path.isEmpty() ? tr("“%1” is looked for beside this level's file. Save the level first.")
                                 .arg(QString::fromStdString(next))
                           : tr("There is no file “%1”. Choose another under Next level in the scene's properties.")
                                 .arg(QDir::toNativeSeparators(path));
        showMessage(shell_.window, QMessageBox::Warning, tr("The next level could not be opened.") + "\n\n" + cause);
    } else if (openLevel(path)) {
        firstLevel_ = firstLevel_.value_or(here);
        view_->stageFor(shell_.document.home()).playNext(level());
    }
}

void Game::goToFirstLevel() {
    // One that never had a file is gone, so the round starts again here.
    if (const QString first = firstLevel_.value_or(QString()); first.isEmpty() || openLevel(first)) {
        openStage().play(level());
    }
}

const stage::LevelParts& Game::parts() const {
    return parts_ ? *parts_ : parts_.emplace(stage::LevelParts::of(shell_.document.scene()));
}

void Game::adopt(const std::vector<Input>& inputs) {
    leave();
    Scene take = shell_.document.scene();
    setRecordedGame(take, inputs);
    std::optional<Scene> own = isAdopted_ ? setAside_ : take_;
    if (own) {
        shell_.notify(tr("Your own game is set aside. Discard this one to have it back."));
    }
    setTake(std::move(take), true);
    setAside_ = std::move(own);
    shell_.playback.setLoop({});
    shell_.playback.setShot({});
}

void Game::keep() {
    leave();
    if (!take_) {
        return;
    }
    Scene scene = shell_.document.committedScene();
    kept_ = *take_;
    setRecordedGame(scene, kept_.inputs);
    std::erase_if(scene.inputs, [&](const Input& input) {
        return (kept_.find(input.ball) && !scene.find(input.ball)) ||
               (kept_.find(input.launcher) && !scene.find(input.launcher));
    });
    shell_.document.apply(tr("Keep Recorded Game"), scene);
    discard();
}

void Game::discard() {
    leave();
    if (setAside_) {
        shell_.notify(tr("Your own game is back."));
    }
    setTake(setAside_);
}

void Game::clear() {
    leave();
    setTake({});
    Scene scene = shell_.document.committedScene();
    setRecordedGame(scene, {});
    shell_.document.apply(tr("Clear Recorded Game"), scene);
}

void Game::setTake(std::optional<Scene> take, bool isAdopted) {
    isAdopted_ = isAdopted;
    setAside_.reset();
    take_ = std::move(take);
    shell_.playback.setTake(take_ ? std::optional(take_->inputs) : std::nullopt);
    noticeOutdating();
    Q_EMIT takeChanged();
}

void Game::noticeOutdating() {
    outdated_ = !shell_.playback.inputs().empty() && !isSameButForGame(shell_.document.scene(), take_ ? *take_ : kept_);
}

void Game::followEdit() {
    parts_.reset();
    noticeOutdating();
    if (view_ && !isChangingLevel_ && !isSameButForGame(shell_.document.scene(), view_->stage().recording())) {
        leave();
    }
}

void Game::followReset() {
    parts_.reset();
    kept_ = shell_.document.scene();
    setTake({});
    if (view_ && !isChangingLevel_) {
        closeStage();
        Q_EMIT onChanged(false);
    }
}

}  // namespace carom

#include "moc_game.cpp"
