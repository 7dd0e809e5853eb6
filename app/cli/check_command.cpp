#include "app/base/analysis_words.h"
#include "app/cli/command.h"
#include "app/document/image_path.h"
#include "core/io/file_error.h"

namespace carom::cli {
namespace {

/// In the order of the enumerations.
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
    parser.addPositionalArgument("SCENE...", "The .carom files to check. The exit status is 1 where any has a fault.");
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
    for (const auto& [problem, mark] : report.check.meant) {
        text += QString("Meant: %1.\n").arg(words.problem(problem));
    }
    for (std::size_t i = 0; i < report.verdicts.size(); ++i) {
        text += words.verdict(report.scene.expect[i], report.verdicts[i]) + '\n';
    }
    text += QString("Faults: %1. Pins that fail: %2 of %3.\n")
                .arg(report.faults())
                .arg(report.failedShots())
                .arg(report.verdicts.size());
    return text.toStdString();
}

Report problemJson(const Problem& problem, const Scene& scene) {
    Report json{{"kind", faultNames.at(static_cast<std::size_t>(problem.kind))},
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
    if (!entry.name.empty()) {
        json["name"] = entry.name;
    }
    if (verdict.kind != Verdict::Kind::NoSource) {
        json["outcome"] = outcomeKey(verdict.end.kind);
    }
    if (verdict.end.zone != 0) {
        json.update({{"zone", verdict.end.zone}, {"time", verdict.end.time}});
    }
    if (entry.wins) {
        json["time"] = verdict.end.time;
    }
    if (verdict.end.rule != 0) {
        json["rule"] = verdict.end.rule;
    }
    json["message"] = AnalysisWords(scene).verdict(entry, verdict).toStdString();
    return json;
}

Report checkJson(const CheckReport& report) {
    auto entry = report.scene.expect.begin();
    const auto describeProblem = [&](const Problem& problem) { return problemJson(problem, report.scene); };
    const auto describeMeant = [&](const auto& meant) { return describeProblem(meant.first); };
    const auto describeVerdict = [&](const Verdict& verdict) { return verdictJson(*entry++, verdict, report.scene); };
    return {{"ok", report.passes()},
            {"problems", listOf(report.check.problems, describeProblem)},
            {"unlisted", report.check.unlisted},
            {"meant", listOf(report.check.meant, describeMeant)},
            {"expect", listOf(report.verdicts, describeVerdict)}};
}

CheckReport checked(const Scene& scene, const QString& path) {
    return {scene, checkSceneAt(scene, path), runExpectations(scene, scene.expect)};
}

/// A file that cannot be read is reported, and the others are still checked.
int checkMany(const QStringList& paths, bool asJson) {
    Report files = Report::array();
    int status = exitSuccess;
    for (const QString& path : paths) {
        Report& json = files.emplace_back(Report{{"file", path.toStdString()}});
        try {
            const CheckReport report = checked(loadSceneAndWarn(pathArgument(path)), path);
            status = std::max(status, report.passes() ? exitSuccess : exitFault);
            json.update(checkJson(report));
            for (const QString& line :
                 QString::fromStdString(asJson ? "" : checkText(report)).split('\n', Qt::SkipEmptyParts)) {
                printVerdict((path + ": " + line + '\n').toStdString());
            }
        } catch (const FileError& error) {
            printMessage(error.what());
            json.update({{"ok", false}, {"error", error.what()}});
            status = exitBadInput;
        }
    }
    const auto failures =
        std::count_if(files.begin(), files.end(), [](const Report& file) { return file["ok"] == false; });
    printVerdict(asJson ? reportText({{"ok", failures == 0}, {"files", files}})
                        : QString("Files that fail: %1 of %2.\n").arg(failures).arg(paths.size()).toStdString());
    return status;
}

int executeCheck(const QCommandLineParser& parser) {
    if (parser.positionalArguments().size() > 1) {
        return checkMany(parser.positionalArguments(), parser.isSet("json"));
    }
    const Scene scene = loadSceneArgument(parser);
    const CheckReport report = checked(scene, parser.positionalArguments().constFirst());
    printVerdict(parser.isSet("json") ? reportText(checkJson(report)) : checkText(report));
    return report.passes() ? exitSuccess : exitFault;
}

}  // namespace

Command checkCommand() {
    return {"check", "Report the faults of levels, and run their pinned shots and games.", describeCheck, executeCheck};
}

}  // namespace carom::cli
