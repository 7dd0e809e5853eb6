#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>

#include <QCommandLineParser>

#include "app/base/typed_number.h"
#include "app/cli/output.h"

namespace carom::cli {

inline constexpr int exitSuccess = 0;
inline constexpr int exitFault = 1;
inline constexpr int exitBadInput = 2;

inline constexpr int mostThreads = 256;

/// A command line that makes no sense.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// A subcommand. Each has its own file, and a line in main.cpp.
struct Command {
    const char* name;
    const char* summary;
    /// Adds the command's arguments and options.
    void (*describe)(QCommandLineParser& parser);
    /// Returns the exit status. Throws UsageError or FileError.
    int (*execute)(const QCommandLineParser& parser);
};

Command runCommand();
Command convertCommand();
Command checkCommand();
Command sweepCommand();
Command solveCommand();
Command playtestCommand();

/// Each gives nothing for an absent option, and throws UsageError for a wrong value.
std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name, double low, double high);
std::optional<std::int64_t> wholeOption(const QCommandLineParser& parser, const QString& name, std::int64_t low,
                                        std::int64_t high);
/// A seed has more digits than a double holds.
std::optional<std::uint64_t> seedOption(const QCommandLineParser& parser);
/// The options of all that fire many shots or play many games: --seed, --threads and --json.
void describeTrials(QCommandLineParser& parser);
int threadsOption(const QCommandLineParser& parser);
/// Refuses before the work, which may take long, a path that would fail or do harm after it.
void screenPathOption(const QCommandLineParser& parser, const QString& name, const QString& ending);
/// Throws UsageError where both options are given.
void refuseBoth(const QCommandLineParser& parser, const QString& one, const QString& other);

std::filesystem::path pathArgument(const QString& argument);
/// Throws FileError.
Scene loadSceneAndWarn(const std::filesystem::path& path);
/// Loads the scene that is the command's only argument, and prints its warnings.
Scene loadSceneArgument(const QCommandLineParser& parser);
/// Writes that scene, once changed, to the path of --save.
void saveSceneAsOption(const Scene& scene, const QCommandLineParser& parser);

}  // namespace carom::cli
