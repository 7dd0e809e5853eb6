#include <algorithm>
#include <deque>

#include <QCoreApplication>

#include "app/canvas/scene_index.h"
#include "app/document/image_path.h"
#include "app/features/import/import_dialog.h"
#include "app/features/import/import_merge.h"
#include "app/shell/shell.h"
#include "app/tools/edit_commands.h"
#include "app/widgets/messages.h"
#include "core/scene/groups.h"
#include "core/scene/transform.h"

namespace carom {

/// Shows the import dialog for each drawing or map that the window is given, in turn, and applies what is chosen.
class ImportFlow : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::ImportFlow)

public:
    explicit ImportFlow(Shell& shell);

private:
    struct Request {
        QString path;
        ImportDialog::Target target;
    };

    void request(const QString& path, ImportDialog::Target target);
    void showNext();
    void apply(const QString& path, const Imported& imported, ImportDialog::Target target);

    Shell& shell_;

    /// The first has the dialog.
    std::deque<Request> requests_;
};

ImportFlow::ImportFlow(Shell& shell) : QObject(&shell), shell_(shell) {
    connect(&shell.files, &SceneFiles::importChosen, this,
            [this](const QString& path) { request(path, ImportDialog::Target::OpenLevel); });
    connect(&shell.files, &SceneFiles::foreignFileOpened, this,
            [this](const QString& path) { request(path, ImportDialog::Target::NewLevel); });
}

void ImportFlow::request(const QString& path, ImportDialog::Target target) {
    requests_.push_back({path, target});
    if (requests_.size() == 1) {
        showNext();
    }
}

void ImportFlow::showNext() {
    Q_EMIT shell_.files.aboutToReadDocument();
    const QString path = requests_.front().path;
    const Document& document = shell_.document;
    auto* dialog = new ImportDialog(path, document.isBlank() ? std::nullopt : std::optional(document.committedScene()),
                                    requests_.front().target, shell_.window);
    connect(dialog, &ImportDialog::chosen, this, [this, path](Imported imported, ImportDialog::Target target) {
        imported.scene = withFullImagePath(std::move(imported.scene), path);
        apply(path, imported, target);
    });
    connect(dialog, &ImportDialog::tracingChosen, this, [this, path] { Q_EMIT shell_.files.pictureChosen(path); });
    connect(dialog, &QDialog::finished, this, [this] {
        requests_.pop_front();
        if (!requests_.empty()) {
            showNext();
        }
    });
    dialog->open();
}

void ImportFlow::apply(const QString& path, const Imported& imported, ImportDialog::Target target) {
    MainWindow& window = target == ImportDialog::Target::NewLevel ? vacantWindow(shell_.window) : shell_.window;
    Document& document = window.document();
    std::optional<SceneWithCopies> joined = withImported(document.committedScene(), imported);
    if (!joined) {
        ask(window, QMessageBox::Critical, EditCommands::beyondLimits(), {{QMessageBox::Ok}});
        return;
    }
    if (document.isBlank()) {
        window.files().nameAfter(path);
    }
    const Scene& scene = joined->scene;
    std::vector<Id>& ids = joined->copies;
    const Box bounds = boundsOf(scene, ids);
    const auto isFixed = [&scene](Id id) {
        return !scene.groups.find(id) && !scene.rules.find(id) && !isEditable(scene, *scene.findObject(id));
    };
    // A drag takes the points of rules along, which is right only if it takes all objects.
    const bool takesRules = std::ranges::none_of(ids, isFixed);
    std::erase_if(ids,
                  [&](Id id) { return scene.groups.find(id) || isFixed(id) || (scene.rules.find(id) && !takesRules); });
    const bool isAll = ids.size() + scene.groups.size() == idsOf(scene).size();
    // As with a click, a group is selected if any of it can be.
    std::ranges::transform(ids, ids.begin(), [&scene](Id id) { return outermostOf(scene, id); });
    document.apply(tr("Import"), scene, Selection(ids));
    if (isAll) {
        // This also holds while a new window is still finding its size.
        window.canvas().zoomToFit();
    } else if (!bounds.isEmpty()) {
        window.canvas().showRegion(bounds);
    }
}

void addImportFeature(Shell& shell) {
    new ImportFlow(shell);
}

}  // namespace carom
