#include "app/tools/edit_commands.h"

#include <bit>
#include <set>

#include "app/base/typed_properties.h"
#include "app/canvas/canvas_layer.h"
#include "app/canvas/scene_index.h"
#include "app/document/document.h"
#include "core/geometry/noise.h"
#include "core/scene/excerpt.h"
#include "core/scene/groups.h"
#include "core/scene/limits.h"
#include "core/scene/parts.h"
#include "core/scene/prefabs.h"
#include "core/scene/recorded_game.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

Box coordinatesOf(const Outline& outline) {
    Box box = outline.circle ? Box::around(outline.circle->center) : Box{};
    for (const Node& node : outline.nodes) {
        box = box.with(node.point);
    }
    return box;
}

/// Around the coordinates that a move changes.
Box coordinateBounds(const Scene& scene, const Selection& objects) {
    Box box;
    forEachObject(scene, objects.ids(), [&](auto, const auto& object) {
        if constexpr (requires { object.outline; }) {
            box = box.with(coordinatesOf(object.outline));
        } else {
            box = box.with(object.position);
        }
        if constexpr (requires { object.motion; }) {
            box = object.motion && turnsOnPivot(*object.motion) ? box.with(object.motion->pivot) : box;
        }
    });
    return box;
}

/// As much of `offset` as the limits allow.
Vec2 allowedOffset(const Scene& scene, const Selection& objects, Vec2 offset) {
    const Box box = coordinateBounds(scene, objects);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        double& shift = offset.*axis;
        shift = std::min(std::max(shift, -limits::coordinate - box.low.*axis), limits::coordinate - box.high.*axis);
        // The sum may round past the limit, by one step of the shift.
        if (std::max(box.high.*axis + shift, -(box.low.*axis + shift)) > limits::coordinate) {
            shift = std::nextafter(shift, 0);
        }
    }
    return offset;
}

}  // namespace

Vec2 clampedToLimits(Vec2 point) {
    return {std::clamp(withoutNoise(point.x), -limits::coordinate, limits::coordinate),
            std::clamp(withoutNoise(point.y), -limits::coordinate, limits::coordinate)};
}

bool hasIdsFor(const Scene& scene, std::size_t objects) {
    return scene.freeId() - 1 + static_cast<Id>(objects) <= limits::id;
}

Selection editableSelection(const Document& document) {
    const Scene& scene = document.committedScene();
    Selection whole(withWholeCopies(scene, document.selection().ids(), document.openGroup()));
    if (scene.layers.empty()) {
        return whole;
    }
    // A group that cannot change as a whole is left out too.
    std::set<Id> fixed;
    forEachObject(scene, whole.ids(), [&](auto, const Object& object) {
        for (Id id = isEditable(scene, object) ? 0 : object.id; id != 0 && fixed.insert(id).second;) {
            id = groupOf(scene, id);
        }
    });
    // So is all of such a linked copy, since to change only a part of it would change the others.
    const auto isInFixedCopy = [&](Id id) {
        Id copy = copyAround(scene, id);
        while (whole.contains(copy) && !fixed.contains(copy)) {
            copy = copyAround(scene, groupOf(scene, copy));
        }
        return whole.contains(copy);
    };
    std::vector<Id> ids = whole.ids();
    std::erase_if(ids, [&](Id id) {
        return fixed.contains(id) || !scene.findObject(id) || (!fixed.empty() && isInFixedCopy(id));
    });
    return Selection(std::move(ids));
}

void translateObjects(Scene& scene, const Selection& objects, Vec2 offset) {
    const Affine shift = Affine::translation(allowedOffset(scene, objects, offset));
    if (auto moved = withTransformed(scene, objects.ids(), shift)) {
        scene = std::move(*moved);
    }
}

