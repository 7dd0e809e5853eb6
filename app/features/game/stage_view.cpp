#include "app/features/game/stage_view.h"

#include <algorithm>
#include <utility>

#include <QFileDialog>
#include <QKeyEvent>
#include <QPainter>
#include <QSettings>

#include "app/base/saving.h"
#include "app/document/image_path.h"
#include "app/document/next_level.h"
#include "app/widgets/messages.h"

namespace carom {
namespace {

constexpr auto muteSetting = "stage/muted";
constexpr int stageFrameMilliseconds = 16;

static_assert(static_cast<int>(GameKeys::Use::NextLevel) == static_cast<int>(stage::Key::Confirm));

stage::Host desktopHost(const GameKeys& keys) {
    stage::Host host;
    host.prefersReducedMotion = QSettings().value(StageView::calmSetting).toBool();
    host.canFillScreen = host.canLeave = host.offersRecordedGame = true;
    for (const GameKeys::Use use : GameKeys::uses) {
        host.keyNames.at(static_cast<std::size_t>(use)) =
            (use == GameKeys::Use::Launch ? keys.namesOf(use) : keys.nameOf(use)).toStdString();
    }
    host.keyNames.at(static_cast<std::size_t>(stage::Key::Pause)) = StageView::tr("Space").toStdString();
    host.keyNames.at(static_cast<std::size_t>(stage::Key::Mute)) = keys.useOfKey(Qt::Key_M) ? "" : "M";
    host.keyNames.at(static_cast<std::size_t>(stage::Key::FullScreen)) = "F11";
    return host;
}

stage::Preferences rememberedPreferences(const QString& bestSetting) {
    const QSettings settings;
    const bool hasBest = !bestSetting.isEmpty() && settings.contains(bestSetting);
    return {settings.value(muteSetting).toBool(),
            hasBest ? std::optional(settings.value(bestSetting).toDouble()) : std::nullopt};
}

/// All other shortcuts of a window would act on what the stage hides.
bool isShortcutInGame(const QKeyEvent& event) {
    return event.key() == Qt::Key_F6 ||
           (event.modifiers() == Qt::ControlModifier &&
            (event.key() == Qt::Key_S || event.key() == Qt::Key_W || event.key() == Qt::Key_Q));
}

}  // namespace

StageView::StageView(QString bestSetting, QWidget* parent)
    : QWidget(parent),
      bestSetting_(std::move(bestSetting)),
      stage_(desktopHost(keys_), rememberedPreferences(bestSetting_)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setAccessibleName(tr("Game"));
    stageFor({});
}

stage::Stage& StageView::stageFor(const QString& scenePath) {
    scenePath_ = scenePath;
    painter_.emplace(DisplayPainter::picturesBeside(scenePath));
    QMetaObject::invokeMethod(this, &StageView::follow, Qt::QueuedConnection);
    return stage_;
}

void StageView::pause() {
    heldKeys_.clear();
    stage_.pause();
    follow();
}

void StageView::advance(double seconds) {
    stage_.advance(seconds);
    follow();
}

void StageView::follow() {
    if (!stage_.isAnimated() || !hasClock_ || !isVisible()) {
        clock_.stop();
    } else if (!clock_.isActive()) {
        clock_.start(stageFrameMilliseconds, Qt::PreciseTimer, this);
        sinceFrame_.start();
    }
    for (const look::SoundCue& cue : stage_.takeSounds()) {
        speaker_.play(cue, scenePath_);
    }
    setAccessibleDescription(QString::fromStdString(stage_.summary()));
    update();
    for (const stage::Request request : stage_.takeRequests()) {
        answer(request);
    }
}

void StageView::answer(stage::Request request) {
    switch (request) {
        case stage::Request::NextLevel:
            Q_EMIT nextLevelWanted();
            break;
        case stage::Request::FirstLevel:
            Q_EMIT firstLevelWanted();
            break;
        case stage::Request::SaveRecording:
            saveRecording();
            break;
        case stage::Request::FullScreen:
            window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
            break;
        case stage::Request::Leave:
            Q_EMIT leaveWanted();
            break;
        case stage::Request::KeepPreferences: {
            const stage::Preferences& preferences = stage_.preferences();
            QSettings settings;
            settings.setValue(muteSetting, preferences.isMuted);
            if (preferences.best && !bestSetting_.isEmpty()) {
                settings.setValue(bestSetting_, *preferences.best);
            }
            if (preferences.isMuted) {
                speaker_.stop();
            }
        }
    }
}

void StageView::saveRecording() {
    const QFileInfo level(scenePath_);
    const bool hasFolder = !scenePath_.isEmpty() && level.isNativePath();
    QFileDialog dialog(this, tr("Save Recording"), hasFolder ? level.absolutePath() : QDir::homePath(),
                       tr("Carom scenes (*.carom)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("carom");
    dialog.selectFile((scenePath_.isEmpty() ? "game" : level.completeBaseName()) + "-recording.carom");
    const QString path =
        dialog.exec() == QDialog::Accepted ? withEnding(*this, dialog.selectedFiles().constFirst(), {"carom"}) : "";
    if (path.isEmpty()) {
        return;
    }
    Scene scene = withRelativeImagePath(stage_.recording(), scenePath_, path);
    scene.game.next = movedNextLevel(scene.game.next, scenePath_, path);
    try {
        saveScene(scene, path.toStdU16String());
    } catch (const FileError& error) {
        showMessage(*window(), QMessageBox::Critical,
                    tr("The recording was not saved.") + "\n\n" + QString::fromUtf8(error.what()));
    }
}

bool StageView::event(QEvent* event) {
    switch (event->type()) {
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress:
        case QEvent::KeyRelease:
            event->setAccepted(takeKey(*static_cast<QKeyEvent*>(event)));
            return true;
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
        case QEvent::MouseButtonRelease:
        case QEvent::MouseMove:
            takeMouse(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::TouchBegin:
        case QEvent::TouchUpdate:
        case QEvent::TouchEnd:
            takeTouch(*static_cast<QTouchEvent*>(event));
            return true;
        case QEvent::TouchCancel:
        case QEvent::FocusOut:
        case QEvent::Hide:
            pause();
            break;
        case QEvent::Resize:
            stage_.resize({static_cast<double>(width()), static_cast<double>(height())});
            break;
        default:
            break;
    }
    return QWidget::event(event);
}

std::optional<stage::Key> StageView::stageKeyOf(int key) const {
    if (const std::optional<GameKeys::Use> use = keys_.useOfKey(key)) {
        return static_cast<stage::Key>(*use);
    }
    switch (key) {
        case Qt::Key_Space:
        case Qt::Key_P:
            return stage::Key::Pause;
        case Qt::Key_M:
            return stage::Key::Mute;
        case Qt::Key_F:
        case Qt::Key_F11:
            return stage::Key::FullScreen;
        default:
            return std::nullopt;
    }
}

bool StageView::takeKey(QKeyEvent& event) {
    if (event.type() == QEvent::ShortcutOverride) {
        return !isShortcutInGame(event);
    }
    const bool down = event.type() == QEvent::KeyPress;
    const bool isCommand = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (event.isAutoRepeat() || (down && isCommand)) {
        return true;
    }
    if (const std::optional<stage::Key> key = stageKeyOf(event.key())) {
        if (down) {
            heldKeys_[event.key()] = *key;
        } else {
            heldKeys_.erase(event.key());
        }
        stage_.setKey(*key, std::ranges::any_of(heldKeys_, [&](const auto& held) { return held.second == *key; }));
    } else if (down && event.key() == Qt::Key_Escape && !stage_.dropPutt()) {
        Q_EMIT escaped();
    }
    follow();
    return true;
}

void StageView::takeMouse(const QMouseEvent& event) {
    using Phase = stage::Pointer::Phase;
    const Phase phase = event.type() == QEvent::MouseMove            ? Phase::Move
                        : event.type() == QEvent::MouseButtonRelease ? Phase::Up
                                                                     : Phase::Down;
    if (phase == Phase::Move || event.button() == Qt::LeftButton || event.button() == Qt::RightButton) {
        stage_.point({.phase = phase,
                      .position = {event.position().x(), event.position().y()},
                      .isSecondary = event.button() == Qt::RightButton});
    }
    // A mouse moves far more often than there are frames.
    if (phase != Phase::Move || !clock_.isActive()) {
        follow();
    }
}

void StageView::takeTouch(const QTouchEvent& event) {
    using Phase = stage::Pointer::Phase;
    for (const QEventPoint& point : event.points()) {
        const Phase phase = point.state() == QEventPoint::Pressed    ? Phase::Down
                            : point.state() == QEventPoint::Released ? Phase::Up
                                                                     : Phase::Move;
        stage_.point({phase, {point.position().x(), point.position().y()}, point.id(), true});
    }
    follow();
}

void StageView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter_->paint(painter, stage_.draw());
}

void StageView::timerEvent(QTimerEvent* /*event*/) {
    const double seconds = static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9;
    sinceFrame_.start();
    advance(hasClock_ ? seconds : 0);
}

}  // namespace carom

#include "moc_stage_view.cpp"
