#include "core/analysis/check/deck_views.h"

#include <bit>

#include "core/scene/rule_references.h"

namespace carom::check {
namespace {

/// Among more rules that move balls than this, no arrival is sure.
constexpr std::size_t mostHandlersCompared = 1000;

bool takesBall(const Action& action) {
    using Kind = Action::Kind;
    return action.kind == Kind::Place || action.kind == Kind::Hold || action.kind == Kind::Deck ||
           action.kind == Kind::Remove;
}

/// What the rules that may fire do to balls and barriers, on all decks.
class RuleEffects {
public:
    RuleEffects(const Scene& level, const Prospects& prospects) : level_(level), prospects_(prospects) {
        const std::vector<const Rule*>& rules = prospects.liveRules();
        countersAct_ = std::ranges::count(rules, Rule::When::Change, &Rule::when) > 0;
        for (const Rule* rule : rules) {
            note(*rule);
        }
        for (const Rule* rule : handlers_) {
            noteArrivals(*rule);
        }
    }

    DeckView viewOf(int deck, Decks homes, Decks reached) const {
        DeckView view{.level = level_, .deck = deck, .scene = level_, .homes = homes, .rearranged = rearranged_};
        const auto isAway = [&](const auto& object) {
            return !object.decks.meets(Decks::only(deck)) || !prospects_.mayBeOn(object);
        };
        Scene& scene = view.scene;
        scene.walls.removeIf(isAway);
        scene.zones.removeIf(isAway);
        scene.balls.removeIf([&](const Ball& ball) { return ball.deck != deck; });
        scene.launchers.removeIf([&](const Launcher& each) { return each.ball.deck != deck || !isStart(each); });
        for (const Zone& zone : level_.zones) {
            if (!isAway(zone) && (zone.kind == Zone::Kind::Field || zone.kind == Zone::Kind::Sensor)) {
                const bool catches = catchers_.contains(zone.id) || (countersAct_ && zone.score != 0);
                scene.zones.edit(zone.id).kind = catches ? Zone::Kind::Sensor : Zone::Kind::Field;
            }
        }
        prospects_.forEachSource(0, [&](const auto& source) {
            const Decks decks = prospects_.decksOf(source);
            if (patternOf(source).deck != deck &&
                decks.meets(reached.meets(Decks::only(deck)) ? Decks::only(deck) : reached)) {
                view.visitorRadii.push_back(patternOf(source).radius);
            }
        });
        if (!prospects_.liveRules().empty()) {
            addSwitches(view);
            addArrivals(view);
        }
        return view;
    }

    /// One that is merely empty is still being set up.
    bool isStart(const Launcher& launcher) const {
        return launcher.trigger == Launcher::Trigger::Rule ? prospects_.mayFire(launcher)
                                                           : prospects_.mayBeOn(launcher);
    }

private:
    struct Arrival {
        Start start{};
        Decks decks{};
        /// It only changes its deck, somewhere on a zone's border.
        bool isLift = false;
    };

    /// The one wall or zone at which the action is done to the event's own ball, there and then. Else 0.
    Id siteOf(const Rule& rule, const Action& action) const {
        const bool isLocal = hasWallOrZone(rule.when) && !action.target.isSet() && action.after == Delay{};
        return isLocal && (level_.walls.find(rule.of.id) || level_.zones.find(rule.of.id)) ? rule.of.id : 0;
    }

    Decks decksAt(Id site) const {
        const Wall* wall = level_.walls.find(site);
        const Zone* zone = level_.zones.find(site);
        return wall ? wall->decks : zone ? zone->decks : Decks{~0U};
    }

