#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>

#include "app/document/next_level.h"
#include "app/features/game/game.h"
#include "app/features/game/game_input.h"
#include "app/features/game/keys_dialog.h"
#include "app/features/game/referee.h"
#include "app/features/game/scoreboard.h"
#include "app/shell/shell.h"
#include "app/widgets/messages.h"
#include "app/widgets/panel_parts.h"

namespace carom {

/// The game mode: its commands, its hold on the canvas, and the scoreboard.
class GameActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::GameActions)

public:
    explicit GameActions(Shell& shell);

private:
    void addCommands(Shell& shell);
    void addTakeCommands(Shell& shell);
    void addKeyedCommands(Shell& shell);
    void goToNextLevel(Shell& shell);
    void connectCanvas(Shell& shell);

    Game* game_;
    QAction* restart_ = nullptr;
    QAction* next_ = nullptr;
    /// The user has gone on editing since the last game, and is asked about it no more.
    bool hasMovedOn_ = false;
};

namespace {

constexpr Qt::Key gameKey = Qt::Key_F6;

}  // namespace

GameActions::GameActions(Shell& shell) : QObject(&shell), game_(new Game(shell.document, shell.playback, this)) {
    addCommands(shell);
    connectCanvas(shell);
}

void GameActions::addCommands(Shell& shell) {
    const Section playMenu = shell.menu(Menu::Play, 100);
    const auto prepare = [canvas = &shell.canvas, toolbox = &shell.toolbox] {
        // Also enters a value that is still being typed.
        canvas->setFocus();
        toolbox->finishGesture();
    };
    QAction* play = addCommand(playMenu, "game", tr("Play a G&ame"), {gameKey}, this, [this, prepare](bool on) {
        prepare();
        on ? game_->start() : game_->leave();
    });
    connect(game_, &Game::onChanged, play, &QAction::setChecked);
    addButton(shell.bar(Bar::Play, 100), asSwitch(play));

    addCommand(playMenu, "game-take-over", tr("&Take Over from Here"), {Qt::SHIFT | gameKey}, this,
               [this, prepare, playback = &shell.playback, &shell] {
                   prepare();
                   if (!playback->editTimes().empty()) {
                       shell.notify(tr("The game goes on in the edited level, as it runs from its start"));
                   }
                   game_->takeOver();
               });

    addKeyedCommands(shell);
    addTakeCommands(shell);
    QAction* clear = addCommand(playMenu, "game-clear", tr("Clear Recorded Ga&me"), {}, game_, &Game::clear);
    const auto enableClear = [clear, document = &shell.document] {
        clear->setEnabled(!document->scene().inputs.empty());
    };
    connect(&shell.document, &Document::sceneChanged, this, enableClear);
    connect(&shell.document, &Document::sceneReset, this, enableClear);
    playMenu.addSeparator();
}

// Their keys work only in a game, so they are no shortcuts of the window.
void GameActions::addKeyedCommands(Shell& shell) {
    const Section playMenu = shell.menu(Menu::Play, 100);
    restart_ = addCommand(playMenu, "game-restart", {}, {}, game_, [this, canvas = &shell.canvas] {
        canvas->setFocus();
        game_->start();
    });
    next_ = addCommand(playMenu, "game-next", {}, {}, this, [this, &shell] { goToNextLevel(shell); });
    addCommand(playMenu, "game-keys", tr("Game Keys..."), {}, this, [this, &shell] {
        shell.playback.pauseIfPlaying();
        auto* dialog = new GameKeysDialog(shell.window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, game_, &Game::readKeys);
        dialog->open();
    });
    const auto name = [this, canvas = &shell.canvas] {
        restart_->setText(tr("Restart Game") + '\t' + game_->keys().nameOf(GameKeys::Use::Restart));
        next_->setText(tr("Next Level") + '\t' + game_->keys().nameOf(GameKeys::Use::NextLevel));
        canvas->viewport()->update();
    };
    const auto enable = [this, &shell] {
        restart_->setEnabled(game_->isOn());
        next_->setEnabled(shell.playback.frame().game.outcome == Outcome::Won &&
                          !shell.document.scene().game.next.empty());
    };
    connect(game_, &Game::displayChanged, this, name);
    connect(game_, &Game::onChanged, this, enable);
    connect(&shell.playback, &Playback::frameChanged, this, enable);
    name();
    enable();
}

