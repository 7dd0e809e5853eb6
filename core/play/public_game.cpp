#include <algorithm>
#include <utility>

#include "core/play/game_contents.h"
#include "core/scene/limits.h"
#include "core/scene/rule_references.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::play {
namespace {

using Call = Journal::Call;
using EventKind = Game::Event::Kind;

// The public enums are cast to and from the engine's.
static_assert(static_cast<int>(EventKind::Change) == static_cast<int>(Rule::When::Change));
static_assert(static_cast<std::size_t>(Game::Control::Action) + 1 == controlNames.size());

Impact publicImpact(const carom::Impact& impact) {
    return {impact.time,
            impact.ball,
            impact.other,
            impact.otherIsBall,
            vectorOf(impact.position),
            vectorOf(impact.normal),
            vectorOf(impact.velocityIn),
            vectorOf(impact.velocityOut)};
}

Game::Event publicEvent(const RuleEvent& event) {
    return {event.time, static_cast<EventKind>(event.when), event.ball, event.object, event.word};
}

Game::Event publicEvent(const Firing& firing) {
    return {firing.time, EventKind::Firing, firing.ball, firing.cause.object, firing.cause.word, firing.rule};
}

Game::Event publicEvent(const Removal& removal) {
    return {removal.time, EventKind::Removal, removal.ball};
}

std::shared_ptr<const Scene> scriptOf(Scene scene, bool playsRecording) {
    if (!playsRecording) {
        scene.inputs.clear();
    }
    return std::make_shared<const Scene>(std::move(scene));
}

Action actionOn(const Scene& scene, Action::Kind kind, Id target, const char* whatItTakes) {
    const unsigned kinds = Subjects::of(scene, {target}) & Subjects::of(kind);
    if (kinds == 0 ||
        ((kinds & (Subjects::Groups | Subjects::Rules)) == 0 && !scene.isSimulated(*scene.findObject(target)))) {
        throw std::invalid_argument(std::to_string(target) + " is not the id of " + whatItTakes + " of this level");
    }
    return {kind, {target}};
}

Action::Kind switchingTo(bool enabled) {
    return enabled ? Action::Kind::Enable : Action::Kind::Disable;
}

}  // namespace

double checked(const char* name, double value, double low, double high) {
    if (value >= low && value <= high) {
        return value;
    }
    const auto text = [](double number) { return std::isfinite(number) ? numberText(number) : std::to_string(number); };
    throw std::invalid_argument(std::string(name) + ": " + text(value) + " is outside " + text(low) + " to " +
                                text(high));
}

Vec2 checked(const char* name, Vector vector, double limit) {
    return {checked(name, vector.x, -limit, limit), checked(name, vector.y, -limit, limit)};
}

int checkedDeck(int deck) {
    return static_cast<int>(checked("deck", deck, 0, Decks::count - 1));
}

carom::Control checkedControl(Game::Control control) {
    checked("control", static_cast<int>(control), 0, static_cast<int>(Game::Control::Action));
    return static_cast<carom::Control>(control);
}

void checkCounterName(const Scene& scene, std::string_view name) {
    if ((Subjects::of(scene, {.word = std::string(name)}) & Subjects::Counters) == 0) {
        throw std::invalid_argument(std::string("this level has no counter \"").append(excerpt(name)) + '"');
    }
}

Game::State::State(const Level& level, bool playsRecording)
    : contents(level.contents_),
      playsRecordedGame(playsRecording),
      scene_(scriptOf(contents->scene, playsRecording)),
      simulation_(*scene_) {
    simulation_.begin();
}

Game::Game(std::unique_ptr<State> state) : state_(std::move(state)) {}
Game::Game(const Level& level) : state_(std::make_unique<State>(level, false)) {}
Game::Game(const Game& other) : state_(std::make_unique<State>(*other.state_)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
    *this = Game(other);
    return *this;
}

Game Game::replay(const Level& level) {
    return Game(std::make_unique<State>(level, true));
}

Level Game::level() const {
    return Level(state_->contents);
}

void Game::setControl(Control control, bool down) {
    const Input input{.control = checkedControl(control), .down = down};
    if (std::exchange(state_->keysDown.at(static_cast<std::size_t>(control)), down) != down) {
        state_->act(input, Call::SetControl, control, down);
    }
}

void Game::setKey(Key key, bool down) {
    checked("key", static_cast<int>(key), 0, static_cast<int>(Key::Launch));
    setControl(static_cast<Control>(key), down);
}

bool Game::putt(Id ball, Vector velocity) {
    const Input input{.ball = ball, .velocity = checked("velocity", velocity, limits::speed)};
    const bool takesIt = state_->simulation().takesPutt(ball);
    if (takesIt) {
        state_->act(input, Call::Putt, ball, velocity);
    }
    return takesIt;
}

