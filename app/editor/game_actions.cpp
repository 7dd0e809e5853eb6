#include "app/editor/game_actions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QStatusBar>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/editor/actions.h"
#include "app/editor/canvas_card.h"
#include "app/editor/editor_parts.h"
#include "app/game/game.h"
#include "app/game/game_input.h"
#include "app/game/scoreboard.h"
#include "app/playback/live_path.h"
#include "app/playback/playback.h"
#include "app/tools/toolbox.h"

namespace carom {
namespace {

constexpr Qt::Key gameKey = Qt::Key_F6;

}  // namespace

GameActions::GameActions(const EditorParts& parts, QObject* parent)
    : QObject(parent), game_(new Game(parts.document, parts.playback, &parts.window)) {
    // The window's child, to be found from it, but it must go before the playback that it reads.
    connect(this, &QObject::destroyed, [game = game_] { delete game; });
    addCommands(parts);
    connectCanvas(parts);
}

void GameActions::addCommands(const EditorParts& parts) {
    const auto prepare = [canvas = &parts.canvas, toolbox = &parts.toolbox] {
        // Also enters a value that is still being typed.
        canvas->setFocus();
        toolbox->finishGesture();
    };
    QAction* play = addCommand(parts.playMenu, "game", tr("Play a G&ame"), {gameKey}, this, [this, prepare](bool on) {
        prepare();
        on ? game_->start() : game_->leave();
    });
    play->setCheckable(true);
    play->setIconVisibleInMenu(false);
    connect(game_, &Game::onChanged, play, &QAction::setChecked);
    addButton(parts.playBar, play);

    addCommand(parts.playMenu, "game-take-over", tr("&Take Over from Here"), {Qt::SHIFT | gameKey}, this,
               [this, prepare, playback = &parts.playback, bar = parts.window.statusBar()] {
                   prepare();
                   if (!playback->editTimes().empty()) {
                       bar->showMessage(tr("The game goes on in the edited level, as it runs from its start"),
                                        noticeMilliseconds);
                   }
                   game_->takeOver();
               });

    addTakeCommands(parts);
    QAction* clear = addCommand(parts.playMenu, "game-clear", tr("Clear Recorded Ga&me"), {}, game_, &Game::clear);
    const auto enableClear = [clear, document = &parts.document] {
        clear->setEnabled(!document->scene().inputs.empty());
    };
    connect(&parts.document, &Document::sceneChanged, this, enableClear);
    connect(&parts.document, &Document::sceneReset, this, enableClear);
    parts.playMenu.addSeparator();
}

void GameActions::addTakeCommands(const EditorParts& parts) {
    QAction* keep =
        addCommand(parts.playMenu, "game-keep", tr("&Keep Recorded Game"), {Qt::CTRL | gameKey}, game_, &Game::keep);
    QAction* discard =
        addCommand(parts.playMenu, "game-discard", tr("&Discard Played Game"), {}, game_, &Game::discard);

    auto* card = new CanvasCard(parts.canvas, Qt::AlignTop | Qt::AlignRight, 0);
    card->setObjectName("take-card");
    auto* row = new QHBoxLayout(card);
    row->addWidget(new QLabel(tr("Keep this game in the level?")));
    for (const auto& [action, text] : {std::pair(keep, tr("Keep")), std::pair(discard, tr("Discard"))}) {
        auto* button = new QPushButton(text);
        button->setObjectName(action->objectName() + "-button");
        button->setToolTip(nameWithKeys(*action));
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
    }
    const auto offer = [this, keep, discard, card, playback = &parts.playback] {
        keep->setEnabled(game_->hasTake());
        discard->setEnabled(game_->hasTake());
        // A loaded shot plays in place of any game, and has a card of its own.
        card->setVisible(game_->hasTake() && !game_->isOn() && !playback->shot());
    };
    connect(game_, &Game::takeChanged, this, offer);
    connect(&parts.playback, &Playback::shotChanged, this, offer);
    offer();
}

void GameActions::connectCanvas(const EditorParts& parts) {
    new GameInput(*game_, parts.playback, parts.canvas, this);
    auto board = std::make_unique<Scoreboard>(*game_, QKeySequence(gameKey).toString(QKeySequence::NativeText));
    const auto outdate = [board = board.get()] { board->outdate(); };
    connect(&parts.document, &Document::sceneChanged, this, outdate);
    connect(&parts.document, &Document::sceneReset, this, outdate);
    parts.canvas.addLayer(std::move(board));

    connect(game_, &Game::onChanged, parts.window.findChild<LivePath*>(), &LivePath::setSuspended);
    const auto showHint = [this, toolbox = &parts.toolbox, label = parts.window.findChild<QLabel*>("status-hint")] {
        label->setText(game_->isOn() ? tr("Your keys and putts are being recorded. Esc goes back to editing.")
                                     : toolbox->hint());
    };
    connect(game_, &Game::onChanged, this, showHint);
    connect(&parts.toolbox, &Toolbox::hintChanged, this, showHint);
    for (const QAction* tool : parts.toolbox.toolActions()) {
        connect(tool, &QAction::triggered, game_, &Game::leave);
    }
}

}  // namespace carom
