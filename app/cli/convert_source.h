#pragma once

#include <filesystem>

#include "core/scene/scene.h"

class QCommandLineParser;

/// The reading half of `convert`. Each function throws UsageError or FileError.
namespace carom::cli {

void describeSourceOptions(QCommandLineParser& parser);

/// Reads a scene, a drawing or a map, and prints its warnings and what was skipped.
Scene readSource(const std::filesystem::path& path, const QCommandLineParser& parser);

/// Prints the layers of a drawing or a map as CSV.
void listSourceLayers(const std::filesystem::path& path, const QCommandLineParser& parser);

}  // namespace carom::cli
