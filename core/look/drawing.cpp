#include "core/look/drawing.h"

#include <atomic>

namespace carom::look {
namespace {

std::uint8_t channelBetween(double from, double to, double share) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(from + share * (to - from), 0.0, 255.0)));
}

/// Halves an arc until it spans at most an eighth of a circle, whose bulge is tan(45° / 4).
void addArc(Path& path, Vec2 from, Vec2 to, double bulge) {
    const Vec2 chord = to - from;
    const Vec2 side = leftNormal(chord);
    if (std::abs(bulge) > 0.2) {
        const Vec2 middle = from + 0.5 * chord + (0.5 * bulge) * side;
        const double half = bulge / (1 + std::sqrt(1 + bulge * bulge));
        addArc(path, from, middle, half);
        addArc(path, middle, to, half);
        return;
    }
    const Vec2 along = ((1 - bulge * bulge) / 3) * chord;
    const Vec2 across = (2 * bulge / 3) * side;
    path.cubicTo(from + along + across, to - along + across, to);
}

/// Adds a line or a cubic, with each stretch that misses the box laid along its border.
template <std::size_t Count>
void addConfined(Path& path, std::array<Vec2, Count> points, const Box& box, int splitsLeft = 40) {
    const auto goTo = [&](Vec2 point) { return point == path.points.back() ? &path : &path.lineTo(point); };
    Box hull;
    for (const Vec2 point : points) {
        hull = hull.with(point);
    }
    if (!hull.overlaps(box)) {
        goTo(box.nearestTo(points.front()));
        goTo(box.nearestTo(points.back()));
    } else if (splitsLeft > 0 && !box.widened(box.longerSide() / 4).contains(hull)) {
        // De Casteljau's halving, which leaves the second half in place.
        std::array<Vec2, Count> first = points;
        for (std::size_t round = 1; round < Count; ++round) {
            for (std::size_t i = 0; i + round < Count; ++i) {
                points[i] = mix(points[i], points[i + 1], 0.5);
            }
            first[round] = points[0];
        }
        addConfined(path, first, box, splitsLeft - 1);
        addConfined(path, points, box, splitsLeft - 1);
    } else if constexpr (Count == 2) {
        goTo(points[0])->lineTo(points[1]);
    } else {
        goTo(points[0])->cubicTo(points[1], points[2], points[3]);
    }
}

Box boundsOfMark(const Shape& shape) {
    Box box;
    for (const Vec2 point : shape.path.points) {
        box = box.with(Box::around(point, shape.width / 2));
    }
    return box;
}

Box boundsOfMark(const Picture& picture) {
    return boxAround(picture.placement, {{0, 0}, {1, 1}});
}

Box boundsOfMark(const Words& words) {
    // No letter is much wider than an em, or has less than a byte.
    const double width = std::min(words.width, 1.25 * words.size * static_cast<double>(words.text.size()));
    const double left = words.align == Look::Align::Left ? 0 : words.align == Look::Align::Right ? -width : -width / 2;
    return boxAround(words.placement, Box{{left, 0}, {left + width, 0}}.widened(0.75 * words.size));
}

}  // namespace

Box boxAround(const Affine& placement, const Box& box) {
    if (box.isEmpty()) {
        return box;
    }
    Box around;
    for (const Vec2 corner : {box.low, box.high, Vec2{box.low.x, box.high.y}, Vec2{box.high.x, box.low.y}}) {
        around = around.with(Box::around(placement.map(corner)));
    }
    return around;
}

Box boundsOf(const Mark& mark) {
    return std::visit([](const auto& kind) { return boundsOfMark(kind); }, mark);
}

Box boundsOf(const std::vector<Mark>& marks) {
    Box bounds;
    for (const Mark& mark : marks) {
        bounds = bounds.with(boundsOf(mark));
    }
    return bounds;
}

Rgba Rgba::faded(double share) const {
    return {r, g, b, channelBetween(0, a, share)};
}

Rgba Rgba::mixed(Rgba other, double share) const {
    return {channelBetween(r, other.r, share), channelBetween(g, other.g, share), channelBetween(b, other.b, share),
            channelBetween(a, other.a, share)};
}

Path Path::of(const Outline& outline) {
    Path path;
    path.add(outline);
    return path;
}

Path Path::roundedBox(const Box& box, double radius) {
    const double r = std::min({radius, box.size().x / 2, box.size().y / 2});
    const double corner = std::sqrt(2.0) - 1;
    const auto [left, top] = box.low;
    const auto [right, bottom] = box.high;
    return of({.nodes = {{{left + r, top}},
                         {{right - r, top}, corner},
                         {{right, top + r}},
                         {{right, bottom - r}, corner},
                         {{right - r, bottom}},
                         {{left + r, bottom}, corner},
                         {{left, bottom - r}},
                         {{left, top + r}, corner}},
               .closed = true});
}

Path& Path::add(const Outline& outline) {
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        const Piece piece = outline.piece(i);
        if (i == 0) {
            moveTo(piece.from);
        }
        if (piece.bulge == 0) {
            lineTo(piece.to);
        } else {
            addArc(*this, piece.from, piece.to, piece.bulge);
        }
    }
    return outline.pieceCount() > 0 && (outline.closed || outline.circle) ? close() : *this;
}

Path& Path::moveTo(Vec2 point) {
    verbs.push_back(Verb::Move);
    points.push_back(point);
    return *this;
}

Path& Path::lineTo(Vec2 point) {
    verbs.push_back(Verb::Line);
    points.push_back(point);
    return *this;
}

Path& Path::cubicTo(Vec2 first, Vec2 second, Vec2 point) {
    verbs.push_back(Verb::Cubic);
    points.insert(points.end(), {first, second, point});
    return *this;
}

Path& Path::close() {
    verbs.push_back(Verb::Close);
    return *this;
}

Path Path::confinedTo(const Box& box) const {
    Path path;
    Vec2 start;
    const Vec2* next = points.data();
    for (const Verb verb : verbs) {
        if (verb == Verb::Move) {
            start = *next++;
            path.moveTo(box.nearestTo(start));
        } else if (verb == Verb::Line) {
            addConfined<2>(path, {next[-1], next[0]}, box);
            next += 1;
        } else if (verb == Verb::Cubic) {
            addConfined<4>(path, {next[-1], next[0], next[1], next[2]}, box);
            next += 3;
        } else {
            addConfined<2>(path, {next[-1], start}, box);
            path.close();
        }
    }
    return path;
}

std::shared_ptr<const Drawing> Drawing::lasting(std::vector<Mark> marks) {
    const Box bounds = boundsOf(marks);
    return lasting(std::move(marks), bounds);
}

std::shared_ptr<const Drawing> Drawing::lasting(std::vector<Mark> marks, const Box& bounds) {
    static std::atomic<std::uint64_t> lastKey = 0;
    return std::make_shared<const Drawing>(Drawing{std::move(marks), ++lastKey, bounds});
}

std::shared_ptr<const Drawing> Drawing::passing(std::vector<Mark> marks) {
    const Box bounds = boundsOf(marks);
    return std::make_shared<const Drawing>(Drawing{std::move(marks), 0, bounds});
}

}  // namespace carom::look
