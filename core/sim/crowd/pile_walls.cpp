#include "core/sim/crowd/pile_walls.h"

#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// A wedge that would squirt a ball out faster than this many times the wall's own speed crushes it instead.
constexpr double fastestSquirt = 20;
/// So does a moving wall that has pressed a ball this share of their reach into another.
constexpr double crushingOverlap = 0.1;

/// The shifts that a wall allows: dot(normal, shift) >= least.
struct HalfPlane {
    Vec2 normal;
    double least = 0;
};

HalfPlane roomLeftBy(const Touch& wall, Vec2 shift) {
    const Vec2 wallShift = tolerance::tick * wall.wallVelocity;
    // The inside of a curve rises from its tangent.
    const double along = std::abs(cross(shift - wallShift, wall.normal));
    const double rise = wall.curvature > 0 && along > 0 ? std::min(0.6 * wall.curvature * square(along), along) : 0;
    return {wall.normal, dot(wallShift, wall.normal) - wall.gap + rise};
}

/// The allowed shift nearest to the wanted one: itself, on one border, or at the corner of two.
std::optional<Vec2> nearestAllowed(Vec2 wanted, const std::vector<HalfPlane>& room) {
    std::optional<Vec2> best;
    const auto consider = [&](Vec2 shift) {
        const auto allows = [&](const HalfPlane& h) { return dot(h.normal, shift) >= h.least - tolerance::rounding; };
        if ((!best || distance(shift, wanted) < distance(*best, wanted)) && std::ranges::all_of(room, allows)) {
            best = shift;
        }
    };
    consider(wanted);
    for (std::size_t i = 0; i < room.size() && best != wanted; ++i) {
        const HalfPlane& one = room[i];
        const Vec2 onBorder = wanted + (one.least - dot(one.normal, wanted)) * one.normal;
        consider(onBorder);
        for (std::size_t j = 0; j < i; ++j) {
            if (const double slope = dot(room[j].normal, leftNormal(one.normal)); slope != 0) {
                consider(onBorder + (room[j].least - dot(room[j].normal, onBorder)) / slope * leftNormal(one.normal));
            }
        }
    }
    return best;
}

class Confiner {
public:
    Confiner(Table& table, Grain& grain, std::span<Touch> walls) : table_(table), grain_(grain), walls_(walls) {}

    void confine(bool squeezed) {
        std::optional<Vec2> shift = allowedShift();
        while (Touch* press = hardestPress()) {
            const double pace = dot(press->wallVelocity, press->normal);
            const bool fits =
                shift && length(*shift) <= length(grain_.shift) + fastestSquirt * pace * tolerance::tick + press->reach;
            if (fits && !(squeezed && press->pressed)) {
                break;
            }
            crush(*press);
            shift = allowedShift();
        }
        grain_.shift = shift.value_or(Vec2{});
        sweep();
    }

private:
    const Body& body() const { return table_.bodies[grain_.ball]; }
    bool counts(const Touch& wall) const {
        return wall.mover == Touch::none || !table_.movers[wall.mover].passesOver(body().id);
    }

    std::optional<Vec2> allowedShift() const {
        std::vector<HalfPlane> room;
        for (const Touch& wall : walls_) {
            if (counts(wall)) {
                room.push_back(roomLeftBy(wall, grain_.shift));
            }
        }
        return nearestAllowed(grain_.shift, room);
    }

    /// The moving wall that comes furthest into the ball's place, if any does.
    Touch* hardestPress() const {
        Touch* hardest = nullptr;
        double deepest = 0;
        for (Touch& wall : walls_) {
            const double advance = tolerance::tick * dot(wall.wallVelocity, wall.normal);
            if (wall.mover != Touch::none && advance > tolerance::rounding && advance - wall.gap > deepest &&
                counts(wall)) {
                hardest = &wall;
                deepest = advance - wall.gap;
            }
        }
        return hardest;
    }

    void crush(const Touch& press) {
        table_.movers[press.mover].passOver(body().id);
        table_.ledger.crushes.push_back({body().id, press.piece->wall, table_.time, grain_.position});
        grain_.velocity = grain_.startVelocity = grain_.shift = {};
        for (Touch& wall : walls_) {
            wall.impulse = 0;
        }
    }

    void sweep() {
        const auto beside =
            walls_.empty() ? std::vector<Contact>() : table_.level.contacts(grain_.position, body().radius);
        const Hit hit = table_.level.firstHit(Parabola{grain_.position, grain_.shift}, 1,
                                              {body().radius, tolerance::slack, beside});
        grain_.shift = std::min(hit.at, 1.0) * grain_.shift;
    }

    Table& table_;
    Grain& grain_;
    std::span<Touch> walls_;
};

}  // namespace

void keepWithinWalls(Table& table, PileStep& step) {
    std::vector<bool> squeezed(step.grains.size());
    for (const Touch& pair : step.pairs) {
        if (pair.pressed && pair.gap < -crushingOverlap * pair.reach) {
            squeezed[pair.a] = squeezed[pair.b] = true;
        }
    }
    auto first = step.walls.begin();
    for (std::uint32_t i = 0; i < step.grains.size(); ++i) {
        const auto last = std::find_if(first, step.walls.end(), [&](const Touch& wall) { return wall.a != i; });
        if (first != last || length(step.grains[i].shift) > step.grains[i].lookout) {
            Confiner(table, step.grains[i], {first, last}).confine(squeezed[i]);
        }
        first = last;
    }
}

}  // namespace carom
