#include "tests/core/audit/random_rules.h"

#include "core/scene/excerpt.h"
#include "core/scene/groups.h"
#include "core/scene/parts.h"
#include "core/scene/rule_references.h"

namespace carom::test {
namespace {

class RuleMaker {
public:
    RuleMaker(Room& room, double pace, Dice& dice) : room_(room), scene_(room.scene), pace_(pace), dice_(dice) {}

    void furnish() {
        const std::array groups{scene_.add(Group{}), scene_.add(Group{})};
        scene_.groups.edit(groups[1]).group = dice_.chance(0.5) ? groups[0] : 0;
        scene_.counters = {{"n", 0}, {witnessOf(0), 0}};
        forEachObjectList([&](auto list) {
            for (std::size_t i = 0; i < (scene_.*list).size(); ++i) {
                auto& object = (scene_.*list).edit((scene_.*list)[i].id);
                object.group = object.id != outline_ && dice_.chance(0.4) ? groups.at(dice_.wholeBetween(0, 1)) : 0;
                this->vary(object);
            }
        });
        for (Input& input : scene_.inputs) {
            input.control = static_cast<Control>(dice_.wholeBetween(0, 5));
        }
        for (int count = dice_.wholeBetween(1, 12); count > 0; --count) {
            addRule();
        }
    }

private:
    Decks anyDecks() { return {static_cast<std::uint32_t>(dice_.oneOf({1, 1, 1, 2, 3}))}; }
    std::optional<double> maybeSpeed(double share, double low, double high) {
        return dice_.chance(share) ? std::optional(pace_ * dice_.scaleBetween(low, high)) : std::nullopt;
    }

    void vary(Art&) {}

    void vary(Wall& wall) {
        wall.decks = wall.id == outline_ ? Decks{3} : anyDecks();
        wall.enabled = wall.id == outline_ || dice_.chance(0.8);
        wall.surfaceSpeed = dice_.oneOf({-1, 1}) * maybeSpeed(0.15, 0.01, 2).value_or(0);
        scene_.counters.push_back({witnessOf(wall.id), 0});
    }

    void vary(Ball& ball) {
        ball.deck = dice_.chance(0.8) ? 0 : 1;
        ball.minSpeed = maybeSpeed(0.1, 0.01, 1);
        ball.maxSpeed = maybeSpeed(0.1, 1, 3);
        ball.leastAngle = dice_.chance(0.1) ? dice_.between(0, 60) : 0;
        ball.puttSpeed = maybeSpeed(0.2, 0.1, 2);
    }

    void vary(Zone& zone) {
        zone.kind = dice_.chance(0.4) ? Zone::Kind::Sensor : zone.kind;
        zone.decks = anyDecks();
        zone.enabled = dice_.chance(0.8);
        zone.captureSpeed = maybeSpeed(0.3, 0.05, 1);
        zone.pull = dice_.oneOf({0, 1, 1, -1}) * square(pace_) / room_.size * dice_.scaleBetween(0.1, 10);
        if (dice_.chance(0.3)) {
            zone.motion = {static_cast<Motion::Kind>(dice_.wholeBetween(0, 3)), zone.outline.bounds().low,
                           room_.size / 3 * dice_.heading(), 60};
            zone.motion->speed =
                pace_ * dice_.scaleBetween(0.05, 1) * (turnsOnPivot(*zone.motion) ? 200 / room_.size : 1);
        }
    }

    void vary(Launcher& launcher) {
        vary(launcher.ball);
        launcher.trigger = static_cast<Launcher::Trigger>(dice_.wholeBetween(0, 4));
        launcher.charge = room_.seconds / 20;
        launcher.aim = dice_.chance(0.3);
        // Rules that launch at each impact would else fill the room without end.
        launcher.maxInPlay = dice_.wholeBetween(1, 8);
    }

