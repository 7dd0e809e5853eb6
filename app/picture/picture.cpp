#include "app/picture/picture.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "app/canvas/ball_layer.h"
#include "app/canvas/canvas_state.h"
#include "app/canvas/construction_painting.h"
#include "app/canvas/fusion_palette.h"
#include "app/canvas/live_path_layer.h"
#include "app/canvas/wall_layer.h"
#include "app/canvas/wall_marks_layer.h"
#include "app/canvas/zone_layer.h"
#include "app/exchange/formats.h"
#include "app/exchange/saving.h"

namespace carom {
namespace {

Camera cameraFor(const PictureLayout& layout) {
    const Vec2 view = Vec2{1.0 * layout.size.width(), 1.0 * layout.size.height()} / layout.markScale;
    const double zoom = std::min(view.x / layout.area.size().x, view.y / layout.area.size().y);
    return {zoom, view / 2 - zoom * layout.area.center(), {qCeil(view.x), qCeil(view.y)}};
}

/// Sized in pixels, so that it is the same on any screen and with none.
QFont pictureFont() {
    constexpr int textPixels = 14;
    QFont font(QFontInfo(QFont()).family());
    font.setPixelSize(textPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void paintPicture(QPaintDevice& device, const Scene& scene, const PictureOptions& options,
                  const PictureLayout& layout) {
    Document document;
    document.reset(scene);
    const PictureRun& run = options.run;
    CanvasState state(document);
    state.index.rebuild(scene);
    state.camera = cameraFor(layout);
    state.theme = options.theme;
    state.frame = run.frame;
    // The construction has its own arrows, to another scale.
    state.velocitiesVisible = !run.construction;

    QPainter painter(&device);
    if (!options.transparent) {
        painter.fillRect(QRect({}, layout.size), state.theme.background);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(pictureFont());
    painter.scale(layout.markScale, layout.markScale);
    if (options.underlay) {
        painter.save();
        painter.translate(state.camera.offset.x, state.camera.offset.y);
        painter.scale(state.camera.zoom, state.camera.zoom);
        options.underlay(painter);
        painter.restore();
    }
    ZoneLayer::drawAll(painter, state);
    drawWalls(painter, state);
    drawWallMarks(painter, state, wallsWithMarks(scene));
    drawPaths(painter, state, run.paths, run.pathsFrom, run.paths.end);
    drawBalls(painter, state, BallCrowd::Drawn);
    if (run.construction) {
        drawConstruction(painter, state.camera, state.theme, *run.construction);
    }
}

/// QSvgGenerator gives the size in rounded millimetres, names no font to fall back on, opens a group for each change
/// of pen whether or not it is used, and passes on characters that XML forbids.
QByteArray tidiedSvg(QString svg, QSize size) {
    svg.replace(QRegularExpression(R"(<svg width="[^"]*" height="[^"]*")"),
                QString(R"(<svg width="%1" height="%2")").arg(size.width()).arg(size.height()));
    svg.replace(QRegularExpression(R"re(font-family="([^"]*)")re"), R"(font-family="'\1', sans-serif")");
    svg.remove(QRegularExpression(R"(<g [^>]*>\s*</g>\s*)"));
    svg.replace(QRegularExpression(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"), " ");
    return svg.toUtf8();
}

}  // namespace

Theme pictureTheme(bool dark) {
    const QPalette palette = fusionPalette(dark);
    Theme theme = Theme::of(palette);
    // The canvas's faint tint would show as a box on a white page.
    theme.background = palette.color(QPalette::Base);
    return theme;
}

QImage renderPicture(const Scene& scene, const PictureOptions& options) {
    const PictureLayout layout = PictureLayout::of(scene, options);
    QImage image(layout.size, QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull()) {
        image.fill(Qt::transparent);
        paintPicture(image, scene, options, layout);
    }
    return image;
}

QByteArray pictureSvg(const Scene& scene, const PictureOptions& options) {
    const PictureLayout layout = PictureLayout::of(scene, options);
    QBuffer bytes;
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setSize(layout.size);
    generator.setViewBox(QRect({}, layout.size));
    generator.setTitle({});
    generator.setDescription({});
    paintPicture(generator, scene, options, layout);
    return tidiedSvg(QString::fromUtf8(bytes.data()), layout.size);
}

void savePicture(const Scene& scene, const PictureOptions& options, const std::filesystem::path& path) {
    QBuffer bytes;
    if (formatOf(path) == FileFormat::Svg) {
        bytes.setData(pictureSvg(scene, options));
    } else if (!renderPicture(scene, options).save(&bytes, "PNG")) {
        throw FileError(path.string() + ": there is not enough memory for a picture of this size");
    }
    writeWholeFile(path, bytes.data().toStdString());
}

}  // namespace carom
