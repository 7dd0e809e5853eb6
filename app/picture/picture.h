#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include <QCoreApplication>
#include <QImage>
#include <QStringList>

#include "app/canvas/theme.h"
#include "app/playback/bounce_numbers.h"
#include "app/playback/frame.h"
#include "core/geometry/box.h"
#include "core/sim/timeline/queries.h"

/// Pictures of a level as the canvas draws it. They need a QGuiApplication, and may be made on any thread.
namespace carom {

struct CanvasState;

inline constexpr double mostPicturePathSeconds = 600;
inline constexpr int mostPictureImpactNumber = 1'000'000;

struct PictureRunRequest {
    /// The moment that is shown, unless a bounce is. The paths start here in either case.
    double time = 0;
    double pathSeconds = 0;
    /// The bounce to construct, counted from 1 through the impacts of all balls. 0 for none.
    int impactNumber = 0;
    /// In place of a number.
    std::optional<Impact> impact{};
};

/// What a picture shows of a simulation. By default, nothing.
struct PictureRun {
    Q_DECLARE_TR_FUNCTIONS(PictureRun)

public:
    /// Takes as long as simulating does. When it is stopped, the result should be dropped.
    static PictureRun of(const Timeline& timeline, const PictureRunRequest& request, const std::stop_token& stop = {});

    /// Null for the level before it starts.
    std::shared_ptr<const Frame> frame{};
    Paths paths{};
    double pathsFrom = 0;
    std::optional<Construction> construction{};
    /// Why the paths show less than was asked for.
    QStringList warnings{};
    /// Why the bounce that was asked for is missing, or empty.
    QString fault{};

private:
    void addPaths(const Timeline& timeline, const PictureRunRequest& request, const std::stop_token& stop);
    std::optional<Impact> findImpact(const Timeline& timeline, int number, const std::stop_token& stop);
};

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
    /// The level in its finished look, with the pictures that a scene at this path names, and not in the plain view.
    std::optional<QString> look{};
    bool transparent = false;
    /// Names, scores and other words.
    bool captions = true;
    /// Paints over the background and under the level, in scene coordinates.
    std::function<void(QPainter&)> underlay{};
    /// Adds labels of its own.
    std::function<void(const QPainter&, const CanvasState&)> annotate{};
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
