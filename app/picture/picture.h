#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include <QImage>

#include "app/canvas/theme.h"
#include "app/picture/picture_run.h"
#include "core/geometry/box.h"

/// Pictures of a level as the canvas draws it. They need a QGuiApplication, and may be made on any thread.
namespace carom {

inline constexpr int leastPicturePixels = 16;
inline constexpr int mostPicturePixels = 8192;
/// The longer side, where no size is given.
inline constexpr int usualPicturePixels = 1200;

Theme pictureTheme(bool dark);

struct PictureOptions {
    /// What must be in the picture, which is centred on it. Empty for the whole level with a margin.
    Box area{};
    /// In pixels. A side of 0 follows from the other and the area.
    QSize size{0, 0};
    /// Enlarges lines, marks and text. By default, a picture beyond the usual size is the same picture but sharper.
    std::optional<double> markScale{};
    Theme theme = pictureTheme(false);
    bool transparent = false;
    /// Paints over the background and under the level, in scene coordinates.
    std::function<void(QPainter&)> underlay{};
    PictureRun run{};
};

/// The options' area, size and mark scale, with all that they leave open decided.
struct PictureLayout {
    static PictureLayout of(const Scene& scene, const PictureOptions& options);

    Box area;
    QSize size;
    double markScale = 1;
};

/// Null where there is not enough memory.
QImage renderPicture(const Scene& scene, const PictureOptions& options = {});
/// The same as shapes and text.
QByteArray pictureSvg(const Scene& scene, const PictureOptions& options = {});

/// Writes an SVG where the path ends in .svg, else a PNG, whole or not at all. Throws FileError.
void savePicture(const Scene& scene, const PictureOptions& options, const std::filesystem::path& path);

}  // namespace carom
