#include "app/exchange/carried_keys.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "app/exchange/number_list.h"
#include "core/io/migration.h"
#include "core/io/scene_file.h"
#include "core/scene/limits.h"
#include "core/text/number_text.h"

namespace carom {
namespace {

template <class T>
void takeObjects(ObjectList<T>& list, std::vector<AnyObject>& objects) {
    std::vector<std::shared_ptr<const T>> own;
    for (AnyObject& object : objects) {
        if (T* found = std::get_if<T>(&object)) {
            own.push_back(std::make_shared<const T>(std::move(*found)));
        }
    }
    list = ObjectList<T>(std::move(own));
}

}  // namespace

std::string carriedKeys(AnyObject object) {
    commonOf(object).group = 0;
    return io::writeBesideShape(object);
}

std::string carriedSettings(const Scene& scene) {
    Scene bare;
    static_cast<Settings&>(bare) = scene;
    bare.idsGivenBelow = scene.nextId();
    bare.background.reset();
    const JsonTree tree = parseJson(sceneText(bare));
    return JsonValue(tree).json();
}

std::string outlineText(const Outline& outline) {
    const auto triple = [](Vec2 point, double third) {
        return ' ' + numberText(point.x) + ',' + numberText(point.y) + ',' + numberText(third);
    };
    if (outline.circle) {
        return "circle" + triple(outline.circle->center, outline.circle->radius);
    }
    std::string text = outline.closed ? "closed" : "open";
    for (const Node& node : outline.nodes) {
        text += triple(node.point, node.bulge);
    }
    return text;
}

std::optional<Outline> parseOutline(std::string_view text) {
    const std::string_view form = text.substr(0, text.find(' '));
    const std::vector<double> numbers = parseNumberList(text.substr(form.size())).value_or(std::vector<double>());
    if (numbers.empty() || numbers.size() % 3 != 0) {
        return std::nullopt;
    }
    Wall wall;
    if (form == "circle") {
        wall.outline = Outline::ring({numbers[0], numbers[1]}, std::abs(numbers[2]));
    } else {
        wall.outline.closed = form == "closed";
        for (std::size_t i = 0; i < numbers.size(); i += 3) {
            wall.outline.nodes.push_back({{numbers[i], numbers[i + 1]}, numbers[i + 2]});
        }
    }
    return isWithinLimits(wall) ? std::optional(wall.outline) : std::nullopt;
}

void CarriedKeysReader::readSettings(const std::string& json) {
    try {
        const JsonTree tree = parseJson(json);
        std::vector<std::string> warnings;
        // Its references are migrated later, along with the objects.
        const Scene carried = io::readScene(JsonValue(tree), warnings);
        static_cast<Settings&>(imported_.scene) = static_cast<const Settings&>(carried);
        imported_.scene.idsGivenBelow = carried.nextId();
        imported_.hasWorld = true;
        // An import opens no file that a drawing names.
        imported_.scene.background.reset();
    } catch (const JsonError& error) {
        imported_.skip(translate("Files", "the level's settings"),
                       translate("Files", "they are damaged: %1").arg(error.what()));
    }
}

bool CarriedKeysReader::read(const std::string& json, AnyObject& object, const std::string& what) {
    try {
        const JsonTree tree = parseJson(json);
        // No export puts an object's group here, so this is a user's own key from version 1.
        const bool hasOwnGroupKey = JsonValue(tree).find("group").has_value();
        object = io::readBesideShape(JsonValue(tree), object, imported_.scene, hasOwnGroupKey ? 1 : io::formatVersion);
        if (hasOwnGroupKey) {
            imported_.skip(what, translate("Files", R"(its key "group" is kept as "groupInVersion1" and not used)"));
        }
        return true;
    } catch (const JsonError& error) {
        imported_.skip(what, translate("Files", "its Carom settings are damaged: %1").arg(error.what()));
        return false;
    }
}

double shiftBetween(const Box& before, const Box& after) {
    const double shift = distance(before.center(), after.center()) + distance(before.size(), after.size());
    return std::isnan(shift) ? infinity : shift;
}

void makeIdsUnique(const std::vector<Object*>& objects, const std::vector<IdClaim>& claims, Id nextId) {
    const auto strength = [&claims](std::size_t i) {
        return std::tuple(claims[i].keepsFileId, claims[i].keepsName, -claims[i].shift);
    };
    // The place of each id's holder.
    std::map<Id, std::size_t> taken;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (const auto [holder, isNew] = taken.try_emplace(objects[i]->id, i); !isNew) {
            const std::size_t loser = strength(i) > strength(holder->second) ? std::exchange(holder->second, i) : i;
            objects[loser]->id = 0;
        }
    }
    Id last = std::max(taken.empty() ? 0 : taken.rbegin()->first, nextId - 1);
    if (last > limits::id - static_cast<Id>(objects.size())) {
        last = 0;
    }
    for (Object* object : objects) {
        for (Id& id = object->id; id == 0;) {
            id = taken.contains(++last) ? 0 : last;
        }
    }
}

std::vector<Object*> commonsOf(std::vector<AnyObject>& objects) {
    std::vector<Object*> commons(objects.size());
    std::ranges::transform(objects, commons.begin(), [](AnyObject& object) { return &commonOf(object); });
    return commons;
}

void setObjects(Scene& scene, std::vector<AnyObject> objects) {
    forEachObjectList([&](auto list) { takeObjects(scene.*list, objects); });
}

std::optional<std::string> settleScene(Imported& imported) {
    Scene& scene = imported.scene;
    std::optional<std::string> fault = findSceneFault(scene);
    if (fault && !(scene.inputs.empty() && scene.expect.empty())) {
        imported.skip(translate("Files", "the recorded game and the expected shots"), *fault);
        scene.inputs.clear();
        scene.expect.clear();
        fault = findSceneFault(scene);
    }
    if (!fault) {
        migrateReferences(scene);
    }
    return fault;
}

}  // namespace carom
