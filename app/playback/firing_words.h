#pragma once

#include <QCoreApplication>

#include "core/sim/timeline/timeline.h"

namespace carom {

/// Why a rule did or did not act, and how a run ended. All of it is plain text.
class FiringWords {
    Q_DECLARE_TR_FUNCTIONS(carom::FiringWords)

public:
    static QString rule(const Ruling& ruling);
    /// As in "Ball 3 entered Hole".
    static QString cause(const Ruling& ruling);
    /// As in "held back: lives > 0, but lives is 0". Empty for a rule that fired.
    static QString obstacle(const Ruling& ruling);
    /// The three above, each on its line.
    static QString lines(const Ruling& ruling);

    /// "Won", "Lost" or "Stopped". Empty while the game goes on.
    static QString outcome(Outcome outcome);
    static QString ending(Outcome outcome, double time);
};

}  // namespace carom