Selection duplicateObjects(Scene& scene, const Selection& objects, Vec2 offset) {
    const Affine shift = Affine::translation(allowedOffset(scene, objects, offset));
    auto doubled = withLinkedCopies(scene, objects.ids(), {&shift, 1});
    if (!doubled) {
        return {};
    }
    scene = std::move(doubled->scene);
    return Selection(std::move(doubled->copies));
}

void removeObjects(Scene& scene, const Selection& objects) {
    forEachList(
        [&](auto list) { (scene.*list).removeIf([&](const Object& object) { return objects.contains(object.id); }); });
}

void bringToDeck(Scene& objects, std::optional<int> deck) {
    const Scene old = objects;
    std::uint32_t used = 0;
    forEachObjectList([&](auto list) {
        for (const auto& object : old.*list) {
            used |= decksOf(object).bits;
        }
    });
    const int rise = deck.value_or(0) - std::countr_zero(used);
    if (!deck || used == 0 || Decks{used}.meets(Decks::only(*deck)) || rise > std::countl_zero(used) ||
        std::any_of(old.groups.begin(), old.groups.end(), [](const Group& group) { return group.isCopy(); })) {
        return;
    }
    forEachObjectList([&]<class T>(ObjectList<T> Scene::*list) {
        for (const T& object : old.*list) {
            T& moved = (objects.*list).edit(object.id);
            if constexpr (hasOutline<T>) {
                moved.decks.bits = std::rotl(moved.decks.bits, rise);
            } else if constexpr (std::is_same_v<T, Ball>) {
                moved.deck += rise;
            } else {
                moved.ball.deck += rise;
            }
        }
    });
    for (const Rule& rule : old.rules) {
        for (Action& action : objects.rules.edit(rule.id).actions) {
            if (action.kind == Action::Kind::Deck) {
                action.value = std::clamp(action.value + rise, 0.0, Decks::count - 1.0);
            }
        }
    }
}

void EditCommands::remove(Document& document) {
    Scene scene = document.committedScene();
    const Selection objects = editableSelection(document);
    removeObjects(scene, objects);
    std::erase_if(scene.inputs,
                  [&](const Input& input) { return objects.contains(input.ball) || objects.contains(input.launcher); });
    if (scene.inputs.empty()) {
        setRecordedGame(scene, {});
    }
    document.apply(tr("Delete"), scene);
}

bool EditCommands::duplicate(Document& document, Vec2 offset) {
    Scene scene = document.committedScene();
    // Rules alone hide nothing, so their points stay.
    const bool hasPlace = !coordinateBounds(scene, document.selection()).isEmpty();
    const Selection copies = duplicateObjects(scene, document.selection(), hasPlace ? offset : Vec2{});
    if (!copies.empty()) {
        document.apply(tr("Duplicate"), scene, copies);
    }
    return !copies.empty();
}

void EditCommands::nudge(Document& document, Vec2 offset) {
    Scene scene = document.committedScene();
    translateObjects(scene, editableSelection(document), offset);
    document.apply(tr("Nudge"), scene);
}

void EditCommands::selectAll(const CanvasState& canvas) {
    Document& document = canvas.document;
    const Scene& scene = document.committedScene();
    const Id open = document.openGroup();
    std::vector<Id> ids;
    const auto take = [&](const auto& objects) {
        for (const auto& object : objects) {
            if (canvas.isPickable(object) && (open == 0 || isWithin(scene, object.id, open))) {
                ids.push_back(object.id);
            }
        }
    };
    forEachObjectList([&](auto list) { take(scene.*list); });
    take(scene.rules);
    document.select(document.withGroups(std::move(ids)));
}

QString EditCommands::beyondLimits() {
    return tr("Not possible: the result would be flat, reach beyond ±1,000,000, or be more than a scene can hold.");
}

QString EditCommands::beyondLimits(const Scene& scene, const Scene& added, std::size_t copies) {
    const QString refusal = limitRefusal(loadOf(scene).with(loadOf(added), static_cast<double>(copies)));
    return refusal.isEmpty() ? beyondLimits() : refusal;
}

}  // namespace carom
