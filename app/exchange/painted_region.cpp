#include "app/exchange/painted_region.h"

#include <algorithm>
#include <utility>

namespace carom {
namespace {

/// How far beside a stretch its two sides are probed. Borders that are closer count as one.
constexpr double probeGap = 1e-4;
/// Shorter stretches are slivers between two such borders, and ends this close are joined.
constexpr double sliverLength = 1e-3;
constexpr std::size_t workPerPaintedPiece = 24;

/// Positive towards the right.
double curvatureOf(const Piece& piece) {
    return 4 * piece.bulge / ((1 + square(piece.bulge)) * distance(piece.from, piece.to));
}

/// Adds the shares of `piece` at which it may meet `other`. Spare ones do no harm.
void addMeetings(const Piece& piece, const Piece& other, std::vector<double>& shares) {
    // Both are measured from their starts, so that a nearly straight arc is as good as any. `piece` runs along
    // from + 2t (u + c t m) / (1 + c^2 t^2), and `other` is where k |p|^2 = 2 n.p.
    const Vec2 u = piece.directionAt(0);
    const Vec2 m = -leftNormal(u);
    const Vec2 n = -leftNormal(other.directionAt(0));
    const double c = curvatureOf(piece);
    const double k = curvatureOf(other);
    const Vec2 start = piece.from - other.from;
    const Vec2 slope = 2 * (k * start - n);
    const double constant = k * lengthSquared(start) - 2 * dot(n, start);
    const double quadratic = constant * c * c + 2 * c * dot(slope, m) + 4 * k;
    const double half = dot(slope, u);
    const double q = -half - std::copysign(std::sqrt(half * half - quadratic * constant), half);
    const auto pointAt = [&](double t) { return piece.from + (2 * t / (1 + square(c * t))) * (u + c * t * m); };
    for (const Vec2 point :
         {pointAt(q / quadratic), pointAt(constant / q), piece.from + (2 / c) * m, other.from, other.to}) {
        if (const double share = piece.closestShare(point); std::isfinite(point.x + point.y + share)) {
            shares.push_back(share);
        }
    }
}

int windingOf(const Outline& outline) {
    double area = 0;
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        const Piece piece = outline.piece(i);
        area += cross(piece.from, piece.to) + piece.bulge * lengthSquared(piece.to - piece.from);
    }
    return area < 0 ? -1 : 1;
}

bool areJoined(Vec2 a, Vec2 b) {
    return distance(a, b) <= 2 * sliverLength;
}

void reverseChain(std::vector<Node>& nodes) {
    std::ranges::reverse(nodes);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        nodes[i].bulge = i + 1 < nodes.size() ? 0 - nodes[i + 1].bulge : 0;
    }
}

void extendChain(std::vector<Node>& chain, const std::vector<Node>& more) {
    chain.back().bulge = more.front().bulge;
    chain.insert(chain.end(), more.begin() + 1, more.end());
}

/// Joins open outlines end to end, and closes them.
std::vector<Outline> joinedIntoLoops(std::vector<Outline> parts, const PaintedRegion::Meter& meter) {
    std::vector<Outline> loops;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        std::vector<Node>& nodes = part->nodes;
        while (!part->closed && !nodes.empty()) {
            if (nodes.size() > 2 && areJoined(nodes.front().point, nodes.back().point)) {
                nodes.pop_back();
                part->closed = true;
                break;
            }
            const auto next = std::find_if(part + 1, parts.end(), [&](const Outline& other) {
                meter(1);
                return !other.closed && !other.nodes.empty() &&
                       (areJoined(nodes.back().point, other.nodes.front().point) ||
                        areJoined(nodes.back().point, other.nodes.back().point));
            });
            if (next == parts.end()) {
                break;
            }
            if (!areJoined(nodes.back().point, next->nodes.front().point)) {
                reverseChain(next->nodes);
            }
            extendChain(nodes, std::exchange(next->nodes, {}));
        }
        if (!nodes.empty() || part->circle) {
            loops.push_back(std::move(*part));
        }
    }
    return loops;
}

}  // namespace

void PaintedRegion::paint(const std::vector<Outline>& outlines, bool isEvenOdd, bool erases) {
    Coat& coat = coats_.emplace_back(Coat{{}, isEvenOdd, erases});
    for (Outline outline : outlines) {
        outline.closed = !outline.circle;
        meter_(workPerPaintedPiece * outline.pieceCount());
        for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
            edges_.push_back({outline.piece(i), outline.piece(i).bounds().widened(probeGap)});
        }
        coat.loops.push_back({outline, outline.bounds(), windingOf(outline)});
        bounds_ = bounds_.with(coat.loops.back().box);
    }
}

bool PaintedRegion::contains(Vec2 point) const {
    const auto top = std::find_if(coats_.rbegin(), coats_.rend(), [&](const Coat& coat) {
        int winding = 0;
        for (const Loop& loop : coat.loops) {
            const bool isNear = loop.box.contains(point);
            meter_(isNear ? loop.outline.pieceCount() : 1);
            winding += isNear && loop.outline.encloses(point) ? loop.winding : 0;
        }
        return coat.isEvenOdd ? winding % 2 != 0 : winding != 0;
    });
    return top != coats_.rend() && !top->erases;
}

