#include "app/exchange/carried_keys.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "app/exchange/number_list.h"
#include "core/io/custom_properties.h"
#include "core/io/migration.h"
#include "core/io/scene_file.h"
#include "core/io/scene_keys.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom {
namespace {

template <class T>
constexpr bool hasOutline = std::is_same_v<T, Wall> || std::is_same_v<T, Zone>;

template <class T>
const io::KeyTable<T>& keyTableOf() {
    static const std::tuple tables{io::wallKeys(), io::ballKeys(), io::zoneKeys(), io::launcherKeys()};
    return std::get<io::KeyTable<T>>(tables);
}

template <class T>
std::vector<JsonMember> membersBesideShape(const std::string& json) {
    const JsonTree tree = parseJson(json);
    io::requireObject(JsonValue(tree));
    std::vector<JsonMember> members;
    for (const JsonValue member : JsonValue(tree)) {
        const auto is = [&member](std::string_view key) { return equalIgnoringCase(member.key(), key); };
        if (!(hasOutline<T> ? is("points") || is("center") || is("radius") || is("closed") : is("position"))) {
            members.push_back({std::string(member.key()), member.json()});
        }
    }
    return members;
}

template <class T>
std::string keysBesideShape(T object) {
    if constexpr (hasOutline<T>) {
        object.outline = {};
    }
    std::string json;
    keyTableOf<T>().write(object, json);
    const std::vector<JsonMember> members = membersBesideShape<T>(json);
    return members.empty() ? "{}" : joinProperties(members);
}

template <class T>
void readBesideShape(const std::string& json, T& object, io::Reading& reading) {
    std::vector<JsonMember> members = membersBesideShape<T>(json);
    // The table insists on a shape, so it gets a stand-in.
    members.push_back(hasOutline<T> ? JsonMember{"points", "[[0, 0]]"} : JsonMember{"position", "[0, 0]"});
    const JsonTree tree = parseJson(joinProperties(members));
    T changed = object;
    if constexpr (hasOutline<T>) {
        changed.outline = {};
    }
    // A reading remembers unknown keys by views into the tree, so each tree needs its own.
    io::Reading own;
    own.materials.swap(reading.materials);
    try {
        keyTableOf<T>().read(JsonValue(tree), changed, own);
    } catch (const JsonError&) {
        own.materials.swap(reading.materials);
        throw;
    }
    own.materials.swap(reading.materials);
    if constexpr (hasOutline<T>) {
        changed.outline = std::move(object.outline);
    } else {
        changed.position = object.position;
    }
    object = std::move(changed);
}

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

std::string carriedKeys(const AnyObject& object) {
    return std::visit([](const auto& kind) { return keysBesideShape(kind); }, object);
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
        Settings& settings = imported_.scene;
        const Scene carried = parseScene(json, "they are damaged").scene;
        settings = static_cast<const Settings&>(carried);
        imported_.hasWorld = true;
        // Without the key, what the reading has made of it knows nothing of the objects.
        imported_.scene.idsGivenBelow = json.find("\"nextId\"") != std::string::npos ? carried.nextId() : 1;
        // An import opens no file that a drawing names.
        settings.background.reset();
        for (const Material& material : settings.materials) {
            reading_.materials.insert(*materials_.insert(material.name).first);
        }
    } catch (const FileError& error) {
        imported_.skip("the level's settings", error.what());
    }
}

bool CarriedKeysReader::read(const std::string& json, AnyObject& object, const std::string& what) {
    try {
        std::visit([&](auto& kind) { readBesideShape(json, kind, reading_); }, object);
        return true;
    } catch (const JsonError& error) {
        imported_.skip(what, std::string("its Carom settings are damaged: ") + error.what());
        return false;
    }
}

Load countsOf(const AnyObject& object) {
    const auto pointsOf = [](const Outline& outline) {
        return std::max(static_cast<double>(outline.nodes.size()), 1.0);
    };
    if (const auto* wall = std::get_if<Wall>(&object)) {
        return {.points = pointsOf(wall->outline), .walls = 1};
    }
    if (const auto* zone = std::get_if<Zone>(&object)) {
        return {.points = pointsOf(zone->outline), .zones = 1};
    }
    const auto* launcher = std::get_if<Launcher>(&object);
    return launcher ? Load{.balls = static_cast<double>(launcher->count), .launchers = 1} : Load{.balls = 1};
}

double shiftBetween(const Box& before, const Box& after) {
    const double shift = distance(before.center(), after.center()) + distance(before.size(), after.size());
    return std::isnan(shift) ? infinity : shift;
}

void makeIdsUnique(std::vector<AnyObject>& objects, const std::vector<IdClaim>& claims, Id nextId) {
    const auto strength = [&claims](std::size_t i) {
        return std::tuple(claims[i].keepsFileId, claims[i].keepsName, -claims[i].shift);
    };
    // The place of each id's holder.
    std::map<Id, std::size_t> taken;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (const auto [holder, isNew] = taken.try_emplace(commonOf(objects[i]).id, i); !isNew) {
            const std::size_t loser = strength(i) > strength(holder->second) ? std::exchange(holder->second, i) : i;
            commonOf(objects[loser]).id = 0;
        }
    }
    Id last = std::max(taken.empty() ? 0 : taken.rbegin()->first, nextId - 1);
    if (last > limits::id - static_cast<Id>(objects.size())) {
        last = 0;
    }
    for (AnyObject& object : objects) {
        for (Id& id = commonOf(object).id; id == 0;) {
            id = taken.contains(++last) ? 0 : last;
        }
    }
}

void setObjects(Scene& scene, std::vector<AnyObject> objects) {
    forEachObjectList([&](auto list) { takeObjects(scene.*list, objects); });
}

std::optional<std::string> settleScene(Imported& imported) {
    Scene& scene = imported.scene;
    std::optional<std::string> fault = findSceneFault(scene);
    if (fault && !(scene.inputs.empty() && scene.expect.empty())) {
        imported.skip("the recorded game and the expected shots", *fault);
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
