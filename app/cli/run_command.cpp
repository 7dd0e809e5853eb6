#include <map>
#include <string>

#include "app/base/csv_writer.h"
#include "app/cli/command.h"
#include "core/scene/limits.h"
#include "core/scene/schema.h"
#include "core/sim/executor.h"
#include "core/sim/simulation.h"

namespace carom::cli {
namespace {

/// How each ball last left play. A rule's removal has no zone.
using Fates = std::map<Id, std::optional<ZoneEntry>>;

/// The score, the outcome, the counters, each ball's fate, the broken walls, the crushes and the blocked launchers, as
/// JSON with one object a line.
std::string summaryJson(const Simulation& simulation, Fates fates, const std::vector<Crush>& crushes) {
    for (const BallSample& ball : simulation.balls()) {
        fates[ball.id].reset();
    }
    const auto describeBall = [](const Fates::value_type& ball) {
        Report json{{"id", ball.first}, {"fate", "in play"}};
        if (const std::optional<ZoneEntry>& fate = ball.second; fate && fate->zone == 0) {
            json.update({{"fate", "removed"}, {"time", fate->time}});
        } else if (fate) {
            json.update({{"fate", fate->kind == Zone::Kind::Goal ? "goal" : "drain"},
                         {"zone", fate->zone},
                         {"time", fate->time}});
        }
        return json;
    };
    const auto describeBreak = [](const WallBreak& broken) {
        return Report{{"wall", broken.wall}, {"time", broken.time}};
    };
    const auto describeCrush = [](const Crush& crush) {
        return Report{{"ball", crush.ball}, {"wall", crush.wall}, {"time", crush.time}};
    };
    const auto describeBlock = [](const BlockedLauncher& blocked) {
        return Report{{"launcher", blocked.launcher}, {"ball", blocked.ball}};
    };
    const GameState game = simulation.game();
    Report summary{{"time", simulation.time()}, {"score", game.score}, {"ballsLeft", game.ballsLeft}};
    summary["outcome"] = game.outcome == Outcome::Won ? "won" : game.outcome == Outcome::Lost ? "lost" : "playing";
    if (game.outcome != Outcome::Playing) {
        summary["endTime"] = game.endTime;
    }
    for (const Counter& counter : game.counters) {
        summary["counters"][counter.name] = counter.value;
    }
    summary["balls"] = listOf(fates, describeBall);
    summary["broken"] = listOf(game.brokenWalls, describeBreak);
    summary["crushes"] = listOf(crushes, describeCrush);
    summary["blockedLaunchers"] = listOf(game.blockedLaunchers, describeBlock);
    return reportText(summary);
}

constexpr double defaultSeconds = 10;
/// The longest run at the highest frame rate. A double still counts this far exactly.
constexpr auto mostFrames = static_cast<std::int64_t>(limits::seconds * limits::highestFrameRate);
/// Few enough that the progress moves several times a second.
constexpr std::uint64_t eventsBetweenReports = 100'000;

struct RunOptions {
    std::optional<std::int64_t> frames;
    std::optional<double> seconds;
    std::optional<double> frameRate;
    std::optional<std::int64_t> every;
    int threads = 1;
    bool impacts = false;
    bool summary = false;
    bool events = false;
};

void describeRun(QCommandLineParser& parser) {
    parser.addPositionalArgument("SCENE", "The .carom file to simulate.");
    parser.addOptions({
        {"frames", "Run up to frame N.", "N"},
        {"seconds", "Run up to the frame nearest to S seconds (default: 10).", "S"},
        {"frame-rate", "Frames a second, in place of the scene's own rate.", "R"},
        {"every", "Print frame 0, each K-th frame and the last (default: the last alone).", "K"},
        {"impacts", "Print a row for each impact instead of frames."},
        {"events", "Print a row for each event that rules can answer, and for each rule that fires, instead."},
        {"summary", "Print JSON instead: the score, the outcome, the counters, each ball's fate and more."},
        {"threads", "Spread independent balls over T threads. No result changes (default: 1).", "T"},
    });
}

RunOptions readRunOptions(const QCommandLineParser& parser) {
    const RunOptions options{
        .frames = wholeOption(parser, "frames", 0, mostFrames),
        .seconds = numberOption(parser, "seconds", 0, limits::seconds),
        .frameRate = numberOption(parser, "frame-rate", limits::lowestFrameRate, limits::highestFrameRate),
        .every = wholeOption(parser, "every", 1, mostFrames),
        .threads = static_cast<int>(wholeOption(parser, "threads", 1, mostThreads).value_or(1)),
        .impacts = parser.isSet("impacts"),
        .summary = parser.isSet("summary"),
        .events = parser.isSet("events"),
    };
    refuseBoth(parser, "frames", "seconds");
    refuseBoth(parser, "impacts", "summary");
    refuseBoth(parser, "impacts", "events");
    refuseBoth(parser, "events", "summary");
    return options;
}

/// One simulation from frame 0 to the last frame.
class Run {
public:
    Run(const Scene& scene, const RunOptions& options)
        : simulation_(scene),
          frameRate_(options.frameRate.value_or(scene.world.frameRate)),
          lastFrame_(options.frames.value_or(std::llround(options.seconds.value_or(defaultSeconds) * frameRate_))) {
        simulation_.setExecutor(std::make_shared<ThreadPool>(options.threads));
        if (lastFrame_ > std::llround(limits::seconds * frameRate_)) {
            throw UsageError(QString("--frames: the run would be longer than the limit of %1 seconds")
                                 .arg(shownNumber(limits::seconds)));
        }
    }

