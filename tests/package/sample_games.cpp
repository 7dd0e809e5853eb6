#include <cstdio>
#include <stdexcept>
#include <string_view>

#include <carom/game.h>

namespace {

using carom::play::Game;
using carom::play::Level;

Game exampleGame(const std::string& name) {
    return Game(Level::load(CAROM_SOURCE_DIR "/resources/examples/" + name));
}

void require(bool holds, const char* what) {
    if (!holds) {
        throw std::runtime_error(std::string("the script no longer ") + what);
    }
}

/// The moves of love/main.lua. A copy stands in for the saved bytes.
void playBreakout() {
    Game game = exampleGame("breakout.carom");
    Game saved = game;
    Game::NewWall net;
    net.points = {{0, 602}, {520, 602}};
    net.thickness = 4;
    net.hits = 1;
    for (int frame = 1; frame <= 400; ++frame) {
        if (frame == 150) {
            saved = game;
        } else if (frame == 170) {
            game = saved;
        } else if (frame == 110) {
            require(game.score() >= 10, "earns a net");
            game.addWall(net);
            game.setCounter("score", game.score() - 10);
        }
        game.setControl(Game::Control::Right, frame <= 20);
        game.setControl(Game::Control::Launch, frame == 30);
        game.advance(1.0 / 50);
        if (frame % 50 == 0) {
            std::printf("Score %.0f", game.score());
            for (const carom::play::Ball& ball : game.balls()) {
                std::printf(" %.17g %.17g", ball.position.x, ball.position.y);
            }
            std::puts("");
        }
    }
    require(game.isBroken(game.addedWalls().at(0).id), "hits the net");
}

void rollAndPrint(Game& game) {
    for (int frame = 0; frame < 50; ++frame) {
        game.advance(0.1);
    }
    std::printf("putts %.0f outcome %d", game.counter("putts"), static_cast<int>(game.outcome()));
    for (const carom::play::Ball& ball : game.balls()) {
        std::printf(" %.17g %.17g", ball.position.x, ball.position.y);
    }
    std::puts("");
}

/// The moves of play_minigolf.py.
void playMinigolf() {
    Game game = exampleGame("minigolf.carom");
    const carom::play::Id ball = game.balls().at(0).id;
    rollAndPrint(game);
    Game undone = game;
    game.putt(ball, {270, -150});
    rollAndPrint(game);
    rollAndPrint(undone);
    undone.putt(ball, {420, 0});
    rollAndPrint(undone);
    require(undone.outcome() == Game::Outcome::Won, "holes the ball");
    Game next = exampleGame(game.level().next());
    rollAndPrint(next);
}

}  // namespace

/// Prints what a test's script must make the sample "love" or "pygame" print.
int main(int count, char** arguments) {
    try {
        count == 2 && std::string_view(arguments[1]) == "love" ? playBreakout() : playMinigolf();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
