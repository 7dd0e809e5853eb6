#include "app/features/parts/part.h"

#include <set>

#include <QCoreApplication>
#include <QRegularExpression>

#include "app/base/typed_properties.h"
#include "core/scene/groups.h"
#include "core/scene/layers.h"
#include "core/scene/prefabs.h"
#include "core/scene/schema.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

/// Scales the values that depend on time, by their units in the schema.
struct PartPace {
    /// A part `size` times as large, under the level's gravity, sends a ball along the same curves.
    static PartPace of(double size, const World& own, const World& level) {
        // Under hardly any gravity, a flipper would seem to stand still.
        constexpr double slowest = 4;
        const bool falls = length(own.gravity) > 0 && length(level.gravity) > 0;
        return {size, falls ? std::min(std::sqrt(size * length(own.gravity) / length(level.gravity)), slowest) : 1};
    }

    double factorOf(schema::Unit unit) const {
        switch (unit) {
            case schema::Unit::Speed:
                return size / time;
            case schema::Unit::Acceleration:
                return size / (time * time);
            case schema::Unit::DegreesPerSecond:
                return 1 / time;
            case schema::Unit::Seconds:
                return time;
            default:
                return 1;
        }
    }

    void scale(const auto&, auto&) const {}

    void scale(const schema::Number& number, double& value) const {
        value = std::clamp(value * factorOf(number.unit), number.low, number.high);
    }

    void scale(const schema::Vector& vector, Vec2& value) const {
        scale(schema::Number(vector), value.x);
        scale(schema::Number(vector), value.y);
    }

    void scale(const schema::Interval& ends, Range& value) const {
        scale(schema::Number(ends), value.low);
        scale(schema::Number(ends), value.high);
    }

    void scale(const schema::PerPiece&, std::map<std::size_t, PieceSurface>& pieces) const {
        for (auto& piece : pieces) {
            scale(schema::Record<PieceSurface>{}, piece.second);
        }
    }

    template <class Tag, class T>
    void scale(const schema::Record<Tag>& tag, T& record) const {
        describe(tag, [&](const auto& field) {
            if (auto* value = field.find(record); value && field.exists(record)) {
                this->scale(field.type, *value);
            }
        });
    }

    double size = 1;
    double time = 1;
};

std::optional<Ball> commonestBallOf(const Scene& scene, bool isSimulated) {
    std::map<double, std::pair<int, const Ball*>> byRadius;
    const auto count = [&](const Object& object, const Ball& ball) {
        if (ball.radius > 0 && scene.isSimulated(object) == isSimulated) {
            ++byRadius.try_emplace(ball.radius, 0, &ball).first->second.first;
        }
    };
    for (const Ball& ball : scene.balls) {
        count(ball, ball);
    }
    for (const Launcher& launcher : scene.launchers) {
        count(launcher, launcher.ball);
    }
    // Of two that are as common, the larger fits through fewer places.
    const auto most = std::max_element(byRadius.rbegin(), byRadius.rend(),
                                       [](const auto& a, const auto& b) { return a.second.first < b.second.first; });
    return most == byRadius.rend() ? std::nullopt : std::optional(*most->second.second);
}

void putPartOnLayer(Scene& scene, std::vector<Id> ids, const std::string& layer) {
    std::erase_if(ids, [&](Id id) { return scene.groups.find(id) != nullptr; });
    moveToLayer(scene, ids, layer);
}

std::optional<SceneWithCopies> withPrefabCopies(const Scene& level, const std::string& prefab,
                                                std::span<const Affine> placements) {
    const std::map<std::string, Id> prefabs = prefabsOf(level);
    const auto found = prefabs.find(prefab);
    if (found == prefabs.end()) {
        return {};
    }
    const Affine upright = level.groups.find(found->second)->placement.inverse();
    std::vector<Affine> fromModel;
    for (const Affine& placement : placements) {
        fromModel.push_back(placement * upright);
    }
    std::optional<SceneWithCopies> result = withLinkedCopies(level, withContents(level, {found->second}), fromModel);
    if (result) {
        auto placement = placements.begin();
        for (const Id root : rootsOf(result->scene, result->copies)) {
            // It leaves the groups of its model, and the rounding of the way there and back.
            Group& copy = result->scene.groups.edit(root);
            copy.group = 0;
            copy.name.clear();
            copy.placement = *placement++;
        }
    }
    return result;
}

std::optional<SceneWithCopies> withPartPasted(const Scene& level, const Scene& part,
                                              std::span<const Affine> placements) {
    SceneWithCopies result{level, {}};
    for (const Affine& placement : placements) {
        const std::optional<Scene> placed = withTransformed(part, idsOf(part), placement);
        std::optional<SceneWithCopies> pasted = placed ? withLinkedPaste(result.scene, *placed, {}) : std::nullopt;
        if (!pasted) {
            return {};
        }
        result.scene = std::move(pasted->scene);
        result.copies.insert(result.copies.end(), pasted->copies.begin(), pasted->copies.end());
    }
    return result;
}

}  // namespace

Ball usualBallOf(const Scene& scene) {
    Ball usual;
    usual.radius = 8;
    return commonestBallOf(scene, true).value_or(usual);
}

