#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

#include "app/features/game/game.h"
#include "app/features/game/keys_dialog.h"
#include "app/features/game/run_caption.h"
#include "app/features/game/stage_view.h"
#include "app/shell/shell.h"
#include "app/widgets/panel_parts.h"

namespace carom {

/// The game's commands, and what the canvas says of it.
class GameActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::GameActions)

public:
    explicit GameActions(Shell& shell);

private:
    void addCommands(Shell& shell);
    void addTakeCommands(Shell& shell);
    void connectCanvas(Shell& shell);

    Game* game_;
    /// The user has gone on editing since the last game, and is asked about it no more.
    bool hasMovedOn_ = false;
};

namespace {

constexpr Qt::Key gameKey = Qt::Key_F6;
constexpr QKeyCombination watchGameKeys = Qt::CTRL | Qt::SHIFT | gameKey;

}  // namespace

GameActions::GameActions(Shell& shell) : QObject(&shell), game_(new Game(shell, this)) {
    addCommands(shell);
    connectCanvas(shell);
}

void GameActions::addCommands(Shell& shell) {
    const Section playMenu = shell.menu(Menu::Play, 100);
    QAction* play = addCommand(playMenu, "game", tr("Play a G&ame"), {gameKey}, this,
                               [this](bool on) { on ? game_->start() : game_->leave(); });
    connect(game_, &Game::onChanged, play, &QAction::setChecked);
    addButton(shell.bar(Bar::Play, 100), asSwitch(play));
    addCommand(playMenu, "game-take-over", tr("&Take Over from Here"), {Qt::SHIFT | gameKey}, game_, &Game::takeOver);
    QAction* watch =
        addCommand(playMenu, "game-watch", tr("Watch Recorded Game"), {watchGameKeys}, game_, &Game::watch);

    addCommand(playMenu, "game-keys", tr("Game Keys..."), {}, this, [&shell] {
        auto* dialog = new GameKeysDialog(shell.window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    QAction* calm = addCommand(playMenu, "game-calm", tr("Reduce Motion in Games"), {}, this,
                               [](bool on) { QSettings().setValue(StageView::calmSetting, on); });
    asSwitch(calm, QSettings().value(StageView::calmSetting).toBool());

    addTakeCommands(shell);
    QAction* clear = addCommand(playMenu, "game-clear", tr("Clear Recorded Ga&me"), {}, game_, &Game::clear);
    const auto enable = [this, clear, watch, document = &shell.document] {
        clear->setEnabled(!document->scene().inputs.empty());
        watch->setEnabled(clear->isEnabled() || game_->hasTake());
    };
    connect(&shell.document, &Document::sceneChanged, this, enable);
    connect(game_, &Game::takeChanged, this, enable);
    playMenu.addSeparator();
}

void GameActions::addTakeCommands(Shell& shell) {
    const Section playMenu = shell.menu(Menu::Play, 100);
    QAction* keep =
        addCommand(playMenu, "game-keep", tr("&Keep Recorded Game"), {Qt::CTRL | gameKey}, game_, &Game::keep);
    QAction* discard = addCommand(playMenu, "game-discard", tr("Discard Pla&yed Game"), {}, game_, &Game::discard);

    auto* card = new CanvasCard(shell.canvas, Qt::AlignTop | Qt::AlignRight, 0);
    card->setObjectName("take-card");
    // Narrow, to fit beside the level.
    auto* question = new QLabel;
    fillPanel(card, {8, 6, 8, 6}, 4,
              {question, makeRow({buttonFor(keep, tr("Keep")), buttonFor(discard, tr("Discard"))})});
    const auto offer = [this, keep, discard, card, question, playback = &shell.playback] {
        question->setText(game_->isAdopted() ? tr("Keep Carom's game in the level?")
                                             : tr("Keep your game in the level?"));
        keep->setEnabled(game_->hasTake() || game_->isOn());
        discard->setEnabled(game_->hasTake());
        // A loaded shot plays in place of any game, and has a card of its own.
        card->setVisible(game_->hasTake() && !game_->isOn() && !playback->shot() && !hasMovedOn_);
    };
    connect(game_, &Game::onChanged, this, [this, offer](bool on) {
        hasMovedOn_ = hasMovedOn_ && !on;
        offer();
    });
    connect(&shell.document, &Document::sceneChanged, this, [this, offer] {
        hasMovedOn_ = true;
        offer();
    });
    connect(&shell.playback, &Playback::gameOffered, game_, &Game::adopt);
    connect(game_, &Game::takeChanged, this, [this, offer] {
        hasMovedOn_ = false;
        offer();
    });
    connect(&shell.playback, &Playback::shotChanged, this, offer);
    offer();
}

void GameActions::connectCanvas(Shell& shell) {
    shell.canvas.addLayer(std::make_unique<RunCaption>(*game_, QKeySequence(gameKey).toString(QKeySequence::NativeText),
                                                       QKeySequence(watchGameKeys).toString(QKeySequence::NativeText)));
    connect(game_, &Game::onChanged, this, [&shell](bool on) {
        if (on) {
            Q_EMIT shell.gameStarted();
        } else if (shell.playback.time() > 0) {
            shell.notify(tr("The run is paused where the game ended. Home goes back to the start."));
        }
    });
}

void addGameFeature(Shell& shell) {
    new GameActions(shell);
}

}  // namespace carom
