#include "app/features/rules/rule_questions.h"

#include <utility>

#include "core/scene/groups.h"
#include "core/scene/limits.h"
#include "core/scene/rule_references.h"

namespace carom {
namespace {

using AskedKey = RulePhrase::Key;

constexpr NumberRange anyCounterValue{-limits::score, limits::score};

bool subjectFits(const Scene& scene, const Subject& subject, unsigned kinds) {
    return (Subjects::of(scene, subject) & kinds) != 0;
}

bool actionLacksTarget(Rule::When when, const Action& action) {
    return Subjects::of(action.kind) != 0 && !action.target.isSet() &&
           RuleWords::impliedTargetOf(when, action).isEmpty();
}

bool actionSendsBall(const Action& action) {
    return action.kind == Action::Kind::Throw || action.kind == Action::Kind::Push;
}

/// Keeps all that still applies.
Rule ruleWithEvent(const Scene& scene, const Rule& old, Rule::When when) {
    Rule rule = old;
    rule.when = when;
    rule.of = subjectFits(scene, old.of, Subjects::of(when)) ? old.of : Subject();
    rule.ball = hasBall(when) ? old.ball : Subject();
    rule.seconds = when == old.when ? old.seconds : when == Rule::When::Every ? 1 : 0;
    for (Action& action : rule.actions) {
        if (actionLacksTarget(when, action) && action.actsOnBalls()) {
            action.target = old.ball.isSet() ? old.ball : Subject{.word = std::string(Subject::allBalls)};
        } else if (actionLacksTarget(when, action) && subjectFits(scene, old.of, Subjects::of(action.kind))) {
            action.target = old.of;
        }
    }
    return rule;
}

Action actionOfKind(const Scene& scene, Rule::When when, const Action& old, Action::Kind kind) {
    constexpr double usualPoints = 100;
    constexpr Vec2 upwards{0, -500};
    Action action{.kind = kind, .after = old.after, .unknown = old.unknown};
    if (old.actsOnBalls() == action.actsOnBalls() && subjectFits(scene, old.target, Subjects::of(kind))) {
        action.target = old.target;
    }
    if (action.counts()) {
        action.counter = old.counts() ? old.counter : std::string(Counter::score);
        action.value = old.counts() ? old.value : kind == Action::Kind::Add ? usualPoints : 0;
    } else if (kind == Action::Kind::Deck) {
        action.value = 1;
    } else if (kind == Action::Kind::Place) {
        action.at.word = Subject::lastPutt;
    } else if (actionSendsBall(action)) {
        action.velocity = actionSendsBall(old) ? old.velocity : upwards;
    }
    if (actionLacksTarget(when, action) && action.actsOnBalls()) {
        action.target.word = Subject::allBalls;
    } else if (actionLacksTarget(when, action) && kind == Action::Kind::Launch && scene.launchers.size() == 1) {
        action.target.id = scene.launchers[0].id;
    }
    return kind == old.kind ? old : action;
}

/// Makes the function that answers by change(rule, answer) on a copy.
auto answeringWith(const Rule& rule, auto change) {
    return [rule, change](const auto& answer) {
        Rule changed = rule;
        change(changed, answer);
        return changed;
    };
}

RuleQuestion subjectQuestion(const QString& prompt, const Rule& rule, unsigned kinds, const QString& none,
                             auto change) {
    RuleQuestion question{.prompt = prompt, .kinds = kinds, .withSubject = answeringWith(rule, change)};
    if (!none.isEmpty()) {
        question.options.push_back({none, question.withSubject({})});
    }
    return question;
}

RuleQuestion numberQuestion(const QString& prompt, const Rule& rule, double value, NumberRange range, auto change) {
    return {.prompt = prompt,
            .numbers = {value},
            .range = range,
            .withNumbers = answeringWith(rule, [change](Rule& changed, Vec2 typed) { change(changed, typed.x); })};
}

}  // namespace

RuleQuestion RuleQuestions::about(const Scene& scene, const Rule& rule, RulePhrase::Key key, std::size_t index) {
    switch (key) {
        case AskedKey::When:
        case AskedKey::Of:
        case AskedKey::Ball:
        case AskedKey::Seconds:
            return aboutEvent(scene, rule, key);
        case AskedKey::Tested:
        case AskedKey::Comparison:
        case AskedKey::Operand:
            return aboutCondition(rule, key, index);
        case AskedKey::Turn:
        case AskedKey::On:
        case AskedKey::Lock:
        case AskedKey::After:
            return aboutManner(rule, key, index);
        case AskedKey::Group: {
            RuleQuestion question =
                subjectQuestion(tr("The group that it is copied, switched and deleted with"), rule, Subjects::Groups,
                                tr("the whole level"), [](Rule& to, const Subject& group) { to.group = group.id; });
            question.takesNewGroup = true;
            return question;
        }
        default:
            return aboutAction(scene, rule, key, index);
    }
}

RuleQuestion RuleQuestions::aboutEvent(const Scene& scene, const Rule& rule, RulePhrase::Key key) {
    if (key == AskedKey::Of) {
        return subjectQuestion(tr("What the rule watches"), rule, Subjects::of(rule.when), RuleWords::anyOf(rule.when),
                               [](Rule& to, const Subject& subject) { to.of = subject; });
    }
    if (key == AskedKey::Ball) {
        return subjectQuestion(tr("One ball, or those of a launcher or a group"), rule, Subjects::ofBall,
                               RuleWords::anyOf(Rule::When::Putt),
                               [](Rule& to, const Subject& subject) { to.ball = subject; });
    }
    if (key == AskedKey::Seconds) {
        return numberQuestion(tr("Seconds between firings"), rule, rule.seconds,
                              {limits::shortestPeriod, limits::seconds},
                              [](Rule& to, double seconds) { to.seconds = seconds; });
    }
    RuleQuestion question;
    for (int i = 0; i <= static_cast<int>(Rule::When::Change); ++i) {
        const auto when = static_cast<Rule::When>(i);
        question.options.push_back({RuleWords::choiceOf(when), ruleWithEvent(scene, rule, when)});
    }
    return question;
}

RuleQuestion RuleQuestions::aboutCondition(const Rule& rule, RulePhrase::Key key, std::size_t index) {
    const Condition& condition = rule.conditions.at(index);
    if (key == AskedKey::Tested) {
        return subjectQuestion(tr("The counter to test"), rule, Subjects::Counters, {},
                               [=](Rule& to, const Subject& counter) { to.conditions[index].counter = counter.word; });
    }
    if (key == AskedKey::Operand) {
        const auto compareWith = [=](Rule& to, double number, const std::string& other) {
            to.conditions[index].number = number;
            to.conditions[index].other = other;
        };
        RuleQuestion question = numberQuestion(tr("A number, or another counter"), rule, condition.number,
                                               anyCounterValue, [=](Rule& to, double n) { compareWith(to, n, {}); });
        question.numbers[0] = condition.other.empty() ? question.numbers[0] : std::nullopt;
        question.kinds = Subjects::Counters;
        question.withSubject =
            answeringWith(rule, [=](Rule& to, const Subject& other) { compareWith(to, 0, other.word); });
        return question;
    }
    RuleQuestion question;
    for (const QString& text : {tr("=  is"), tr("≠  is not"), tr("<  is below"), tr("≤  is at most"), tr(">  is above"),
                                tr("≥  is at least")}) {
        Rule changed = rule;
        changed.conditions[index].comparison = static_cast<Condition::Comparison>(question.options.size());
        question.options.push_back({text, changed});
    }
    return question;
}

RuleQuestion RuleQuestions::aboutAction(const Scene& scene, const Rule& rule, RulePhrase::Key key, std::size_t index) {
    const Action& action = rule.actions.at(index);
    RuleQuestion question;
    if (key == AskedKey::Target) {
        question = subjectQuestion(action.actsOnBalls() ? tr("One ball, or those of a zone, a launcher or a group")
                                                        : tr("What the action works on"),
                                   rule, Subjects::of(action.kind), RuleWords::impliedTargetOf(rule.when, action),
                                   [=](Rule& to, const Subject& target) { to.actions[index].target = target; });
    } else if (key == AskedKey::Counter) {
        question = subjectQuestion(tr("The counter to change"), rule, Subjects::Counters, {},
                                   [=](Rule& to, const Subject& counter) { to.actions[index].counter = counter.word; });
        question.writes = true;
    } else if (key == AskedKey::Value) {
        question = numberQuestion(action.counts() ? tr("A number, which may be negative") : tr("A deck from 0 to 31"),
                                  rule, action.value,
                                  action.counts() ? anyCounterValue : NumberRange{0, Decks::count - 1, false, true},
                                  [=](Rule& to, double value) { to.actions[index].value = value; });
    } else if (key == AskedKey::At) {
        question = subjectQuestion(tr("A point, or a zone's centre"), rule, Subjects::ofAt, {},
                                   [=](Rule& to, const Subject& at) { to.actions[index].at = at; });
        const std::optional<Vec2> point = action.at.point;
        question.numbers = {point ? std::optional(point->x) : std::nullopt,
                            point ? std::optional(point->y) : std::nullopt};
        question.range = {-limits::coordinate, limits::coordinate};
        question.withNumbers = [with = question.withSubject](Vec2 at) { return with({.point = at}); };
    } else if (key == AskedKey::Velocity) {
        question = {.prompt = tr("A velocity, in units a second"),
                    .numbers = {action.velocity.x, action.velocity.y},
                    .range = {-limits::speed, limits::speed},
                    .withNumbers = answeringWith(rule, [=](Rule& to, Vec2 v) { to.actions[index].velocity = v; }),
                    .isArrow = true};
    } else {
        for (int i = 0; i <= static_cast<int>(Action::Kind::Lose); ++i) {
            const auto kind = static_cast<Action::Kind>(i);
            Rule changed = rule;
            changed.actions[index] = actionOfKind(scene, rule.when, action, kind);
            question.options.push_back({RuleWords::choiceOf(kind), changed});
        }
    }
    return question;
}

RuleQuestion RuleQuestions::aboutManner(const Rule& rule, RulePhrase::Key key, std::size_t index) {
    const Action& action = rule.actions.at(index);
    if (key == AskedKey::Turn) {
        return numberQuestion(tr("Degrees to turn its velocity by, clockwise"), rule, action.turn,
                              {-limits::degrees, limits::degrees},
                              [=](Rule& to, double turn) { to.actions[index].turn = turn; });
    }
    if (key == AskedKey::On) {
        return subjectQuestion(tr("The wall or zone that carries it"), rule, Subjects::ofOn, tr("in place"),
                               [=](Rule& to, const Subject& on) { to.actions[index].on = on; });
    }
    if (key == AskedKey::Lock) {
        const auto withLock = answeringWith(rule, [=](Rule& to, bool lock) { to.actions[index].lock = lock; });
        return {.options = {{tr("Not locked: it still counts as in play"), withLock(false)},
                            {tr("Locked: the game goes on without it"), withLock(true)}}};
    }
    const auto delay = [=](Rule& to, const Delay& after) { to.actions[index].after = after; };
    RuleQuestion question =
        numberQuestion(tr("Seconds from the event"), rule, action.after.seconds, {0, limits::seconds},
                       [=](Rule& to, double seconds) { delay(to, Delay{.seconds = seconds}); });
    question.numbers[0] = action.after.until == Delay::Until::Time ? question.numbers[0] : std::nullopt;
    for (const Delay::Until until : {Delay::Until::Time, Delay::Until::Rest, Delay::Until::Empty}) {
        question.options.push_back({RuleWords::delayOf({until}), answeringWith(rule, delay)(Delay{until})});
    }
    return question;
}

RuleQuestion RuleQuestions::ofNewAction(const Scene& scene, Rule rule, std::size_t index) {
    rule.actions.insert(rule.actions.begin() + static_cast<std::ptrdiff_t>(index), Action{Action::Kind::Win});
    return aboutAction(scene, rule, AskedKey::Action, index);
}

RulePhrase::Key RuleQuestions::nextKey(const Rule& rule, RulePhrase::Key key, std::size_t index) {
    if (key == AskedKey::When) {
        const bool lacksSubject = Subjects::of(rule.when) != 0 && !rule.of.isSet();
        return rule.when == Rule::When::Every ? AskedKey::Seconds : lacksSubject ? AskedKey::Of : AskedKey::None;
    }
    if (key != AskedKey::Action) {
        return AskedKey::None;
    }
    const Action& action = rule.actions.at(index);
    if (action.counts() || action.kind == Action::Kind::Deck) {
        return AskedKey::Value;
    }
    if (action.switches()) {
        return action.target.isSet() ? AskedKey::None : AskedKey::Target;
    }
    return action.kind == Action::Kind::Place ? AskedKey::At
           : actionSendsBall(action)          ? AskedKey::Velocity
                                              : AskedKey::None;
}

std::optional<std::size_t> RuleQuestions::findAimless(const Rule& rule) {
    for (std::size_t i = 0; i < rule.actions.size(); ++i) {
        if (actionLacksTarget(rule.when, rule.actions[i])) {
            return i;
        }
    }
    return {};
}

Rule RuleQuestions::newRuleOf(const Scene& scene, Id object) {
    Rule rule;
    for (const Rule::When when : {Rule::When::Cleared, Rule::When::Hit, Rule::When::Enter, Rule::When::Launch}) {
        if (!rule.of.isSet() && subjectFits(scene, {object}, Subjects::of(when))) {
            rule.when = when;
            rule.of.id = object;
        }
    }
    rule.group = scene.groups.find(object) ? object : groupOf(scene, object);
    rule.actions = {actionOfKind(scene, rule.when, {}, Action::Kind::Add)};
    return rule;
}

}  // namespace carom
