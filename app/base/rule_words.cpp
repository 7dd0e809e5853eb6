#include "app/base/rule_words.h"

#include <QStringList>

#include "app/base/object_words.h"
#include "app/base/typed_number.h"
#include "core/scene/look_words.h"
#include "core/scene/rule_references.h"
#include "core/text/text.h"

namespace carom {
namespace {

using PhraseKey = RulePhrase::Key;

RulePhrases onePhrase(const QString& text, PhraseKey key, bool isImplied = false) {
    return {RulePhrase{text, key, isImplied}};
}

/// Puts the values at the pattern's %1, %2 and so on. Its own words stand for `key`.
RulePhrases filledPattern(const QString& pattern, const std::vector<RulePhrases>& values,
                          PhraseKey key = PhraseKey::None) {
    RulePhrases phrases;
    const QStringList parts = pattern.split('%');
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const auto place = static_cast<std::size_t>(parts[i].left(1).toInt() - 1);
        if (i > 0 && place < values.size()) {
            phrases.insert(phrases.end(), values[place].begin(), values[place].end());
        }
        if (const QString words = parts[i].mid(i > 0 ? 1 : 0); !words.isEmpty()) {
            phrases.push_back({words, words.trimmed().isEmpty() ? PhraseKey::None : key});
        }
    }
    return phrases;
}

QString patternWithDots(const QString& pattern) {
    const RulePhrases dots = onePhrase(QStringLiteral("…"), PhraseKey::None);
    return RuleWords::textOf(filledPattern(pattern, {dots, dots}));
}

QString shortName(const std::string& name) {
    return QString::fromStdString(excerpt(name));
}

/// A turned or moved rule has more digits than anyone reads.
QString pairOfNumbers(Vec2 pair) {
    return QStringLiteral("(%1,\u00a0%2)").arg(pair.x + 0.0, 0, 'g', 7).arg(pair.y + 0.0, 0, 'g', 7);
}

}  // namespace

QString RuleWords::patternOf(Rule::When when) {
    return QStringList{tr("When the game starts"),
                       tr("When %1 is hit"),
                       tr("When %1 is broken"),
                       tr("When %1 is entered"),
                       tr("When %1 is left"),
                       tr("When %1 is cleared"),
                       tr("When %1 fires"),
                       tr("When %1 is putted"),
                       tr("When all balls have stopped"),
                       tr("When the last ball is gone"),
                       tr("When %1 is pressed"),
                       tr("When %1 is released"),
                       tr("Every %1 s"),
                       tr("When %1 changes")}
        .at(static_cast<int>(when));
}

QString RuleWords::patternOf(Action::Kind kind) {
    return QStringList{tr("enable %1"),
                       tr("disable %1"),
                       tr("toggle %1"),
                       tr("reset %1"),
                       tr("set %1 to %2"),
                       tr("add %2 to %1"),
                       tr("launch a ball from %1"),
                       tr("place %1 at %2"),
                       tr("hold %1"),
                       tr("throw %1 at velocity %2"),
                       tr("push %1 by velocity %2"),
                       tr("move %1 to deck %2"),
                       tr("remove %1 from play"),
                       tr("win the game"),
                       tr("lose the game")}
        .at(static_cast<int>(kind));
}

QString RuleWords::verbOf(Action::Kind kind) {
    return QStringList{tr("enable"), tr("disable"),     tr("toggle"), tr("reset"), tr("set"),
                       tr("add"),    tr("launch"),      tr("place"),  tr("hold"),  tr("throw"),
                       tr("push"),   tr("change deck"), tr("remove"), tr("win"),   tr("lose")}
        .at(static_cast<int>(kind));
}

QString RuleWords::choiceOf(Rule::When when) {
    return patternWithDots(patternOf(when));
}

QString RuleWords::choiceOf(Action::Kind kind) {
    return patternWithDots(patternOf(kind));
}

QString RuleWords::nameOf(const Scene& scene, const Subject& subject) {
    if (subject.point) {
        return pairOfNumbers(*subject.point);
    }
    if (const Rule* rule = scene.rules.find(subject.id); rule && rule->name.empty()) {
        return ObjectWords::kindOf(scene, rule->id) + ' ' + QString::number(rule->id);
    }
    if (subject.id != 0) {
        return shortName(ObjectWords::titleOf(scene, subject.id).toStdString());
    }
    if (const std::optional<Control> control = controlNamed(subject.word)) {
        return QStringList{tr("the Left control"),       tr("the Right control"),       tr("the Launch control"),
                           tr("the Nudge left control"), tr("the Nudge right control"), tr("the Action control")}
            .at(static_cast<int>(*control));
    }
    return subject.word == Subject::allBalls ? tr("all balls") : tr("its last putt or start");
}

