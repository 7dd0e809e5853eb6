#pragma once

#include <optional>

#include <QString>

#include "core/scene/objects.h"

namespace carom {

/// As in "0, 2–5".
QString shownDecks(Decks decks);
/// Takes numbers and runs of them, parted by commas or spaces. Nothing for any other text, or for no deck at all.
std::optional<Decks> readDecks(const QString& text);

}  // namespace carom
