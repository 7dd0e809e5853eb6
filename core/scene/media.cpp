#include "core/scene/media.h"

#include "core/scene/look_words.h"

namespace carom {
namespace {

/// Calls visit(name, isSound) for each file that a record, const or not, names.
void forEachFileOf(auto& record, auto visit) {
    if constexpr (requires { record.picture; }) {
        if (!record.picture.empty()) {
            visit(record.picture, false);
        }
    }
    if constexpr (requires { record.sound; }) {
        if (namesSoundFile(record.sound)) {
            visit(record.sound, true);
        }
    }
    if constexpr (requires { record.look; }) {
        if (record.look) {
            forEachFileOf(*record.look, visit);
        }
    }
    if constexpr (requires { record.ball.look; }) {
        forEachFileOf(record.ball, visit);
    }
}

void forEachFileOfSettings(auto& settings, auto visit) {
    forEachFileOf(settings.stage, visit);
    for (auto& material : settings.materials) {
        forEachFileOf(material, visit);
    }
}

}  // namespace

Media mediaOf(const Scene& scene) {
    Media media;
    const auto note = [&](const std::string& name, bool isSound) {
        (isSound ? media.sounds : media.pictures).insert(name);
    };
    forEachFileOfSettings(scene, note);
    forEachList([&](auto list) {
        for (const auto& object : scene.*list) {
            forEachFileOf(object, note);
        }
    });
    return media;
}

void renameMedia(Scene& scene, const std::function<std::string(const std::string&)>& newNameOf) {
    const auto rename = [&](std::string& name, bool) { name = newNameOf(name); };
    forEachFileOfSettings(scene, rename);
    forEachList([&](auto list) {
        for (std::size_t i = 0; i < (scene.*list).size(); ++i) {
            bool namesFile = false;
            forEachFileOf((scene.*list)[i], [&](const std::string&, bool) { namesFile = true; });
            if (namesFile) {
                forEachFileOf((scene.*list).edit((scene.*list)[i].id), rename);
            }
        }
    });
}

}  // namespace carom
