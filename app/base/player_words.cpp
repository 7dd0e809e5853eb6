#include "app/base/player_words.h"

#include "app/base/analysis_words.h"
#include "core/text/text.h"

namespace carom {

QStringList PlayerWords::findings(const players::SolveResult& result) const {
    if (!result.hasObjective) {
        return {tr("There is nothing to win: the level has no goal, and no rule that wins.")};
    }
    if (result.best) {
        return win(result);
    }
    QStringList lines{tr("No win was found. Tries: %1. There may still be one.").arg(result.tries)};
    return result.furthest ? lines + shortfall(*result.furthest) : lines;
}

QStringList PlayerWords::win(const players::SolveResult& result) const {
    const players::Solution& best = result.best.value();
    const auto number = [](double value) { return AnalysisWords::aimNumber(value); };
    if (!result.countsPutts) {
        const QString seconds = AnalysisWords::roughly(best.time);
        return {best.score == 0
                    ? tr("It can be won, in a game of %1 s.").arg(seconds)
                    : tr("It can be won, in a game of %1 s that scores %2.").arg(seconds, number(best.score))};
    }
    QStringList lines{tr("It can be won. The fewest putts found: %1.").arg(number(best.putts))};
    if (!best.forgiveness.empty()) {
        lines.back() += ' ' + tr("Small slips forgiven, putt by putt: %1.").arg(forgiveness(best));
    }
    if (result.steady) {
        lines << tr("A steadier win takes %1 putts, which forgive these shares of slips: %2.")
                     .arg(number(result.steady->putts), forgiveness(*result.steady));
    }
    if (result.isShortCut) {
        const auto bypassed = std::ranges::find_if(best.skipped, [&](Id rule) {
            return result.steady && std::ranges::count(result.steady->skipped, rule) == 0;
        });
        const int par = scene_.game.par.value_or(result.suggestedPar.value_or(0));
        if (bypassed != best.skipped.end()) {
            lines << tr("The shortest win is a short cut: it does without %1.")
                         .arg(AnalysisWords(scene_).nameOf(*bypassed));
        } else if (best.putts + 2 <= par) {
            lines << tr("The shortest win is a short cut: it is %1 under par.").arg(number(par - best.putts));
        }
    }
    if (result.suggestedPar) {
        lines << tr("Suggested par: %1, which a model of a skilled player makes in half its games or more.")
                     .arg(*result.suggestedPar);
        if (scene_.game.par) {
            lines.back() += ' ' + tr("The level's par is %1.").arg(*scene_.game.par);
        }
    } else if (result.hasSoughtPar) {
        lines << tr("No par is suggested, since a model of a skilled player did not win half its games.");
    }
    return lines;
}

QStringList PlayerWords::shortfall(const players::Shortfall& furthest) const {
    QStringList lines;
    if (furthest.pieces > 0) {
        lines << tr("The furthest game cleared %1 of %2.").arg(furthest.cleared).arg(furthest.pieces);
    } else if (furthest.distance < infinity) {
        lines << tr("A ball came within %1 of a goal.").arg(AnalysisWords::roughly(furthest.distance));
    }
    for (const Counter& counter : furthest.counters) {
        lines << tr("The furthest game brought “%1” to %2.")
                     .arg(QString::fromStdString(excerpt(counter.name)), AnalysisWords::aimNumber(counter.value));
    }
    if (!furthest.game.skipped.empty()) {
        lines << tr("It never set off %1.").arg(AnalysisWords(scene_).nameOf(furthest.game.skipped.front()));
    }
    if (lines.isEmpty()) {
        lines << tr("The furthest game lasted %1 s.").arg(AnalysisWords::roughly(furthest.game.time));
    }
    return lines;
}

QString PlayerWords::forgiveness(const players::Solution& solution) {
    QStringList shares;
    for (const double share : solution.forgiveness) {
        shares << figure(players::Measure::Wins, share);
    }
    return shares.join(", ");
}

QString PlayerWords::modelsNote() {
    return tr("These players are models, not people. Trust a difference between two levels more than any one figure.");
}

QString PlayerWords::noBall() {
    return tr("There is nothing to play: the level has no ball and no launcher.");
}

QString PlayerWords::skillName(std::size_t skill) {
    return QStringList{tr("novice"), tr("casual"), tr("skilled"), tr("expert")}.at(static_cast<qsizetype>(skill));
}

QString PlayerWords::skill(std::size_t skill) {
    const players::Skill& errors = players::skills.at(skill);
    return tr("%1: reacts in %2 ms, and errs by %3 ms, %4° and %5% of a shot's strength")
        .arg(skillName(skill))
        .arg(1000 * errors.reaction)
        .arg(1000 * errors.timing)
        .arg(errors.aim)
        .arg(100 * errors.strength);
}

QString PlayerWords::measure(players::Measure measure) {
    return QStringList{tr("Games won"), tr("Score"), tr("Putts"), tr("A ball lasts (s)")}.at(static_cast<int>(measure));
}

QString PlayerWords::figure(players::Measure measure, double value) {
    if (measure != players::Measure::Wins) {
        return AnalysisWords::roughly(value);
    }
    // A few games are not shown as none, or as all.
    const bool isRare = value > 0 && value < 1 && std::abs(value - 0.5) > 0.49;
    return tr("%1%").arg(100 * value, 0, 'f', isRare ? 1 : 0);
}

QString PlayerWords::ending(players::PlayedGame::End end) {
    return QStringList{tr("won"), tr("lost"), tr("stuck"), tr("given up")}.at(static_cast<int>(end));
}

QString PlayerWords::change(const players::Change& change) const {
    const QString after = figure(change.measure, change.after);
    const QString before = figure(change.measure, change.before);
    if (change.object != 0) {
        return (change.isEasier() ? tr("Easier to reach: %1, in %2 of the games, from %3.")
                                  : tr("Harder to reach: %1, in %2 of the games, from %3."))
            .arg(AnalysisWords(scene_).nameOf(change.object), after, before);
    }
    const QStringList facts{tr("%1 of the games are won, from %2."), tr("the mean score is %1, from %2."),
                            tr("a game takes %1 putts on average, from %2."), tr("a ball lasts %1 s, from %2.")};
    return (change.isEasier() ? tr("Easier: %1") : tr("Harder: %1"))
        .arg(facts.at(static_cast<int>(change.measure)).arg(after, before));
}

QString PlayerWords::noChange() {
    return tr("Nothing has become easier or harder by more than chance would explain.");
}

}  // namespace carom
