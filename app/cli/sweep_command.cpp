#include <stdexcept>
#include <string>

#include "app/base/analysis_words.h"
#include "app/cli/command.h"
#include "app/picture/heat_picture.h"
#include "core/analysis/shot_sweep.h"
#include "core/scene/limits.h"
#include "core/text/number_text.h"

namespace carom::cli {
namespace {

constexpr std::size_t mostNamedWalls = 20;

QString rangeWords(const Range& range) {
    const QString low = AnalysisWords::aimNumber(range.low);
    return range.low == range.high ? low : low + " to " + AnalysisWords::aimNumber(range.high);
}

Report outcomeJson(const Scene& scene, const SweepOutcome& outcome) {
    Report json{{"outcome", outcomeKey(outcome.kind)}};
    if (const Zone* zone = scene.zones.find(outcome.zone)) {
        json.update({{"zone", zone->id}, {"name", zone->name}});
    }
    if (outcome.rule != 0) {
        json["rule"] = outcome.rule;
    }
    json.update(
        {{"shots", outcome.shots}, {"share", outcome.share}, {"margin", outcome.margin}, {"balls", outcome.balls}});
    return json;
}

Report stuckPlaceJson(const Place& place, const Shot& example) {
    return {{"position", {place.position.x, place.position.y}},
            {"shots", place.count},
            {"angle", example.angle},
            {"speed", example.speed},
            {"moment", example.time}};
}

Report bestShotJson(const BestShot& best) {
    return {{"zone", best.zone},   {"angle", best.shot.angle},      {"speed", best.shot.speed},
            {"time", best.time},   {"angleError", best.angleError}, {"speedError", best.speedError},
            {"share", best.share}, {"moment", best.shot.time}};
}

std::string sweepText(const Scene& scene, const SweepResult& result) {
    const AnalysisWords words(scene);
    const SweepPlan& plan = result.plan;
    QStringList lines{QString("Shots of %1: %2, at angle %3 and speed %4, for up to %5 s each.")
                          .arg(words.nameOf(plan.source), QString::number(result.shots), rangeWords(plan.angle),
                               rangeWords(plan.speed), AnalysisWords::aimNumber(plan.seconds)),
                      "", "Outcomes, with the margin of error at 95% confidence:"};
    if (plan.time != Range{}) {
        lines.front() += QString(" Each is made after %1 s.").arg(rangeWords(plan.time));
    }
    const auto addCount = [&](const QString& share, std::int64_t shots, const QString& what) {
        lines << share.rightJustified(18) + QString::number(shots).rightJustified(11) + "  " + what;
    };
    for (const SweepOutcome& outcome : result.outcomes) {
        addCount(AnalysisWords::share(outcome), outcome.shots, words.outcome(outcome));
    }
    if (result.cutShort > 0) {
        lines << AnalysisWords::cutShort(result);
    }
    if (result.movesOtherBalls()) {
        lines << "\nEvery ball that moves, per shot and in all:";
        for (const SweepOutcome& outcome : result.outcomes) {
            addCount(AnalysisWords::ballsPerShot(outcome, result), outcome.balls, words.outcome(outcome));
        }
    }
    if (!result.stuckPlaces.empty()) {
        lines << "\nWhere balls stop:";
    }
    for (const Place& place : result.stuckPlaces) {
        addCount({}, place.count, "near " + AnalysisWords::place(place.position));
    }
    const std::vector<Id>& walls = result.wallsNeverHit;
    lines << QString("\nWalls never hit: %1").arg(walls.size());
    for (std::size_t i = 0; i < std::min(walls.size(), mostNamedWalls + 1); ++i) {
        lines << "  " + (i < mostNamedWalls ? words.nameOf(walls[i]) : "and more, which --json lists");
    }
    for (const BestShot& best : result.bestShots) {
        lines << "\nThe most forgiving shot " + (best.zone != 0 ? "into " + words.nameOf(best.zone) : "that wins") + ':'
              << "  " + words.shot(best.shot) + ". " + AnalysisWords::forgiveness(best);
    }
    return (lines.join('\n') + '\n').toStdString();
}

std::string sweepJson(const Scene& scene, const SweepResult& result) {
    const SweepPlan& plan = result.plan;
    const auto describeOutcome = [&](const SweepOutcome& outcome) { return outcomeJson(scene, outcome); };
    const auto describePlace = [&](const Place& place) {
        return stuckPlaceJson(place, ShotSpread(plan)[place.example]);
    };
    return reportText({{scene.launchers.find(plan.source) ? "launcher" : "ball", plan.source},
                       {"angle", {plan.angle.low, plan.angle.high}},
                       {"speed", {plan.speed.low, plan.speed.high}},
                       {"time", {plan.time.low, plan.time.high}},
                       {"seconds", plan.seconds},
                       {"seed", plan.seed},
                       {"shots", result.shots},
                       {"cutShort", result.cutShort},
                       {"outcomes", listOf(result.outcomes, describeOutcome)},
                       {"stuckPlaces", listOf(result.stuckPlaces, describePlace)},
                       {"wallsNeverHit", result.wallsNeverHit},
                       {"bestShots", listOf(result.bestShots, bestShotJson)}});
}

void describeSweep(QCommandLineParser& parser) {
    parser.addPositionalArgument("SCENE", "The .carom file to sweep.");
    parser.addOptions({
        {"launcher", "Fire this launcher (default: the first, or else the first ball).", "ID"},
        {"ball", "Putt this ball, in place of a launcher.", "ID"},
        {"angle", "Degrees: one number or a range (default: the launcher's, or all round a ball).", "LOW,HIGH"},
        {"speed", "One number or a range (default: the launcher's).", "LOW,HIGH"},
        {"time", "The moment of the shot: one number or a range of seconds (default: 0).", "LOW,HIGH"},
        {"shots", QString("How many (default: %1).").arg(SweepPlan().shots), "N"},
        {"seconds", QString("How long each may take (default: %1).").arg(SweepPlan().seconds), "S"},
        {"heatmap", "Write a picture of where the balls went.", "OUT.png"},
        {"fail-on", "Exit with 1 if any ball ends in one of these ways, such as escaped,stuck.", "OUTCOMES"},
    });
    describeTrials(parser);
}

std::optional<Range> rangeOption(const QCommandLineParser& parser, const QString& name, double low, double high) {
    if (!parser.isSet(name)) {
        return std::nullopt;
    }
    const QStringList words = parser.value(name).split(',');
    const std::optional<double> first = parseNumber(words.front().toStdString());
    const std::optional<double> last = parseNumber(words.back().toStdString());
    if (words.size() > 2 || !first || !last || *first < low || *last < low || *first > high || *last > high) {
        throw UsageError(QString("--%1: \"%2\" is not a number or a range LOW,HIGH within %3 to %4")
                             .arg(name, parser.value(name), shownNumber(low), shownNumber(high)));
    }
    return Range{std::min(*first, *last), std::max(*first, *last)};
}

template <class Objects>
Id namedSource(const QCommandLineParser& parser, const QString& name, const Scene& scene, const Objects& objects) {
    constexpr int mostOffered = 10;
    const Id id = wholeOption(parser, name, 1, limits::id).value_or(0);
    QStringList offered;
    for (const Object& object : objects) {
        if (scene.isSimulated(object) && object.id == id) {
            return id;
        }
        if (scene.isSimulated(object) && offered.size() < mostOffered) {
            offered << QString::number(object.id);
        }
    }
    throw UsageError(QString("--%1: there is no %1 %2 in play; ").arg(name).arg(id) +
                     (offered.empty() ? "the scene has none" : "try " + offered.join(", ")));
}

Id chosenSource(const QCommandLineParser& parser, const Scene& scene) {
    refuseBoth(parser, "launcher", "ball");
    if (parser.isSet("launcher")) {
        return namedSource(parser, "launcher", scene, scene.launchers);
    }
    if (parser.isSet("ball")) {
        return namedSource(parser, "ball", scene, scene.balls);
    }
    const std::vector<Id> sources = shotSources(scene);
    return sources.empty() ? 0 : sources.front();
}

SweepPlan readPlan(const QCommandLineParser& parser, const Scene& scene) {
    const Id source = chosenSource(parser, scene);
    const std::optional<SweepPlan> usual = sweepPlanFor(scene, source);
    if (!usual) {
        throw UsageError(source != 0 ? QString("--ball: ball %1 cannot be putted, as its puttSpeed is 0").arg(source)
                                     : QString("the scene has no launcher or ball in play to shoot"));
    }
    return {.source = usual->source,
            .angle = rangeOption(parser, "angle", -limits::degrees, limits::degrees).value_or(usual->angle),
            .speed = rangeOption(parser, "speed", 0, limits::speed).value_or(usual->speed),
            .shots = wholeOption(parser, "shots", 1, mostSweepShots).value_or(usual->shots),
            .seconds = numberOption(parser, "seconds", leastSweepSeconds, mostSweepSeconds).value_or(usual->seconds),
            .seed = seedOption(parser).value_or(usual->seed),
            .time = rangeOption(parser, "time", 0, mostSweepSeconds).value_or(usual->time)};
}

std::vector<ShotEnd::Kind> failingOutcomes(const QCommandLineParser& parser) {
    QStringList known;
    for (int kind = 0; kind <= static_cast<int>(ShotEnd::Kind::Removed); ++kind) {
        known << outcomeKey(static_cast<ShotEnd::Kind>(kind));
    }
    std::vector<ShotEnd::Kind> kinds;
    for (const QString& word :
         parser.isSet("fail-on") ? parser.values("fail-on").join(',').split(',') : QStringList()) {
        const qsizetype kind = known.indexOf(word.trimmed().toLower());
        if (kind < 0) {
            throw UsageError(QString("--fail-on: \"%1\" is not one of %2").arg(word, known.join(", ")));
        }
        kinds.push_back(static_cast<ShotEnd::Kind>(kind));
    }
    return kinds;
}

/// In a cup, or in any goal of a level that no rule wins.
bool winsIn(const Scene& scene, const SweepOutcome& outcome) {
    const std::set<Id> cups = namedCups(scene);
    return outcome.kind == ShotEnd::Kind::Goal &&
           (!anyRuleDoes(scene, Action::Kind::Win) || cups.contains(0) || isNamedAmong(scene, cups, outcome.zone));
}

int statusOfSweep(const Scene& scene, const SweepResult& result, const std::vector<ShotEnd::Kind>& failing) {
    const AnalysisWords words(scene);
    int status = exitSuccess;
    for (const SweepOutcome& outcome : result.outcomes) {
        const auto fails = [&](ShotEnd::Kind kind) { return std::ranges::count(failing, kind) > 0; };
        if (outcome.balls > 0 && (fails(outcome.kind) || (fails(ShotEnd::Kind::Won) && winsIn(scene, outcome)))) {
            const QString text =
                QString("balls that end as \"%1\": %2; the first shot is %3")
                    .arg(words.outcome(outcome), QString::number(outcome.balls), words.shot(outcome.example));
            printMessage(text.toStdString());
            status = exitFault;
        }
    }
    return status;
}

SweepResult sweepWithProgress(const Scene& scene, const SweepPlan& plan, int threads) {
    Progress progress("Sweeping");
    return sweepShots(scene, plan, ThreadPool(threads), [&](const SweepResult& soFar) {
        progress.show(static_cast<double>(soFar.shots) / static_cast<double>(plan.shots));
    });
}

int executeSweep(const QCommandLineParser& parser) {
    const int threads = threadsOption(parser);
    screenPathOption(parser, "heatmap", ".png");
    const std::vector<ShotEnd::Kind> failing = failingOutcomes(parser);
    const Scene scene = loadSceneArgument(parser);
    const SweepPlan plan = readPlan(parser, scene);
    if (const QString caveat = AnalysisWords(scene).caveat(plan); !caveat.isEmpty()) {
        printMessage(caveat.toStdString());
    }
    const SweepResult result = sweepWithProgress(scene, plan, threads);
    if (parser.isSet("heatmap")) {
        const HeatPicture heat(result.heatMap);
        paintWithoutDisplay([&] {
            savePicture(scene,
                        {.underlay = [&](QPainter& painter) { heat.paint(painter); },
                         .annotate = std::bind_front(&HeatPicture::addLegend, &heat)},
                        pathArgument(parser.value("heatmap")));
        });
    }
    printVerdict(parser.isSet("json") ? sweepJson(scene, result) : sweepText(scene, result));
    if (const SweepOutcome& last = result.outcomes.back(); last.kind == ShotEnd::Kind::Runaway) {
        const std::string& name = scene.rules.find(last.rule)->name;
        throw std::runtime_error(QString("rules ran away in %1 of the shots; the first, %2, was stopped at the rule ")
                                     .arg(QString::number(last.shots), AnalysisWords(scene).shot(last.example))
                                     .toStdString()
                                     .append(name.empty() ? std::to_string(last.rule) : name));
    }
    return statusOfSweep(scene, result, failing);
}

}  // namespace

Command sweepCommand() {
    return {"sweep", "Fire many shots over a launcher's ranges, and report where they end.", describeSweep,
            executeSweep};
}

}  // namespace carom::cli
