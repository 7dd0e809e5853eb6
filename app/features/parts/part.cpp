#include "app/features/parts/part.h"

#include <set>

#include <QCoreApplication>
#include <QRegularExpression>

#include "app/base/typed_properties.h"
#include "app/document/rule_edits.h"
#include "app/features/parts/stand_ins.h"
#include "core/scene/groups.h"
#include "core/scene/layers.h"
#include "core/scene/named.h"
#include "core/scene/prefabs.h"
#include "core/scene/rule_references.h"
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
        // A designer reads and edits these, and cannot feel a fourth digit.
        constexpr int digits = 3;
        if (const double factor = factorOf(number.unit); !qFuzzyCompare(factor, 1)) {
            value = std::clamp(QString::number(value * factor, 'g', digits).toDouble(), number.low, number.high);
        }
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

    void scale(const schema::Waiting& waiting, Delay& delay) const { scale(waiting.seconds, delay.seconds); }

    void scale(const schema::List&, std::vector<Action>& actions) const {
        for (Action& action : actions) {
            scale(schema::Record<Action>{}, action);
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

std::vector<Id> idsBeside(const Scene& scene, std::span<const Id> others) {
    const std::set<Id> unwanted(others.begin(), others.end());
    std::vector<Id> ids = idsOf(scene);
    std::erase_if(ids, [&](Id id) { return unwanted.contains(id); });
    return ids;
}

/// Those of the scene's own counters that a rule names, for which `counts` holds.
std::set<std::string> countersNamedBy(const Scene& scene, auto counts) {
    std::set<std::string> names;
    for (const Rule& rule : scene.rules) {
        forEachCounterName(rule, [&](const std::string& name) {
            if (counts(rule) && std::ranges::count(Counter::builtIn, name) == 0) {
                names.insert(name);
            }
        });
    }
    return names;
}

/// The objects with their stand-ins, but on no layer, and not within a group that only stands in.
Scene excerptWithStandIns(const Scene& scene, std::span<const Id> ids, std::vector<Id> standIns) {
    const std::set<Id> outside(standIns.begin(), standIns.end());
    standIns.insert(standIns.end(), ids.begin(), ids.end());
    Scene excerpt = excerptOf(scene, standIns);
    for (const Id id : idsOf(excerpt)) {
        Object& object = *editObject(excerpt, id);
        object.layer.clear();
        object.group = outside.contains(object.group) == outside.contains(id) ? object.group.id : 0;
    }
    excerpt.layers.clear();
    return excerpt;
}

void centerPartOn(Scene& scene, const Box& bounds) {
    if (!bounds.isEmpty()) {
        scene = withTransformed(scene, idsOf(scene), Affine::translation(-bounds.center())).value_or(scene);
    }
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

void keepCountersApart(Scene& part, const std::vector<std::string>& own, const Scene& level) {
    for (const std::string& name : own) {
        renameCounter(part, name, unusedName(name, [&](const std::string& other) {
                          return placeOfName(level.counters, other) >= 0 ||
                                 (other != name && placeOfName(part.counters, other) >= 0);
                      }));
    }
}

std::optional<SceneWithCopies> withPartPasted(const Scene& level, const Part& part, const Scene& fitted,
                                              std::span<const Affine> placements) {
    SceneWithCopies result{level, {}};
    const std::vector<Id> ids = idsOf(fitted);
    for (const Affine& placement : placements) {
        std::optional<Scene> placed = withTransformed(fitted, ids, placement);
        if (!placed) {
            return {};
        }
        keepCountersApart(*placed, part.ownCounters, result.scene);
        std::optional<SceneWithCopies> pasted = withLinkedPaste(result.scene, *placed, {});
        if (!pasted) {
            return {};
        }
        std::vector<Id> standIns;
        standIns.reserve(part.standIns.size());
        for (const Id id : part.standIns) {
            standIns.push_back(pasted->copies.at(static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin())));
        }
        replaceStandIns(*pasted, standIns, level);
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
    std::vector<Id> standIns = namedOutside(file, ids);
    const Scene rest = excerptOf(file, idsBeside(file, standIns));
    Part part{.title = title,
              .caption = title,
              .scene = excerptWithStandIns(file, ids, standIns),
              .ball = commonestBallOf(rest, false).value_or(usualBallOf(rest))};
    Scene& scene = part.scene;
    scene.world = file.world;
    removeEmptyGroups(scene);
    dropLostReferences(scene);
    std::erase_if(standIns, [&](Id id) { return !scene.findObject(id); });
    if (ids = idsBeside(scene, standIns); !ids.empty()) {
        if (const Box bounds = boundsOf(scene, ids); !bounds.contains(Vec2{})) {
            centerPartOn(scene, bounds);
        }
        const std::vector<Id> roots = rootsOf(scene, ids);
        const Group* group = scene.groups.find(roots.front());
        const bool isOne = roots.size() == 1 && (standIns.empty() || (group && !group->isCopy()));
        const Id root = isOne ? roots.front() : addGroup(scene, ids);
        editObject(scene, root)->name = title.toStdString();
        for (const Id id : rootsOf(scene, standIns)) {
            editObject(scene, id)->group = root;
        }
    }
    part.standIns = std::move(standIns);
    std::ranges::set_difference(countersNamedBy(scene, [](const Rule&) { return true; }),
                                countersNamedBy(file, [&](const Rule& rule) { return !file.isSimulated(rule); }),
                                std::back_inserter(part.ownCounters));
    return part;
}

Scene Part::withoutStandIns(const Scene& fitted) const {
    Scene own = excerptOf(fitted, idsBeside(fitted, standIns));
    own.world = fitted.world;
    return own;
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
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        for (const T& original : part.scene.*list) {
            T& object = (scene.*list).edit(original.id);
            pace.scale(schema::Record<T>{}, object);
            if constexpr (std::is_same_v<T, Ball>) {
                match(object, original);
            } else if constexpr (std::is_same_v<T, Launcher>) {
                match(object.ball, original.ball);
            } else if constexpr (std::is_same_v<T, Rule>) {
                object.seconds = std::max(object.seconds, std::min(original.seconds, limits::shortestPeriod));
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
        result = withPartPasted(level, part, *fitted, placements);
    }
    if (result) {
        moveToLayer(result->scene, result->copies, layer);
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
    const std::vector<Id> standIns = namedOutside(level, ids);
    Scene file = excerptWithStandIns(level, ids, standIns);
    centerPartOn(file, boundsOf(file, ids));
    file.world.gravity = level.world.gravity;
    const std::string layer = QCoreApplication::translate("Parts", "The level's own").toStdString();
    file.layers.push_back({.name = layer, .off = true});
    for (const Id id : standIns) {
        editObject(file, id)->layer = layer;
    }
    for (const std::string& name :
         countersNamedBy(level, [&](const Rule& rule) { return !file.rules.find(rule.id); })) {
        if (placeOfName(file.counters, name) >= 0) {
            Rule witness;
            witness.name = name;
            witness.layer = layer;
            witness.when = Rule::When::Change;
            witness.of.word = name;
            file.add(witness);
        }
    }
    const Ball usual = usualBallOf(level);
    if (const Ball own = usualBallOf(file); own.radius != usual.radius || own.mass != usual.mass) {
        Ball gauge;
        gauge.radius = usual.radius;
        gauge.mass = usual.mass;
        gauge.layer = layer;
        file.add(gauge);
    }
    return file;
}

}  // namespace carom
