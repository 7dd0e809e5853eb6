#include "app/features/import/import_merge.h"

#include <algorithm>
#include <iterator>

#include <QCoreApplication>
#include <QLocale>

#include "app/base/typed_properties.h"
#include "app/document/document.h"
#include "core/scene/layers.h"
#include "core/scene/limits.h"
#include "core/scene/named.h"

namespace carom {
namespace {

template <class Named>
std::vector<Named> overriddenByName(std::vector<Named> list, const std::vector<Named>& winners) {
    const std::vector<Named> before = list;
    for (const Named& winner : winners) {
        if (const int place = placeOfName(before, winner.name); place >= 0) {
            list[static_cast<std::size_t>(place)] = winner;
        } else {
            list.push_back(winner);
        }
    }
    return list;
}

SceneWithCopies filledWithImport(const Scene& empty, const Imported& imported) {
    Scene scene = withIdsRaised(imported.scene, empty.freeId() - 1);
    scene.world = imported.hasWorld ? scene.world : empty.world;
    scene.materials = overriddenByName(empty.materials, scene.materials);
    scene.layers = overriddenByName(empty.layers, scene.layers);
    scene.counters = overriddenByName(empty.counters, scene.counters);
    scene.game = scene.game == GameInfo() ? empty.game : scene.game;
    scene.stage = scene.stage == Staging() ? empty.stage : scene.stage;
    scene.background = empty.background;
    scene.unknown = empty.unknown.empty() ? scene.unknown : empty.unknown;
    return {scene, idsOf(scene)};
}

Scene withLayersKeptApart(Scene added, const Scene& level) {
    std::vector<Layer> taken = overriddenByName(level.layers, added.layers);
    for (const Layer& own : level.layers) {
        const Layer* other = added.findLayer(own.name);
        if (other && (own.hidden || own.locked || other->hidden || other->locked || own.off != other->off)) {
            taken.push_back({.name = unusedName(taken, own.name)});
            renameLayer(added, own.name, taken.back().name);
        }
    }
    return added;
}

/// Also those that no rule names, since a game's own code may. Counters of one name are one.
std::vector<Counter> joinedCounters(const Scene& level, const Scene& added) {
    std::vector<Counter> counters = level.counters;
    std::ranges::copy_if(added.counters, std::back_inserter(counters), [&](const Counter& counter) {
        return std::ranges::count(Counter::builtIn, counter.name) == 0 && placeOfName(level.counters, counter.name) < 0;
    });
    return counters;
}

}  // namespace

QString importRefusal(const Scene& level, const Scene& added) {
    if (joinedCounters(level, added).size() > limits::counters) {
        return QCoreApplication::translate("Import", "The level would have more than %1 counters.")
            .arg(QLocale().toString(static_cast<qulonglong>(limits::counters)));
    }
    if (canAdd(level, added)) {
        return {};
    }
    const QString refusal = limitRefusal(loadOf(level).with(loadOf(added)));
    return !refusal.isEmpty() ? refusal
                              : QCoreApplication::translate("Import", "The level would need ids above %1.")
                                    .arg(QLocale().toString(static_cast<qulonglong>(limits::id)));
}

std::optional<SceneWithCopies> withImported(const Scene& level, const Imported& imported) {
    std::vector<Counter> counters = joinedCounters(level, imported.scene);
    if (counters.size() > limits::counters) {
        return std::nullopt;
    }
    if (idsOf(level).empty() && level.freeId() - 1 + imported.scene.nextId() <= limits::id + 1) {
        SceneWithCopies filled = filledWithImport(level, imported);
        copyReferences(imported.scene, filled);
        return filled;
    }
    const Scene added = withLayersKeptApart(imported.scene, level);
    std::optional<SceneWithCopies> joined = withLinkedPaste(level, added, {});
    if (joined) {
        joined->scene.counters = std::move(counters);
        // Pasting shows and unlocks the layers that it adds.
        for (Layer& layer : std::span(joined->scene.layers).subspan(level.layers.size())) {
            layer = *added.findLayer(layer.name);
        }
    }
    return joined;
}

}  // namespace carom
