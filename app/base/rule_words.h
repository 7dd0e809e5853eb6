#pragma once

#include <QCoreApplication>

#include "core/scene/scene.h"

namespace carom {

/// A run of a sentence's words, with the key of the rule that they stand for.
struct RulePhrase {
    /// The first three are the sentence's frame, and the others its values.
    enum class Key {
        None,
        When,
        Action,
        Of,
        Ball,
        Seconds,
        Tested,
        Comparison,
        Operand,
        Target,
        Counter,
        Value,
        At,
        Turn,
        On,
        Lock,
        Velocity,
        After,
        Group
    };

    QString text{};
    Key key = Key::None;
    /// It states a default, which only an editor spells out.
    bool isImplied = false;

    bool isValue() const { return key > Key::Action; }
};

using RulePhrases = std::vector<RulePhrase>;

/// A rule as a sentence. Each clause is one translated pattern, so a language orders its phrases as it likes.
class RuleWords {
    Q_DECLARE_TR_FUNCTIONS(RuleWords)

public:
    /// Such as "When bank is cleared, add 500 to score, and after 1 s reset bank".
    static QString sentenceOf(const Scene& scene, const Rule& rule);
    static RulePhrases phrasesOf(const Scene& scene, const Rule& rule);
    /// The event, each condition, each action and then the group, with all that is implied.
    static std::vector<RulePhrases> linesOf(const Scene& scene, const Rule& rule);
    static QString textOf(const RulePhrases& phrases);

    /// With dots for their values, as a menu offers them.
    static QString choiceOf(Rule::When when);
    static QString choiceOf(Action::Kind kind);
    /// In a word or two.
    static QString verbOf(Action::Kind kind);
    /// An unnamed rule goes by its id here, since its sentence may name itself.
    static QString nameOf(const Scene& scene, const Subject& subject);
    static QString delayOf(const Delay& delay);
    /// What the rule means by no `of`.
    static QString anyOf(Rule::When when);
    /// What an action means by no `target`. Empty where it needs one.
    static QString impliedTargetOf(Rule::When when, const Action& action);

private:
    static QString patternOf(Rule::When when);
    static QString patternOf(Action::Kind kind);
    static QString ballsOf(const Scene& scene, const Subject& subject);
    static RulePhrases eventOf(const Scene& scene, const Rule& rule, bool spellsOut);
    static RulePhrases conditionOf(const Condition& condition);
    static RulePhrases plainActionOf(const Scene& scene, const Rule& rule, const Action& action);
    static RulePhrases actionOf(const Scene& scene, const Rule& rule, const Action& action, bool spellsOut);
};

}  // namespace carom
