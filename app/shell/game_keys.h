#pragma once

#include <array>
#include <optional>

#include <QCoreApplication>

#include "core/scene/objects.h"

namespace carom {

/// Which keys a player works a game with.
class GameKeys {
    Q_DECLARE_TR_FUNCTIONS(carom::GameKeys)

public:
    /// The controls come first, in their own order.
    enum class Use { Left, Right, Launch, NudgeLeft, NudgeRight, Action, Restart, NextLevel };
    static constexpr std::array uses{Use::Left,       Use::Right,  Use::Launch,  Use::NudgeLeft,
                                     Use::NudgeRight, Use::Action, Use::Restart, Use::NextLevel};
    /// A use's key, and a second one or 0.
    using Pair = std::array<int, 2>;

    static Use useOf(Control control) { return static_cast<Use>(control); }
    static QString titleOf(Use use);
    static QString nameOfKey(int key);
    /// The user's, or the defaults.
    static GameKeys remembered();
    void remember() const;

    const Pair& keysOf(Use use) const { return keys_.at(static_cast<std::size_t>(use)); }
    std::optional<Use> useOfKey(int key) const;
    /// Of its first key.
    QString nameOf(Use use) const { return nameOfKey(keysOf(use)[0]); }
    /// As in "↑ or ↓".
    QString namesOf(Use use) const;
    /// Returns why not, or nothing. A key of 0 removes a second one.
    QString assign(Use use, std::size_t place, int key);

    friend bool operator==(const GameKeys&, const GameKeys&) = default;

private:
    std::array<Pair, uses.size()> keys_{{{Qt::Key_Left, 0},
                                         {Qt::Key_Right, 0},
                                         {Qt::Key_Up, Qt::Key_Down},
                                         {Qt::Key_Z, 0},
                                         {Qt::Key_X, 0},
                                         {Qt::Key_C, 0},
                                         {Qt::Key_R, 0},
                                         {Qt::Key_Return, 0}}};
};

}  // namespace carom
