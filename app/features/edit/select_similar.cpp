#include "app/features/edit/select_similar.h"

#include <set>

#include "app/base/object_words.h"
#include "app/shell/shell.h"
#include "core/scene/groups.h"
#include "core/scene/materials.h"
#include "core/scene/prefabs.h"

namespace carom {
namespace {

enum class Similarity { Material, Kind, Prefab };

template <class T>
std::vector<std::string> traitsOf(const Scene& scene, const T& object, Similarity similarity) {
    std::vector<std::string> traits;
    if constexpr (std::is_same_v<T, Group>) {
        if (similarity == Similarity::Prefab && object.isCopy()) {
            traits.push_back(object.prefab);
        }
    } else if constexpr (std::is_same_v<T, Rule>) {
        if (similarity == Similarity::Kind) {
            traits.push_back(std::to_string(static_cast<int>(object.when)));
        }
    } else if (similarity == Similarity::Kind) {
        traits.push_back(ObjectWords::kindOf(scene, object.id).toStdString());
    } else if (similarity == Similarity::Material) {
        forEachSurface(object, [&]<class S>(const S& surface) {
            // A piece without a material has its wall's.
            if (!surface.material.empty() || !std::is_same_v<S, PieceSurface>) {
                traits.push_back(surface.material);
            }
        });
    }
    return traits;
}

std::vector<Id> objectsLikeSelection(const CanvasState& canvas, Similarity similarity) {
    const Document& document = canvas.document;
    const Scene& scene = document.committedScene();
    // Of copies within each other, the outer ones are meant.
    const Selection models =
        similarity == Similarity::Prefab ? Selection(rootsOf(scene, document.selection().ids())) : document.selection();
    std::set<std::string> wanted;
    forEachList([&](auto list) {
        for (const Id id : models) {
            // A group's rules come with it, and are not what the user sees selected.
            if (const auto* object = (scene.*list).find(id);
                object && !(scene.rules.find(id) && models.contains(object->group))) {
                std::ranges::move(traitsOf(scene, *object, similarity), std::inserter(wanted, wanted.end()));
            }
        }
    });
    std::vector<Id> found;
    forEachList([&](auto list) {
        for (const auto& object : scene.*list) {
            if (canvas.isPickable(object) && isWithin(scene, object.id, document.openGroup()) &&
                std::ranges::any_of(traitsOf(scene, object, similarity),
                                    [&](auto& it) { return wanted.contains(it); })) {
                found.push_back(object.id);
            }
        }
    });
    return withWholeCopies(scene, std::move(found), document.openGroup());
}

}  // namespace

void addSelectSimilar(Shell& shell) {
    QMenu& menu = *shell.menu(Menu::Edit, 310).addMenu(QObject::tr("Select Si&milar"));
    menu.menuAction()->setObjectName("select-similar");
    const auto add = [&](const QString& id, const QString& text, Similarity similarity, const QString& refusal) {
        addCommand(menu, id, text, {}, &shell, [&shell, similarity, refusal] {
            shell.toolbox.finishGesture();
            const std::vector<Id> found = objectsLikeSelection(shell.canvas.state(), similarity);
            shell.notify(found.empty() ? refusal : QObject::tr("Selected: %1").arg(found.size()));
            if (!found.empty()) {
                shell.document.select(Selection(found));
            }
        });
    };
    add("select-material", QObject::tr("Select Same &Material"), Similarity::Material,
        QObject::tr("Select a wall or a ball first."));
    add("select-kind", QObject::tr("Select Same &Kind"), Similarity::Kind, QObject::tr("Select something first."));
    add("select-prefab", QObject::tr("Select Same &Prefab"), Similarity::Prefab,
        QObject::tr("Select a linked copy first."));
}

}  // namespace carom