QString RuleWords::ballsOf(const Scene& scene, const Subject& subject) {
    const QString name = nameOf(scene, subject);
    if (scene.zones.find(subject.id)) {
        return tr("the balls in %1").arg(name);
    }
    return scene.launchers.find(subject.id) || scene.groups.find(subject.id) ? tr("the balls of %1").arg(name) : name;
}

QString RuleWords::delayOf(const Delay& delay) {
    if (delay.until != Delay::Until::Time) {
        return delay.until == Delay::Until::Rest ? tr("once all balls stop") : tr("once the last ball is gone");
    }
    return delay.seconds == 0 ? tr("now") : tr("after %1 s").arg(shownNumber(delay.seconds));
}

QString RuleWords::anyOf(Rule::When when) {
    switch (when) {
        case Rule::When::Break:
            return tr("any wall");
        case Rule::When::Enter:
        case Rule::When::Leave:
            return tr("any zone");
        case Rule::When::Cleared:
            return tr("any group");
        case Rule::When::Launch:
            return tr("any launcher");
        case Rule::When::Putt:
            return tr("any ball");
        case Rule::When::Press:
        case Rule::When::Release:
            return tr("any control");
        case Rule::When::Change:
            return tr("any counter");
        default:
            return tr("anything");
    }
}

QString RuleWords::impliedTargetOf(Rule::When when, const Action& action) {
    if (action.switches() && hasWallOrZone(when)) {
        return when < Rule::When::Enter ? tr("that wall") : tr("that zone");
    }
    return action.actsOnBalls() && hasBall(when) ? tr("the ball") : QString();
}

RulePhrases RuleWords::eventOf(const Scene& scene, const Rule& rule, bool spellsOut) {
    const QString of = !rule.of.isSet()                  ? anyOf(rule.when)
                       : rule.when == Rule::When::Change ? shortName(rule.of.word)
                                                         : nameOf(scene, rule.of);
    const RulePhrases value = rule.when == Rule::When::Every ? onePhrase(shownNumber(rule.seconds), PhraseKey::Seconds)
                                                             : onePhrase(of, PhraseKey::Of);
    RulePhrases event = filledPattern(patternOf(rule.when), {value}, PhraseKey::When);
    if (rule.ball.isSet() || (spellsOut && hasBall(rule.when))) {
        const QString ball = rule.ball.isSet() ? ballsOf(scene, rule.ball) : tr("any ball");
        //: An event, and the ball that it is limited to.
        const QString pattern = rule.when <= Rule::When::Cleared ? tr("%1 by %2") : tr("%1 for %2");
        return filledPattern(pattern, {event, onePhrase(ball, PhraseKey::Ball, !rule.ball.isSet())});
    }
    return event;
}

RulePhrases RuleWords::conditionOf(const Condition& condition) {
    const QString sign = QStringLiteral("=≠<≤>≥").at(static_cast<int>(condition.comparison));
    return {{shortName(condition.counter), PhraseKey::Tested},
            {" "},
            {sign, PhraseKey::Comparison},
            {" "},
            {condition.other.empty() ? shownNumber(condition.number) : shortName(condition.other), PhraseKey::Operand}};
}

RulePhrases RuleWords::plainActionOf(const Scene& scene, const Rule& rule, const Action& action) {
    QString target = !action.target.isSet()              ? impliedTargetOf(rule.when, action)
                     : action.actsOnBalls()              ? ballsOf(scene, action.target)
                     : action.target == Subject{rule.id} ? tr("this rule")
                                                         : nameOf(scene, action.target);
    target = target.isEmpty() ? QStringLiteral("…") : target;
    const RulePhrases first = action.counts() ? onePhrase(shortName(action.counter), PhraseKey::Counter)
                                              : onePhrase(target, PhraseKey::Target);
    RulePhrases second = onePhrase(shownNumber(action.value), PhraseKey::Value);
    if (action.kind == Action::Kind::Place) {
        second = onePhrase(nameOf(scene, action.at), PhraseKey::At);
    } else if (action.kind == Action::Kind::Throw || action.kind == Action::Kind::Push) {
        second = onePhrase(pairOfNumbers(action.velocity), PhraseKey::Velocity);
    }
    return filledPattern(patternOf(action.kind), {first, second}, PhraseKey::Action);
}

