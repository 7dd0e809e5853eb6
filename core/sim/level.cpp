#include "core/sim/level.h"

#include "core/sim/sweep.h"
#include "core/sim/tolerances.h"

namespace carom {
Level::Level(const Scene& scene) {
    Geometry built;
    std::vector<const Wall*> walls;
    std::size_t pieces = 0;
    for (const Wall& wall : scene.walls) {
        if (scene.isSimulated(wall) && !wall.motion) {
            walls.push_back(&wall);
            pieces += wall.outline.circle ? 1 : wall.outline.pieceCount();
        }
    }
    std::sort(walls.begin(), walls.end(), [](const Wall* a, const Wall* b) { return a->id < b->id; });
    built.colliders.reserve(pieces);
    for (const Wall* wall : walls) {
        appendColliders(scene, *wall, built.colliders);
    }
    std::vector<Box> boxes;
    boxes.reserve(built.colliders.size());
    std::vector<double> radii;
    radii.reserve(built.colliders.size());
    for (const Collider& collider : built.colliders) {
        boxes.push_back(collider.bounds.widened(collider.halfThickness));
        const Vec2 size = collider.bounds.size();
        radii.push_back((collider.shape == Collider::Shape::Ring ? size.x : length(size)) / 2 + collider.halfThickness);
    }
    built.tree = Bvh(std::move(boxes), radii);
    built.tree.addShortcuts();
    if (!radii.empty()) {
        const double spacing = length(built.tree.bounds().size()) / std::sqrt(static_cast<double>(radii.size()));
        built.chordTolerance = spacing / 32 + tolerance::skin;
    }
    geometry_ = std::make_shared<const Geometry>(std::move(built));
}

void Level::breakWall(Id wall) {
    const auto first = std::ranges::lower_bound(colliders(), wall, {}, &Collider::wall);
    const auto last = std::ranges::upper_bound(colliders(), wall, {}, &Collider::wall);
    broken_.resize(colliders().size());
    std::fill_n(broken_.begin() + (first - colliders().begin()), last - first, true);
}

double Level::reachOf(ColliderIndex index, const Probe& probe) const {
    const double reach = colliders()[index].reach(probe.radius);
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
    const double end =
        colliders().empty() ? 0 : std::min(limit, path.horizon(geometry_->tree.bounds().widened(margin)));
    double tie = 0;
    const auto consider = [&](ColliderIndex index, double until) {
        if (isBroken(index)) {
            return;
        }
        const double wanted = std::min(until, best.at + tie);
        const double at = firstTouch(path, colliders()[index], reachOf(index, probe), limit, wanted);
        if (at == infinity || at > wanted || index == best.collider) {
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
    double step = bend > 0 ? std::sqrt(8 * geometry_->chordTolerance / bend) : infinity;
    // Most flights among many walls end within a few short chords. One that does not is in the open.
    const double shortWay = 0.9 * geometry_->tree.shortSweep() - 2 * margin;
    int shortChords = shortWay > margin && shortWay < infinity ? 5 : 0;
    for (double low = 0; low < end && low <= best.at + tie && end < infinity; step *= 1.25) {
        const Vec2 rate = path.rate(low);
        const double speed = std::max(std::abs(rate.x), std::abs(rate.y));
        const double high = std::min(low + (shortChords-- > 0 ? std::min(step, shortWay / speed) : step), end);
        const Vec2 from = path.start + path.offset(low);
        const Vec2 to = path.start + path.offset(high);
        const auto wantedShare = [&, pace = 1 / (high - low)] { return (best.at + tie - low) * pace; };
        geometry_->tree.sweep(
            from, to, margin + bend * square(high - low) / 8, wantedShare(),
            [&](ColliderIndex index) {
                consider(index, high);
                return wantedShare();
            },
            [&](ColliderIndex index) { prefetch(colliders()[index]); });
        low = high;
    }
    return best;
}

template Hit Level::firstHit(const Parabola&, double, const Probe&) const;
template Hit Level::firstHit(const Track&, double, const Probe&) const;

std::vector<const Collider*> Level::piecesThrough(Vec2 point) const {
    std::vector<const Collider*> found;
    geometry_->tree.query(Box::around(point, tolerance::skin), [&](ColliderIndex index) {
        if (!isBroken(index) && colliders()[index].nearest(point).distance <= tolerance::rounding) {
            found.push_back(&colliders()[index]);
        }
    });
    std::sort(found.begin(), found.end());
    return found;
}

std::vector<Contact> Level::contacts(Vec2 center, double radius, Vec2 heading, double within) const {
    std::vector<Contact> found;
    geometry_->tree.query(Box::around(center, radius + within + 2 * tolerance::skin), [&](ColliderIndex index) {
        const Collider& collider = colliders()[index];
        const auto keepIfTouching = [&](const Proximity& part) {
            const double gap = part.distance - collider.reach(radius);
            if (gap <= within + tolerance::touch && !isBroken(index) && collider.holds(center, part, gap)) {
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
