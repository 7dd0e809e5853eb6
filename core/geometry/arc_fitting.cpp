#include "core/geometry/arc_fitting.h"

#include <array>

namespace carom {
namespace {

/// At most 2^this pairs of arcs for one curve, whatever the tolerance.
constexpr int deepestSplit = 12;
constexpr int errorSamples = 16;
/// The error between two samples may be a little larger than at them.
constexpr double sampledShare = 0.8;

/// Two arcs with chords of equal length that join with one tangent.
std::array<Piece, 2> biarc(const CurvePoint& from, const CurvePoint& to) {
    const Vec2 chord = to.position - from.position;
    const auto degreesOff = [&](Vec2 tangent) {
        return portable::degreesOf({dot(chord, tangent), cross(chord, tangent)});
    };
    const Vec2 lean = portable::direction((degreesOff(from.tangent) - degreesOff(to.tangent)) / 4);
    // Opposite tangents along the chord would put the joint at infinity.
    const Vec2 joint = from.position + turned(chord, {0.5, 0.5 * lean.y / std::max(lean.x, 0.1)});
    return {Piece::leaving(from.position, from.tangent, joint),
            Piece::leaving(to.position, -to.tangent, joint).reversed()};
}

double distanceFrom(const std::array<Piece, 2>& arcs, Vec2 point) {
    return std::min(distance(arcs[0].closestPoint(point), point), distance(arcs[1].closestPoint(point), point));
}

/// Appends all but the end, as one piece where both arcs are the same circle or line.
void appendArcs(std::vector<Node>& nodes, const std::array<Piece, 2>& arcs) {
    constexpr double sameBulge = 1e-9;
    const auto bulgeOf = [](const Piece& piece) { return piece.isArc() ? piece.bulge : 0; };
    if (std::abs(arcs[0].bulge - arcs[1].bulge) < sameBulge) {
        nodes.push_back({arcs[0].from, bulgeOf(Piece::through(arcs[0].from, arcs[0].to, arcs[1].to))});
        return;
    }
    for (const Piece& arc : arcs) {
        nodes.push_back({arc.from, bulgeOf(arc)});
    }
}

CurvePoint pointWithTangent(const Curve& curve, double at, double towards) {
    CurvePoint point = curve(at);
    if (point.tangent == Vec2{}) {
        point.tangent = curve(at + 1e-6 * (towards - at)).tangent;
    }
    return point;
}

void appendFit(std::vector<Node>& nodes, const Curve& curve, double low, double high, double tolerance, int depth) {
    const std::array<Piece, 2> arcs = biarc(pointWithTangent(curve, low, high), pointWithTangent(curve, high, low));
    double error = 0;
    double travelled = 0;
    Vec2 last = arcs[0].from;
    for (int i = 1; i <= errorSamples; ++i) {
        const Vec2 point = curve(low + (high - low) * i / errorSamples).position;
        error = std::max(error, distanceFrom(arcs, point));
        travelled += distance(last, point);
        last = point;
    }
    // Arcs can pass near all of the curve and still loop away from it.
    const bool strays = arcs[0].length() + arcs[1].length() > 1.05 * travelled + tolerance;
    if ((error > sampledShare * tolerance || strays) && depth < deepestSplit) {
        appendFit(nodes, curve, low, (low + high) / 2, tolerance, depth + 1);
        appendFit(nodes, curve, (low + high) / 2, high, tolerance, depth + 1);
    } else if (arcs[0].from != arcs[1].to) {
        appendArcs(nodes, arcs);
    }
}

std::vector<Vec2> withoutRepeats(std::span<const Vec2> points, double spacing) {
    std::vector<Vec2> kept;
    for (const Vec2 point : points) {
        if (kept.empty() || distance(kept.back(), point) > spacing) {
            kept.push_back(point);
        }
    }
    return kept;
}

/// The tangents of the circles through each point and its neighbours.
std::vector<CurvePoint> withTangents(const std::vector<Vec2>& points, bool closed) {
    const std::size_t count = points.size();
    std::vector<CurvePoint> result(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 before = points[(i + count - 1) % count];
        const Vec2 after = points[(i + 1) % count];
        const Vec2 in = points[i] - before;
        const Vec2 out = after - points[i];
        result[i] = {points[i], lengthSquared(out) * in + lengthSquared(in) * out};
    }
    if (!closed && count > 2) {
        result[0].tangent = -Piece::leaving(points[1], -result[1].tangent, points[0]).directionAt(1);
        result.back().tangent =
            Piece::leaving(points[count - 2], result[count - 2].tangent, points.back()).directionAt(1);
    }
    return result;
}

void appendStroke(std::vector<Node>& nodes, std::span<const CurvePoint> stroke, double tolerance) {
    const std::array<Piece, 2> arcs = biarc(stroke.front(), stroke.back());
    const bool fits = std::all_of(stroke.begin(), stroke.end(), [&](const CurvePoint& point) {
        return distanceFrom(arcs, point.position) <= tolerance;
    });
    if (fits || stroke.size() == 2) {
        appendArcs(nodes, arcs);
        return;
    }
    appendStroke(nodes, stroke.first(stroke.size() / 2 + 1), tolerance);
    appendStroke(nodes, stroke.subspan(stroke.size() / 2), tolerance);
}

}  // namespace

Curve cubicCurve(Vec2 start, Vec2 firstControl, Vec2 secondControl, Vec2 end) {
    return [=](double t) {
        const Vec2 middle = mix(firstControl, secondControl, t);
        const Vec2 early = mix(mix(start, firstControl, t), middle, t);
        const Vec2 late = mix(middle, mix(secondControl, end, t), t);
        return t == 1 ? CurvePoint{end, end - secondControl} : CurvePoint{mix(early, late, t), late - early};
    };
}

std::vector<Node> fitArcs(const Curve& curve, double tolerance) {
    std::vector<Node> nodes;
    appendFit(nodes, curve, 0, 1, tolerance, 0);
    nodes.push_back({curve(1).position});
    return nodes;
}

std::vector<Node> transformed(const Piece& piece, const Affine& affine, double tolerance) {
    if (!piece.isArc() || affine.keepsShapes()) {
        return {{affine.map(piece.from), affine.determinant() < 0 ? 0 - piece.bulge : piece.bulge},
                {affine.map(piece.to)}};
    }
    return fitArcs(
        [&](double share) {
            return CurvePoint{affine.map(piece.pointAt(share)), affine.mapVector(piece.directionAt(share))};
        },
        tolerance);
}

Outline ellipseOutline(Vec2 center, Vec2 radii, double tolerance) {
    if (radii.x == radii.y) {
        return Outline::ring(center, radii.x);
    }
    const Affine stretch{{radii.x, 0}, {0, radii.y}, center};
    Outline outline{.closed = true};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const auto onQuarter = [&](double share) {
            const Vec2 spoke = portable::direction(90 * (quarter + share));
            return CurvePoint{stretch.map(spoke), stretch.mapVector(-leftNormal(spoke))};
        };
        appendFit(outline.nodes, onQuarter, 0, 1, tolerance, 0);
    }
    return outline;
}

