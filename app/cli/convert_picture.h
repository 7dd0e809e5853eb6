#pragma once

#include <filesystem>

#include "app/picture/picture.h"

class QCommandLineParser;

/// The pictures of `convert`.
namespace carom::cli {

void describePictureOptions(QCommandLineParser& parser);

/// The name of a picture option that is set, or empty.
QString givenPictureOption(const QCommandLineParser& parser);

/// A picture as the command line asks for it.
class PictureOrder {
public:
    /// Throws UsageError.
    explicit PictureOrder(const QCommandLineParser& parser);

    /// Throws UsageError or FileError.
    void write(const Scene& scene, const std::filesystem::path& path) const;

private:
    PictureOptions options_;
    PictureRunRequest request_;
};

}  // namespace carom::cli
