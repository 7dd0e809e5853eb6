#include "app/canvas/display_painter.h"

#include <QDir>
#include <QFileInfo>
#include <QFontMetricsF>
#include <QImageReader>
#include <QPainter>

namespace carom {
namespace {

constexpr double mostBitmapPixels = 4e7;
constexpr double longestBitmapSide = 16'000;
/// Letters are outlined at this size and then scaled, so that no hinting makes them jump.
constexpr int letterPixels = 64;

QPointF displayPoint(Vec2 point) {
    return {point.x, point.y};
}

QColor displayColor(look::Rgba color) {
    return {color.r, color.g, color.b, color.a};
}

QTransform displayTransform(const Affine& affine) {
    return {affine.xAxis.x, affine.xAxis.y, affine.yAxis.x, affine.yAxis.y, affine.origin.x, affine.origin.y};
}

QBrush displayBrush(const look::Brush& brush) {
    if (brush.kind == look::Brush::Kind::Solid) {
        return displayColor(brush.color);
    }
    const auto withStops = [&](QGradient&& gradient) {
        gradient.setStops({{0, displayColor(brush.color)}, {1, displayColor(brush.endColor)}});
        return QBrush(gradient);
    };
    return brush.kind == look::Brush::Kind::Linear
               ? withStops(QLinearGradient(displayPoint(brush.start), displayPoint(brush.end)))
               : withStops(QRadialGradient(displayPoint(brush.start), distance(brush.start, brush.end)));
}

QPainterPath displayPath(const look::Path& path) {
    QPainterPath result;
    result.reserve(static_cast<int>(path.points.size()) + 1);
    const Vec2* point = path.points.data();
    for (const look::Path::Verb verb : path.verbs) {
        switch (verb) {
            case look::Path::Verb::Move:
                result.moveTo(displayPoint(*point++));
                break;
            case look::Path::Verb::Line:
                result.lineTo(displayPoint(*point++));
                break;
            case look::Path::Verb::Cubic:
                result.cubicTo(displayPoint(point[0]), displayPoint(point[1]), displayPoint(point[2]));
                point += 3;
                break;
            case look::Path::Verb::Close:
                result.closeSubpath();
                break;
        }
    }
    return result;
}

void paintDisplayShape(QPainter& painter, const look::Shape& shape) {
    const QPainterPath path = displayPath(shape.path);
    if (!shape.fill.isClear()) {
        painter.fillPath(path, displayBrush(shape.fill));
    }
    if (shape.stroke.isClear() || shape.width <= 0 || shape.path.points.empty()) {
        return;
    }
    if (path.isEmpty()) {
        // Qt drops a line without length, whose round ends make a dot.
        QPainterPath dot;
        dot.addEllipse(displayPoint(shape.path.points.front()), shape.width / 2, shape.width / 2);
        painter.fillPath(dot, displayBrush(shape.stroke));
    } else {
        painter.strokePath(path,
                           QPen(displayBrush(shape.stroke), shape.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

}  // namespace

DisplayPainter::Pictures DisplayPainter::picturesBeside(const QString& scenePath) {
    return [folder = QFileInfo(scenePath).absoluteDir()](const std::string& name) {
        QImageReader reader(folder.filePath(QString::fromStdString(name)));
        reader.setAutoTransform(true);
        return reader.read();
    };
}

void DisplayPainter::paint(QPainter& painter, const look::DisplayList& list) {
    ++frame_;
    painter.save();
    // All is placed in the device's own pixels, so that a bitmap lands on them one to one.
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform fromDevice = QTransform::fromScale(1 / ratio, 1 / ratio);
    const QTransform toDevice = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    const double opacity = painter.opacity();
    if (list.backdrop.a > 0) {
        painter.setWorldTransform({});
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(QRect(0, 0, painter.device()->width(), painter.device()->height()),
                         displayColor(list.backdrop));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const look::Sprite& sprite : list.sprites) {
        const QTransform placement = displayTransform(sprite.placement) * toDevice;
        const double scale = std::sqrt(std::abs(placement.determinant()));
        const Bitmap* bitmap = sprite.drawing->key == 0 ? nullptr : bitmapOf(*sprite.drawing, scale);
        painter.setOpacity(opacity * sprite.opacity);
        if (!bitmap) {
            painter.setWorldTransform(placement * fromDevice);
            paintMarks(painter, *sprite.drawing);
            continue;
        }
        const bool isUpright = placement.type() <= QTransform::TxScale && placement.m11() > 0 &&
                               qFuzzyCompare(placement.m11(), placement.m22());
        const QTransform place = isUpright
                                     ? QTransform::fromTranslate(std::round(placement.dx()), std::round(placement.dy()))
                                     : QTransform::fromScale(1 / scale, 1 / scale) * placement;
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !isUpright);
        painter.setWorldTransform(place * fromDevice);
        painter.drawImage(bitmap->corner, bitmap->image);
    }
    painter.restore();
    forgetIdleBitmaps();
}

void DisplayPainter::forgetIdleBitmaps() {
    // A few may soon be back, as a flash is.
    constexpr qsizetype mostIdleBytes = 4'000'000;
    constexpr qsizetype bytesOfAnEntry = 1000;
    const auto isIdle = [this](const auto& entry) { return entry.second.lastFrame != frame_; };
    qsizetype idleBytes = 0;
    for (const auto& entry : bitmaps_) {
        idleBytes += isIdle(entry) ? entry.second.image.sizeInBytes() + bytesOfAnEntry : 0;
    }
    if (idleBytes > mostIdleBytes) {
        std::erase_if(bitmaps_, isIdle);
    }
}

const DisplayPainter::Bitmap* DisplayPainter::bitmapOf(const look::Drawing& drawing, double scale) {
    Bitmap& bitmap = bitmaps_[drawing.key];
    bitmap.lastFrame = frame_;
    if (std::abs(bitmap.scale - scale) < 1e-9 * scale) {
        return &bitmap;
    }
    const Box box = Box{scale * drawing.bounds.low, scale * drawing.bounds.high}.widened(1);
    if (drawing.bounds.isEmpty() || box.longerSide() > longestBitmapSide ||
        box.size().x * box.size().y > mostBitmapPixels || !Box::around({}, 1e9).contains(box)) {
        return nullptr;
    }
    const QRect pixels = QRectF(displayPoint(box.low), displayPoint(box.high)).toAlignedRect();
    bitmap.scale = scale;
    bitmap.corner = pixels.topLeft();
    bitmap.image = QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    bitmap.image.fill(Qt::transparent);
    QPainter into(&bitmap.image);
    into.setRenderHint(QPainter::Antialiasing);
    into.translate(-bitmap.corner);
    into.scale(scale, scale);
    paintMarks(into, drawing);
    return &bitmap;
}

void DisplayPainter::paintMarks(QPainter& painter, const look::Drawing& drawing) {
    for (const look::Mark& mark : drawing.marks) {
        if (const auto* shape = std::get_if<look::Shape>(&mark)) {
            paintDisplayShape(painter, *shape);
        } else if (const auto* words = std::get_if<look::Words>(&mark)) {
            paintWords(painter, *words);
        } else {
            paintPicture(painter, std::get<look::Picture>(mark));
        }
    }
}

void DisplayPainter::paintPicture(QPainter& painter, const look::Picture& picture) {
    const auto [known, isNew] = pictures_.try_emplace(picture.name);
    if (isNew && source_) {
        known->second = source_(picture.name);
    }
    QImage image = known->second;
    if (image.isNull()) {
        return;
    }
    // Painting samples only four pixels, which is too few for a picture that shrinks far.
    const QTransform placement = displayTransform(picture.placement);
    const QTransform toDevice = placement * painter.deviceTransform();
    const QSizeF shown(std::hypot(toDevice.m11(), toDevice.m12()), std::hypot(toDevice.m21(), toDevice.m22()));
    if (image.width() > 2 * shown.width() || image.height() > 2 * shown.height()) {
        image = image.scaled(shown.boundedTo(image.size()).toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(painter.opacity() * picture.opacity);
    if (picture.clip.verbs.empty()) {
        painter.setWorldTransform(placement, true);
        painter.drawImage(QRectF(0, 0, 1, 1), image);
    } else {
        // A brush, unlike a clip, has a smooth edge.
        QBrush brush(image);
        brush.setTransform(QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()) * placement);
        painter.fillPath(displayPath(picture.clip), brush);
    }
    painter.restore();
}

void DisplayPainter::paintWords(QPainter& painter, const look::Words& words) {
    if (lines_.size() > 1000) {
        lines_.clear();
    }
    const auto [known, isNew] = lines_.try_emplace({words.text, words.isBold});
    auto& [letters, width] = known->second;
    if (isNew) {
        QFont font;
        font.setPixelSize(letterPixels);
        font.setBold(words.isBold);
        font.setHintingPreference(QFont::PreferNoHinting);
        const QFontMetricsF metrics(font);
        const QString text = QString::fromStdString(words.text);
        letters.setFillRule(Qt::WindingFill);
        letters.addText(0, metrics.capHeight() / 2, font, text);
        width = metrics.horizontalAdvance(text);
    }
    if (width <= 0) {
        return;
    }
    const double scale = std::min(words.size / letterPixels, words.width / width);
    const double before = words.align == Look::Align::Center ? width / 2 : width;
    const QTransform outer = painter.worldTransform();
    painter.setWorldTransform(displayTransform(words.placement)
                                  .scale(scale, scale)
                                  .translate(words.align == Look::Align::Left ? 0 : -before, 0),
                              true);
    painter.fillPath(letters, displayColor(words.color));
    painter.setWorldTransform(outer);
}

}  // namespace carom
