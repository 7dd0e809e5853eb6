#include "core/scene/capacity.h"

#include "core/scene/limits.h"

namespace carom {
namespace {

/// Three numbers with all their digits.
constexpr double bytesPerPoint = 72;
/// The keys and numbers of an object or of a piece's surface, apart from its points.
constexpr double bytesPerEntry = 200;

/// False for NaN too.
bool isAtMost(double value, double limit) {
    return std::abs(value) <= limit;
}

bool isAtMost(Vec2 vector, double limit) {
    return isAtMost(vector.x, limit) && isAtMost(vector.y, limit);
}

bool isAllowed(const Outline& outline) {
    if (outline.circle) {
        return isAtMost(outline.circle->center, limits::coordinate) &&
               isAtMost(outline.circle->radius, limits::coordinate);
    }
    return std::ranges::all_of(outline.nodes, [](const Node& node) {
        return isAtMost(node.point, limits::coordinate) && isAtMost(node.bulge, limits::bulge);
    });
}

double pointsOf(const Outline& outline) {
    return outline.circle ? 1 : static_cast<double>(outline.nodes.size());
}

double bytesOf(const Object& object) {
    std::size_t text = object.name.size() + object.layer.size() + object.properties.size();
    for (const JsonMember& member : object.unknown) {
        text += member.key.size() + member.json.size();
    }
    return bytesPerEntry + static_cast<double>(text);
}

}  // namespace

bool isWithinLimits(const Wall& wall) {
    return isAllowed(wall.outline) && isAtMost(wall.thickness, limits::coordinate) &&
           (!wall.motion ||
            (isAtMost(wall.motion->pivot, limits::coordinate) && isAtMost(wall.motion->offset, limits::coordinate)));
}

bool isWithinLimits(const Ball& ball) {
    return isAtMost(ball.position, limits::coordinate) && isAtMost(ball.radius, limits::coordinate) &&
           isAtMost(ball.velocity, limits::speed);
}

bool isWithinLimits(const Zone& zone) {
    return isAllowed(zone.outline) && isAtMost(zone.gravity.value_or(Vec2{}), limits::acceleration);
}

bool isWithinLimits(const Launcher& launcher) {
    return isAtMost(launcher.position, limits::coordinate) && isWithinLimits(launcher.ball) &&
           isAtMost(Vec2{launcher.angle.low, launcher.angle.high}, limits::degrees);
}

bool Load::fits() const {
    return points <= limits::points && balls <= limits::balls && bytes <= limits::fileBytes;
}

Load loadOf(const Scene& scene) {
    Load load{.balls = static_cast<double>(scene.balls.size())};
    for (const Wall& wall : scene.walls) {
        load.points += pointsOf(wall.outline);
        load.bytes += bytesPerEntry * static_cast<double>(wall.pieces.size());
    }
    for (const Zone& zone : scene.zones) {
        load.points += pointsOf(zone.outline);
    }
    for (const Launcher& launcher : scene.launchers) {
        load.balls += launcher.count;
    }
    forEachObjectList([&](auto list) {
        for (const Object& object : scene.*list) {
            load.bytes += bytesOf(object);
        }
    });
    load.bytes += bytesPerPoint * load.points;
    return load;
}

bool canAdd(const Scene& scene, const Scene& added, std::size_t copies) {
    const auto times = static_cast<double>(copies);
    auto lastId = static_cast<double>(scene.largestId());
    forEachObjectList([&](auto list) { lastId += times * static_cast<double>((added.*list).size()); });
    const Load old = loadOf(scene);
    const Load more = loadOf(added);
    return lastId <= static_cast<double>(limits::id) &&
           Load{old.points + times * more.points, old.balls + times * more.balls, old.bytes + times * more.bytes}
               .fits();
}

}  // namespace carom
