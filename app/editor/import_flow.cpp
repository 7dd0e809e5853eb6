#include "app/editor/import_flow.h"

#include "app/canvas/canvas_view.h"
#include "app/canvas/scene_index.h"
#include "app/document/document.h"
#include "app/editor/main_window.h"
#include "app/editor/messages.h"
#include "app/editor/reference_image_actions.h"
#include "app/editor/scene_files.h"
#include "app/editor/windows.h"
#include "app/panels/import_merge.h"
#include "app/tools/edit_commands.h"
#include "core/scene/transform.h"

namespace carom {

ImportFlow::ImportFlow(const EditorParts& parts, ReferenceImageActions& reference, QObject* parent)
    : QObject(parent), parts_(parts), reference_(reference) {
    connect(&parts.files, &SceneFiles::importChosen, this,
            [this](const QString& path) { request(path, ImportDialog::Target::OpenLevel); });
    connect(&parts.files, &SceneFiles::foreignFileOpened, this,
            [this](const QString& path) { request(path, ImportDialog::Target::NewLevel); });
}

void ImportFlow::request(const QString& path, ImportDialog::Target target) {
    requests_.push_back({path, target});
    if (requests_.size() == 1) {
        showNext();
    }
}

void ImportFlow::showNext() {
    Q_EMIT parts_.files.aboutToReadDocument();
    const QString path = requests_.front().path;
    const Document& document = parts_.document;
    auto* dialog = new ImportDialog(path, document.isBlank() ? std::nullopt : std::optional(document.committedScene()),
                                    requests_.front().target, parts_.window);
    connect(dialog, &ImportDialog::chosen, this,
            [this, path](const Imported& imported, ImportDialog::Target target) { apply(path, imported, target); });
    connect(dialog, &ImportDialog::tracingChosen, this, [this, path] { reference_.use(path); });
    connect(dialog, &QDialog::finished, this, [this] {
        requests_.pop_front();
        if (!requests_.empty()) {
            showNext();
        }
    });
    dialog->open();
}

void ImportFlow::apply(const QString& path, const Imported& imported, ImportDialog::Target target) {
    auto& here = dynamic_cast<MainWindow&>(parts_.window);
    MainWindow& window = target == ImportDialog::Target::NewLevel ? vacantWindow(here) : here;
    Document& document = window.document();
    std::optional<SceneWithCopies> joined = withImported(document.committedScene(), imported);
    if (!joined) {
        const std::unique_ptr<QMessageBox> box(
            plainMessage(window, QMessageBox::Critical, EditCommands::beyondLimits()));
        box->exec();
        return;
    }
    if (document.isBlank()) {
        window.files().nameAfter(path);
    }
    const Scene& scene = joined->scene;
    std::vector<Id>& ids = joined->copies;
    const Box bounds = boundsOf(scene, ids);
    std::erase_if(ids, [&scene](Id id) { return !isEditable(scene, *scene.findObject(id)); });
    document.apply(tr("Import"), scene, Selection(ids));
    if (ids.size() == idsOf(scene).size()) {
        // This also holds while a new window is still finding its size.
        window.canvas().zoomToFit();
    } else {
        window.canvas().showRegion(bounds);
    }
}

}  // namespace carom