void GameActions::goToNextLevel(Shell& shell) {
    const std::string next = shell.document.scene().game.next;
    const QString path = nextLevelPath(next, shell.document.home());
    const QFileInfo file(path);
    if (!file.isFile()) {
        const QString cause =
            path.isEmpty() ? tr("“%1” is looked for beside this level's file. Save the level first.")
                                 .arg(QString::fromStdString(next))
                           : tr("There is no file “%1”. Choose another under Next level in the scene's properties.")
                                 .arg(QDir::toNativeSeparators(path));
        showMessage(shell.window, QMessageBox::Warning, tr("The next level could not be opened.") + "\n\n" + cause);
        return;
    }
    const Game::Round round = game_->roundSoFar();
    if (path.startsWith(":/examples/") ? shell.files.openExample(file.completeBaseName()) : shell.files.open(path)) {
        game_->startNextLevel(round);
        // The file may have opened with warnings.
        if (QApplication::activeModalWidget()) {
            shell.playback.pause();
        }
    }
}

void GameActions::addTakeCommands(Shell& shell) {
    const Section playMenu = shell.menu(Menu::Play, 100);
    QAction* keep =
        addCommand(playMenu, "game-keep", tr("&Keep Recorded Game"), {Qt::CTRL | gameKey}, game_, &Game::keep);
    QAction* discard = addCommand(playMenu, "game-discard", tr("Discard Pla&yed Game"), {}, game_, &Game::discard);

    auto* card = new CanvasCard(shell.canvas, Qt::AlignTop | Qt::AlignRight, 0);
    card->setObjectName("take-card");
    // Narrow, to fit beside the level.
    fillPanel(card, {8, 6, 8, 6}, 4,
              {new QLabel(tr("Keep this game in the level?")),
               makeRow({buttonFor(keep, tr("Keep")), buttonFor(discard, tr("Discard"))})});
    const auto offer = [this, keep, discard, card, playback = &shell.playback] {
        keep->setEnabled(game_->hasTake());
        discard->setEnabled(game_->hasTake());
        // A loaded shot plays in place of any game, and has a card of its own.
        card->setVisible(game_->hasTake() && !game_->isOn() && !playback->shot() && !hasMovedOn_);
    };
    connect(game_, &Game::onChanged, this, [this] { hasMovedOn_ = false; });
    connect(&shell.document, &Document::sceneChanged, this, [this, offer] {
        hasMovedOn_ = true;
        offer();
    });
    connect(game_, &Game::takeChanged, this, offer);
    connect(&shell.playback, &Playback::shotChanged, this, offer);
    offer();
}

void GameActions::connectCanvas(Shell& shell) {
    const auto command = [this](GameKeys::Use use) { (use == GameKeys::Use::Restart ? restart_ : next_)->trigger(); };
    new GameInput(*game_, shell.playback, shell.canvas, command, this);
    new Referee(*game_, shell.playback, this);
    shell.canvas.addLayer(
        std::make_unique<Scoreboard>(*game_, QKeySequence(gameKey).toString(QKeySequence::NativeText)));

    connect(game_, &Game::onChanged, this, [&shell](bool on) {
        shell.setModeHint(on ? tr("Your keys and putts are being recorded. Esc goes back to editing.") : QString());
        if (!on && shell.playback.time() > 0) {
            shell.notify(tr("The run is paused where the game ended. Home goes back to the start."));
        }
    });
    for (const QAction* tool : shell.toolbox.toolActions()) {
        connect(tool, &QAction::triggered, game_, &Game::leave);
    }
}

void addGameFeature(Shell& shell) {
    new GameActions(shell);
}

}  // namespace carom
