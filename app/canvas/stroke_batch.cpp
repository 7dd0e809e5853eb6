#include "app/canvas/stroke_batch.h"

#include <algorithm>

#include <QPainter>

#include "core/geometry/intrinsics.h"

namespace carom {
namespace {

/// A chord this near to its arc cannot be told from it.
constexpr double flatnessPixels = 0.08;
/// Up to this width square ends look round, and Qt draws them several times faster.
constexpr double widestSquarePen = 2.5;

}  // namespace

void StrokeBatch::add(const Piece& piece) {
    if (piece.isArc()) {
        addArc(piece);
    } else if (piece.from != piece.to) {
        addSegment(piece.from, piece.to);
    } else if (region_.contains(piece.from)) {
        dots_.push_back(camera_.toPixel(piece.from));
    }
}

// Qt's rasteriser works in fixed point, so it must not see the far end of a long wall at a high zoom.
void StrokeBatch::addSegment(Vec2 from, Vec2 to) {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double run = to.*axis - from.*axis;
        const double low = region_.low.*axis - from.*axis;
        const double high = region_.high.*axis - from.*axis;
        if (run != 0) {
            enter = std::max(enter, (run > 0 ? low : high) / run);
            leave = std::min(leave, (run > 0 ? high : low) / run);
        } else if (low > 0 || high < 0) {
            return;
        }
    }
    if (enter < leave) {
        lines_.emplace_back(camera_.toPixel(mix(from, to, enter)), camera_.toPixel(mix(from, to, leave)));
    }
}

// Halves the arc until it is flat, and drops the parts out of sight.
void StrokeBatch::addArc(const Piece& arc) {
    const double sagitta = std::abs(arc.bulge) * distance(arc.from, arc.to) / 2;
    if (!Box::spanning(arc.from, arc.to).widened(sagitta).overlaps(region_)) {
        return;
    }
    if (sagitta * camera_.zoom > flatnessPixels) {
        const double halfBulge = arc.bulge / (1 + std::sqrt(1 + square(arc.bulge)));
        const Vec2 middle = arc.midpoint();
        addArc({arc.from, middle, halfBulge});
        addArc({middle, arc.to, halfBulge});
    } else if (!region_.contains(arc.from) || !region_.contains(arc.to)) {
        addSegment(arc.from, arc.to);
    } else {
        const QPointF start = camera_.toPixel(arc.from);
        if (curves_.empty() || curves_.back().constLast() != start) {
            curves_.emplace_back().append(start);
        }
        curves_.back().append(camera_.toPixel(arc.to));
    }
}

void StrokeBatch::stroke(QPainter& painter, const QColor& color, double width) const {
    painter.setPen(QPen(color, width, Qt::SolidLine, width > widestSquarePen ? Qt::RoundCap : Qt::SquareCap));
    painter.drawLines(lines_.data(), static_cast<int>(lines_.size()));
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPolygonF& curve : curves_) {
        painter.drawPolyline(curve);
    }
    painter.setPen(QPen(color, std::max(width, 2.0), Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(dots_.data(), static_cast<int>(dots_.size()));
}

QPainterPath StrokeBatch::path() const {
    QPainterPath path;
    for (const QLineF& line : lines_) {
        if (path.isEmpty() || path.currentPosition() != line.p1()) {
            path.moveTo(line.p1());
        }
        path.lineTo(line.p2());
    }
    for (const QPolygonF& curve : curves_) {
        path.addPolygon(curve);
    }
    for (const QPointF dot : dots_) {
        // A line without length would be dropped.
        path.moveTo(dot);
        path.lineTo(dot + QPointF(flatnessPixels, 0));
    }
    return path;
}

namespace {

/// Longer lines would need clipping, and QPainter does well on them.
constexpr double longestHairlinePixels = 128;
/// An arc this near to its chord cannot be told from it in a crowd.
constexpr double flatHairlinePixels = 0.3;
/// How far ahead of a line its pixels are fetched.
constexpr double hairlineLeadPixels = 12;

/// The more opaque ink stays. Alpha is the top byte, so this needs no branch, which would be mispredicted half the
/// time.
inline void coverPixel(QRgb& pixel, QRgb color, double share) {
    const auto alpha = static_cast<QRgb>(255 * share);
    pixel = std::max(pixel, qPremultiply(alpha << 24U | (color & RGB_MASK)));
}

}  // namespace

Hairlines::Hairlines(QPainter& painter, const Camera& camera) {
    auto& image = dynamic_cast<QImage&>(*painter.device());
    pixels_ = reinterpret_cast<QRgb*>(image.bits());
    size_ = {1.0 * image.width(), 1.0 * image.height()};
    stride_ = image.bytesPerLine() / static_cast<std::ptrdiff_t>(sizeof(QRgb));
    const QTransform toImage = painter.deviceTransform();
    const QPointF origin = toImage.map(camera.toPixel({}));
    scale_ = toImage.m11() * camera.zoom;
    offset_ = {origin.x() - 0.5, origin.y() - 0.5};
}

bool Hairlines::draw(const Piece& piece, QRgb color) {
    const Vec2 run = scale_ * (piece.to - piece.from);
    const double span = std::max(std::abs(run.x), std::abs(run.y));
    if (span > longestHairlinePixels || std::abs(piece.bulge) * span / 2 > flatHairlinePixels) {
        return false;
    }
    const bool isFlat = span == std::abs(run.x);
    // From here on x runs along the line and y across it.
    const auto upright = [isFlat](Vec2 v) { return isFlat ? v : Vec2{v.y, v.x}; };
    const Vec2 from = upright(scale_ * piece.from + offset_);
    const Vec2 size = upright(size_);
    const std::ptrdiff_t alongStride = isFlat ? 1 : stride_;
    const std::ptrdiff_t acrossStride = isFlat ? stride_ : 1;
    const int steps = static_cast<int>(span) + 1;
    const Vec2 step = upright(run) / steps;
    // Most of the time would go to waiting for pixels, and the next pieces tend to carry straight on.
    const Vec2 lead = hairlineLeadPixels / std::max(span, flatHairlinePixels) * upright(run);
    const std::ptrdiff_t ahead = static_cast<int>(lead.x) * alongStride + static_cast<int>(lead.y) * acrossStride;
    const auto last = static_cast<std::ptrdiff_t>(size_.y - 1) * stride_ + static_cast<std::ptrdiff_t>(size_.x - 1);
    for (int i = 0; i < steps; ++i) {
        // One pixel further on, so that truncating rounds down.
        const Vec2 at = from + (i + 0.5) * step + Vec2{1.5, 1};
        if (at.x < 1 || at.y < 0 || at.x >= size.x + 1 || at.y >= size.y + 1) {
            continue;
        }
        // The two pixels across the line share the ink.
        const int far = static_cast<int>(at.y);
        const std::ptrdiff_t place = (static_cast<int>(at.x) - 1) * alongStride + far * acrossStride;
        prefetch(pixels_[std::clamp<std::ptrdiff_t>(place + ahead, 0, last)]);
        if (at.y < size.y) {
            coverPixel(pixels_[place], color, at.y - far);
        }
        if (far > 0) {
            coverPixel(pixels_[place - acrossStride], color, 1 - (at.y - far));
        }
    }
    return true;
}

}  // namespace carom
