#include "app/shell/game_keys.h"

#include <algorithm>

#include <QKeySequence>
#include <QSettings>

namespace carom {
namespace {

static_assert(static_cast<std::size_t>(GameKeys::Use::Restart) == controlNames.size());

/// The two Enter keys count as one.
int plainGameKey(int key) {
    return key == Qt::Key_Enter ? Qt::Key_Return : key;
}

QString settingOfGameKey(GameKeys::Use use, std::size_t place) {
    const auto index = static_cast<std::size_t>(use);
    const std::string_view name = index < controlNames.size()     ? controlNames.at(index)
                                  : use == GameKeys::Use::Restart ? "restart"
                                                                  : "nextLevel";
    return QStringLiteral("gameKeys/%1%2").arg(QString::fromStdString(std::string(name))).arg(place + 1);
}

}  // namespace

QString GameKeys::titleOf(Use use) {
    const std::array titles{tr("Left"),        tr("Right"),  tr("Launch"),  tr("Nudge left"),
                            tr("Nudge right"), tr("Action"), tr("Restart"), tr("Confirm")};
    return titles.at(static_cast<std::size_t>(use));
}

QString GameKeys::nameOfKey(int key) {
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        return QStringLiteral("←↑→↓").mid(key - Qt::Key_Left, 1);
    }
    return key == Qt::Key_Return ? QStringLiteral("Enter") : QKeySequence(key).toString(QKeySequence::NativeText);
}

GameKeys GameKeys::remembered() {
    const QSettings settings;
    GameKeys keys;
    keys.keys_ = {};
    for (const Use use : uses) {
        for (const std::size_t place : {0U, 1U}) {
            if (!keys.assign(use, place, settings.value(settingOfGameKey(use, place)).toInt()).isEmpty()) {
                return {};
            }
        }
    }
    return keys;
}

void GameKeys::remember() const {
    QSettings settings;
    for (const Use use : uses) {
        for (const std::size_t place : {0U, 1U}) {
            settings.setValue(settingOfGameKey(use, place), keysOf(use).at(place));
        }
    }
}

std::optional<GameKeys::Use> GameKeys::useOfKey(int key) const {
    for (const Use use : uses) {
        if (key != 0 && std::ranges::count(keysOf(use), plainGameKey(key)) > 0) {
            return use;
        }
    }
    return std::nullopt;
}

QString GameKeys::namesOf(Use use) const {
    const int second = keysOf(use)[1];
    return second == 0 ? nameOf(use) : tr("%1 or %2").arg(nameOf(use), nameOfKey(second));
}

QString GameKeys::assign(Use use, std::size_t place, int key) {
    key = plainGameKey(key);
    int& assigned = keys_.at(static_cast<std::size_t>(use)).at(place);
    if (key == 0 && place == 0) {
        return tr("“%1” needs a key.").arg(titleOf(use));
    }
    if (key == Qt::Key_Space) {
        return tr("Space pauses the game. Choose another key.");
    }
    // The rest are modifiers, locks, function keys and the like.
    const bool isPlain = (key >= 0 && key < Qt::Key_Escape) || key == Qt::Key_Return || key == Qt::Key_Insert ||
                         (key >= Qt::Key_End && key <= Qt::Key_PageDown);
    if (!isPlain) {
        return tr("The editor needs that key. Choose a letter, a digit, a sign or an arrow.");
    }
    if (const std::optional<Use> other = useOfKey(key); other && assigned != key) {
        return tr("%1 is already a key for “%2”. Change that one first.").arg(nameOfKey(key), titleOf(*other));
    }
    assigned = key;
    return {};
}

}  // namespace carom