    /// Unset where there is none of these kinds.
    Subject anyOf(unsigned kinds) {
        std::vector<Subject> all{{.word = "n"},   {.word = "score"},    {.word = "balls"},
                                 {.word = "all"}, {.word = "lastPutt"}, {.point = scene_.balls[0].position}};
        for (const std::string_view control : controlNames) {
            all.push_back({.word = std::string(control)});
        }
        for (const Id id : idsOf(scene_)) {
            all.push_back({id});
        }
        std::erase_if(
            all, [&](const Subject& each) { return (Subjects::of(scene_, each) & kinds) == 0 || each.id == outline_; });
        return all.empty() ? Subject{} : all[dice_.wholeBetween(0, static_cast<int>(all.size()) - 1)];
    }

    Action anyAction() {
        using Kind = Action::Kind;
        Action action{static_cast<Kind>(dice_.wholeBetween(0, dice_.chance(0.1) ? 14 : 12))};
        action.target = action.actsOnBalls() && dice_.chance(0.6) ? Subject{} : anyOf(Subjects::of(action.kind));
        action.counter = action.counts() ? "n" : "";
        action.value = dice_.wholeBetween(0, 1);
        // A zone's centre may lie outside the room.
        action.at = anyOf(action.kind == Kind::Place ? Subjects::Points | Subjects::LastPutt : 0U);
        action.turn = dice_.between(0, 360);
        action.lock = dice_.chance(0.3);
        action.velocity = pace_ * dice_.oneOf({0, 0.1, 1, 3}) * dice_.heading();
        action.after = {static_cast<Delay::Until>(dice_.oneOf({0, 0, 0, 0, 0, 0, 1, 2})),
                        dice_.chance(0.5) ? 0 : room_.seconds * dice_.scaleBetween(1e-3, 0.2)};
        return action;
    }

    void addWitnessed(Rule& rule, const Action& action) {
        const auto witness = [&](Id wall) {
            Action& count = rule.actions.emplace_back();
            count.kind = Action::Kind::Add;
            count.counter = witnessOf(wall);
            count.value = 1;
            count.after = action.after;
        };
        for (const Id id : action.switches() ? withContents(scene_, {action.target.id}) : std::vector<Id>()) {
            if (scene_.walls.find(id) || (scene_.balls.find(id) && action.kind == Action::Kind::Reset)) {
                witness(scene_.walls.find(id) ? id : 0);
            }
        }
        if (action.actsOnBalls() && action.kind != Action::Kind::Push) {
            witness(0);
        }
        rule.actions.push_back(action);
    }

    void addRule() {
        Rule rule;
        rule.when = static_cast<Rule::When>(dice_.chance(0.3) ? dice_.oneOf({1, 3, 12}) : dice_.wholeBetween(0, 13));
        rule.of = dice_.chance(0.7) || rule.when == Rule::When::Change ? anyOf(Subjects::of(rule.when)) : Subject{};
        rule.ball = anyOf(hasBall(rule.when) && dice_.chance(0.2) ? Subjects::ofBall : 0);
        rule.seconds = std::max(room_.seconds * dice_.scaleBetween(0.02, 0.5), 1e-3);
        rule.once = dice_.chance(0.1);
        if (dice_.chance(0.3)) {
            rule.conditions.push_back({"n", static_cast<Condition::Comparison>(dice_.wholeBetween(0, 5)), 2});
        }
        for (int count = dice_.wholeBetween(1, 3); count > 0; --count) {
            Rule longer = rule;
            const Action action = anyAction();
            addWitnessed(longer, action);
            // Unnamed, its wall could be the outline.
            if (!findRuleFault(scene_, longer) && (!action.switches() || action.target.isSet())) {
                rule = longer;
            }
        }
        scene_.add(rule);
    }

    Room& room_;
    Scene& scene_;
    double pace_;
    Dice& dice_;
    Id outline_ = scene_.walls[0].id;
};

}  // namespace

void addRandomRules(Room& room, double pace, Dice& dice) {
    RuleMaker(room, pace, dice).furnish();
}

std::string witnessOf(Id wall) {
    return "witness " + std::to_string(wall);
}

}  // namespace carom::test
