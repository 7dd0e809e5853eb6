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

std::optional<Limit> Load::excess() const {
    using Kind = Limit::Kind;
    for (const auto& [amount, limit] : {std::pair{points, Limit{Kind::Points, "points", limits::points}},
                                        {balls, {Kind::Balls, "balls", limits::balls}},
                                        {walls, {Kind::Walls, "walls", limits::walls}},
                                        {zones, {Kind::Zones, "zones", limits::zones}},
                                        {launchers, {Kind::Launchers, "launchers", limits::launchers}},
                                        {bytes, {Kind::Bytes, "bytes", limits::fileBytes}}}) {
        if (amount > static_cast<double>(limit.most)) {
            return limit;
        }
    }
    return std::nullopt;
}

Load Load::with(const Load& more, double times) const {
    Load sum = *this;
    for (const auto part : {&Load::points, &Load::balls, &Load::walls, &Load::zones, &Load::launchers, &Load::bytes}) {
        sum.*part += times * more.*part;
    }
    return sum;
}

Load countsOf(const Scene& scene) {
    const auto countOf = [](const auto& list) { return static_cast<double>(list.size()); };
    Load load{.balls = countOf(scene.balls),
              .walls = countOf(scene.walls),
              .zones = countOf(scene.zones),
              .launchers = countOf(scene.launchers)};
    for (const Wall& wall : scene.walls) {
        load.points += pointsOf(wall.outline);
    }
    for (const Zone& zone : scene.zones) {
        load.points += pointsOf(zone.outline);
    }
    for (const Launcher& launcher : scene.launchers) {
        load.balls += launcher.count;
    }
    return load;
}

Load loadOf(const Scene& scene) {
    Load load = countsOf(scene);
    for (const Wall& wall : scene.walls) {
        load.bytes += bytesPerEntry * static_cast<double>(wall.pieces.size());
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
    auto lastId = static_cast<double>(scene.freeId() - 1);
    forEachObjectList([&](auto list) { lastId += times * static_cast<double>((added.*list).size()); });
    return lastId <= static_cast<double>(limits::id) && loadOf(scene).with(loadOf(added), times).fits();
}

}  // namespace carom