void Game::aim(Id launcher, double angle) {
    const Launcher* found = state_->scene().launchers.find(launcher);
    if (!found || !found->aim || !state_->scene().isSimulated(*found)) {
        throw std::invalid_argument(std::to_string(launcher) + " is not the id of a launcher that the player aims");
    }
    const Input input{.launcher = launcher, .angle = checked("angle", angle, -limits::degrees, limits::degrees)};
    state_->act(input, Call::Aim, launcher, angle);
}

Id Game::addBall(const NewBall& ball) {
    return addBallOnDeck(ball, 0);
}

Id Game::addBallOnDeck(const NewBall& ball, int deck) {
    carom::Ball added;
    added.position = checked("position", ball.position, limits::coordinate);
    added.velocity = checked("velocity", ball.velocity, limits::speed);
    added.radius = checked("radius", ball.radius, 0, limits::coordinate);
    added.mass = checked("mass", ball.mass, limits::lightestMass, limits::heaviestMass);
    added.surface.bounce = checked("bounce", ball.bounce, 0, limits::bounce);
    added.surface.friction = checked("friction", ball.friction, 0, 1);
    added.deck = checkedDeck(deck);
    if (static_cast<std::int64_t>(state_->simulation().ballCount()) + ballsLeft() >= std::int64_t{limits::balls}) {
        throw std::invalid_argument("addBall: with this one, " + tooManyText("balls", limits::balls));
    }
    state_->journal.note(Call::AddBall, ball, deck);
    return state_->change().addBall(added);
}

bool Game::removeBall(Id ball) {
    const bool wasInPlay = state_->change().removeBall(ball);
    if (wasInPlay) {
        state_->journal.note(Call::RemoveBall, ball);
    }
    return wasInPlay;
}

void Game::setEnabled(Id object, bool enabled) {
    state_->act(actionOn(state_->scene(), switchingTo(enabled), object, "a wall, zone, launcher, rule or group"),
                Call::SetEnabled, object, enabled);
}

void Game::setControlEnabled(Control control, bool enabled) {
    const std::string_view word = controlNames.at(static_cast<std::size_t>(checkedControl(control)));
    const Action action{switchingTo(enabled), {.word = std::string(word)}};
    state_->act(action, Call::SetControlEnabled, control, enabled);
}

void Game::reset(Id object) {
    const Action action = actionOn(state_->scene(), Action::Kind::Reset, object, "an object, rule or group");
    if (object > 0 || hitsTaken(object) > 0) {
        state_->act(action, Call::Reset, object);
    }
    // An added wall joined the scene disabled, which is what a reset goes back to.
    if (object < 0) {
        setEnabled(object, true);
    }
}

void Game::launch(Id launcher) {
    state_->act(actionOn(state_->scene(), Action::Kind::Launch, launcher, "a launcher or group"), Call::Launch,
                launcher);
}

void Game::setCounter(std::string_view name, double value) {
    checkCounterName(state_->scene(), name);
    if (Counter::isReadOnly(name)) {
        throw std::invalid_argument(std::string(name) + " can only be read");
    }
    Action set;
    set.kind = Action::Kind::Set;
    set.counter = name;
    set.value = checked("value", value, -limits::score, limits::score);
    state_->act(set, Call::SetCounter, name, value);
}

void Game::win() {
    state_->act(Action{Action::Kind::Win}, Call::Win);
}

void Game::lose() {
    state_->act(Action{Action::Kind::Lose}, Call::Lose);
}

void Game::advance(double seconds) {
    advanceTo(time() + checked("seconds", seconds, 0, limits::seconds));
}

void Game::advanceTo(double time) {
    State& state = *state_;
    checked("time", time, state.simulation().time(), limits::seconds);
    state.impacts.clear();
    state.exits.clear();
    state.brokenWalls.clear();
    state.events.clear();
    const auto keepImpact = [&](const carom::Impact& impact) { state.impacts.push_back(publicImpact(impact)); };
    const auto keepBreak = [&](const WallBreak& broken) { state.brokenWalls.push_back(broken.wall); };
    const auto keepExit = [&](const ZoneEntry& entry) {
        if (entry.removesBall()) {
            state.exits.push_back({entry.time, entry.ball, entry.zone, entry.kind == Zone::Kind::Goal});
        }
    };
    const auto keepEvent = [&](const auto& event) -> decltype(void(publicEvent(event))) {
        state.events.push_back(publicEvent(event));
    };
    // The engine is quicker for each kind that nobody listens to.
    const auto listener = [&](const auto&... more) {
        return state.keepsImpacts ? EventListener(keepBreak, keepExit, keepImpact, more...)
                                  : EventListener(keepBreak, keepExit, more...);
    };
    state.change().advanceTo(time, state.keepsEvents ? listener(keepEvent) : listener());
    state.journal.noteAdvance(time, state.keepsEvents);
}

void Game::keepImpacts(bool keeps) {
    state_->keepsImpacts = keeps;
}

void Game::keepEvents(bool keeps) {
    state_->keepsEvents = keeps;
}

}  // namespace carom::play
