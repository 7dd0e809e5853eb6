#include "app/base/analysis_words.h"
#include "app/cli/command.h"
#include "app/document/image_path.h"

namespace carom::cli {
namespace {

/// In the order of the enumerations.
constexpr std::array problemKinds{"gap",     "ball in wall",    "ball in ball", "doubled wall", "narrow slot",
                                  "leak",    "dead rule",       "dead action",  "no end",       "no grip",
                                  "runaway", "missing picture", "missing sound"};
constexpr std::array problemReasons{
    "",          "disabled",      "counter unchanged", "never empty", "condition",     "contradiction",
    "no object", "no ball",       "unbreakable",       "takes balls", "no collisions", "no putt",
    "layer off", "never enabled", "never fired",       "other deck",  "never cleared", "switched off",
    "too fast",  "not stopped"};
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
        // A rule has no place of its own.
        const bool isPlaced = !problem.area.isEmpty() && problem.kind != Problem::Kind::DeadRule;
        text += words.problem(problem) + (isPlaced ? ", at " + AnalysisWords::place(problem.position) : QString()) +
                '.' + (escape.isEmpty() ? QString() : ' ' + escape) + '\n';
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

Report problemJson(const Problem& problem, const Scene& scene) {
    Report json{{"kind", problemKinds.at(static_cast<std::size_t>(problem.kind))},
                {"first", problem.first},
                {"second", problem.second},
                {"position", {problem.position.x, problem.position.y}},
                {"size", problem.size}};
    if (problem.kind == Problem::Kind::NarrowSlot) {
        json["needed"] = problem.needed;
    }
    if (problem.reason != Problem::Reason::None) {
        json["reason"] = problemReasons.at(static_cast<std::size_t>(problem.reason));
    }
    for (const auto& [key, value] : {std::pair{"gate", problem.gate}, {"rule", problem.rule}, {"deck", problem.deck}}) {
        if (value != 0) {
            json[key] = value;
        }
    }
    if (const auto& shot = problem.escape) {
        json["escape"] = {{scene.launchers.find(shot->source) ? "launcher" : "ball", shot->source},
                          {"angle", shot->angle},
                          {"speed", shot->speed}};
    }
    json["message"] = AnalysisWords(scene).problem(problem).toStdString();
    return json;
}

Report verdictJson(const Expectation& entry, const Verdict& verdict, const Scene& scene) {
    Report json{{"result", verdictKinds.at(static_cast<std::size_t>(verdict.kind))}};
    if (verdict.kind != Verdict::Kind::NoSource) {
        json["outcome"] = outcomeKey(verdict.end.kind);
    }
    if (verdict.end.zone != 0) {
        json.update({{"zone", verdict.end.zone}, {"time", verdict.end.time}});
    }
    if (verdict.end.rule != 0) {
        json["rule"] = verdict.end.rule;
    }
    json["message"] = AnalysisWords(scene).verdict(entry, verdict).toStdString();
    return json;
}

std::string checkJson(const CheckReport& report) {
    auto entry = report.scene.expect.begin();
    const auto describeProblem = [&](const Problem& problem) { return problemJson(problem, report.scene); };
    const auto describeVerdict = [&](const Verdict& verdict) { return verdictJson(*entry++, verdict, report.scene); };
    return reportText({{"ok", report.passes()},
                       {"problems", listOf(report.check.problems, describeProblem)},
                       {"unlisted", report.check.unlisted},
                       {"expect", listOf(report.verdicts, describeVerdict)}});
}

int executeCheck(const QCommandLineParser& parser) {
    const Scene scene = loadSceneArgument(parser);
    CheckReport report{scene, checkLevel(scene), runExpectations(scene, scene.expect)};
    findMissingMedia(scene, parser.positionalArguments().constFirst(), report.check);
    try {
        printResult(parser.isSet("json") ? checkJson(report) : checkText(report));
    } catch (const OutputClosed&) {  // NOLINT(bugprone-empty-catch)
        // A reader that leaves early must not turn a fault into a pass.
    }
    return report.passes() ? exitSuccess : exitFault;
}

}  // namespace

Command checkCommand() {
    return {"check", "Report a level's faults, and run its pinned shots.", describeCheck, executeCheck};
}

}  // namespace carom::cli