Outline smoothOutline(std::span<const Vec2> points, bool closed) {
    std::vector<Vec2> distinct = withoutRepeats(points, 0);
    if (closed && distinct.size() > 1 && distinct.front() == distinct.back()) {
        distinct.pop_back();
    }
    Outline outline{.closed = closed && distinct.size() > 2};
    const std::vector<CurvePoint> knots = withTangents(distinct, outline.closed);
    for (std::size_t i = 0; i < knots.size(); ++i) {
        if (knots.size() < 3 || (!outline.closed && i + 1 == knots.size())) {
            outline.nodes.push_back({knots[i].position});
        } else {
            appendArcs(outline.nodes, biarc(knots[i], knots[(i + 1) % knots.size()]));
        }
    }
    return outline;
}

Outline freehandOutline(std::span<const Vec2> points, double tolerance) {
    // Tangents from closer points than this would follow the hand's tremor and the mouse's whole pixels.
    std::vector<Vec2> spaced = withoutRepeats(points, 4 * tolerance);
    if (spaced.size() > 1) {
        spaced.back() = points.back();
    } else if (!spaced.empty()) {
        spaced.push_back(points.back());
    }
    if (spaced.size() < 4) {
        return smoothOutline(spaced, false);
    }
    Outline outline;
    appendStroke(outline.nodes, withTangents(spaced, false), tolerance);
    outline.nodes.push_back({spaced.back()});
    return outline;
}

}  // namespace carom
