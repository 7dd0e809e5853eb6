#include "core/io/scene_keys.h"

#include "core/scene/recorded_game.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::io {
namespace {

constexpr int formatVersion = 2;
constexpr Spacing topLevelLines{"\n  ", ",\n  ", "\n"};
constexpr Spacing itemLines{"\n    ", ",\n    ", "\n  "};

template <class T>
struct ListCodec {
    KeyTable<T> table;

    void read(JsonValue json, std::vector<T>& list, Reading& reading) const {
        requireList(json);
        for (const JsonValue item : json) {
            table.read(item, list.emplace_back(), reading);
        }
    }

    void read(JsonValue json, ObjectList<T>& list, Reading& reading) const {
        requireList(json);
        std::vector<std::shared_ptr<const T>> objects;
        for (const JsonValue item : json) {
            auto object = std::make_shared<T>();
            table.read(item, *object, reading);
            if (object->id == 0) {
                if (reading.lastId == limits::id) {
                    item.refuse("no id is left to assign below the limit of " + std::to_string(limits::id));
                }
                object->id = ++reading.lastId;
            }
            objects.push_back(std::move(object));
        }
        list = ObjectList<T>(std::move(objects));
    }

    void write(const auto& list, std::string& out) const {
        ItemWriter items(out, "[]", itemLines);
        for (const T& item : list) {
            items.startItem();
            table.write(item, out);
        }
        items.finish();
    }
};

struct MaterialsCodec {
    KeyTable<Material> table = materialKeys();

    void read(JsonValue json, std::vector<Material>& materials, Reading& reading) const {
        requireObject(json);
        for (const JsonValue member : json) {
            if (!reading.materials.insert(member.key()).second) {
                member.refuse("two materials have this name");
            }
            materials.push_back({.name = std::string(member.key())});
            table.read(member, materials.back(), reading);
        }
    }

    void write(const std::vector<Material>& materials, std::string& out) const {
        ItemWriter members(out, "{}", itemLines);
        for (const Material& material : materials) {
            members.startMember(material.name);
            table.write(material, out);
        }
        members.finish();
    }
};

/// Written as given. checkHeader reads it, before all else.
Key<Scene> headerKey(std::string_view name, const std::string& json) {
    return Key<Scene>{name, [](JsonValue, Scene&, Reading&) {}, [json](const Scene&, std::string& out) { out += json; },
                      nullptr}
        .required();
}

void readEngineRevision(JsonValue json, Scene& scene, Reading& reading) {
    const auto revision = WholeCodec{1, limits::id}.parse(json);
    if (revision != engineRevision && !scene.inputs.empty()) {
        scene.unknown.insert(scene.unknown.begin(), {std::string(engineKey), std::to_string(revision)});
        reading.warn(json.place() + ": the game was recorded on revision " + std::to_string(revision) +
                     " of the engine and this is revision " + std::to_string(engineRevision) +
                     ", so it may replay differently");
    }
}

Key<Scene> revisionKey() {
    return {engineKey, readEngineRevision,
            [](const Scene&, std::string& out) { out += std::to_string(engineRevision); },
            [](const Scene& scene) { return !scene.inputs.empty() && !isRecordedOnOtherEngine(scene); }};
}

/// It is written even where the ids imply it, so that it outlasts the deletion of the newest object by hand.
Key<Scene> nextIdKey() {
    return {"nextId",
            [](JsonValue json, Scene& scene, Reading& reading) {
                scene.idsGivenBelow = static_cast<Id>(WholeCodec{1, limits::id + 1}.parse(json));
                reading.lastId = std::max(reading.lastId, scene.idsGivenBelow - 1);
            },
            [](const Scene& scene, std::string& out) { out += std::to_string(scene.nextId()); },
            [](const Scene& scene) { return scene.nextId() > 1; }};
}

/// Materials come before the objects that name them.
const KeyTable<Scene>& sceneKeys() {
    using T = Scene;
    static const KeyTable<T> table({
        headerKey("format", "\"carom\""),
        headerKey("version", std::to_string(formatVersion)),
        nextIdKey(),
        key<T>("world", worldKeys(), &T::world),
        key<T>("materials", MaterialsCodec{}, &T::materials),
        key<T>("layers", ListCodec<Layer>{layerKeys()}, &T::layers),
        key<T>("background", backgroundKeys(), &T::background),
        key<T>("walls", ListCodec<Wall>{wallKeys()}, &T::walls),
        key<T>("balls", ListCodec<Ball>{ballKeys()}, &T::balls),
        key<T>("zones", ListCodec<Zone>{zoneKeys()}, &T::zones),
        key<T>("launchers", ListCodec<Launcher>{launcherKeys()}, &T::launchers),
        key<T>("inputs", ListCodec<Input>{inputKeys()}, &T::inputs),
        key<T>("expect", ListCodec<Expectation>{expectationKeys()}, &T::expect),
        revisionKey(),
    });
    return table;
}

void checkHeader(JsonValue root) {
    const auto format = root.find("format");
    if (!format) {
        root.refuse(R"(this is not a Carom scene: it has no "format": "carom")");
    }
    if (!equalIgnoringCase(trimmed(format->text()), "carom")) {
        format->refuseValue("is not \"carom\", so this is not a Carom scene");
    }
    if (const auto version = root.find("version")) {
        if (parseNumber(version->text()).value_or(0) > formatVersion) {
            version->refuseValue("is newer than version " + std::to_string(formatVersion) +
                                 ", the latest that this Carom reads; update Carom to open the file");
        }
        WholeCodec{1, formatVersion}.parse(*version);
    }
}

/// Refuses an id that two objects have, and returns the largest.
Id checkIds(JsonValue root) {
    std::vector<std::pair<Id, JsonValue>> ids;
    for (const std::string_view name : {"walls", "balls", "zones", "launchers"}) {
        if (const auto list = root.find(name)) {
            for (const JsonValue object : *list) {
                if (const auto id = object.find("id")) {
                    ids.emplace_back(static_cast<Id>(anId.parse(*id)), *id);
                }
            }
        }
    }
    std::stable_sort(ids.begin(), ids.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    for (std::size_t i = 1; i < ids.size(); ++i) {
        if (ids[i].first == ids[i - 1].first) {
            ids[i].second.refuseValue("is also " + ids[i - 1].second.place() +
                                      "; ids must be unique, so change it or leave it out");
        }
    }
    return ids.empty() ? 0 : ids.back().first;
}

}  // namespace

Scene readScene(JsonValue root, Reading& reading) {
    checkHeader(root);
    reading.lastId = checkIds(root);
    Scene scene;
    sceneKeys().read(root, scene, reading);
    return scene;
}

void writeScene(const Scene& scene, std::string& out) {
    sceneKeys().write(scene, out, topLevelLines);
    out += '\n';
}

}  // namespace carom::io