    void note(const Rule& rule) {
        const auto insertInto = [](std::set<Id>& ids) {
            return [&ids](const Object& object) { ids.insert(object.id); };
        };
        const unsigned event = 1U << static_cast<unsigned>(rule.when);
        bool acts = countersAct_;
        for (const Action& action : rule.actions) {
            acts = acts || !action.counts();
            enables_ = enables_ || action.kind == Action::Kind::Enable || action.kind == Action::Kind::Toggle;
            switchingEvents_ |= action.switches() ? event : 0;
            endingEvents_ |= endsGame(action) ? event : 0;
            const bool resetsBalls =
                action.kind == Action::Kind::Reset && action.target.id != 0 &&
                prospects_.anyNamed(level_.balls, action.target.id, [](const Ball&) { return true; });
            if (action.actsOnBalls() || resetsBalls) {
                const bool lifts = action.kind == Action::Kind::Deck;
                handledDecks_.bits |= decksAt(siteOf(rule, action)).bits &
                                      ~(lifts ? Decks::only(static_cast<int>(action.value)).bits : 0);
            }
            if (rule.when == Rule::When::Start && takesBall(action)) {
                prospects_.forEachNamed(level_.balls, prospects_.ballsOf(rule, action), insertInto(rearranged_));
            } else if (rule.when == Rule::When::Start && action.switches() && action.target.id != 0) {
                prospects_.forEachNamed(level_.walls, action.target.id, insertInto(rearranged_));
            }
        }
        if (acts && (rule.when == Rule::When::Enter || rule.when == Rule::When::Leave) &&
            caught_.insert(rule.of.id).second) {
            prospects_.forEachNamed(level_.zones, rule.of.id, insertInto(catchers_));
        }
        if (std::ranges::any_of(rule.actions, takesBall)) {
            handlers_.push_back(&rule);
        }
    }

    /// Whether no other action can have the ball that this one puts at `point`, but for a change of deck with it.
    bool hasBallAlone(const Rule& rule, const Action& action, Vec2 point) const {
        const auto goesAlong = [&](const Action& each) {
            const bool isPart =
                each.kind == Action::Kind::Deck && each.target == action.target && each.after == action.after;
            return &each == &action || isPart || (!takesBall(each) && !endsGame(each));
        };
        const Id site = siteOf(rule, action);
        const auto keepsApart = [&](const Rule* other) {
            return other == &rule || std::ranges::all_of(other->actions, [&](const Action& each) {
                       const Id elsewhere = siteOf(*other, each);
                       const Zone* zone = level_.zones.find(elsewhere);
                       return !takesBall(each) || (site != 0 && elsewhere != 0 && elsewhere != site &&
                                                   !(zone && (zone->motion || zone->outline.bounds().contains(point))));
                   });
        };
        return handlers_.size() <= mostHandlersCompared && std::ranges::all_of(rule.actions, goesAlong) &&
               std::ranges::all_of(handlers_, keepsApart);
    }

    void noteArrivals(const Rule& rule) {
        const bool places = std::ranges::count(rule.actions, Action::Kind::Place, &Action::kind) > 0;
        for (const Action& action : rule.actions) {
            const bool isLift = !places && action.kind == Action::Kind::Deck;
            const Zone* zone = level_.zones.find(isLift ? rule.of.id : action.at.id);
            if ((action.kind != Action::Kind::Place && !isLift) || (!zone && !action.at.point && !isLift) ||
                prospects_.isWornOut()) {
                continue;
            }
            Arrival arrival{{.position = zone ? zone->outline.centroid() : action.at.point.value_or(Vec2{}),
                             .radius = infinity,
                             .rule = rule.id},
                            Decks{0},
                            isLift};
            Start& start = arrival.start;
            const Id site = siteOf(rule, action);
            double largest = 0;
            prospects_.forEachSource(prospects_.ballsOf(rule, action), [&]<class T>(const T& source) {
                if (const Decks decks{prospects_.decksOf(source).bits & decksAt(site).bits}; decks.bits != 0) {
                    arrival.decks.bits |= decks.bits;
                    largest = std::max(largest, patternOf(source).radius);
                    if (patternOf(source).radius < start.radius) {
                        start.id = source.id;
                        // Lifted at no known place, it may be anywhere that it can get to.
                        start.position = isLift && !zone ? source.position : start.position;
                        start.radius = patternOf(source).radius;
                        start.isLauncher = std::is_same_v<T, Launcher>;
                    }
                }
            });
            for (const Action& each : rule.actions) {
                arrival.decks =
                    each.kind == Action::Kind::Deck ? Decks::only(static_cast<int>(each.value)) : arrival.decks;
            }
            const bool isThere = zone ? !zone->motion && level_.isSimulated(*zone) &&
                                            (!isLift || (site != 0 && zone->outline.encloses(start.position)))
                                      : !isLift;
            start.isSure = isThere && largest == start.radius && std::has_single_bit(arrival.decks.bits) &&
                           hasBallAlone(rule, action, start.position);
            start.isExact = start.isSure && !isLift;
            if (start.id != 0) {
                arrivals_.push_back(arrival);
            }
        }
    }

