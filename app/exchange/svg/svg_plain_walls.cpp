#include "app/exchange/svg/svg_plain_walls.h"

#include <set>

#include "app/exchange/likeness.h"
#include "core/scene/capacity.h"

namespace carom::svg {
namespace {

/// Equal for like outlines, and seldom for others.
double boundsKey(const Outline& outline) {
    const Box box = outline.bounds();
    return 0.37 * box.low.x + 0.29 * box.low.y + 0.21 * box.high.x + 0.13 * box.high.y;
}

double lengthAlong(const Outline& line) {
    double sum = 0;
    for (std::size_t i = 0; i < line.pieceCount(); ++i) {
        sum += line.piece(i).length();
    }
    return sum;
}

/// The stretch of an open line between two lengths from its start.
Outline stretchOf(const Outline& line, double from, double to) {
    Outline stretch;
    double start = 0;
    for (std::size_t i = 0; i < line.pieceCount(); ++i) {
        const Piece piece = line.piece(i);
        const double low = std::max(0.0, (from - start) / piece.length());
        const double high = std::min(1.0, (to - start) / piece.length());
        start += piece.length();
        if (high - low > 1e-12) {
            const Piece part = low == 0 && high == 1 ? piece : piece.part(low, high);
            if (stretch.nodes.empty()) {
                stretch.nodes.push_back({part.from});
            }
            stretch.nodes.back().bulge = part.bulge;
            stretch.nodes.push_back({part.to});
        }
    }
    return stretch;
}

struct LineEnd {
    Vec2 point;
    Vec2 outwards;

    /// Rounded, so that ends which meet have the same.
    std::array<double, 5> key(double thickness, double sign) const {
        return {std::round(100 * point.x), std::round(100 * point.y), std::round(10 * sign * outwards.x),
                std::round(10 * sign * outwards.y), std::round(100 * thickness)};
    }
};

std::array<LineEnd, 2> endsOf(const Outline& line) {
    const Piece first = line.piece(0);
    const Piece last = line.piece(line.pieceCount() - 1);
    return {{{first.from, -first.directionAt(0)}, {last.to, last.directionAt(1)}}};
}

/// The border of a stroke that is too short for a wall's round ends.
Outline blockOf(const Outline& line, double thickness, const std::array<double, 2>& caps) {
    const std::array ends = endsOf(line);
    Outline block{.closed = true};
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const Vec2 middle = ends[i].point + std::min(caps[i], thickness / 2) * ends[i].outwards;
        const Vec2 side = thickness / 2 * leftNormal(ends[i].outwards);
        block.nodes.push_back({middle + side});
        block.nodes.push_back(
            {middle - side, line.pieceCount() == 1 ? (i == 0 ? 1 : -1) * line.nodes[0].bulge + 0 : 0});
    }
    return block;
}

}  // namespace

void PlainWalls::add(PaintedOutline painted, Wall wall, std::size_t layer, const Element& shape) {
    const bool isLoop = painted.outline.closed || painted.outline.circle;
    const bool mayHaveTwin = isLoop && !level_.isOff(layer) && std::isfinite(boundsKey(painted.outline));
    if (mayHaveTwin && joinsTwin(painted, shape)) {
        return;
    }
    wall.outline = std::move(painted.outline);
    wall.thickness = painted.thickness;
    if (isWithinLimits(wall)) {
        level_.paint(wall.surface, painted.color, wall.surface.material.empty() ? "" : plainWallColor);
    }
    auto* added = std::get_if<Wall>(level_.add({std::move(wall)}, layer, shape));
    if (added != nullptr && mayHaveTwin) {
        (painted.isFilled ? fills_ : strokes_).emplace(boundsKey(added->outline), added);
    } else if (added != nullptr && !isLoop && added->thickness > 0) {
        lines_.push_back({added, painted.caps});
    }
}

bool PlainWalls::joinsTwin(const PaintedOutline& painted, const Element& shape) {
    constexpr std::size_t stepsPerPiecePair = 16;
    const Outline& outline = painted.outline;
    // A circle and its Béziers differ by this share of their size.
    const double slack = roundingOf(outline) + 3e-4 * outline.bounds().longerSide();
    const double key = boundsKey(outline);
    Budget& budget = shape.budget();
    Loops& others = painted.isFilled ? strokes_ : fills_;
    for (auto other = others.lower_bound(key - slack);
         other != others.end() && other->first <= key + slack && budget.affords(stepsPerPiecePair); ++other) {
        Wall& twin = *other->second;
        if (twin.outline != outline &&
            !(budget.affords(stepsPerPiecePair * outline.pieceCount() * twin.outline.pieceCount()) &&
              liesAlong(outline, twin.outline, slack) && liesAlong(twin.outline, outline, slack))) {
            continue;
        }
        twin.thickness = std::max(twin.thickness, painted.thickness);
        if (painted.isFilled) {
            level_.paint(twin.surface, painted.color);
            fills_.insert(strokes_.extract(other));
        }
        return true;
    }
    return false;
}

void PlainWalls::finish() {
    std::set<std::array<double, 5>> allEnds;
    for (const ThickLine& line : lines_) {
        for (const LineEnd& end : endsOf(line.wall->outline)) {
            allEnds.insert(end.key(line.wall->thickness, 1));
        }
    }
    for (const auto& [wall, caps] : lines_) {
        const std::array ends = endsOf(wall->outline);
        std::array<double, 2> cuts{};
        for (std::size_t i = 0; i < ends.size(); ++i) {
            // Where another stroke carries on, the end is hidden, and a cut would leave a notch.
            const bool carriesOn = allEnds.contains(ends[i].key(wall->thickness, -1));
            const double excess = wall->thickness / 2 - caps[i];
            cuts[i] = !carriesOn && excess > 1e-6 * wall->thickness ? excess : 0;
        }
        const double whole = lengthAlong(wall->outline);
        if (cuts[0] + cuts[1] == 0) {
            continue;
        }
        if (Outline rest = stretchOf(wall->outline, cuts[0], whole - cuts[1]); !rest.nodes.empty()) {
            wall->outline = std::move(rest);
        } else {
            wall->outline = blockOf(wall->outline, wall->thickness, caps);
            wall->thickness = 0;
        }
    }
}

}  // namespace carom::svg
