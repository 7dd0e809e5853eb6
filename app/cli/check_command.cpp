#include <QCommandLineParser>

#include "app/analysis/analysis_words.h"
#include "app/cli/command.h"
#include "app/cli/json_text.h"
#include "app/cli/terminal.h"

namespace carom::cli {
namespace {

/// In the order of the enumerations.
constexpr std::array problemKinds{"gap", "ball in wall", "ball in ball", "doubled wall", "narrow slot", "leak"};
constexpr std::array verdictKinds{"met", "late", "missed", "no source", "no zone", "out of range"};

struct CheckReport {
    Scene scene;
    LevelCheck check;
    std::vector<Verdict> verdicts;

    std::size_t faults() const { return check.problems.size() + check.unlisted; }
    std::size_t failedShots() const {
        return verdicts.size() - std::ranges::count(verdicts, Verdict::Kind::Met, &Verdict::kind);
    }
    bool passes() const { return faults() + failedShots() == 0; }
};

void describeCheck(QCommandLineParser& parser) {
    parser.addPositionalArgument("SCENE", "The .carom file to check. The exit status is 1 where it has a fault.");
    parser.addOption({"json", "Print JSON in place of sentences."});
}

std::string checkText(const CheckReport& report) {
    const AnalysisWords words(report.scene);
    QString text;
    for (const Problem& problem : report.check.problems) {
        const QString escape = words.escape(problem);
        text += words.problem(problem) + ", at " + AnalysisWords::place(problem.position) + '.' +
                (escape.isEmpty() ? QString() : ' ' + escape) + '\n';
    }
    if (report.check.unlisted > 0) {
        text += QString("Further faults that are not listed: %1.\n").arg(report.check.unlisted);
    }
    for (std::size_t i = 0; i < report.verdicts.size(); ++i) {
        text += words.verdict(report.scene.expect[i], report.verdicts[i]) + '\n';
    }
    text += QString("Faults: %1. Pinned shots that fail: %2 of %3.\n")
                .arg(report.faults())
                .arg(report.failedShots())
                .arg(report.verdicts.size());
    return text.toStdString();
}

JsonObject problemJson(const Problem& problem, const Scene& scene) {
    const AnalysisWords words(scene);
    JsonObject json;
    json.text("kind", problemKinds.at(static_cast<std::size_t>(problem.kind)))
        .number("first", problem.first)
        .number("second", problem.second)
        .pair("position", problem.position.x, problem.position.y)
        .number("size", problem.size);
    if (problem.kind == Problem::Kind::NarrowSlot) {
        json.number("needed", problem.needed);
    }
    if (problem.escape) {
        json.object("escape", JsonObject()
                                  .number(scene.launchers.find(problem.escape->source) ? "launcher" : "ball",
                                          problem.escape->source)
                                  .number("angle", problem.escape->angle)
                                  .number("speed", problem.escape->speed));
    }
    return json.text("message", words.problem(problem).toStdString());
}

JsonObject verdictJson(const Expectation& entry, const Verdict& verdict, const AnalysisWords& words) {
    JsonObject json;
    json.text("result", verdictKinds.at(static_cast<std::size_t>(verdict.kind)));
    if (verdict.kind != Verdict::Kind::NoSource) {
        json.text("outcome", outcomeKey(verdict.end.kind));
    }
    if (verdict.end.zone != 0) {
        json.number("zone", verdict.end.zone).number("time", verdict.end.time);
    }
    return json.text("message", words.verdict(entry, verdict).toStdString());
}

std::string checkJson(const CheckReport& report) {
    const AnalysisWords words(report.scene);
    auto entry = report.scene.expect.begin();
    return JsonObject()
        .flag("ok", report.passes())
        .list("problems", report.check.problems,
              [&](const Problem& problem) { return problemJson(problem, report.scene); })
        .number("unlisted", report.check.unlisted)
        .list("expect", report.verdicts, [&](const Verdict& verdict) { return verdictJson(*entry++, verdict, words); })
        .document();
}

int executeCheck(const QCommandLineParser& parser) {
    const Scene scene = loadSceneArgument(parser);
    const CheckReport report{scene, checkLevel(scene), runExpectations(scene, scene.expect)};
    try {
        printResult(parser.isSet("json") ? checkJson(report) : checkText(report));
    } catch (const OutputClosed&) {
        // A reader that leaves early must not turn a fault into a pass.
    }
    return report.passes() ? exitSuccess : exitFault;
}

}  // namespace

Command checkCommand() {
    return {"check", "Report a level's faults, and run its pinned shots.", describeCheck, executeCheck};
}

}  // namespace carom::cli