    void printFrames(std::optional<std::int64_t> every) {
        CsvWriter csv("frame,time,ball,x,y,vx,vy", printResult);
        for (std::int64_t frame = 0; every && frame < lastFrame_; frame += *every) {
            printFrame(frame, csv);
        }
        printFrame(lastFrame_, csv);
        csv.flush();
    }

    void printImpacts() {
        CsvWriter csv("time,ball,other,x,y,nx,ny,vx_in,vy_in,vx_out,vy_out", printResult);
        advanceTo(lastFrame_, [&](const Impact& hit) {
            csv.addRow(hit.time, hit.ball, hit.other, hit.position, hit.normal, hit.velocityIn, hit.velocityOut);
        });
        csv.flush();
    }

    void printEvents() {
        CsvWriter csv("time,event,ball,object,rule", printResult);
        const auto idText = [](Id id) { return id == 0 ? std::string() : std::to_string(id); };
        const auto addRow = [&](std::string_view name, const RuleEvent& event, Id rule) {
            const bool isOfRule = event.when == Rule::When::Every;
            csv.addRow(event.time, std::string(name), idText(event.ball),
                       isOfRule ? std::string() : idText(event.object) + event.word,
                       idText(isOfRule ? event.object : rule));
        };
        advanceTo(lastFrame_, {[&](const RuleEvent& event) {
                                   addRow(schema::events.at(static_cast<std::size_t>(event.when)), event, 0);
                               },
                               [&](const Firing& firing) { addRow("rule", firing.cause, firing.rule); }});
        csv.flush();
    }

    void printSummary() {
        Fates fates;
        std::vector<Crush> crushes;
        const auto noteEntry = [&](const ZoneEntry& entry) {
            if (entry.removesBall()) {
                fates[entry.ball] = entry;
            }
        };
        advanceTo(lastFrame_,
                  {noteEntry, [&](const Removal& removal) { fates[removal.ball] = ZoneEntry{removal.time}; },
                   [&](const Crush& crush) { crushes.push_back(crush); }});
        refuseRunaway();
        printResult(summaryJson(simulation_, std::move(fates), crushes));
    }

    void refuseRunaway() const {
        if (simulation_.outcome() == Outcome::Stopped) {
            throw std::runtime_error(simulation_.game().runaway.message);
        }
    }

    void warnOfBlockedLaunchers() const {
        const std::vector<BlockedLauncher> blocked = simulation_.game().blockedLaunchers;
        if (!blocked.empty()) {
            printMessage("warning: launcher " + std::to_string(blocked.front().launcher) +
                         " cannot fire, because ball " + std::to_string(blocked.front().ball) + " lies in its mouth" +
                         (blocked.size() > 1 ? "; --summary lists all that are blocked" : ""));
        }
    }

private:
    double timeOf(std::int64_t frame) const { return static_cast<double>(frame) / frameRate_; }

    void advanceTo(std::int64_t frame, const EventListener& observer = {}) {
        for (bool arrived = false; !arrived;) {
            arrived = simulation_.advanceTo(timeOf(frame), observer, eventsBetweenReports);
            progress_.show(lastFrame_ > 0 ? simulation_.time() / timeOf(lastFrame_) : 1);
        }
    }

    void printFrame(std::int64_t frame, CsvWriter& csv) {
        advanceTo(frame);
        if (simulation_.outcome() == Outcome::Stopped) {
            csv.flush();
            refuseRunaway();
        }
        for (const BallSample& ball : simulation_.balls()) {
            csv.addRow(frame, timeOf(frame), ball.id, ball.position, ball.velocity);
        }
    }

    Simulation simulation_;
    double frameRate_;
    std::int64_t lastFrame_;
    Progress progress_{"Simulating"};
};

int executeRun(const QCommandLineParser& parser) {
    const RunOptions options = readRunOptions(parser);
    Run run(loadSceneArgument(parser), options);
    if (options.every && (options.impacts || options.summary || options.events)) {
        printMessage(std::string("warning: --every has no effect with --") + (options.impacts   ? "impacts"
                                                                              : options.summary ? "summary"
                                                                                                : "events"));
    }
    if (options.impacts) {
        run.printImpacts();
    } else if (options.events) {
        run.printEvents();
    } else if (options.summary) {
        run.printSummary();
    } else {
        run.printFrames(options.every);
    }
    run.refuseRunaway();
    run.warnOfBlockedLaunchers();
    return exitSuccess;
}

}  // namespace

Command runCommand() {
    return {"run", "Simulate a scene and print its balls or their impacts as CSV.", describeRun, executeRun};
}

}  // namespace carom::cli
