#include "core/scene/arrangement.h"

#include "core/scene/capacity.h"
#include "core/scene/groups.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

/// An object, and where it lies along one axis.
/// An object, or a group with all in it, and where it is along an axis.
struct Station {
    std::vector<Id> unit;
    double at = 0;
};

double placeIn(const Box& box, Coordinate axis, double share) {
    return (1 - share) * box.low.*axis + share * box.high.*axis;
}

std::vector<Station> stationsOf(const Scene& scene, std::span<const Id> ids, Coordinate axis, double share) {
    std::vector<Station> stations;
    for (std::vector<Id>& unit : unitsOf(scene, ids)) {
        if (const Box bounds = boundsOf(scene, unit); !bounds.isEmpty()) {
            stations.push_back({std::move(unit), placeIn(bounds, axis, share)});
        }
    }
    return stations;
}

template <class Target>
std::optional<Scene> movedTo(const Scene& scene, const std::vector<Station>& stations, Coordinate axis, Target target) {
    Scene changed = scene;
    bool fits = true;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        Vec2 offset;
        offset.*axis = target(i) - stations[i].at;
        fits = fits && transformAll(changed, stations[i].unit, Affine::translation(offset));
    }
    return fits ? std::optional(std::move(changed)) : std::nullopt;
}

}  // namespace

std::optional<Scene> withAligned(const Scene& scene, std::span<const Id> ids, Coordinate axis, double share) {
    const double line = placeIn(boundsOf(scene, ids), axis, share);
    return movedTo(scene, stationsOf(scene, ids, axis, share), axis, [&](std::size_t) { return line; });
}

std::optional<Scene> withDistributed(const Scene& scene, std::span<const Id> ids, Coordinate axis) {
    std::vector<Station> stations = stationsOf(scene, ids, axis, 0.5);
    if (stations.size() < 3) {
        return scene;
    }
    std::ranges::stable_sort(stations, {}, &Station::at);
    return movedTo(scene, stations, axis, [&](std::size_t i) {
        return std::lerp(stations.front().at, stations.back().at,
                         static_cast<double>(i) / static_cast<double>(stations.size() - 1));
    });
}

std::optional<Scene> withEachTransformed(const Scene& scene, std::span<const Id> ids, const Affine& affine) {
    Scene changed = scene;
    for (const std::vector<Id>& unit : unitsOf(scene, ids)) {
        const Box bounds = boundsOf(scene, unit);
        const Affine shift = Affine::translation(bounds.isEmpty() ? Vec2{} : bounds.center());
        if (!transformAll(changed, unit, shift * affine * shift.inverse())) {
            return {};
        }
    }
    return loadOf(changed).fits() ? std::optional(std::move(changed)) : std::nullopt;
}

std::vector<Affine> rowPattern(int count, Vec2 step) {
    std::vector<Affine> placements;
    for (int i = 1; i < count; ++i) {
        placements.push_back(Affine::translation(i * step));
    }
    return placements;
}

std::vector<Affine> gridPattern(const GridPattern& grid) {
    std::vector<Affine> placements;
    for (int row = 0; row < grid.rows; ++row) {
        const bool shifted = grid.staggered && row % 2 == 1;
        const int columns = grid.columns - (shifted && grid.shortensShiftedRows ? 1 : 0);
        for (int column = row == 0 ? 1 : 0; column < columns; ++column) {
            placements.push_back(
                Affine::translation({(column + (shifted ? 0.5 : 0)) * grid.step.x, row * grid.step.y}));
        }
    }
    return placements;
}

std::vector<Affine> ringPattern(const RingPattern& ring) {
    const int steps = std::abs(ring.degrees) >= 360 ? ring.count : ring.count - 1;
    std::vector<Affine> placements;
    for (int i = 1; i < ring.count; ++i) {
        const Affine turn = Affine::rotation(ring.degrees * i / steps, ring.center);
        placements.push_back(ring.uprightAbout ? Affine::translation(turn.map(*ring.uprightAbout) - *ring.uprightAbout)
                                               : turn);
    }
    return placements;
}

}  // namespace carom
