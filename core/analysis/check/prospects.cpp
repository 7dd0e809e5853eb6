#include "core/analysis/check/prospects.h"

#include <array>
#include <cmath>

#include "core/scene/rule_references.h"

namespace carom::check {
namespace {

constexpr std::size_t mostObjectsLookedAt = 20'000'000;

}  // namespace

bool endsGame(const Action& action) {
    return action.kind == Action::Kind::Win || action.kind == Action::Kind::Lose;
}

std::vector<const Action*> actionsThatRun(const Rule& rule) {
    std::vector<const Action*> actions;
    for (const Action& action : rule.actions) {
        actions.push_back(&action);
        if (endsGame(action) && action.after == Delay{}) {
            std::erase_if(actions, [](const Action* each) { return each->after != Delay{}; });
            break;
        }
    }
    return actions;
}

bool Prospects::Values::has(double value) const {
    return points.contains(value) || (rises && value > *points.begin()) || (falls && value < *points.rbegin());
}

void Prospects::Values::add(double step) {
    rises = rises || step > 0;
    falls = falls || step < 0;
}

Prospects::Prospects(const Scene& scene, const std::stop_token& stop)
    : scene_(scene), obstacles_(scene.rules.size(), {Reason::Disabled}) {
    if (!scene.rules.empty()) {
        groups_.emplace(scene);
    }
    for (const std::string_view name : Counter::builtIn) {
        counters_[std::string(name)].points = {name == Counter::multiplier ? 1.0 : 0.0};
    }
    for (const Counter& counter : scene.counters) {
        counters_[counter.name].points = {Counter::isReadOnly(counter.name) ? 0 : counter.value};
    }
    for (bool grows = true; grows;) {
        takeStock();
        grows = false;
        for (std::size_t i = 0; i < scene.rules.size() && !stop.stop_requested(); ++i) {
            if (obstacles_[i].reason == Reason::None) {
                continue;
            }
            const Rule& rule = scene.rules[i];
            ++work_;
            obstacles_[i] = isWornOut() ? Obstacle{} : obstacleTo(rule);
            if (obstacles_[i].reason == Reason::None) {
                grows = true;
                liveRules_.push_back(&rule);
                for (const Action* action : actionsThatRun(rule)) {
                    carryOut(rule, *action);
                }
            }
        }
    }
}

bool Prospects::isWornOut() const {
    return work_ > mostObjectsLookedAt;
}

const std::vector<Id>& Prospects::contentsOf(Id group) const {
    const auto [known, isNew] = contents_.try_emplace(group);
    if (isNew && groups_) {
        known->second = groups_->contentsOf(group);
    }
    return known->second;
}

bool Prospects::mayFire(const Launcher& launcher) const {
    return mayBeOn(launcher) &&
           ((launcher.count > 0 && launcher.trigger != Launcher::Trigger::Rule) || launched_.contains(launcher.id));
}

Decks Prospects::decksFrom(Id source, int deck) const {
    Decks decks = Decks::only(deck);
    for (const Id id : {Id{0}, source}) {
        const auto found = visited_.find(id);
        decks.bits |= found != visited_.end() ? found->second : 0;
    }
    return decks;
}

Decks Prospects::decksOf(const Ball& ball) const {
    return scene_.isSimulated(ball) ? decksFrom(ball.id, ball.deck) : Decks{0};
}

Decks Prospects::decksOf(const Launcher& launcher) const {
    return mayFire(launcher) ? decksFrom(launcher.id, launcher.ball.deck) : Decks{0};
}

bool Prospects::mayLeave(Id source, Decks decks) const {
    return decks.meets(exitDecks_) || (decks.bits != 0 && (removed_.contains(0) || removed_.contains(source)));
}

Id Prospects::ballsOf(const Rule& rule, const Action& action) const {
    if (!action.target.isSet()) {
        return rule.ball.id;
    }
    // Any ball may be in a zone.
    return anyNamed(scene_.zones, action.target.id, [](const Zone&) { return true; }) ? 0 : action.target.id;
}

/// Works out what follows from the rules so far.
void Prospects::takeStock() {
    for (const Zone& zone : scene_.zones) {
        const std::uint32_t bits = mayBeOn(zone) ? zone.decks.bits : 0;
        goalDecks_.bits |= zone.kind == Zone::Kind::Goal ? bits : 0;
        exitDecks_.bits |= zone.kind == Zone::Kind::Goal || zone.kind == Zone::Kind::Drain ? bits : 0;
    }
    work_ += scene_.zones.size();
    bool oneGoes = false;
    bool oneStays = false;
    forEachSource(0, [&]<class T>(const T& source) {
        const Decks decks = decksOf(source);
        ballDecks_.bits |= decks.bits;
        if (decks.bits != 0) {
            const bool goes = mayLeave(source.id, decks) || locked_.contains(0) || locked_.contains(source.id);
            oneGoes = oneGoes || goes;
            // A launcher may never get to fire.
            oneStays = oneStays || (!goes && std::is_same_v<T, Ball>);
        }
    });
    mayRunEmpty_ = oneGoes && !oneStays;
    if (!scene_.rules.empty()) {
        takeCounters();
    }
}

/// Those that the game changes by itself.
void Prospects::takeCounters() {
    const auto counter = [&](std::string_view name) -> Values& { return counters_.find(name)->second; };
    counter(Counter::balls).rises = ballDecks_.bits != 0;
    counter(Counter::ballsLeft).rises = anyNamed(scene_.launchers, 0, [](const Launcher& launcher) {
        return launcher.count > 0 && launcher.trigger != Launcher::Trigger::Rule;
    });
    forEachSource(0, [&](const auto& source) {
        counter(Counter::putts).add(decksOf(source).bits != 0 && patternOf(source).puttSpeed != 0.0 ? 1 : 0);
    });
    Values& score = counter(Counter::score);
    const bool mayTurn = counter(Counter::multiplier).low() < 0;
    const auto count = [&](const auto& object) {
        if (object.score != 0 && mayBeOn(object) && object.decks.meets(ballDecks_)) {
            score.add(object.score);
            score.add(mayTurn ? -object.score : 0);
        }
    };
    forEachNamed(scene_.walls, 0, count);
    forEachNamed(scene_.zones, 0, count);
}

void Prospects::carryOut(const Rule& rule, const Action& action) {
    using Kind = Action::Kind;
    if (action.counts()) {
        Values& values = counters_.try_emplace(action.counter, Values{{0.0}}).first->second;
        values.add(action.kind == Kind::Add ? action.value : 0);
        if (action.kind == Kind::Set) {
            values.points.insert(action.value);
        }
        return;
    }
    if (action.switches()) {
        carryOutSwitch(rule, action);
        return;
    }
    const Id target = action.actsOnBalls() ? ballsOf(rule, action) : action.target.id;
    if ((action.kind == Kind::Hold && !action.lock) || !done_.emplace(action.kind, target, action.value).second) {
        return;
    }
    const auto forEachBall = [&](auto visit) {
        target == 0 ? visit(target) : forEachSource(target, [&](const Object& source) { visit(source.id); });
    };
    if (action.kind == Kind::Launch) {
        forEachNamed(scene_.launchers, target, [&](const Object& launcher) { launched_.insert(launcher.id); });
    } else if (action.kind == Kind::Deck) {
        forEachBall([&](Id id) { visited_[id] |= Decks::only(static_cast<int>(action.value)).bits; });
    } else if (action.kind == Kind::Remove || action.kind == Kind::Hold) {
        forEachBall([&](Id id) { (action.kind == Kind::Hold ? locked_ : removed_).insert(id); });
    }
}

void Prospects::carryOutSwitch(const Rule& rule, const Action& action) {
    using Kind = Action::Kind;
    // The event's own wall or zone is on already.
    const bool isOwn = !action.target.isSet();
    const Id target = isOwn ? rule.of.id : action.target.id;
    const double event = isOwn ? static_cast<double>(rule.when) : -1;
    if (!action.target.word.empty() || !done_.emplace(action.kind, target, event).second) {
        return;
    }
    const auto flip = [&](const auto& object) {
        if (!isOwn && (action.kind == Kind::Enable || action.kind == Kind::Toggle)) {
            comeOn_.insert(object.id);
        }
        if (action.kind != Kind::Enable && (action.kind != Kind::Reset || !object.enabled)) {
            goOff_.insert(object.id);
        }
    };
    const bool isOfWall = rule.when <= Rule::When::Break;
    if (!isOwn || isOfWall) {
        forEachNamed(scene_.walls, target, flip);
    }
    if (!isOwn || !isOfWall) {
        forEachNamed(scene_.zones, target, flip);
    }
    if (!isOwn) {
        forEachNamed(scene_.launchers, target, flip);
        forEachNamed(scene_.rules, target, flip);
    }
}

Prospects::Obstacle Prospects::obstacleTo(const Rule& rule) const {
    if (!rule.enabled && !comeOn_.contains(rule.id)) {
        return {Reason::Disabled};
    }
    if (const Obstacle obstacle = obstacleToEvent(rule); obstacle.reason != Reason::None) {
        return obstacle;
    }
    const std::span<const Condition> conditions(rule.conditions);
    for (std::size_t i = 0; i < conditions.size() && !isWornOut(); ++i) {
        if (!mayHold(conditions.first(i + 1))) {
            return {mayHold(conditions.subspan(i, 1)) ? Reason::Contradiction : Reason::Condition, 0, i};
        }
    }
    return {};
}

Prospects::Obstacle Prospects::obstacleToEvent(const Rule& rule) const {
    using When = Rule::When;
    if (rule.when == When::Change) {
        const auto changes = [](const auto& counter) { return counter.second.low() < counter.second.high(); };
        const auto named = counters_.find(rule.of.word);
        const bool mayChange = named != counters_.end() ? changes(*named) : std::ranges::any_of(counters_, changes);
        return {mayChange ? Reason::None : Reason::Unchanging};
    }
    if (rule.when == When::Empty) {
        return {mayRunEmpty_ ? Reason::None : Reason::NeverEmpty};
    }
    if (!hasBall(rule.when)) {
        return {};
    }
    Decks balls = rule.ball.isSet() ? Decks{0} : ballDecks_;
    if (rule.ball.isSet()) {
        forEachSource(rule.ball.id, [&](const auto& source) { balls.bits |= decksOf(source).bits; });
    }
    // Rules alone can clear a group.
    if (balls.bits == 0 && (rule.ball.isSet() || (rule.when != When::Cleared && rule.when != When::Launch))) {
        return {Reason::NoBall, rule.ball.id};
    }
    return rule.when == When::Rest ? Obstacle{} : obstacleAmongObjects(rule, balls);
}

/// Against a wall's or a zone's being met by a ball on one of those decks.
template <class T>
Problem::Reason Prospects::reasonAgainst(const T& object, Decks balls) const {
    return !scene_.isSimulated(object)  ? Reason::LayerOff
           : !mayBeOn(object)           ? Reason::NeverEnabled
           : !object.decks.meets(balls) ? Reason::OtherDeck
                                        : Reason::None;
}

Prospects::Obstacle Prospects::obstacleAmongObjects(const Rule& rule, Decks balls) const {
    using When = Rule::When;
    Obstacle nearest{Reason::NoObject, rule.of.id};
    std::size_t tried = 0;
    const auto anyWillDo = [&](const auto& list, auto reasonFor) {
        return anyNamed(list, rule.of.id, [&](const auto& object) {
            const Obstacle own = reasonFor(object);
            nearest = tried++ == 0 || own.reason > nearest.reason ? own : nearest;
            return own.reason == Reason::None;
        });
    };
    const auto ofWall = [&](const Wall& wall) {
        return Obstacle{rule.when == When::Break && !wall.hits ? Reason::Unbreakable : reasonAgainst(wall, balls),
                        wall.id};
    };
    const auto ofZone = [&](const Zone& zone) {
        const bool takes =
            rule.when == When::Leave && (zone.kind == Zone::Kind::Goal || zone.kind == Zone::Kind::Drain);
        return Obstacle{takes ? Reason::TakesBalls : reasonAgainst(zone, balls), zone.id};
    };
    const auto ofBall = [&](const auto& source) {
        const bool isHit = rule.when == When::Hit;
        return Obstacle{!scene_.isSimulated(source)                    ? Reason::LayerOff
                        : decksOf(source).bits == 0                    ? Reason::NoBall
                        : isHit && !scene_.world.ballsCollide          ? Reason::NoCollisions
                        : !isHit && patternOf(source).puttSpeed == 0.0 ? Reason::NoPutt
                        : decksOf(source).meets(balls)                 ? Reason::None
                                                                       : Reason::OtherDeck,
                        source.id};
    };
    const auto ofLauncher = [&](const Launcher& launcher) {
        // The player's also sends on a ball that lies in its mouth.
        const bool fires = mayFire(launcher) || (launcher.isPlayers() && balls.bits != 0);
        return Obstacle{!scene_.isSimulated(launcher) ? Reason::LayerOff
                        : !mayBeOn(launcher)          ? Reason::NeverEnabled
                        : fires                       ? Reason::None
                                                      : Reason::NeverFired,
                        launcher.id};
    };
    const auto ofGroup = [&](const Group& group) { return obstacleToClearing(group.id); };
    const auto anyBallWillDo = [&] { return anyWillDo(scene_.balls, ofBall) || anyWillDo(scene_.launchers, ofBall); };
    if (rule.when == When::Cleared && rule.of.isSet()) {
        return obstacleToClearing(rule.of.id);
    }
    const bool mayHappen = rule.when == When::Hit       ? anyWillDo(scene_.walls, ofWall) || anyBallWillDo()
                           : rule.when == When::Break   ? anyWillDo(scene_.walls, ofWall)
                           : rule.when == When::Cleared ? anyWillDo(scene_.groups, ofGroup)
                           : rule.when == When::Launch  ? anyWillDo(scene_.launchers, ofLauncher)
                           : rule.when == When::Putt    ? anyBallWillDo()
                                                        : anyWillDo(scene_.zones, ofZone);
    nearest.number = tried > 0 ? tried - 1 : 0;
    return mayHappen ? Obstacle{} : nearest;
}

Prospects::Obstacle Prospects::obstacleToClearing(Id group) const {
    bool oneGoes = false;
    Id stayer = 0;
    const auto stays = [&](Id id, bool standsAtFirst, bool goes) {
        oneGoes = oneGoes || goes;
        stayer = id;
        return standsAtFirst && !goes;
    };
    const auto wallStays = [&](const Wall& wall) {
        return mayBeOn(wall) &&
               stays(wall.id, wall.enabled, goOff_.contains(wall.id) || (wall.hits && wall.decks.meets(ballDecks_)));
    };
    const auto zoneStays = [&](const Zone& zone) {
        return mayBeOn(zone) && stays(zone.id, zone.enabled, goOff_.contains(zone.id));
    };
    const auto ballStays = [&](const Ball& ball) {
        return scene_.isSimulated(ball) && stays(ball.id, true, mayLeave(ball.id, decksOf(ball)));
    };
    if (anyNamed(scene_.walls, group, wallStays) || anyNamed(scene_.zones, group, zoneStays) ||
        anyNamed(scene_.balls, group, ballStays) || (stayer != 0 && !oneGoes)) {
        return {Reason::Stays, stayer};
    }
    return oneGoes ? Obstacle{} : Obstacle{Reason::NoObject, group};
}

/// Whether the last can hold, together with those before it that compare its counter with a number.
bool Prospects::mayHold(std::span<const Condition> conditions) const {
    const Condition& last = conditions.back();
    const auto own = counters_.find(last.counter);
    const auto other = counters_.find(last.other);
    if (own == counters_.end() || (other == counters_.end() && !last.other.empty())) {
        return true;
    }
    const Values& values = own->second;
    const auto compares = [](const Condition& condition, double a, double b) {
        const std::array results{a == b, a != b, (a < b), a <= b, (a > b), a >= b};
        return results.at(static_cast<std::size_t>(condition.comparison));
    };
    if (own == other) {
        return compares(last, 0, 0);
    }
    if (other != counters_.end()) {
        const double least = values.low() - other->second.high();
        const double most = values.high() - other->second.low();
        return compares(last, least, 0) || compares(last, most, 0) || compares(last, std::clamp(0.0, least, most), 0);
    }
    // If any value will do, then one of the points will, or one at or right beside a point or a number.
    std::vector<double> marks(values.points.begin(), values.points.end());
    for (const Condition& each : conditions) {
        marks.push_back(each.number);
    }
    work_ += marks.size() * conditions.size();
    const auto willDo = [&](double value) {
        return values.has(value) && std::ranges::all_of(conditions, [&](const Condition& each) {
                   return each.counter != last.counter || !each.other.empty() || compares(each, value, each.number);
               });
    };
    return std::ranges::any_of(marks, [&](double mark) {
        return willDo(mark) || willDo(std::nextafter(mark, infinity)) || willDo(std::nextafter(mark, -infinity));
    });
}

}  // namespace carom::check
