#include <functional>

#include <QCoreApplication>

#include "app/features/parts/new_menu.h"
#include "app/features/parts/parts_palette.h"
#include "app/shell/shell.h"
#include "app/tools/edit_commands.h"
#include "core/scene/parts.h"

namespace carom {

/// The commands that turn the selected walls into flippers, zones and other parts.
class PartActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::PartActions)

public:
    explicit PartActions(Shell& shell);

private:
    /// Changes the scene for one wall. False where the command does not apply to that wall.
    using WallChange = std::function<bool(Scene&, const Wall&)>;

    void addMotions(QMenu& menu);
    void add(QMenu& menu, const QString& name, const QString& text, const QString& refusal, const WallChange& change);

    Shell& shell_;
};

PartActions::PartActions(Shell& shell) : QObject(&shell), shell_(shell) {
    QMenu& menu = *shell.menu(Menu::Edit, 500).addMenu(tr("&Wall Into Part"));
    menu.menuAction()->setObjectName("parts");
    addMotions(menu);
    menu.addSeparator();
    add(menu, "part-reverse", tr("Re&verse One-Way Side"), tr("Select a one-way wall first."),
        [](Scene& scene, const Wall& wall) {
            if (wall.oneWay) {
                runBackwards(scene.walls.edit(wall.id));
            }
            return wall.oneWay;
        });
    add(menu, "part-zone", tr("Turn Into &Zone"), tr("Select a closed wall or a circle first."),
        [](Scene& scene, const Wall& wall) {
            const auto zone = zoneInPlaceOf(wall);
            if (zone) {
                scene.zones.add(*zone);
            }
            return zone.has_value();
        });
}

void PartActions::addMotions(QMenu& menu) {
    const QString refusal = tr("Select a wall first.");
    const auto addMotion = [&](const QString& name, const QString& text, std::optional<Motion::Kind> kind,
                               Control control = Control::Left) {
        add(menu, name, text, refusal, [=, document = &shell_.document](Scene& scene, const Wall& wall) {
            std::optional<Motion> motion;
            if (kind) {
                const Wall* twin = findMirrorTwin(scene, wall);
                motion = twin && document->selection().contains(twin->id)
                             ? usualMotionOfTwin(wall, *twin, *kind, control)
                             : usualMotion(wall.outline, *kind, control);
            }
            scene.walls.edit(wall.id).motion = motion;
            return true;
        });
    };
    addMotion("part-left-flipper", tr("Make &Left Flipper"), Motion::Kind::Flipper);
    addMotion("part-right-flipper", tr("Make &Right Flipper"), Motion::Kind::Flipper, Control::Right);
    addMotion("part-spinner", tr("Make &Spinner"), Motion::Kind::Spin);
    addMotion("part-shuttle", tr("Make S&huttle"), Motion::Kind::Shuttle);
    addMotion("part-paddle", tr("Make &Paddle"), Motion::Kind::Paddle);
    addMotion("part-still", tr("Make S&till"), std::nullopt);
}

void PartActions::add(QMenu& menu, const QString& name, const QString& text, const QString& refusal,
                      const WallChange& change) {
    QAction* action = addCommand(menu, name, text);
    connect(action, &QAction::triggered, this, [this, action, refusal, change] {
        shell_.toolbox.finishGesture();
        const Scene& before = shell_.document.committedScene();
        Scene scene = before;
        bool applies = false;
        for (const Id id : editableSelection(shell_.document)) {
            if (const Wall* wall = before.walls.find(id); wall && change(scene, *wall)) {
                applies = true;
            }
        }
        if (!applies) {
            shell_.notify(refusal);
            return;
        }
        // The walls that became zones go in one pass, however many they are.
        scene.walls.removeIf([&](const Wall& wall) { return scene.zones.find(wall.id) != nullptr; });
        shell_.document.apply(commandName(*action), scene);
    });
}

void addPartsFeature(Shell& shell) {
    new PartActions(shell);
    addNewMenu(shell);
    shell.addDock(new PartsPalette(shell), {"parts", PartsPalette::tr("Parts"), Dock::Place::Shelf, 399});
}

}  // namespace carom
