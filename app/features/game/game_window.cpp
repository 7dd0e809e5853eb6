#include "app/features/game/game_window.h"

#include <utility>

#include <QCryptographicHash>
#include <QFileInfo>
#include <QIcon>
#include <QScreen>

namespace carom {
namespace {

QString bestSettingOf(const GameFiles& game) {
    return "stage/best/" + QCryptographicHash::hash(game.levels.at(0).path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

}  // namespace

GameWindow::GameWindow(GameFiles game) : StageView(bestSettingOf(game)), game_(std::move(game)) {
    setWindowIcon(QIcon(":/icons/carom.svg"));
    setMinimumSize(320, 320);
    resize(screen()->availableSize() * 0.85);
    connect(this, &StageView::nextLevelWanted, this, [this] { goTo(game_.levels[level_].next.value_or(0), true); });
    connect(this, &StageView::firstLevelWanted, this, [this] { goTo(0, false); });
    connect(this, &StageView::leaveWanted, this, &QWidget::close);
    connect(this, &StageView::escaped, this, [this] {
        setWindowState(windowState() & ~Qt::WindowFullScreen);
        pause();
    });
    goTo(0, false);
}

void GameWindow::goTo(std::size_t level, bool roundGoesOn) {
    level_ = level;
    const GameLevel& now = game_.levels.at(level);
    const QString title = QString::fromStdString(now.scene.game.title);
    // Qt takes "[*]" for the place of a mark, unless it is doubled.
    setWindowTitle(QString(title.isEmpty() ? QFileInfo(now.path).completeBaseName() : title).replace("[*]", "[*][*]"));
    roundGoesOn ? stageFor(now.path).playNext(now.scene) : stageFor(now.path).play(now.scene);
}

}  // namespace carom
