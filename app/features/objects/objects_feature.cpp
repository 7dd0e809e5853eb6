#include <iterator>
#include <vector>

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDockWidget>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>
#include <QTimer>
#include <QUndoStack>
#include <QUndoView>
#include <QWidget>

#include "app/canvas/scene_index.h"
#include "app/canvas/theme.h"
#include "app/document/selection.h"
#include "app/features/objects/layers_panel.h"
#include "app/features/objects/object_list_model.h"
#include "app/shell/shell.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/groups.h"

namespace carom {

/// Passes a view's wishes to the document, whose selection is the only truth, and mirrors that. Qt's own merging of
/// two selections is quadratic in their ranges, so it is never used.
class ObjectSelectionModel : public QItemSelectionModel {
public:
    ObjectSelectionModel(Document& document, ObjectListModel& rows);

    using QItemSelectionModel::select;
    void select(const QItemSelection& selection, SelectionFlags command) override;
    void reset() override;

    /// Shows the document's selection, and returns its first row or -1.
    int mirror();
    /// Whether the change of selection under way came from the view.
    bool isSelecting() const { return selecting_; }

private:
    Document& document_;
    ObjectListModel& rows_;
    /// What a drag or a Shift+click adds to.
    Selection anchored_;
    bool selecting_ = false;
    bool resetting_ = false;
};

ObjectSelectionModel::ObjectSelectionModel(Document& document, ObjectListModel& rows)
    : QItemSelectionModel(&rows, &rows), document_(document), rows_(rows) {}

void ObjectSelectionModel::select(const QItemSelection& selection, SelectionFlags command) {
    if (resetting_ || !command.testAnyFlags(Clear | Select | Deselect | Toggle)) {
        return;
    }
    if (command.testFlag(Clear)) {
        anchored_ = {};
    } else if (!command.testFlag(Current)) {
        anchored_ = document_.selection();
    }
    const Scene& scene = document_.committedScene();
    std::vector<Id> ids;
    for (const QItemSelectionRange& range : selection) {
        for (int row = std::max(0, range.top()), last = range.bottom(); row <= last; ++row) {
            const Object* object = scene.findObject(rows_.ids()[static_cast<std::size_t>(row)]);
            if (object && isEditable(scene, *object)) {
                ids.push_back(object->id);
            }
        }
    }
    const Selection given(withContents(scene, std::move(ids)));
    std::vector<Id> result;
    if (command.testFlag(Toggle)) {
        std::ranges::set_symmetric_difference(anchored_, given, std::back_inserter(result));
    } else if (command.testFlag(Select)) {
        std::ranges::set_union(anchored_, given, std::back_inserter(result));
    } else {
        std::ranges::set_difference(anchored_, given, std::back_inserter(result));
    }
    // A group stays selected only as a whole.
    const Selection wished(result);
    std::set<Id> broken;
    for (const Id id : given) {
        for (Id group = wished.contains(id) ? 0 : groupOf(scene, id); group != 0 && broken.insert(group).second;) {
            group = groupOf(scene, group);
        }
    }
    std::erase_if(result, [&](Id id) { return broken.contains(id); });
    const QScopedValueRollback guard(selecting_, true);
    document_.select(Selection(std::move(result)));
    mirror();
}

void ObjectSelectionModel::reset() {
    // Another search lists other rows, but deselects nothing.
    const QScopedValueRollback guard(resetting_, true);
    QItemSelectionModel::select(QItemSelection(), Clear);
    QItemSelectionModel::reset();
}

int ObjectSelectionModel::mirror() {
    if (!selecting_) {
        anchored_ = document_.selection();
    }
    const auto isChosen = [this](Id id) { return document_.selection().contains(id); };
    const std::vector<Id>& ids = rows_.ids();
    const auto rowOf = [&](auto at) { return static_cast<int>(at - ids.begin()); };
    QItemSelection runs;
    for (auto first = std::ranges::find_if(ids, isChosen); first != ids.end();) {
        const auto end = std::find_if_not(first, ids.end(), isChosen);
        runs.select(rows_.index(rowOf(first), 0), rows_.index(rowOf(end) - 1, ObjectListModel::ColumnCount - 1));
        first = std::find_if(end, ids.end(), isChosen);
    }
    QItemSelectionModel::select(QItemSelection(), Clear);
    QItemSelectionModel::select(runs, Select);
    return runs.isEmpty() ? -1 : runs.constFirst().top();
}

/// Home and End go to the first and last row, where a table's would stay in their row.
class ObjectRowsView : public QTableView {
protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override {
        if (action == MoveHome || action == MoveEnd) {
            return model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, 0);
        }
        return QTableView::moveCursor(action, modifiers);
    }
};

/// A searchable tree of all groups and objects. It follows undo steps and not previews, and does nothing while it is
/// covered.
class ObjectsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectsPanel(Document& document, QWidget* parent = nullptr);

    /// Whether the panel can be seen. A covered tab's widget cannot tell that by itself.
    void setActive(bool active);
    void startSearch();

