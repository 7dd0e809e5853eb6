#pragma once

#include <functional>

#include "app/base/rule_words.h"
#include "app/base/typed_number.h"

namespace carom {

/// What a designer may put in place of one phrase. Each answer is the whole rule, changed. It is valid, but that an
/// action may still lack its target, and a counter may be new.
struct RuleQuestion {
    struct Option {
        QString text;
        Rule rule;
    };

    QString prompt{};
    std::vector<Option> options{};
    /// The Subjects on offer.
    unsigned kinds = 0;
    std::function<Rule(const Subject&)> withSubject{};
    /// The counter will be written to.
    bool writes = false;
    /// The name of a new group is an answer too.
    bool takesNewGroup = false;
    /// One, or an x and a y. Unset where the rule has something else there.
    std::vector<std::optional<double>> numbers{};
    NumberRange range{};
    std::function<Rule(Vec2)> withNumbers{};
    /// The numbers are a velocity.
    bool isArrow = false;

    bool isMenu() const { return kinds == 0 && numbers.empty(); }
};

class RuleQuestions {
    Q_DECLARE_TR_FUNCTIONS(RuleQuestions)

public:
    /// `index` is that of the condition or the action.
    static RuleQuestion about(const Scene& scene, const Rule& rule, RulePhrase::Key key, std::size_t index);
    /// Its options add an action at `index`.
    static RuleQuestion ofNewAction(const Scene& scene, Rule rule, std::size_t index);
    /// What a designer sets next, having just chosen `key`.
    static RulePhrase::Key nextKey(const Rule& rule, RulePhrase::Key key, std::size_t index);
    /// The first action that has nothing to act on.
    static std::optional<std::size_t> findAimless(const Rule& rule);
    /// With the event that suits the object, or the game's start for none.
    static Rule newRuleOf(const Scene& scene, Id object);

private:
    static RuleQuestion aboutEvent(const Scene& scene, const Rule& rule, RulePhrase::Key key);
    static RuleQuestion aboutCondition(const Rule& rule, RulePhrase::Key key, std::size_t index);
    static RuleQuestion aboutAction(const Scene& scene, const Rule& rule, RulePhrase::Key key, std::size_t index);
    static RuleQuestion aboutManner(const Rule& rule, RulePhrase::Key key, std::size_t index);
};

}  // namespace carom
