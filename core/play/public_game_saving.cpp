#include "core/play/game_contents.h"
#include "core/scene/limits.h"
#include "core/scene/recorded_game.h"

namespace carom::play {
namespace {

/// Every format starts with this and its number, and ends with the checksum of all before it.
constexpr std::string_view savedGameMark = "CaromSav";
constexpr std::uint32_t savedGameFormat = 1;

/// FNV-1a.
std::uint64_t checksumOf(std::string_view bytes) {
    std::uint64_t sum = 0xcbf29ce484222325U;
    for (const char byte : bytes) {
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return sum;
}

void requireOwn(const char* what, std::uint32_t saved, std::uint32_t own) {
    if (saved != own) {
        throw FileError(std::string("the saved game is of ")
                            .append(what)
                            .append(std::to_string(saved))
                            .append(", and this Carom has ")
                            .append(what)
                            .append(std::to_string(own)));
    }
}

/// What lies between the revision and the checksum.
std::string_view checkedBodyOf(std::string_view bytes) {
    if (!bytes.starts_with(savedGameMark)) {
        throw FileError("these bytes are not a saved game of Carom");
    }
    std::string_view body = takeBytes(bytes, bytes.size() - sizeof(std::uint64_t));
    if (unpack<std::uint64_t>(bytes) != checksumOf(body)) {
        refuseDamagedSave();
    }
    takeBytes(body, savedGameMark.size());
    requireOwn("format ", unpack<std::uint32_t>(body), savedGameFormat);
    requireOwn("engine revision ", unpack<std::uint32_t>(body), engineRevision);
    return body;
}

template <class Result, class... Arguments>
void callAgain(Game& game, Result (Game::*call)(Arguments...), std::string_view& bytes) {
    // Braces take the arguments in order.
    std::apply(call, std::tuple<Game&, std::decay_t<Arguments>...>{game, unpack<std::decay_t<Arguments>>(bytes)...});
}

void repeatCall(Game& game, Journal::Call call, std::string_view& bytes) {
    switch (call) {
        case Journal::Call::SetControl:
            return callAgain(game, &Game::setControl, bytes);
        case Journal::Call::Putt:
            return callAgain(game, &Game::putt, bytes);
        case Journal::Call::Aim:
            return callAgain(game, &Game::aim, bytes);
        case Journal::Call::AddBall:
            return callAgain(game, &Game::addBallOnDeck, bytes);
        case Journal::Call::RemoveBall:
            return callAgain(game, &Game::removeBall, bytes);
        case Journal::Call::PlaceBall:
            return callAgain(game, &Game::placeBall, bytes);
        case Journal::Call::AddWall:
            return callAgain(game, &Game::addWall, bytes);
        case Journal::Call::RemoveWall:
            return callAgain(game, &Game::removeWall, bytes);
        case Journal::Call::SetGravity:
            return callAgain(game, &Game::setGravity, bytes);
        case Journal::Call::SetEnabled:
            return callAgain(game, &Game::setEnabled, bytes);
        case Journal::Call::SetControlEnabled:
            return callAgain(game, &Game::setControlEnabled, bytes);
        case Journal::Call::Reset:
            return callAgain(game, &Game::reset, bytes);
        case Journal::Call::Launch:
            return callAgain(game, &Game::launch, bytes);
        case Journal::Call::SetCounter:
            return callAgain(game, &Game::setCounter, bytes);
        case Journal::Call::Win:
            return game.win();
        case Journal::Call::Lose:
            return game.lose();
        default:
            refuseDamagedSave();
    }
}

}  // namespace

std::string Game::save() const {
    if (!state_->journal.isKept()) {
        throw std::invalid_argument("this game cannot be saved, since its journal has been dropped");
    }
    std::string bytes(savedGameMark);
    pack(bytes, savedGameFormat, std::uint32_t{engineRevision}, std::string_view(state_->contents->source),
         state_->playsRecordedGame, state_->keepsImpacts, state_->keepsEvents);
    state_->journal.appendTo(bytes);
    pack(bytes, checksumOf(bytes));
    return bytes;
}

Game Game::restore(std::string_view bytes) {
    std::string_view body = checkedBodyOf(bytes);
    const Level saved = Level::parse(unpack<std::string_view>(body), "the saved game's level");
    Game game(std::make_unique<State>(saved, unpack<bool>(body)));
    State& state = *game.state_;
    state.keepsImpacts = unpack<bool>(body);
    state.keepsEvents = unpack<bool>(body);
    while (!body.empty()) {
        if (const auto call = unpack<Journal::Call>(body); call != Journal::Call::Advance) {
            repeatCall(game, call, body);
            continue;
        }
        const double time = checked("time", unpack<double>(body), game.time(), limits::seconds);
        const bool keptEvents = unpack<bool>(body);
        // Nothing is listed, but a listener for events makes the engine note those of the calls that follow.
        state.change().advanceTo(time, keptEvents ? EventListener([](const RuleEvent&) {}) : EventListener());
        state.journal.noteAdvance(time, keptEvents);
    }
    return game;
}

void Game::dropJournal() {
    state_->journal.drop();
}

}  // namespace carom::play
