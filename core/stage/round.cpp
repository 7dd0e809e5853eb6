#include "core/stage/round.h"

#include <algorithm>
#include <cmath>

#include "core/stage/score_line.h"
#include "core/text/message.h"

namespace carom::stage {

Round Round::with(const Scene& scene, const LevelParts& parts, const GameState& game) const {
    Round round = *this;
    round.levels.push_back({game.score, counterOf(game, Counter::putts), scene.game.par, game.outcome == Outcome::Won});
    round.countsPutts = scene.game.par || (parts.putts && !parts.score);
    return round;
}

double Round::total() const {
    double sum = 0;
    for (const Level& level : levels) {
        sum += countsPutts ? level.putts : level.score;
    }
    return sum;
}

std::optional<double> Round::overPar() const {
    std::optional<double> sum;
    for (const Level& level : levels) {
        if (level.par) {
            // A hole is not under par until it has been won.
            const double over = level.putts - *level.par;
            sum = sum.value_or(0) + (level.isWon ? over : std::max(over, 0.0));
        }
    }
    return sum;
}

std::string Round::totalText() const {
    const std::string sum = figureText(total());
    const std::optional<double> over = overPar();
    if (!over || !countsPutts) {
        return translate("Stage", "Total %1").arg(sum);
    }
    const std::string by = figureText(std::abs(*over));
    return *over == 0  ? translate("Stage", "Total %1, on par").arg(sum)
           : *over > 0 ? translate("Stage", "Total %1, %2 over par").arg(sum, by)
                       : translate("Stage", "Total %1, %2 under par").arg(sum, by);
}

std::vector<std::vector<std::string>> Round::scorecard() const {
    const std::size_t most = countsPutts ? 9 : 3;
    std::vector<std::string> numbers{countsPutts ? translate("Stage", "Hole") : translate("Stage", "Level")};
    std::vector<std::string> pars{translate("Stage", "Par")};
    std::vector<std::string> results{countsPutts ? translate("Stage", "Putts") : translate("Stage", "Score")};
    double allPars = 0;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Level& level = levels[i];
        allPars += level.par.value_or(0);
        if (i + most >= levels.size()) {
            numbers.push_back(std::to_string(i + 1));
            pars.push_back(level.par ? std::to_string(*level.par) : "–");
            results.push_back(figureText(countsPutts ? level.putts : level.score));
        }
    }
    numbers.push_back(translate("Stage", "Total"));
    pars.push_back(figureText(allPars));
    results.push_back(figureText(total()));
    if (countsPutts && overPar()) {
        return {numbers, pars, results};
    }
    return {numbers, results};
}

}  // namespace carom::stage