Q_SIGNALS:
    /// The keyboard can go back to the canvas.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void schedule();
    void relist();
    void showSelection();

    ObjectListModel* model_;
    ObjectSelectionModel* selection_;
    QLineEdit* search_;
    QTableView* table_;
    /// Gathers a run of steps, such as a jump through the history, into one refresh.
    QTimer* soon_;
    bool active_ = false;
};

ObjectsPanel::ObjectsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      model_(new ObjectListModel(document, this)),
      selection_(new ObjectSelectionModel(document, *model_)),
      search_(new QLineEdit),
      table_(new ObjectRowsView),
      soon_(new QTimer(this)) {
    search_->setObjectName("objects.search");
    search_->setAccessibleName(tr("Search the objects"));
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(tr("Finds a name, kind, id, layer, material or prefab. Enter selects all that is found."));
    search_->setClearButtonEnabled(true);
    table_->setModel(model_);
    table_->setSelectionModel(selection_);
    table_->setItemDelegateForColumn(ObjectListModel::NameColumn, new ObjectTreeDelegate(this));
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right}) {
        claimKey(*table_, key, [this, key] {
            const int row = table_->currentIndex().row();
            model_->setData(model_->index(row, 0), key == Qt::Key_Right, ObjectListModel::UnfoldedRole);
            selection_->setCurrentIndex(model_->index(row, 0), QItemSelectionModel::NoUpdate);
        });
    }
    connect(
        model_, &QAbstractItemModel::modelReset, this, [this] { selection_->mirror(); }, Qt::QueuedConnection);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    setUpPanelTable(*table_, "objects.list", tr("Objects"));
    // A shown header asks of every row whether it is selected.
    table_->horizontalHeader()->hide();
    table_->setColumnWidth(ObjectListModel::LayerColumn, 9 * fontMetrics().horizontalAdvance('0'));
    fillPanel(this, {6, 4, 6, 0}, 4, {search_, table_});

    soon_->setSingleShot(true);
    connect(soon_, &QTimer::timeout, this, &ObjectsPanel::relist);
    connect(document.undoStack(), &QUndoStack::indexChanged, this, &ObjectsPanel::schedule);
    connect(&document, &Document::sceneReset, this, [this] {
        // Ends any renaming, which must not land on the new scene's object of that id.
        table_->reset();
        search_->clear();
        schedule();
    });
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        if (!selection_->isSelecting()) {
            if (!document.scene().groups.empty()) {
                model_->reveal(document.selection().ids());
            }
            schedule();
        }
    });
    connect(search_, &QLineEdit::textChanged, this, &ObjectsPanel::schedule);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        relist();
        table_->selectAll();
        Q_EMIT finished();
    });
}

void ObjectsPanel::setActive(bool active) {
    active_ = active;
    schedule();
}

void ObjectsPanel::startSearch() {
    search_->setFocus();
    search_->selectAll();
}

void ObjectsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        search_->clear();
        Q_EMIT finished();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ObjectsPanel::schedule() {
    if (active_) {
        soon_->start();
    }
}

void ObjectsPanel::relist() {
    soon_->stop();
    model_->refresh(search_->text());
    showSelection();
}

void ObjectsPanel::showSelection() {
    const int first = selection_->mirror();
    if (first >= 0 && !selection_->isSelected(table_->currentIndex())) {
        const QModelIndex index = model_->index(first, ObjectListModel::NameColumn);
        selection_->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        table_->scrollTo(index);
    }
}

/// The Objects, Layers and History docks.
void addObjectsFeature(Shell& shell) {
    auto* objects = new ObjectsPanel(shell.document);
    auto* layers = new LayersPanel(shell.document);
    QDockWidget* dock = shell.addDock(objects, {"objects", ObjectsPanel::tr("Objects"), Dock::Place::Shelf, 430});
    shell.addDock(layers, {"layers", ObjectsPanel::tr("Layers"), Dock::Place::Shelf, 435});
    QObject::connect(dock, &QDockWidget::visibilityChanged, objects, &ObjectsPanel::setActive);
    QObject::connect(objects, &ObjectsPanel::finished, &shell.canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(layers, &LayersPanel::layerForNewObjectsChanged, &shell.toolbox, &Toolbox::setCurrentLayer);
    addCommand(shell.menu(Menu::Edit, 600), "find-object", ObjectsPanel::tr("&Find Object"), {Qt::CTRL | Qt::Key_F},
               objects, [dock, objects] {
                   bringForward(*dock);
                   objects->startSearch();
               });

    auto* history = new QUndoView(shell.document.undoStack());
    history->setObjectName("history.list");
    history->setAccessibleName(ObjectsPanel::tr("Undo history"));
    history->setEmptyLabel(ObjectsPanel::tr("Start"));
    history->setCleanIcon(themedIcon("file-save"));
    history->setUniformItemSizes(true);
    history->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    const QDockWidget* historyDock =
        shell.addDock(history, {"history", ObjectsPanel::tr("History"), Dock::Place::Shelf, 440},
                      addCommand(shell.menu(Menu::View, 440), "view-history", ObjectsPanel::tr("History")));
    // Queued, since the list has no size yet.
    QObject::connect(
        historyDock, &QDockWidget::visibilityChanged, history,
        [history] { history->scrollTo(history->currentIndex()); }, Qt::QueuedConnection);
}

}  // namespace carom

#include "objects_feature.moc"