Part Part::of(const Scene& file, const QString& title) {
    std::vector<Id> ids = idsOf(file);
    std::erase_if(ids, [&](Id id) { return !file.isSimulated(*file.findObject(id)); });
    Scene scene = excerptOf(file, ids);
    scene.world = file.world;
    removeEmptyGroups(scene);
    putPartOnLayer(scene, idsOf(scene), {});
    ids = idsOf(scene);
    if (const Box bounds = boundsOf(scene, ids); !ids.empty()) {
        if (!bounds.contains(Vec2{})) {
            scene = withTransformed(scene, ids, Affine::translation(-bounds.center())).value_or(scene);
        }
        const std::vector<Id> roots = rootsOf(scene, ids);
        editObject(scene, roots.size() == 1 ? roots.front() : addGroup(scene, ids))->name = title.toStdString();
    }
    return {.title = title,
            .caption = title,
            .scene = std::move(scene),
            .ball = commonestBallOf(file, false).value_or(usualBallOf(file))};
}

Part Part::ofPrefab(const std::string& name) {
    const QString title = QString::fromStdString(name);
    return {.id = "add-prefab-" + title, .title = title, .caption = title, .prefab = name};
}

std::optional<Scene> fittedPart(const Scene& level, const Part& part) {
    if (!part.prefab.empty()) {
        const Affine asItIs;
        const std::optional<SceneWithCopies> placed = withPrefabCopies(level, part.prefab, {&asItIs, 1});
        return placed ? std::optional(excerptOf(placed->scene, placed->copies)) : std::nullopt;
    }
    const Ball ball = usualBallOf(level);
    const PartPace pace = PartPace::of(ball.radius / part.ball.radius, part.scene.world, level.world);
    Scene scene = part.scene;
    if (!transformAll(scene, idsOf(scene), Affine::scaling({pace.size, pace.size}))) {
        return {};
    }
    const auto match = [&](Ball& own, const Ball& was) {
        own.radius = was.radius / part.ball.radius * ball.radius;
        own.mass = std::clamp(was.mass / part.ball.mass * ball.mass, limits::lightestMass, limits::heaviestMass);
    };
    forEachObjectList([&]<class T>(ObjectList<T> Scene::*list) {
        for (const T& original : part.scene.*list) {
            T& object = (scene.*list).edit(original.id);
            pace.scale(schema::Record<T>{}, object);
            if constexpr (std::is_same_v<T, Ball>) {
                match(object, original);
            } else if constexpr (std::is_same_v<T, Launcher>) {
                match(object.ball, original.ball);
            }
        }
    });
    for (Material& material : scene.materials) {
        pace.scale(schema::Record<Material>{}, material);
        if (const Material* namesake = level.findMaterial(material.name)) {
            material = *namesake;
        }
    }
    return scene;
}

std::optional<SceneWithCopies> withPart(const Scene& level, const Part& part, std::span<const Affine> placements,
                                        const std::string& layer) {
    std::optional<SceneWithCopies> result;
    if (!part.prefab.empty()) {
        result = withPrefabCopies(level, part.prefab, placements);
    } else if (const std::optional<Scene> fitted = fittedPart(level, part)) {
        result = withPartPasted(level, *fitted, placements);
    }
    if (result) {
        putPartOnLayer(result->scene, result->copies, layer);
    }
    return result;
}

void numberNames(SceneWithCopies& placed) {
    Scene& scene = placed.scene;
    const std::set<Id> added(placed.copies.begin(), placed.copies.end());
    std::set<std::string> taken;
    forEachList([&](auto list) {
        for (const Object& object : scene.*list) {
            if (!added.contains(object.id)) {
                taken.insert(object.name);
            }
        }
    });
    std::vector<Id> waiting = rootsOf(scene, placed.copies);
    const GroupTree tree(scene);
    std::map<std::string, int> lastNumbers;
    for (std::size_t i = 0; i < waiting.size(); ++i) {
        if (const Group* group = scene.groups.find(waiting[i]); group && !group->isCopy()) {
            waiting.insert(waiting.end(), tree.membersOf(group->id).begin(), tree.membersOf(group->id).end());
        }
        static const QRegularExpression number(" [0-9]+$");
        std::string& name = editObject(scene, waiting[i])->name;
        const std::string stem = QString::fromStdString(name).remove(number).toStdString();
        while (!name.empty() && !taken.insert(name).second) {
            name = stem + ' ' + std::to_string(++lastNumbers.try_emplace(stem, 1).first->second);
        }
    }
}

Scene partFileOf(const Scene& level, std::span<const Id> ids) {
    Scene file = excerptOf(level, ids);
    const std::vector<Id> all = idsOf(file);
    file = withTransformed(file, all, Affine::translation(-boundsOf(file, all).center())).value_or(file);
    putPartOnLayer(file, all, {});
    file.layers.clear();
    file.world.gravity = level.world.gravity;
    const Ball usual = usualBallOf(level);
    if (const Ball own = usualBallOf(file); own.radius != usual.radius || own.mass != usual.mass) {
        Ball gauge;
        gauge.radius = usual.radius;
        gauge.mass = usual.mass;
        gauge.layer = QCoreApplication::translate("Parts", "For scale").toStdString();
        file.layers.push_back({.name = gauge.layer, .off = true});
        file.add(gauge);
    }
    return file;
}

}  // namespace carom