RulePhrases RuleWords::actionOf(const Scene& scene, const Rule& rule, const Action& action, bool spellsOut) {
    RulePhrases phrases = plainActionOf(scene, rule, action);
    const auto qualify = [&](const QString& pattern, const QString& text, PhraseKey key, bool isSet) {
        if (isSet || spellsOut) {
            phrases = filledPattern(pattern, {phrases, onePhrase(text, key, !isSet)});
        }
    };
    //: An action, and how it is done.
    const QString how = tr("%1 %2");
    if (action.kind == Action::Kind::Place) {
        qualify(how, action.turn != 0 ? tr("turned by %1°").arg(shownNumber(action.turn)) : tr("unturned"),
                PhraseKey::Turn, action.turn != 0);
    } else if (action.kind == Action::Kind::Hold) {
        qualify(how, action.on.isSet() ? tr("on %1").arg(nameOf(scene, action.on)) : tr("in place"), PhraseKey::On,
                action.on.isSet());
        qualify(how, action.lock ? tr("as locked") : tr("not locked"), PhraseKey::Lock, action.lock);
    }
    //: An action, and its delay.
    qualify(tr("%2 %1"), delayOf(action.after), PhraseKey::After, action.after != Delay{});
    return phrases;
}

RulePhrases RuleWords::phrasesOf(const Scene& scene, const Rule& rule) {
    // Nobody reads on, and a file may hold any number.
    constexpr std::size_t mostClauses = 40;
    RulePhrases sentence = eventOf(scene, rule, false);
    RulePhrases tests;
    for (std::size_t i = 0; i < std::min(rule.conditions.size(), mostClauses); ++i) {
        const RulePhrases test = conditionOf(rule.conditions[i]);
        tests = i == 0 ? test : filledPattern(tr("%1 and %2"), {tests, test});
    }
    if (!tests.empty()) {
        sentence = filledPattern(tr("%1, if %2"), {sentence, tests});
    }
    std::vector<RulePhrases> deeds;
    for (std::size_t i = 0; i < std::min(rule.actions.size(), mostClauses); ++i) {
        deeds.push_back(actionOf(scene, rule, rule.actions[i], false));
    }
    if (!rule.sound.empty() && rule.sound != noneWord) {
        deeds.push_back(
            filledPattern(tr("play %1"), {onePhrase(ObjectWords::nameOfSound(rule.sound), PhraseKey::None)}));
    }
    if (!rule.message.empty()) {
        deeds.push_back(filledPattern(tr("show “%1”"), {onePhrase(shortName(rule.message), PhraseKey::None)}));
    }
    for (std::size_t i = 0; i < deeds.size(); ++i) {
        const bool endsList = i > 0 && i + 1 == deeds.size() && rule.actions.size() <= mostClauses;
        sentence = filledPattern(endsList ? tr("%1, and %2") : tr("%1, %2"), {sentence, deeds[i]});
    }
    if (std::max(rule.conditions.size(), rule.actions.size()) > mostClauses) {
        sentence.push_back({QStringLiteral(" …")});
    }
    sentence = rule.once ? filledPattern(tr("%1 (once)"), {sentence}) : sentence;
    return rule.enabled ? sentence : filledPattern(tr("%1 (disabled at first)"), {sentence});
}

std::vector<RulePhrases> RuleWords::linesOf(const Scene& scene, const Rule& rule) {
    std::vector<RulePhrases> lines{eventOf(scene, rule, true)};
    for (const Condition& condition : rule.conditions) {
        lines.push_back(filledPattern(lines.size() == 1 ? tr("if %1") : tr("and %1"), {conditionOf(condition)}));
    }
    for (const Action& action : rule.actions) {
        lines.push_back(actionOf(scene, rule, action, true));
    }
    const QString group = rule.group == 0 ? tr("the whole level") : nameOf(scene, {rule.group});
    lines.push_back(filledPattern(tr("Belongs to %1"), {onePhrase(group, PhraseKey::Group, rule.group == 0)}));
    return lines;
}

QString RuleWords::textOf(const RulePhrases& phrases) {
    QString text;
    for (const RulePhrase& phrase : phrases) {
        text += phrase.text;
    }
    return text;
}

QString RuleWords::sentenceOf(const Scene& scene, const Rule& rule) {
    return textOf(phrasesOf(scene, rule));
}

}  // namespace carom
