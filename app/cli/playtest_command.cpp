#include "app/base/analysis_words.h"
#include "app/base/player_words.h"
#include "app/cli/command.h"
#include "core/scene/recorded_game.h"

namespace carom::cli {
namespace {

using players::Measure;
using players::PlaytestResult;
using Changes = std::optional<std::vector<players::Change>>;

/// In the order of the enumerations.
constexpr std::array measureKeys{"wins", "score", "putts", "ballSeconds"};
constexpr std::array endKeys{"won", "lost", "stuck", "unfinished"};

void describePlaytest(QCommandLineParser& parser) {
    parser.addPositionalArgument("SCENE", "The .carom file to play.");
    parser.addOptions({
        {"games", QString("How many, shared among the skills (default: %1).").arg(players::PlaytestPlan().games), "N"},
        {"against", "Also play this earlier version, and say what has become easier or harder.", "OLD.carom"},
        {"save", "Write the scene with one of the games as its recorded game.", "OUT.carom"},
        {"game", "With --save: that game's number (default: 1).", "N"},
    });
    describeTrials(parser);
}

std::int64_t gamesEnding(const PlaytestResult& result, std::size_t skill, players::PlayedGame::End end) {
    return std::ranges::count_if(result.games,
                                 [&](const auto& game) { return game.skill == skill && game.end == end; });
}

QString spreadText(Measure measure, const players::Spread& spread) {
    const auto figure = [&](double value) { return PlayerWords::figure(measure, value); };
    if (measure == Measure::Wins) {
        const double margin = marginOfError(spread.mean, static_cast<double>(spread.games));
        return QString("%1 ± %2%").arg(figure(spread.mean)).arg(std::ceil(100 * margin));
    }
    return QString("%1 (%2 to %3)").arg(figure(spread.median), figure(spread.low), figure(spread.high));
}

QStringList tableOfSkills(const PlaytestResult& result) {
    constexpr int wide = 26;
    QStringList rows{QString(11, ' ')};
    for (const Measure measure : result.measures) {
        rows.back() += PlayerWords::measure(measure).leftJustified(wide);
    }
    rows.back() += "Stuck or given up";
    for (std::size_t skill = 0; skill < std::min(players::skills.size(), result.games.size()); ++skill) {
        rows << "  " + PlayerWords::skillName(skill).leftJustified(9);
        for (const Measure measure : result.measures) {
            rows.back() += spreadText(measure, result.spreadOf(measure, skill)).leftJustified(wide - 1) + ' ';
        }
        rows.back() += QString::number(gamesEnding(result, skill, players::PlayedGame::End::Stuck) +
                                       gamesEnding(result, skill, players::PlayedGame::End::Unfinished));
    }
    return rows;
}

std::string playtestText(const Scene& scene, const PlaytestResult& result, const Changes& changes) {
    constexpr std::size_t mostNamed = 20;
    QStringList lines{QString("Games: %1. %2").arg(result.games.size()).arg(PlayerWords::modelsNote())};
    for (std::size_t skill = 0; skill < players::skills.size(); ++skill) {
        lines << "  " + PlayerWords::skill(skill);
    }
    lines << "\nShares with their margin at 95% confidence, and medians with the range of the middle 80%:"
          << tableOfSkills(result);
    for (const auto& [title, places] :
         {std::pair{"\nWhere balls are lost:", &result.lostAt}, {"\nWhere balls get stuck:", &result.stuckAt}}) {
        lines << (places->empty() ? QStringList() : QStringList{title});
        for (const Place& place : *places) {
            lines << QString("%1  near %2, as in game %3")
                         .arg(place.count, 8)
                         .arg(AnalysisWords::place(place.position))
                         .arg(place.example + 1);
        }
    }
    const std::vector<Id> never = result.neverReached();
    lines << QString("\nWalls, zones and rules never reached: %1").arg(never.size());
    for (std::size_t i = 0; i < std::min(never.size(), mostNamed + 1); ++i) {
        lines << "  " + (i < mostNamed ? AnalysisWords(scene).nameOf(never[i]) : "and more, which --json lists");
    }
    if (changes) {
        lines << "\nSince the earlier version:"
              << (changes->empty() ? QStringList{"  " + PlayerWords::noChange()} : QStringList());
        for (const players::Change& change : *changes) {
            lines << "  " + PlayerWords(scene).change(change);
        }
    }
    return (lines.join('\n') + '\n').toStdString();
}

Report skillJson(const PlaytestResult& result, std::size_t index) {
    const players::Skill& skill = players::skills.at(index);
    Report json{{"skill", skill.name},
                {"reaction", skill.reaction},
                {"timingError", skill.timing},
                {"aimError", skill.aim},
                {"strengthError", skill.strength},
                {"games", result.spreadOf(Measure::Wins, index).games}};
    for (std::size_t end = 0; end < endKeys.size(); ++end) {
        json[endKeys.at(end)] = gamesEnding(result, index, static_cast<players::PlayedGame::End>(end));
    }
    for (const Measure measure : {Measure::Score, Measure::Putts, Measure::BallSeconds}) {
        const players::Spread spread = result.spreadOf(measure, index);
        json[measureKeys.at(static_cast<std::size_t>(measure))] = {
            {"mean", spread.mean}, {"low", spread.low}, {"median", spread.median}, {"high", spread.high}};
    }
    return json;
}

std::string playtestJson(const Scene& scene, const PlaytestResult& result, const Changes& changes) {
    const auto describePlace = [](const Place& place) {
        return Report{
            {"position", {place.position.x, place.position.y}}, {"balls", place.count}, {"game", place.example + 1}};
    };
    Report json{
        {"games", result.games.size()}, {"seed", result.plan.seed}, {"note", PlayerWords::modelsNote().toStdString()}};
    for (std::size_t skill = 0; skill < players::skills.size(); ++skill) {
        json["players"].push_back(skillJson(result, skill));
    }
    json.update({{"lostAt", listOf(result.lostAt, describePlace)},
                 {"stuckAt", listOf(result.stuckAt, describePlace)},
                 {"neverReached", result.neverReached()}});
    if (changes) {
        json["changes"] = listOf(*changes, [&](const players::Change& change) {
            Report each = change.object != 0
                              ? Report{{"object", change.object}}
                              : Report{{"measure", measureKeys.at(static_cast<std::size_t>(change.measure))}};
            each.update({{"before", change.before},
                         {"after", change.after},
                         {"easier", change.isEasier()},
                         {"message", PlayerWords(scene).change(change).toStdString()}});
            return each;
        });
    }
    return reportText(json);
}

int executePlaytest(const QCommandLineParser& parser) {
    const ThreadPool pool(threadsOption(parser));
    const std::int64_t games =
        wholeOption(parser, "games", 1, players::mostPlaytestGames).value_or(players::PlaytestPlan().games);
    const std::int64_t saved = wholeOption(parser, "game", 1, games).value_or(1);
    screenPathOption(parser, "save", ".carom");
    if (parser.isSet("game") && !parser.isSet("save")) {
        throw UsageError("--game says what to save, so give --save too");
    }
    Scene scene = loadSceneArgument(parser);
    if (scene.balls.empty() && scene.launchers.empty()) {
        throw UsageError(PlayerWords::noBall());
    }
    const std::optional<Scene> earlier =
        parser.isSet("against") ? std::optional(loadSceneAndWarn(pathArgument(parser.value("against")))) : std::nullopt;
    const players::PlaytestPlan plan{games, seedOption(parser).value_or(scene.world.seed)};
    const auto play = [&](const Scene& level) {
        Progress progress("Playing");
        return players::playtest(level, plan, pool, [&](const PlaytestResult& soFar) {
            progress.show(static_cast<double>(soFar.games.size()) / static_cast<double>(games));
        });
    };
    const PlaytestResult result = play(scene);
    const Changes changes = earlier ? Changes(changesBetween(play(*earlier), result)) : std::nullopt;
    if (parser.isSet("save")) {
        setRecordedGame(scene, result.replay(saved - 1));
        saveSceneAsOption(scene, parser);
    }
    printResult(parser.isSet("json") ? playtestJson(scene, result, changes) : playtestText(scene, result, changes));
    return exitSuccess;
}

}  // namespace

Command playtestCommand() {
    return {"playtest", "Let models of players, from novice to expert, play many games.", describePlaytest,
            executePlaytest};
}

}  // namespace carom::cli
