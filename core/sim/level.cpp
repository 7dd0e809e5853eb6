#include "core/sim/level.h"

#include "core/geometry/chord.h"
#include "core/sim/sweep.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

void appendColliders(const Scene& scene, const Wall& wall, std::vector<Collider>& colliders) {
    const Outline& outline = wall.outline;
    const Coefficients plain = scene.coefficients(wall.surface);
    const std::size_t before = colliders.size();
    const std::size_t count = outline.circle ? 1 : outline.pieceCount();
    for (std::uint32_t i = 0; i < count; ++i) {
        Collider collider = outline.circle ? Collider::of(*outline.circle) : Collider::of(outline.piece(i));
        // A repeated point adds nothing, unless the wall is nothing else.
        if (collider.shape == Collider::Shape::Dot && (i + 1 < count || colliders.size() > before)) {
            continue;
        }
        collider.halfThickness = wall.thickness / 2;
        collider.coefficients = wall.pieces.contains(i) ? scene.coefficients(surfaceOfPiece(wall, i)) : plain;
        collider.wall = wall.id;
        collider.piece = i;
        colliders.push_back(collider);
    }
}

}  // namespace

Level::Level(const Scene& scene) {
    std::vector<const Wall*> walls;
    std::size_t pieces = 0;
    for (const Wall& wall : scene.walls) {
        if (scene.isSimulated(wall)) {
            walls.push_back(&wall);
            pieces += wall.outline.circle ? 1 : wall.outline.pieceCount();
        }
    }
    std::sort(walls.begin(), walls.end(), [](const Wall* a, const Wall* b) { return a->id < b->id; });
    colliders_.reserve(pieces);
    for (const Wall* wall : walls) {
        appendColliders(scene, *wall, colliders_);
    }
    std::vector<Box> boxes;
    boxes.reserve(colliders_.size());
    for (const Collider& collider : colliders_) {
        boxes.push_back(collider.bounds.widened(collider.halfThickness));
    }
    tree_ = Bvh(boxes);
    if (!boxes.empty()) {
        const double spacing = length(tree_.bounds().size()) / std::sqrt(static_cast<double>(boxes.size()));
        chordTolerance_ = spacing / 32 + tolerance::skin;
    }
}

double Level::reachOf(ColliderIndex index, const Probe& probe) const {
    const double reach = colliders_[index].reach(probe.radius);
    for (const Contact& contact : probe.beside) {
        if (contact.collider == index) {
            const bool startedOverlapping = contact.gap < -tolerance::touch;
            return startedOverlapping ? std::max(contact.distance - tolerance::slack, tolerance::skin / 2)
                                      : reach - 2 * tolerance::slack;
        }
    }
    return reach - probe.slack;
}

template <class Path>
Hit Level::firstHit(const Path& path, double limit, const Probe& probe) const {
    Hit best;
    const double margin = probe.radius + 2 * tolerance::skin;
    const double end = colliders_.empty() ? 0 : std::min(limit, path.horizon(tree_.bounds().widened(margin)));
    double tie = 0;
    const auto consider = [&](ColliderIndex index) {
        const double at = firstTouch(path, colliders_[index], reachOf(index, probe), limit, best.at + tie);
        if (at == infinity || index == best.collider) {
            return;
        }
        if (at < best.at || (at == best.at && index < best.collider)) {
            tie = tolerance::touch / std::max(length(path.rate(at)), tolerance::restSpeed);
            best = {at, index, best.at <= at + tie};
        } else if (at <= best.at + tie) {
            best.tied = true;
        }
    };
    const double bend = path.mostBend();
    double step = bend > 0 ? std::sqrt(8 * chordTolerance_ / bend) : infinity;
    for (double low = 0; low < end && low <= best.at + tie && end < infinity; step *= 1.25) {
        const double high = std::min(low + step, end);
        const Vec2 from = path.start + path.offset(low);
        const Vec2 to = path.start + path.offset(high);
        const Chord chord(from, to, low, high, margin + bend * square(high - low) / 8);
        tree_.walk(
            to - from, [&](const Box& box) { return chord.meets(box, best.at + tie); }, consider);
        low = high;
    }
    return best;
}

template Hit Level::firstHit(const Parabola&, double, const Probe&) const;
template Hit Level::firstHit(const Track&, double, const Probe&) const;

std::vector<Contact> Level::contacts(Vec2 center, double radius, Vec2 heading) const {
    std::vector<Contact> found;
    tree_.query(Box::around(center, radius + 2 * tolerance::skin), [&](ColliderIndex index) {
        const Collider& collider = colliders_[index];
        const auto keepIfTouching = [&](const Proximity& part) {
            const double gap = part.distance - collider.reach(radius);
            if (gap <= tolerance::touch) {
                found.push_back({part, index, gap});
            }
        };
        const Proximity nearest = collider.nearest(center, heading);
        keepIfTouching(nearest);
        // A ball can lie in the mouth of an arc, on both its ends.
        if (collider.face.curvature > 0 && !collider.faces(center, 2 * tolerance::rounding * heading)) {
            const bool fromIsNearest = lengthSquared(center - collider.from) <= lengthSquared(center - collider.to);
            keepIfTouching(Collider::toEnd(fromIsNearest ? collider.to : collider.from, center));
        }
    });
    std::stable_sort(found.begin(), found.end(),
                     [](const Contact& a, const Contact& b) { return a.collider < b.collider; });
    return found;
}

}  // namespace carom
