#include <condition_variable>
#include <thread>

#include "app/base/player_words.h"
#include "app/cli/command.h"
#include "core/analysis/expectations.h"
#include "core/scene/recorded_game.h"

namespace carom::cli {
namespace {

void describeSolve(QCommandLineParser& parser) {
    parser.addPositionalArgument("SCENE", "The .carom file to win. The exit status is 1 where no win is found.");
    parser.addOptions({
        {"seconds",
         QString("Search for at most so long (default: %1, or no limit with --tries).").arg(players::usualSolveSeconds),
         "S"},
        {"tries", "Stop after about so many tries. With the same seed, that gives the same answer.", "N"},
        {"save", "Write the scene with the win as its recorded game.", "OUT.carom"},
        {"pin", "With --save: pin the win under this name, and leave the recorded game as it is.", "NAME"},
        {"steady", "With --save: take the most forgiving win, though it has more putts."},
    });
    describeTrials(parser);
}

players::SolveResult solveWithin(const Scene& scene, const players::SolvePlan& plan, int threads, double seconds) {
    std::stop_source deadline;
    const std::jthread clock([&](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, std::chrono::duration<double>(seconds),
                                               [] { return false; });
        deadline.request_stop();
    });
    Progress progress("Solving");
    const auto start = std::chrono::steady_clock::now();
    const auto show = [&](const players::SolveResult& soFar) {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        progress.show(
            std::max(spent.count() / seconds, static_cast<double>(soFar.tries) / static_cast<double>(plan.tries)));
    };
    return players::solve(scene, plan, ThreadPool(threads), show, deadline.get_token());
}

Report solutionJson(const players::Solution& solution, bool countsPutts) {
    Report json{{"time", solution.time}, {"score", solution.score}};
    if (countsPutts) {
        json.update({{"putts", solution.putts}, {"forgiveness", solution.forgiveness}});
    }
    return json;
}

Report solveJson(const players::SolveResult& result, std::uint64_t seed) {
    Report json{{"won", result.best.has_value()}, {"seed", seed}, {"tries", result.tries}};
    if (result.best) {
        json.update(solutionJson(*result.best, result.countsPutts));
    }
    if (result.best && result.countsPutts) {
        json["shortCut"] = result.isShortCut;
    }
    if (result.steady) {
        json["steady"] = solutionJson(*result.steady, true);
    }
    if (result.suggestedPar) {
        json["suggestedPar"] = *result.suggestedPar;
    }
    if (const std::optional<players::Shortfall>& furthest = result.furthest) {
        Report& far = json["furthest"] = {
            {"time", furthest->game.time}, {"cleared", furthest->cleared}, {"of", furthest->pieces}};
        if (furthest->distance < infinity) {
            far["distance"] = furthest->distance;
        }
        for (const Counter& counter : furthest->counters) {
            far["counters"][counter.name] = counter.value;
        }
    }
    return json;
}

void saveWin(Scene scene, const players::Solution& win, const QCommandLineParser& parser) {
    if (parser.isSet("pin")) {
        const Expectation pin = pinOfGame(parser.value("pin").toStdString(), win.inputs, win.time);
        std::erase_if(scene.expect, [&](const Expectation& old) { return old.wins && old.name == pin.name; });
        scene.expect.push_back(pin);
    } else {
        setRecordedGame(scene, win.inputs);
    }
    saveSceneAsOption(scene, parser);
}

int executeSolve(const QCommandLineParser& parser) {
    constexpr double longestSearch = 1e6;
    const int threads = threadsOption(parser);
    const auto tries = wholeOption(parser, "tries", 1, 1'000'000'000'000);
    const double seconds = numberOption(parser, "seconds", 0.001, longestSearch)
                               .value_or(tries ? longestSearch : players::usualSolveSeconds);
    screenPathOption(parser, "save", ".carom");
    if (!parser.isSet("save") && (parser.isSet("pin") || parser.isSet("steady"))) {
        throw UsageError("--pin and --steady say what to save, so give --save too");
    }
    const Scene scene = loadSceneArgument(parser);
    const players::SolvePlan plan{seedOption(parser).value_or(scene.world.seed),
                                  tries.value_or(players::SolvePlan().tries)};
    const players::SolveResult result = solveWithin(scene, plan, threads, seconds);
    if (result.best && parser.isSet("save")) {
        saveWin(scene, parser.isSet("steady") ? result.steady.value_or(*result.best) : *result.best, parser);
    }
    printVerdict(parser.isSet("json") ? reportText(solveJson(result, plan.seed))
                                      : (PlayerWords(scene).findings(result).join('\n') + '\n').toStdString());
    return result.best ? exitSuccess : exitFault;
}

}  // namespace

Command solveCommand() {
    return {"solve", "Search a player's inputs for a win, and suggest par.", describeSolve, executeSolve};
}

}  // namespace carom::cli
