#pragma once

#include "core/scene/objects.h"

/// A game's rules, as plain values.
namespace carom {

struct Counter {
    /// Every game has these. The last two can only be read.
    static constexpr std::string_view score = "score";
    static constexpr std::string_view multiplier = "multiplier";
    static constexpr std::string_view putts = "putts";
    static constexpr std::string_view balls = "balls";
    static constexpr std::string_view ballsLeft = "ballsLeft";
    static constexpr std::array builtIn{score, multiplier, putts, balls, ballsLeft};

    static bool isReadOnly(std::string_view name) { return name == balls || name == ballsLeft; }

    std::string name{};
    double value = 0;

    friend bool operator==(const Counter&, const Counter&) = default;
};

struct Condition {
    enum class Comparison { Equal, Unequal, Less, AtMost, Greater, AtLeast };

    std::string counter{};
    Comparison comparison = Comparison::Equal;
    double number = 0;
    /// A counter to compare with, in place of the number.
    std::string other{};

    bool holdsFor(double a, double b) const {
        return std::array{a == b, a != b, (a < b), a <= b, (a > b), a >= b}.at(static_cast<std::size_t>(comparison));
    }

    friend bool operator==(const Condition&, const Condition&) = default;
};

struct Delay {
    enum class Until { Time, Rest, Empty };

    Until until = Until::Time;
    double seconds = 0;

    friend bool operator==(const Delay&, const Delay&) = default;
};

struct Action {
    enum class Kind {
        Enable,
        Disable,
        Toggle,
        Reset,
        Set,
        Add,
        Launch,
        Place,
        Hold,
        Throw,
        Push,
        Deck,
        Remove,
        Win,
        Lose
    };

    Kind kind = Kind::Enable;
    /// Unset for the event's own wall, zone or ball.
    Subject target{};
    std::string counter{};
    /// For a counter, or the deck.
    double value = 0;
    Subject at{};
    /// Degrees.
    double turn = 0;
    Subject on{};
    bool lock = false;
    Vec2 velocity{};
    Delay after{};
    UnknownKeys unknown{};

    bool switches() const { return kind <= Kind::Reset; }
    bool counts() const { return kind == Kind::Set || kind == Kind::Add; }
    bool actsOnBalls() const { return kind >= Kind::Place && kind <= Kind::Remove; }

    friend bool operator==(const Action&, const Action&) = default;
};

/// Its layer is not used.
struct Rule : Object {
    enum class When {
        Start,
        Hit,
        Break,
        Enter,
        Leave,
        Cleared,
        Launch,
        Putt,
        Rest,
        Empty,
        Press,
        Release,
        Every,
        Change
    };

    When when = When::Start;
    Subject of{};
    Subject ball{};
    double seconds = 0;
    std::vector<Condition> conditions{};
    std::vector<Action> actions{};
    bool once = false;
    bool enabled = true;
    /// What a player hears, as in a Look, and reads when it fires. The message shows a counter in place of {name}.
    std::string sound{};
    std::string message{};

    friend bool operator==(const Rule&, const Rule&) = default;
};

/// The kinds that name other objects.
template <class T>
inline constexpr bool hasSubjects = std::is_same_v<T, Rule> || std::is_same_v<T, Art>;

/// Calls visit(subject) for each Subject of a rule or of art, const or not.
template <class T>
void forEachSubject(T& object, auto visit) {
    if constexpr (std::is_same_v<std::remove_const_t<T>, Art>) {
        visit(object.follows);
        visit(object.shownWith);
        visit(object.hiddenWith);
    } else {
        visit(object.of);
        visit(object.ball);
        for (auto& action : object.actions) {
            visit(action.target);
            visit(action.at);
            visit(action.on);
        }
    }
}

/// Calls visit(name) for each counter that a rule, const or not, names.
void forEachCounterName(auto& rule, auto visit) {
    if (rule.when == Rule::When::Change && !rule.of.word.empty()) {
        visit(rule.of.word);
    }
    for (auto& condition : rule.conditions) {
        visit(condition.counter);
        if (!condition.other.empty()) {
            visit(condition.other);
        }
    }
    for (auto& action : rule.actions) {
        if (action.counts()) {
            visit(action.counter);
        }
    }
}

}  // namespace carom
