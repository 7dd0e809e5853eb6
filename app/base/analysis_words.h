#pragma once

#include <QCoreApplication>

#include "core/analysis/expectations.h"
#include "core/analysis/level_check.h"
#include "core/analysis/shot_sweep.h"

namespace carom {

/// What the panels and the command line say of a scene's faults and shots. All of it is plain text on one line.
class AnalysisWords {
    Q_DECLARE_TR_FUNCTIONS(carom::AnalysisWords)

public:
    /// The scene must outlive it.
    explicit AnalysisWords(const Scene& scene) : scene_(scene) {}

    /// As in: wall 3 “ramp”. A rule goes by its title.
    QString nameOf(Id id) const;
    static QString place(Vec2 position);
    /// To some significant digits, and without an exponent for any size that a level is likely to have.
    static QString roughly(double value, int digits = 3);
    /// Without the rounding of a putt's velocity.
    static QString aimNumber(double value);

    QString problem(const Problem& problem) const;
    /// A sentence on the shot that shows a leak. Empty for a problem that needs none.
    QString escape(const Problem& problem) const;
    static QString fix(const Problem& problem);

    QString shot(const Shot& shot, int digits = 12) const;
    QString ending(const ShotEnd& end) const;
    QString verdict(const Expectation& entry, const Verdict& verdict) const;
    static QString outOfRange(const Expectation& entry);

    /// Why the sweep may not tell what was meant. Mostly empty.
    QString caveat(const SweepPlan& plan) const;
    QString outcome(const SweepOutcome& outcome) const;
    /// As in: 12.3% ± 0.6.
    static QString share(const SweepOutcome& outcome);
    static QString ballsPerShot(const SweepOutcome& outcome, const SweepResult& result);
    static QString forgiveness(const BestShot& best);
    static QString cutShort(const SweepResult& result);

private:
    QString verdictOfGame(const Expectation& pin, const Verdict& verdict) const;
    QString verdictOfShot(const Expectation& entry, const Verdict& verdict) const;
    QString faultOfPlace(const Problem& problem) const;
    QString leak(const Problem& problem) const;
    QString faultOfGame(const Problem& problem) const;
    QString whyDead(const Problem& problem) const;
    QString whyNotSetOff(const Problem& problem) const;

    const Scene& scene_;
};

}  // namespace carom
