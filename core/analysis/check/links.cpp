#include "core/analysis/check/links.h"

namespace carom::check {
namespace {

/// A link is square to a wall within this angle in radians.
constexpr double linkAngle = 1e-6;

/// Gives an end to the bit.
Vec2 footOn(const Stretch& stretch, Vec2 point) {
    if (stretch.faces(point)) {
        return stretch.closestPoint(point);
    }
    return lengthSquared(point - stretch.from) <= lengthSquared(point - stretch.to) ? stretch.from : stretch.to;
}

/// Along its wall, and round a loop. Null at an end.
const Stretch* stretchAfter(const Survey& survey, const Stretch& stretch) {
    const SurveyedWall& wall = survey.walls[stretch.owner];
    return !stretch.isLast ? std::next(&stretch) : wall.isLoop ? &survey.stretches[wall.first] : nullptr;
}

const Stretch* stretchBefore(const Survey& survey, const Stretch& stretch) {
    const SurveyedWall& wall = survey.walls[stretch.owner];
    return !stretch.isFirst ? std::prev(&stretch) : wall.isLoop ? &survey.stretches[wall.last] : nullptr;
}

/// Whether the wall leads nearer to `target` from `point`, where that is an end of the stretch.
bool leadsNearer(const Survey& survey, const Stretch& stretch, Vec2 point, Vec2 target) {
    const bool isFrom = point == stretch.from;
    if (!isFrom && point != stretch.to) {
        return false;
    }
    const Stretch* next = isFrom ? stretchBefore(survey, stretch) : stretchAfter(survey, stretch);
    const Vec2 inward = isFrom ? stretch.intoFrom : stretch.intoTo;
    const Vec2 onward = !next ? Vec2{} : isFrom ? next->intoTo : next->intoFrom;
    const double gain = std::max(dot(inward, target - point), dot(onward, target - point)) - survey.touch;
    return gain > 0 && square(gain) > square(linkAngle) * lengthSquared(target - point);
}

/// Calls visit(point) where a line meets the whole line or circle of a face. `along` is a unit vector.
template <class Visit>
void forEachMeeting(Vec2 start, Vec2 along, const Contours& face, Visit visit) {
    const double value = face.valueAt(start - face.anchor);
    const double slope = dot(face.gradientAt(start - face.anchor), along);
    const double discriminant = square(slope) - 2 * face.curvature * value;
    const double sum = slope + std::copysign(std::sqrt(std::max(discriminant, 0.0)), slope);
    if (discriminant >= 0 && sum != 0) {
        visit(start - 2 * value / sum * along);
        if (face.curvature != 0) {
            visit(start - sum / face.curvature * along);
        }
    }
}

/// Calls visit(point) near each place away from the ends where two stretches cross, or are square to the same line.
template <class Visit>
void forEachInnerPlace(const Stretch& a, const Stretch& b, Visit visit) {
    if (a.shape == Collider::Shape::Dot || b.shape == Collider::Shape::Dot) {
        return;
    }
    if (a.shape == Collider::Shape::Segment || b.shape == Collider::Shape::Segment) {
        const Stretch& straight = a.shape == Collider::Shape::Segment ? a : b;
        const Stretch& other = &straight == &a ? b : a;
        forEachMeeting(straight.from, straight.intoFrom, other.face, visit);
        if (other.shape != Collider::Shape::Segment) {
            visit(footOn(straight, other.line.center()));
        }
        return;
    }
    const Vec2 spoke = a.line.radius() * normalized(b.line.center() - a.line.center());
    visit(a.line.center() + spoke);
    visit(a.line.center() - spoke);
    // Two circles cross on the line where this mix of their contours, which has no curvature, is zero.
    const Vec2 offset = a.face.anchor - b.face.anchor;
    const Vec2 normal = b.face.curvature * a.face.normal - a.face.curvature * b.face.gradientAt(offset);
    if (lengthSquared(normal) > 0) {
        const double value = -a.face.curvature * b.face.valueAt(offset);
        forEachMeeting(a.face.anchor - value / lengthSquared(normal) * normal, leftNormal(normalized(normal)), a.face,
                       visit);
    }
}

}  // namespace

bool moveAsOne(const Survey& survey, const Stretch& a, const Stretch& b) {
    return (!a.moves && !b.moves) || survey.walls[a.owner].wall->motion == survey.walls[b.owner].wall->motion;
}

bool endsWall(const Survey& survey, const Stretch& stretch) {
    return !survey.walls[stretch.owner].isLoop && (stretch.isFirst || stretch.isLast);
}

void appendLinks(const Survey& survey, const Stretch& a, const Stretch& b, double longest, std::vector<Link>& links) {
    const auto before = std::ssize(links);
    const auto offer = [&](Vec2 onA, Vec2 onB) {
        const bool isJoint = a.owner == b.owner && onA == onB &&
                             (&a == &b || (&b == stretchAfter(survey, a) && onA == a.to) ||
                              (&b == stretchBefore(survey, a) && onA == a.from));
        const auto isSame = [&](const Link& link) { return link.line.from == onA && link.line.to == onB; };
        const double span = lengthSquared(onA - onB);
        if (!isJoint && span <= square(longest) &&
            (span <= square(survey.skin) || (!leadsNearer(survey, a, onA, onB) && !leadsNearer(survey, b, onB, onA))) &&
            std::none_of(links.begin() + before, links.end(), isSame)) {
            links.push_back({&a, &b, {onA, onB}});
        }
    };
    if (&a == &b) {
        offer(a.from, a.to);
        return;
    }
    for (const Vec2 end : {a.from, a.to}) {
        offer(end, footOn(b, end));
        // Both ends of an arc may be nearer than its middle.
        if (a.face.curvature != 0 || b.face.curvature != 0) {
            offer(end, b.from);
            offer(end, b.to);
        }
    }
    for (const Vec2 end : {b.from, b.to}) {
        offer(footOn(a, end), end);
    }
    forEachInnerPlace(a, b, [&](Vec2 place) {
        if (a.faces(place) && b.faces(place)) {
            const Vec2 onB = footOn(b, footOn(a, place));
            offer(footOn(a, onB), onB);
        }
    });
}

}  // namespace carom::check
