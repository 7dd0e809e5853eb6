#include <QCoreApplication>
#include <QDir>

#include "app/features/art/art_edits.h"
#include "app/features/art/theme_menu.h"
#include "app/shell/shell.h"
#include "app/tools/art_tools.h"
#include "app/tools/edit_commands.h"
#include "app/widgets/messages.h"
#include "app/widgets/picture_files.h"

namespace carom {

/// The commands that add a picture, make art of walls, and stack art.
class ArtActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::ArtActions)

public:
    explicit ArtActions(Shell& shell);

private:
    void choosePicture();
    void addPicture(const QString& path, Vec2 middle);
    /// The new objects have new ids, so that whatever named the old ones lets go of them.
    template <class From, class To>
    void convert(To (*inPlaceOf)(const From&), const QString& undoText, const QString& refusal);
    void restack(Restacking way, const QString& undoText);

    Shell& shell_;
};

ArtActions::ArtActions(Shell& shell) : QObject(&shell), shell_(shell) {
    QMenu& menu = *shell.menu(Menu::Edit, 510).addMenu(tr("Art"));
    menu.menuAction()->setObjectName("art");
    addCommand(menu, "art-picture", tr("Add &Picture..."), {}, this, &ArtActions::choosePicture);
    menu.addSeparator();
    addCommand(menu, "art-from-wall", tr("Turn Wall Into &Art"), {}, this,
               [this] { convert(artInPlaceOf, tr("Turn Wall Into Art"), tr("Select a wall first.")); });
    addCommand(menu, "art-to-wall", tr("Turn Art Into &Wall"), {}, this,
               [this] { convert(wallInPlaceOf, tr("Turn Art Into Wall"), tr("Select some art first.")); });
    menu.addSeparator();
    addCommand(menu, "art-forward", tr("Bring &Forward"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}, this,
               [this] { restack(Restacking::Forward, tr("Bring Forward")); });
    addCommand(menu, "art-back", tr("Send &Back"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Down}, this,
               [this] { restack(Restacking::Back, tr("Send Back")); });
    connect(&shell.files, &SceneFiles::artDropped, this, [this](const QString& path, QPoint pixel) {
        const Box seen = shell_.canvas.state().camera.visible();
        const Vec2 point = shell_.canvas.toScene(shell_.canvas.viewport()->mapFrom(&shell_.window, pixel));
        addPicture(path, seen.contains(point) ? point : seen.center());
    });
}

void ArtActions::choosePicture() {
    if (const QString path = askForPicture(shell_.window, tr("Add Picture"), shell_.document.path()); !path.isEmpty()) {
        addPicture(path, shell_.canvas.state().camera.visible().center());
    }
}

void ArtActions::addPicture(const QString& path, Vec2 middle) {
    shell_.toolbox.finishGesture();
    const ReadPicture picture = readPicture(path);
    Scene scene = shell_.document.committedScene();
    if (picture.image.isNull() || !hasIdsFor(scene, 1)) {
        showMessage(shell_.window, QMessageBox::Warning, tr("The picture was not added.") + "\n\n" + picture.fault);
        return;
    }
    // A pixel of it covers one of the screen, unless it would then fill the view.
    const Camera& camera = shell_.canvas.state().camera;
    const QSizeF size = picture.image.size();
    const QSizeF shown = size.scaled(size.boundedTo(QSizeF(camera.size) / 2), Qt::KeepAspectRatio);
    const Vec2 half = Vec2{shown.width(), shown.height()} / (2 * camera.zoom);
    Art art = newArt(shell_.toolbox.context(),
                     Outline::rectangle({clampedToLimits(middle - half), clampedToLimits(middle + half)}));
    art.look->picture = QDir::cleanPath(QFileInfo(path).absoluteFilePath()).toStdString();
    const Id id = scene.add(std::move(art));
    shell_.toolbox.toolActions().constFirst()->trigger();
    shell_.document.apply(tr("Add Picture"), scene, Selection::of(id));
    showLook(shell_);
}

template <class From, class To>
void ArtActions::convert(To (*inPlaceOf)(const From&), const QString& undoText, const QString& refusal) {
    shell_.toolbox.finishGesture();
    const Scene& before = shell_.document.committedScene();
    const Selection selected = editableSelection(shell_.document);
    if (!hasIdsFor(before, selected.size())) {
        shell_.notify(EditCommands::beyondLimits());
        return;
    }
    Scene scene = before;
    std::vector<Id> made;
    for (const From& object : before.*Scene::listOf<From>()) {
        if (selected.contains(object.id)) {
            made.push_back(scene.add(inPlaceOf(object)));
        }
    }
    if (made.empty()) {
        shell_.notify(refusal);
        return;
    }
    (scene.*Scene::listOf<From>()).removeIf([&](const Object& object) { return selected.contains(object.id); });
    made.insert(made.end(), selected.begin(), selected.end());
    shell_.document.apply(undoText, scene, Selection(std::move(made)));
}

void ArtActions::restack(Restacking way, const QString& undoText) {
    shell_.toolbox.finishGesture();
    Scene scene = shell_.document.committedScene();
    const Selection selected = editableSelection(shell_.document);
    restackArt(scene, selected, way);
    if (std::ranges::none_of(selected, [&](Id id) { return scene.art.find(id) != nullptr; })) {
        shell_.notify(tr("Select some art first."));
    } else if (scene.art == shell_.document.committedScene().art) {
        shell_.notify(tr("It can go no further on its layer."));
    }
    shell_.document.apply(undoText, scene);
}

void addArtFeature(Shell& shell) {
    new ArtActions(shell);
    addThemeMenu(shell);
}

}  // namespace carom
