#include "app/cli/sweep_output.h"

#include "app/analysis/analysis_words.h"
#include "app/cli/json_text.h"

namespace carom::cli {
namespace {

constexpr std::size_t mostNamedWalls = 20;

QString rangeWords(const Range& range) {
    const QString low = AnalysisWords::aimNumber(range.low);
    return range.low == range.high ? low : low + " to " + AnalysisWords::aimNumber(range.high);
}

JsonObject withAim(JsonObject json, const Shot& shot) {
    return json.number("angle", shot.angle).number("speed", shot.speed);
}

JsonObject outcomeJson(const Scene& scene, const SweepOutcome& outcome) {
    JsonObject json = JsonObject().text("outcome", outcomeKey(outcome.kind));
    if (const Zone* zone = scene.zones.find(outcome.zone)) {
        json.number("zone", zone->id).text("name", zone->name);
    }
    return json.number("shots", outcome.shots).number("share", outcome.share).number("margin", outcome.margin);
}

JsonObject stuckPlaceJson(const StuckPlace& place) {
    return withAim(JsonObject().pair("position", place.position.x, place.position.y).number("shots", place.shots),
                   place.example);
}

JsonObject bestShotJson(const BestShot& best) {
    return withAim(JsonObject().number("zone", best.zone), best.shot)
        .number("time", best.time)
        .number("angleError", best.angleError)
        .number("speedError", best.speedError)
        .number("share", best.share);
}

}  // namespace

std::string sweepText(const Scene& scene, const SweepResult& result) {
    const AnalysisWords words(scene);
    const SweepPlan& plan = result.plan;
    QStringList lines{QString("Shots of %1: %2, at angle %3 and speed %4, for up to %5 s each.")
                          .arg(words.nameOf(plan.source), QString::number(result.shots), rangeWords(plan.angle),
                               rangeWords(plan.speed), AnalysisWords::aimNumber(plan.seconds)),
                      "", "Outcomes, with the margin of error at 95% confidence:"};
    const auto addCount = [&](const QString& share, std::int64_t shots, const QString& what) {
        lines << share.rightJustified(18) + QString::number(shots).rightJustified(11) + "  " + what;
    };
    for (const SweepOutcome& outcome : result.outcomes) {
        addCount(AnalysisWords::share(outcome), outcome.shots, words.outcome(outcome));
    }
    if (result.cutShort > 0) {
        lines << AnalysisWords::cutShort(result);
    }
    if (!result.stuckPlaces.empty()) {
        lines << "\nWhere balls stop:";
    }
    for (const StuckPlace& place : result.stuckPlaces) {
        addCount({}, place.shots, "near " + AnalysisWords::place(place.position));
    }
    const std::vector<Id>& walls = result.wallsNeverHit;
    lines << QString("\nWalls never hit: %1").arg(walls.size());
    for (std::size_t i = 0; i < std::min(walls.size(), mostNamedWalls + 1); ++i) {
        lines << "  " + (i < mostNamedWalls ? words.nameOf(walls[i]) : "and more, which --json lists");
    }
    for (const BestShot& best : result.bestShots) {
        lines << "\nThe most forgiving shot into " + words.nameOf(best.zone) + ':'
              << "  " + words.shot(best.shot) + ". " + AnalysisWords::forgiveness(best);
    }
    return (lines.join('\n') + '\n').toStdString();
}

std::string sweepJson(const Scene& scene, const SweepResult& result) {
    const SweepPlan& plan = result.plan;
    return JsonObject()
        .number(scene.launchers.find(plan.source) ? "launcher" : "ball", plan.source)
        .pair("angle", plan.angle.low, plan.angle.high)
        .pair("speed", plan.speed.low, plan.speed.high)
        .number("seconds", plan.seconds)
        .number("seed", plan.seed)
        .number("shots", result.shots)
        .number("cutShort", result.cutShort)
        .list("outcomes", result.outcomes, [&](const SweepOutcome& outcome) { return outcomeJson(scene, outcome); })
        .list("stuckPlaces", result.stuckPlaces, stuckPlaceJson)
        .ids("wallsNeverHit", result.wallsNeverHit)
        .list("bestShots", result.bestShots, bestShotJson)
        .document();
}

}  // namespace carom::cli
