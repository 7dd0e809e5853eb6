#include "core/scene/capacity.h"

#include "core/scene/limits.h"

namespace carom {
namespace {

/// Three numbers with all their digits.
constexpr double bytesPerPoint = 72;
/// The keys and numbers of an object or of a piece's surface, apart from its points.
constexpr double bytesPerEntry = 200;

/// Without its bytes.
template <class T>
Load countsOfOne(const T& object) {
    Load load;
    if constexpr (hasOutline<T>) {
        load.points = object.outline.circle ? 1 : static_cast<double>(object.outline.nodes.size());
        (std::is_same_v<T, Wall> ? load.walls : std::is_same_v<T, Zone> ? load.zones : load.art) = 1;
    } else if constexpr (std::is_same_v<T, Launcher>) {
        load = {.balls = static_cast<double>(object.count), .launchers = 1};
    } else {
        load.balls = 1;
    }
    return load;
}

double bytesOf(const Object& object) {
    std::size_t text = object.name.size() + object.layer.size() + object.properties.size();
    for (const JsonMember& member : object.unknown) {
        text += member.key.size() + member.json.size();
    }
    return bytesPerEntry + static_cast<double>(text);
}

}  // namespace

std::optional<Limit> Load::excess() const {
    using Kind = Limit::Kind;
    for (const auto& [amount, limit] : {std::pair{points, Limit{Kind::Points, "points", limits::points}},
                                        {balls, {Kind::Balls, "balls", limits::balls}},
                                        {walls, {Kind::Walls, "walls", limits::walls}},
                                        {zones, {Kind::Zones, "zones", limits::zones}},
                                        {launchers, {Kind::Launchers, "launchers", limits::launchers}},
                                        {art, {Kind::Art, "art", limits::art}},
                                        {groups, {Kind::Groups, "groups", limits::groups}},
                                        {rules, {Kind::Rules, "rules", limits::rules}},
                                        {bytes, {Kind::Bytes, "bytes", limits::fileBytes}}}) {
        if (amount > static_cast<double>(limit.most)) {
            return limit;
        }
    }
    return std::nullopt;
}

Load Load::with(const Load& more, double times) const {
    return {points + times * more.points, balls + times * more.balls,         walls + times * more.walls,
            zones + times * more.zones,   launchers + times * more.launchers, art + times * more.art,
            groups + times * more.groups, rules + times * more.rules,         bytes + times * more.bytes};
}

Load countsOf(const AnyObject& object) {
    return std::visit([](const auto& kind) { return countsOfOne(kind); }, object);
}

Load countsOf(const Scene& scene) {
    Load load{.groups = static_cast<double>(scene.groups.size()), .rules = static_cast<double>(scene.rules.size())};
    forEachObjectList([&](auto list) {
        for (const auto& object : scene.*list) {
            load = load.with(countsOfOne(object));
        }
    });
    return load;
}

Load loadOf(const Scene& scene) {
    // One pass, since a large level's objects lie far beyond the cache.
    Load load{.groups = static_cast<double>(scene.groups.size()), .rules = static_cast<double>(scene.rules.size())};
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        for (const T& object : scene.*list) {
            load.bytes += bytesOf(object);
            if constexpr (std::is_same_v<T, Rule>) {
                load.bytes += bytesPerEntry * static_cast<double>(object.conditions.size() + object.actions.size());
            } else if constexpr (!std::is_same_v<T, Group>) {
                load = load.with(countsOfOne(object));
            }
            if constexpr (std::is_same_v<T, Wall>) {
                load.bytes += bytesPerEntry * static_cast<double>(object.pieces.size());
            }
        }
    });
    load.bytes += bytesPerPoint * load.points;
    return load;
}

bool canAdd(const Scene& scene, const Scene& added, std::size_t copies) {
    const auto times = static_cast<double>(copies);
    auto lastId = static_cast<double>(scene.freeId() - 1);
    forEachList([&](auto list) { lastId += times * static_cast<double>((added.*list).size()); });
    return lastId <= static_cast<double>(limits::id) && loadOf(scene).with(loadOf(added), times).fits();
}

}  // namespace carom
