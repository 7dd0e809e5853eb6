#include "app/picture/picture.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "app/base/saving.h"
#include "app/canvas/art_layer.h"
#include "app/canvas/ball_layers.h"
#include "app/canvas/canvas_layer.h"
#include "app/canvas/construction.h"
#include "app/canvas/display_painter.h"
#include "app/canvas/live_path_layer.h"
#include "app/canvas/look_layer.h"
#include "app/canvas/scene_index.h"
#include "app/canvas/theme.h"
#include "app/canvas/wall_layers.h"
#include "app/canvas/wall_marks.h"
#include "app/canvas/zone_layer.h"
#include "app/exchange/formats.h"
#include "app/playback/inspection.h"
#include "core/look/scenery.h"

namespace carom {

namespace {

/// More paths than this hide the level.
constexpr std::size_t mostPicturePaths = 100;
/// Keeps a flood of impacts to a few seconds of work.
constexpr std::uint64_t mostPictureEvents = 2'000'000;

/// Drops the samples on the straight stretches of a path, which would only swell an SVG.
std::vector<PathPoint> bendsOf(const std::vector<PathPoint>& points) {
    constexpr double cosineOfOneDegree = 0.99985;
    std::vector<PathPoint> bends;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (bends.empty() || i + 1 == points.size() || points[i].jumps || points[i + 1].jumps ||
            dot(normalized(bends.back().velocity), normalized(points[i + 1].velocity)) < cosineOfOneDegree) {
            bends.push_back(points[i]);
        }
    }
    return bends;
}

std::shared_ptr<const Frame> frameAt(const Timeline& timeline, double time, const std::stop_token& stop) {
    Replay replay(timeline);
    replay.seek(time, stop);
    Frame frame;
    frame.time = time;
    frame.started = true;
    frame.balls = replay.simulation().balls();
    frame.game = replay.simulation().game();
    // A bounce needs its wall, even where it breaks it.
    std::erase_if(frame.game.brokenWalls, [time](const WallBreak& broken) { return broken.time == time; });
    return std::make_shared<const Frame>(std::move(frame));
}

}  // namespace

PictureRun PictureRun::of(const Timeline& timeline, const PictureRunRequest& request, const std::stop_token& stop) {
    PictureRun run;
    const std::optional<Impact> impact =
        request.impactNumber > 0 ? run.findImpact(timeline, request.impactNumber, stop) : request.impact;
    if (impact) {
        run.construction = constructionOf(timeline, *impact, stop);
        run.frame = frameAt(timeline, impact->time, stop);
    } else if (request.time > 0) {
        run.frame = frameAt(timeline, request.time, stop);
    }
    if (request.pathSeconds > 0) {
        run.addPaths(timeline, request, stop);
    }
    return run;
}

void PictureRun::addPaths(const Timeline& timeline, const PictureRunRequest& request, const std::stop_token& stop) {
    constexpr double finestStep = 1.0 / 120;
    constexpr double mostSamples = 12'000;
    const PathRequest wanted{.from = request.time > 0 ? request.time : -1,
                             .to = request.time + request.pathSeconds,
                             .step = std::max(finestStep, request.pathSeconds / mostSamples),
                             .mostBalls = mostPicturePaths + 1,
                             .mostEvents = mostPictureEvents};
    paths = tracePaths(timeline, wanted, stop);
    pathsFrom = request.time;
    for (BallPath& path : paths.balls) {
        path.points = bendsOf(path.points);
    }
    if (paths.balls.size() > mostPicturePaths) {
        paths.balls.pop_back();
        warnings << tr("Only the first %1 balls have a path.").arg(mostPicturePaths);
    }
    if (paths.end < wanted.to) {
        warnings
            << tr("There are too many impacts, so the paths end after %1 s.").arg(paths.end - pathsFrom, 0, 'g', 3);
    }
}

std::optional<Impact> PictureRun::findImpact(const Timeline& timeline, int number, const std::stop_token& stop) {
    std::optional<Impact> found;
    int count = 0;
    std::stop_source done;
    const std::stop_callback passOn(stop, [&] { done.request_stop(); });
    const auto note = [&](const Impact& impact) {
        if (++count == number) {
            found = impact;
            done.request_stop();
        }
    };
    Replay replay(timeline);
    replay.play(mostPicturePathSeconds, note, done.get_token(), mostPictureEvents);
    if (!found) {
        fault = tr("There is no impact %1: the first %2 s have %3.")
                    .arg(number)
                    .arg(replay.simulation().time(), 0, 'g', 3)
                    .arg(count);
    }
    return found;
}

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

void paintPlainView(QPainter& painter, const CanvasState& state, const PictureRun& run) {
    const Scene& scene = state.document.scene();
    const std::set<Id> marked = wallsWithMarks(scene);
    std::vector<int> tiers = state.raisedTiers();
    tiers.insert(tiers.begin(), groundTier);
    for (const int tier : tiers) {
        drawZonesAndLaunchers(painter, state, tier);
        drawWalls(painter, state, tier);
        drawWallMarks(painter, state, marked, tier);
        if (tier == groundTier) {
            drawPaths(painter, state, run.paths, run.pathsFrom, run.paths.end);
        }
        drawBalls(painter, state, BallCrowd::Drawn, tier);
    }
}