std::vector<PaintedRegion::Edge> PaintedRegion::edgesNear(const Box& box) const {
    meter_(edges_.size());
    std::vector<Edge> near;
    std::ranges::copy_if(edges_, std::back_inserter(near), [&box](const Edge& edge) { return edge.box.overlaps(box); });
    return near;
}

std::vector<Outline> PaintedRegion::keptParts(const Outline& outline, const std::vector<Edge>& cutters,
                                              const Keeps& keeps) const {
    std::vector<Outline> parts;
    bool isWhole = true;
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        const Piece piece = outline.piece(i);
        const Box box = piece.bounds();
        std::vector<double> shares{0, 1};
        meter_(cutters.size());
        for (const Edge& cutter : cutters) {
            if (cutter.box.overlaps(box)) {
                addMeetings(piece, cutter.piece, shares);
            }
        }
        std::ranges::sort(shares);
        std::vector<std::pair<double, double>> runs;
        bool isRunning = false;
        for (std::size_t j = 1; j < shares.size(); ++j) {
            const double middle = (shares[j - 1] + shares[j]) / 2;
            const Vec2 side = probeGap * leftNormal(piece.directionAt(middle));
            const bool isSliver = (shares[j] - shares[j - 1]) * piece.length() < sliverLength;
            const bool isKept =
                isSliver ? isRunning : keeps(piece.pointAt(middle) + side, piece.pointAt(middle) - side);
            if (isKept && !isRunning) {
                runs.emplace_back(shares[j - 1], 0);
            }
            if (isKept) {
                runs.back().second = shares[j];
            }
            isWhole = isWhole && (isKept || isSliver);
            isRunning = isKept;
        }
        for (const auto& [from, to] : runs) {
            const Piece part = piece.part(from, to);
            if (parts.empty() || !areJoined(parts.back().nodes.back().point, part.from)) {
                parts.push_back({.nodes = {{part.from}}});
            }
            extendChain(parts.back().nodes, {{part.from, part.bulge}, {part.to}});
        }
    }
    if (isWhole) {
        const Vec2 point = outline.piece(0).from;
        return !parts.empty() || keeps(point, point) ? std::vector{outline} : parts;
    }
    if (parts.size() > 1 && areJoined(parts.back().nodes.back().point, parts.front().nodes.front().point)) {
        extendChain(parts.back().nodes, parts.front().nodes);
        parts.erase(parts.begin());
    }
    return parts;
}

std::vector<Outline> PaintedRegion::borders() const {
    const Keeps isBorder = [this](Vec2 a, Vec2 b) { return contains(a) != contains(b); };
    std::vector<Outline> parts;
    for (const Coat& coat : coats_) {
        for (const Loop& loop : coat.loops) {
            std::ranges::move(keptParts(loop.outline, edgesNear(loop.box), isBorder), std::back_inserter(parts));
        }
    }
    return joinedIntoLoops(std::move(parts), meter_);
}

std::vector<Outline> PaintedRegion::clipLines(const std::vector<Outline>& lines) const {
    std::vector<Outline> kept;
    for (const Outline& line : lines) {
        const std::vector<Edge> near = edgesNear(line.bounds());
        if (!near.empty()) {
            std::ranges::move(keptParts(line, near, [this](Vec2 a, Vec2 b) { return contains(a) || contains(b); }),
                              std::back_inserter(kept));
        } else if (contains(line.piece(0).from)) {
            kept.push_back(line);
        }
    }
    return kept;
}

std::vector<Outline> PaintedRegion::clipArea(const std::vector<Outline>& outlines, bool isEvenOdd) const {
    Box box;
    for (const Outline& outline : outlines) {
        box = box.with(outline.bounds());
    }
    const std::vector<Edge> near = edgesNear(box);
    if (near.empty()) {
        return !box.isEmpty() && contains(box.center()) ? outlines : std::vector<Outline>();
    }
    PaintedRegion shape(meter_);
    shape.paint(outlines, isEvenOdd);
    // Where the two borders run together, the shape may lie on the hidden side.
    const Keeps keepsOwn = [&](Vec2 a, Vec2 b) {
        const bool showsA = contains(a);
        return showsA == contains(b) ? showsA : shape.contains(showsA ? a : b);
    };
    const Keeps keepsBorder = [&](Vec2 a, Vec2 b) {
        return contains(a) != contains(b) && shape.contains(a) && shape.contains(b);
    };
    std::vector<Outline> parts;
    for (const Outline& outline : outlines) {
        std::ranges::move(keptParts(outline, near, keepsOwn), std::back_inserter(parts));
    }
    std::vector<Edge> cutters = shape.edges_;
    cutters.insert(cutters.end(), near.begin(), near.end());
    for (const Coat& coat : coats_) {
        for (const Loop& loop : coat.loops) {
            if (loop.box.overlaps(box)) {
                std::ranges::move(keptParts(loop.outline, cutters, keepsBorder), std::back_inserter(parts));
            }
        }
    }
    return joinedIntoLoops(std::move(parts), meter_);
}

}  // namespace carom