    void addArrivals(DeckView& view) const {
        const auto isField = [](const Zone& zone) { return zone.kind == Zone::Kind::Field; };
        // The mouth of a ramp is open, and yet its ball may never come back there.
        const bool isDeadEnd = !view.isHome() && !handledDecks_.meets(Decks::only(view.deck)) &&
                               std::all_of(view.scene.zones.begin(), view.scene.zones.end(), isField);
        for (const Arrival& arrival : arrivals_) {
            if (arrival.decks.meets(Decks::only(view.deck))) {
                view.arrivals.push_back(arrival.start);
                view.arrivals.back().isSure = arrival.start.isSure && (!arrival.isLift || isDeadEnd);
            }
        }
    }

    void addSwitches(DeckView& view) const {
        const auto noteAll = [&](const auto& objects) {
            for (const auto& object : objects) {
                if (prospects_.isSwitched(object)) {
                    view.switched.insert(object.id);
                    if (object.enabled) {
                        view.opened.insert(object.id);
                    }
                }
            }
        };
        noteAll(view.scene.walls);
        noteAll(view.scene.zones);
        // A rule may see to the ball, end the game, or bring on another barrier in turn.
        if (handledDecks_.bits != 0 || (switchingEvents_ & endingEvents_) != 0 ||
            (enables_ && view.switched.size() > 1)) {
            view.opened.clear();
        }
    }

    const Scene& level_;
    const Prospects& prospects_;
    /// The rules that place, hold, lift or remove balls.
    std::vector<const Rule*> handlers_;
    std::vector<Arrival> arrivals_;
    /// The zones at which a rule may stop a ball, and what those rules name.
    std::set<Id> catchers_;
    std::set<Id> caught_;
    std::set<Id> rearranged_;
    /// Those on which a rule may move a ball.
    Decks handledDecks_{0};
    /// Sets of Rule::When.
    unsigned switchingEvents_ = 0;
    unsigned endingEvents_ = 0;
    bool enables_ = false;
    /// A change of a counter fires rules.
    bool countersAct_ = false;
};

}  // namespace

bool DeckView::isFickle(Id id) const {
    const Zone* zone = scene.zones.find(id);
    return switched.contains(id) ||
           (zone && (zone->kind == Zone::Kind::Sensor || (zone->kind != Zone::Kind::Field && zone->captureSpeed)));
}

void forEachDeck(const Scene& level, const Prospects& prospects, const std::function<void(const DeckView&)>& visit) {
    const RuleEffects effects(level, prospects);
    Decks homes{0};
    Decks reached{0};
    for (const Ball& ball : level.balls) {
        homes.bits |= level.isSimulated(ball) ? Decks::only(ball.deck).bits : 0;
    }
    for (const Launcher& launcher : level.launchers) {
        homes.bits |= effects.isStart(launcher) ? Decks::only(launcher.ball.deck).bits : 0;
    }
    homes = homes.bits != 0 ? homes : Decks{};
    prospects.forEachSource(0, [&](const auto& source) { reached.bits |= prospects.decksOf(source).bits; });
    reached.bits |= homes.bits;
    Decks checked = reached;
    for (const Wall& wall : level.walls) {
        if (wall.decks.bits != 0 && !wall.decks.meets(reached)) {
            checked.bits |= Decks::only(std::countr_zero(wall.decks.bits)).bits;
        }
    }
    for (int deck = 0; deck < Decks::count; ++deck) {
        if (checked.meets(Decks::only(deck))) {
            visit(effects.viewOf(deck, homes, reached));
        }
    }
}

}  // namespace carom::check