void paintFinishedLook(QPainter& painter, const CanvasState& state, const QString& scenePath, bool transparent) {
    look::Scenery scenery(state.document.scene());
    look::DisplayList list;
    if (state.isRunning()) {
        scenery.draw(list, viewOf(state.camera), state.frame->time, state.frame->game, state.frame->balls);
    } else {
        scenery.drawUnplayed(list, viewOf(state.camera));
    }
    list.backdrop.a = transparent ? 0 : list.backdrop.a;
    // An SVG is to have shapes, and not bitmaps. Only what is seen through must be painted as a whole.
    for (look::Sprite& sprite : list.sprites) {
        if (sprite.opacity == 1) {
            sprite.drawing = look::Drawing::passing(sprite.drawing->marks);
        }
    }
    DisplayPainter(DisplayPainter::picturesBeside(scenePath)).paint(painter, list);
}

void paintPicture(QPaintDevice& device, const Scene& scene, const PictureOptions& options,
                  const PictureLayout& layout) {
    Document document;
    document.reset(scene);
    const PictureRun& run = options.run;
    CanvasState state(document);
    state.index.rebuild(scene);
    state.camera = cameraFor(layout);
    state.theme = options.look ? pictureTheme(hasDarkLook(scene)) : options.theme;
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
    if (options.look) {
        paintFinishedLook(painter, state, *options.look, options.transparent);
        drawPaths(painter, state, run.paths, run.pathsFrom, run.paths.end);
    } else {
        paintPlainView(painter, state, run);
    }
    if (run.construction) {
        for (const auto& label : drawConstruction(painter, state.camera, state.theme, *run.construction)) {
            state.labels.reserve(label.box);
        }
    }
    if (options.annotate) {
        options.annotate(painter, state);
    }
    if (options.captions) {
        state.labels.draw(painter, state.camera.size);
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

namespace {

Box boundsOfPaths(const Paths& paths) {
    Box bounds;
    for (const BallPath& path : paths.balls) {
        for (const PathPoint& point : path.points) {
            bounds = bounds.with(Box::around(point.position, path.radius));
        }
    }
    return bounds;
}

/// The figure lies along the wall and in front of it. Its size is a share of the picture's, and so of the level's.
Box roomForConstruction(const Impact& impact, double levelSide) {
    constexpr double figureShare = 0.22;
    constexpr double labelShare = 0.1;
    const Vec2 across = figureShare * levelSide * impact.normal;
    const Vec2 along = leftNormal(across);
    const Vec2 out = impact.velocityOut - impact.otherVelocity;
    const double gain =
        std::min(ConstructionFigure::greatestDrawnGain, length(out) / length(impact.along + impact.across));
    return Box::spanning(impact.position - along, impact.position + along)
        .with(impact.position + (gain > 1 ? gain * length(across) * normalized(out) : Vec2{}))
        .with(impact.position + across)
        .widened(labelShare * levelSide);
}

Box wholeLevelArea(const Scene& scene, const PictureOptions& options) {
    constexpr double sideOfNothing = 200;
    // As shares of the level's longer side.
    constexpr double margin = 0.04;
    constexpr double shortestSide = 0.25;

    const PictureRun& run = options.run;
    Box area = options.look ? look::Scenery(scene).bounds() : shownBounds(scene).with(shownArtBounds(scene));
    // A ball that falls out of a level for ever would shrink it to a speck, so paths count only without walls.
    if (scene.walls.empty()) {
        area = area.with(boundsOfPaths(run.paths));
    }
    if (area.isEmpty() || area.longerSide() == 0) {
        area = Box::around(area.isEmpty() ? Vec2{} : area.center(), sideOfNothing / 2);
    }
    const double side = area.longerSide();
    area = area.with(Box::around(area.center(), shortestSide * side / 2))
               .widened((options.look ? margin / 4 : margin) * side);
    return run.construction ? area.with(roomForConstruction(run.construction->impact, side)) : area;
}

QSize sizeForArea(QSize wanted, Vec2 span) {
    const auto scaleFor = [](int pixels, double units) { return pixels > 0 ? pixels / units : infinity; };
    const double asked = std::min(scaleFor(wanted.width(), span.x), scaleFor(wanted.height(), span.y));
    const double scale = asked < infinity ? asked : usualPicturePixels / std::max(span.x, span.y);
    const auto side = [scale](int pixels, double units) {
        return pixels > 0 ? pixels : qRound(std::clamp<double>(scale * units, leastPicturePixels, mostPicturePixels));
    };
    return {side(wanted.width(), span.x), side(wanted.height(), span.y)};
}

}  // namespace

PictureLayout PictureLayout::of(const Scene& scene, const PictureOptions& options) {
    const bool isChosen = !options.area.isEmpty() && options.area.longerSide() > 0;
    const Box area = isChosen ? options.area : wholeLevelArea(scene, options);
    const QSize size = sizeForArea(options.size, area.size());
    const double enlargement = static_cast<double>(std::max(size.width(), size.height())) / usualPicturePixels;
    return {area, size, options.markScale.value_or(std::max(enlargement, 1.0))};
}

}  // namespace carom
