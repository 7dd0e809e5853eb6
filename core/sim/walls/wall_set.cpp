#include "core/sim/walls/wall_set.h"

#include <utility>

#include "core/geometry/lists.h"
#include "core/sim/walls/shape_cast.h"

namespace carom {
namespace {

/// A level of this size or more has the unit 1.
constexpr double fullSize = 64;
/// Positions round more coarsely far from the origin, so from here on the unit is 1 at any size.
constexpr double fullOffset = 0x1p19;

/// At the very centre of an arc the nearest point is anywhere, so a ball there has the cup's sides in its place.
void forEachSide(const Collider& collider, Vec2 center, const Contact& contact, auto visit) {
    if (contact.curvature * tolerance::skin * collider.unit < 1 || !collider.hasEnds()) {
        visit(contact);
        return;
    }
    for (const Proximity& side : collider.toCupSides(center)) {
        visit(Contact{side, contact.collider, contact.gap + side.distance - contact.distance});
    }
}

}  // namespace

float unitOf(const Scene& scene) {
    Box bounds;
    const auto addAll = [&](const auto& objects, auto boxOf) {
        for (auto object = objects.begin(); object != objects.end() && !(bounds.longerSide() >= fullSize); ++object) {
            bounds = scene.isSimulated(*object) ? bounds.with(boxOf(*object)) : bounds;
        }
    };
    addAll(scene.balls, [](const Ball& ball) { return Box::around(ball.position, ball.radius); });
    addAll(scene.launchers, [](const Launcher& each) { return Box::around(each.position, each.ball.radius); });
    addAll(scene.zones, [](const Zone& zone) { return zone.outline.bounds(); });
    addAll(scene.walls, [](const Wall& wall) { return Mover::rangeOf(wall); });
    if (!(bounds.longerSide() > 0)) {
        return 1;
    }
    const double offset = std::max({-bounds.low.x, -bounds.low.y, bounds.high.x, bounds.high.y});
    const double share = std::clamp(std::max(bounds.longerSide() / fullSize, offset / fullOffset), 0x1p-60, 1.0);
    return std::ldexp(1.0F, std::ilogb(share));
}

WallSet::WallSet(const Scene& scene) {
    Geometry built{.unit = unitOf(scene)};
    std::vector<std::shared_ptr<const Wall>> walls;
    std::size_t pieces = 0;
    for (const auto& wall : scene.walls.shared()) {
        if (scene.isSimulated(*wall)) {
            walls.push_back(wall);
            pieces += Mover::isNeededFor(*wall) ? 0 : wall->outline.circle ? 1 : wall->outline.pieceCount();
        }
    }
    std::sort(walls.begin(), walls.end(), [](const auto& a, const auto& b) { return a->id < b->id; });
    std::vector<Collider> still;
    still.reserve(pieces);
    for (const auto& wall : walls) {
        if (Mover::isNeededFor(*wall)) {
            movers_.emplace_back(scene, *wall, built.unit);
        } else {
            appendColliders(scene, *wall, built.unit, still);
        }
    }
    built.still = ColliderSet(std::move(still));
    built.byteSize = built.still.byteSize();
    auto first = static_cast<ColliderIndex>(built.still.colliders.size());
    for (const Mover& mover : movers_) {
        built.firstColliders.push_back(first);
        first += mover.pieces().colliders.size();
        built.byteSize += mover.pieces().byteSize();
    }
    built.ranges = PathTree(valuesOf(movers_, &Mover::range));
    geometry_ = std::make_shared<const Geometry>(std::move(built));
}

MoverIndex WallSet::moverOf(ColliderIndex index) const {
    const std::vector<ColliderIndex>& firsts = geometry_->firstColliders;
    const auto after = std::ranges::upper_bound(firsts, index);
    return after == firsts.begin() ? noMover : static_cast<MoverIndex>(after - firsts.begin() - 1);
}

MoverIndex WallSet::findMover(Id wall) const {
    const Mover* found = findSorted(movers_, wall, &Mover::wall);
    return found ? static_cast<MoverIndex>(found - movers_.data()) : noMover;
}

const Collider& WallSet::moverCollider(ColliderIndex index) const {
    const MoverIndex mover = moverOf(index);
    return movers_[mover].pieces().colliders[index - firstColliderOf(mover)];
}

void WallSet::count(const Mover& mover, int by) {
    movingCount_ += mover.isMoving() ? by : 0;
    idleCount_ += mover.isIdle() ? by : 0;
}

bool WallSet::steer(MoverIndex mover, double time, const Controls& controls) {
    count(movers_[mover], -1);
    const bool changed = movers_[mover].steer(time, controls);
    count(movers_[mover], 1);
    return changed;
}

void WallSet::carryOn(const WallSet& old, double time) {
    for (Mover& mover : movers_) {
        if (const MoverIndex was = old.findMover(mover.wall()); was != noMover) {
            mover.carryOn(old.movers_[was], time);
        }
    }
    for (const auto& [ball, passing] : old.passings_) {
        if (const MoverIndex mover = findMover(old.movers_[passing.mover].wall()); mover != noMover) {
            passings_.emplace(ball, Passing{mover, passing.wasInside, passing.room});
        }
    }
}

std::span<const Collider> WallSet::stillPiecesOf(Id wall) const {
    const std::vector<Collider>& still = geometry_->still.colliders;
    return {std::ranges::lower_bound(still, wall, {}, &Collider::wall),
            std::ranges::upper_bound(still, wall, {}, &Collider::wall)};
}

void WallSet::setPresent(Id wall, bool isPresent, double time) {
    if (const MoverIndex mover = findMover(wall); mover != noMover) {
        count(movers_[mover], -1);
        movers_[mover].setPresent(isPresent, time);
        count(movers_[mover], 1);
    } else if (const std::span<const Collider> pieces = stillPiecesOf(wall); !pieces.empty()) {
        absent_.resize(geometry_->still.colliders.size());
        std::fill_n(absent_.begin() + (pieces.data() - geometry_->still.colliders.data()), pieces.size(), !isPresent);
    }
}

bool WallSet::isPresent(Id wall) const {
    if (const MoverIndex mover = findMover(wall); mover != noMover) {
        return movers_[mover].isPresent();
    }
    const std::span<const Collider> pieces = stillPiecesOf(wall);
    return !pieces.empty() && !isAbsent(static_cast<ColliderIndex>(pieces.data() - geometry_->still.colliders.data()));
}

double WallSet::gapTo(Id wall, Vec2 center, double radius, double time) const {
    std::span<const Collider> pieces = stillPiecesOf(wall);
    if (const MoverIndex index = findMover(wall); index != noMover) {
        pieces = movers_[index].drawnPieces().colliders;
        center = movers_[index].poseAt(time).toWall(center);
    }
    double least = infinity;
    for (const Collider& piece : pieces) {
        least = std::min(least, piece.nearest(center).distance - piece.reach(radius));
    }
    return least;
}

void WallSet::passOver(MoverIndex mover, const Probe& probe, Vec2 center, double time) {
    const double room = pinchRoom(probe.radius);
    // A ball that is carried may hover a little.
    const double gap = movers_[mover].distanceTo(center, probe.radius + 16 * room, time) - probe.radius;
    passings_.emplace(probe.ball, Passing{mover, movers_[mover].encloses(center, time), std::max(gap, 0.0) + room});
}

bool WallSet::isThereFor(MoverIndex mover, const Probe& probe) const {
    const auto [first, last] = passings_.equal_range(probe.ball);
    return movers_[mover].decks().meets(probe.decks) &&
           std::none_of(first, last, [&](const auto& passing) { return passing.second.mover == mover; });
}

WallSet::Clearance WallSet::noticeClearance(const Probe& probe, const Parabola& path, double time) {
    Clearance found;
    for (auto [passing, last] = passings_.equal_range(probe.ball); passing != last;) {
        const double room = passing->second.room;
        const Mover& mover = movers_[passing->second.mover];
        const double speed = distance(path.velocity, mover.poseWithoutPlacement().velocityAt(path.start)) +
                             length(path.acceleration) * tolerance::tick;
        const double within = probe.radius + 2 * room + speed * tolerance::tick;
        const double gap = mover.distanceTo(path.start, within, time) - probe.radius;
        if (gap > room && (passing->second.wasInside || !mover.encloses(path.start, time))) {
            passing = passings_.erase(passing);
            found.isClear = true;
        } else {
            found.wait = std::min(found.wait, std::max((std::abs(gap) + 2 * room) / speed, tolerance::tick / 1024));
            ++passing;
        }
    }
    return found;
}

double WallSet::reachOf(const Collider& collider, ColliderIndex index, const Probe& probe) const {
    const double reach = collider.reach(probe.radius);
    for (const Contact& contact : probe.beside) {
        if (contact.collider == index) {
            const bool startedOverlapping = contact.gap < -tolerance::touch * unit();
            return startedOverlapping
                       ? std::max(contact.distance - tolerance::slack * unit(), tolerance::skin * unit() / 2)
                       : reach - 2 * tolerance::slack * unit();
        }
    }
    return reach - probe.slack;
}

template <class Path>
Hit WallSet::firstHit(const Path& path, double limit, const Probe& probe) const {
    Hit best;
    const double margin = probe.radius + 2 * tolerance::skin * unit();
    double tie = 0;
    const auto wanted = [&] { return best.at + tie; };
    const auto search = [&](const ColliderSet& set, ColliderIndex first) {
        const auto consider = [&](std::uint32_t own, double until) {
            const ColliderIndex index = first + own;
            const Collider& collider = set.colliders[own];
            if (isAbsent(index) || !collider.decks.meets(probe.decks)) {
                return;
            }
            const double latest = std::min(until, wanted());
            const double at = timeOfImpact(path, collider, reachOf(collider, index, probe), limit, latest);
            if (at == infinity || at > latest || index == best.collider) {
                return;
            }
            if (at < best.at || (at == best.at && index < best.collider)) {
                tie = tolerance::touch / std::max(length(path.rate(at)) / collider.unit, tolerance::restSpeed);
                best = {at, index, best.at <= at + tie};
            } else if (at <= wanted()) {
                best.tied = true;
            }
        };
        set.tree.along(path, 0, limit, margin, wanted, consider,
                       [&](std::uint32_t own) { prefetch(set.colliders[own]); });
    };
    search(geometry_->still, 0);
    if (idleCount_ > 0) {
        MoverIndex last = noMover;
        ranges().along(path, 0, limit, margin, wanted, [&](MoverIndex mover, double /*until*/) {
            if (mover != std::exchange(last, mover) && movers_[mover].isIdle() && isThereFor(mover, probe)) {
                search(movers_[mover].pieces(), firstColliderOf(mover));
            }
        });
    }
    return best;
}

template Hit WallSet::firstHit(const Parabola&, double, const Probe&) const;
template Hit WallSet::firstHit(const Track&, double, const Probe&) const;

template <class Visit>
void WallSet::forEachStillContact(Vec2 center, const Probe& probe, Vec2 heading, double within, Visit visit) const {
    const auto search = [&](const ColliderSet& set, ColliderIndex first) {
        set.forEachContact(center, probe.radius, heading, within,
                           [&](std::uint32_t own, const Proximity& part, double gap) {
                               if (!isAbsent(first + own) && set.colliders[own].decks.meets(probe.decks)) {
                                   visit(Contact{part, first + own, gap});
                               }
                           });
    };
    search(geometry_->still, 0);
    if (idleCount_ > 0) {
        ranges().bvh().query(Box::around(center, probe.radius + within + tolerance::skin * unit()),
                             [&](MoverIndex mover) {
                                 if (movers_[mover].isIdle() && isThereFor(mover, probe)) {
                                     search(movers_[mover].pieces(), firstColliderOf(mover));
                                 }
                             });
    }
}

std::vector<Contact> WallSet::contacts(Vec2 center, const Probe& probe, Vec2 heading) const {
    std::vector<Contact> found;
    forEachStillContact(center, probe, heading, 0, [&](const Contact& contact) { found.push_back(contact); });
    if (found.size() > 1) {
        std::ranges::stable_sort(found, {}, &Contact::collider);
    }
    return found;
}

void WallSet::addContacts(Vec2 center, const Probe& probe, double time, double within, double window,
                          std::vector<WallContact>& found, LastPose* last) const {
    const auto before = static_cast<std::ptrdiff_t>(found.size());
    forEachStillContact(center, probe, {}, within, [&](const Contact& contact) {
        forEachSide((*this)[contact.collider], center, contact, [&](const Contact& side) { found.push_back({side}); });
    });
    const double berth = probe.radius + within + tolerance::skin * unit();
    const auto addMover = [&](MoverIndex index) {
        const Mover& mover = movers_[index];
        if (!movesFor(index, probe) || mover.clearanceAt(center) > berth) {
            return;
        }
        if (last && last->mover != index) {
            *last = {index, mover.poseAt(time)};
        }
        const Pose pose = last ? last->pose : mover.poseAt(time);
        const double travel = window * (length(pose.velocityAt(center)) + std::abs(pose.spin) * within);
        const Vec2 local = pose.toWall(center);
        const auto add = [&](std::uint32_t own, const Proximity& part, double gap) {
            forEachSide(mover.pieces().colliders[own], local, {part, firstColliderOf(index) + own, gap},
                        [&](const Contact& side) { found.push_back(movingContact(index, pose, center, side)); });
        };
        mover.pieces().forEachContact(local, probe.radius, {}, within + travel, add);
    };
    if (hasMovingWalls()) {
        ranges().bvh().query(Box::around(center, berth), addMover);
    }
    if (found.size() > static_cast<std::size_t>(before) + 1) {
        std::ranges::stable_sort(found.begin() + before, found.end(), {}, &Contact::collider);
    }
}

WallContact WallSet::movingContact(MoverIndex mover, const Pose& pose, Vec2 center, Contact local) const {
    local.normal = pose.placement.mapVector(local.normal);
    const Vec2 place = center - (local.distance - (*this)[local.collider].halfThickness) * local.normal;
    Vec2 surface = pose.velocityAt(place);
    if (const double speed = movers_[mover].surfaceSpeed(); speed != 0) {
        const Vec2 left = pose.placement.mapVector((*this)[local.collider].leftNormalAt(pose.toWall(center)));
        // Round an end the belt fades out, so that it never moves into a ball.
        surface += -speed * dot(left, local.normal) * leftNormal(local.normal);
    }
    return {local, mover, pose.velocityAt(center), surface, pose.spin};
}

WallContact WallSet::contactWith(ColliderIndex index, Vec2 center, double radius, double time) const {
    const Collider& collider = (*this)[index];
    const auto contactAt = [&](Vec2 point) {
        const Proximity part = collider.nearest(point);
        return Contact{part, index, part.distance - collider.reach(radius)};
    };
    const MoverIndex mover = hasMovingWalls() ? moverOf(index) : noMover;
    if (mover == noMover || !movers_[mover].isMoving()) {
        return {contactAt(center)};
    }
    const Pose pose = movers_[mover].poseAt(time);
    return movingContact(mover, pose, center, contactAt(pose.toWall(center)));
}

std::vector<Vec2> WallSet::leftNormalsThrough(Vec2 point, Decks decks, double time) const {
    std::map<ColliderIndex, Vec2> found;
    const auto search = [&](const ColliderSet& set, ColliderIndex first, const Pose& pose) {
        const Vec2 local = pose.toWall(point);
        set.tree.bvh().query(Box::around(local, tolerance::skin * unit()), [&](std::uint32_t own) {
            const Collider& piece = set.colliders[own];
            if (!isAbsent(first + own) && piece.decks.meets(decks) &&
                piece.nearest(local).distance <= tolerance::rounding * unit()) {
                found[first + own] = pose.placement.mapVector(piece.leftNormalAt(local));
            }
        });
    };
    search(geometry_->still, 0, {});
    ranges().bvh().query(Box::around(point), [&](MoverIndex index) {
        if (const Mover& mover = movers_[index]; mover.isMoving() || mover.isIdle()) {
            search(mover.pieces(), firstColliderOf(index), mover.isMoving() ? mover.poseAt(time) : Pose{});
        }
    });
    return valuesOf(found, [](const auto& indexAndNormal) { return indexAndNormal.second; });
}

}  // namespace carom
