#include "app/tools/edit_commands.h"

#include "app/canvas/scene_index.h"
#include "app/document/document.h"
#include "app/document/limit_words.h"
#include "app/tools/scene_edits.h"
#include "core/scene/recorded_game.h"

namespace carom {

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
    const Selection copies = duplicateObjects(scene, document.selection(), offset);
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

void EditCommands::selectAll(Document& document) {
    const Scene& scene = document.committedScene();
    std::vector<Id> ids;
    const auto take = [&](const auto& objects) {
        for (const Object& object : objects) {
            if (isEditable(scene, object)) {
                ids.push_back(object.id);
            }
        }
    };
    forEachObjectList([&](auto list) { take(scene.*list); });
    document.select(Selection(std::move(ids)));
}

QString EditCommands::beyondLimits() {
    return tr("Not possible: the result would be flat, reach beyond ±1,000,000, or be more than a scene can hold.");
}

QString EditCommands::beyondLimits(const Scene& scene, const Scene& added, std::size_t copies) {
    const QString refusal = limitRefusal(loadOf(scene).with(loadOf(added), static_cast<double>(copies)));
    return refusal.isEmpty() ? beyondLimits() : refusal;
}

}  // namespace carom
