#include <array>
#include <iterator>
#include <vector>

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDockWidget>
#include <QGuiApplication>
#include <QHeaderView>
#include <QIcon>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPalette>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTableView>
#include <QTimer>
#include <QUndoStack>
#include <QUndoView>
#include <QWidget>

#include "app/canvas/scene_index.h"
#include "app/canvas/theme.h"
#include "app/document/selection.h"
#include "app/features/objects/layers_panel.h"
#include "app/shell/shell.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/id.h"
#include "core/scene/layers.h"

namespace carom {

/// The objects that match a search, as rows of name and layer. It holds only their ids, as of the last refresh().
class ObjectListModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(carom::ObjectListModel)

public:
    enum Column { NameColumn, LayerColumn, ColumnCount };

    explicit ObjectListModel(Document& document, QObject* parent = nullptr);

    /// Lists the objects that have each word of `search` in their name, kind, id, layer or material.
    void refresh(const QString& search);
    const std::vector<Id>& ids() const { return ids_; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Kind {
        QString name;
        QIcon icon;
    };

    const Object* objectAt(const QModelIndex& index) const;
    const Kind& kindOf(Id id) const;

    Document& document_;
    std::vector<Id> ids_;
    /// In the order of forEachObjectList.
    std::array<Kind, 4> kinds_;
};

namespace {

template <class T>
bool matchesSearch(const T& object, const QString& kind, const QStringList& words) {
    std::string own = object.name + ' ' + object.layer + ' ' + std::to_string(object.id);
    if constexpr (requires { object.surface; }) {
        own += ' ' + object.surface.material;
    }
    const QString text = QString::fromStdString(own);
    return std::ranges::all_of(words, [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive) || kind.contains(word, Qt::CaseInsensitive);
    });
}

}  // namespace

ObjectListModel::ObjectListModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent),
      document_(document),
      kinds_{{{tr("Wall"), themedIcon("tool-wall")},
              {tr("Ball"), themedIcon("tool-ball")},
              {tr("Zone"), themedIcon("object-zone")},
              {tr("Launcher"), themedIcon("object-launcher")}}} {}

void ObjectListModel::refresh(const QString& search) {
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    std::vector<Id> ids;
    std::size_t kind = 0;
    forEachObjectList([&](auto list) {
        for (const auto& object : document_.committedScene().*list) {
            if (words.isEmpty() || matchesSearch(object, kinds_[kind].name, words)) {
                ids.push_back(object.id);
            }
        }
        ++kind;
    });
    if (ids != ids_) {
        beginResetModel();
        ids_ = std::move(ids);
        endResetModel();
    } else if (!ids_.empty()) {
        Q_EMIT dataChanged(index(0, NameColumn), index(rowCount({}) - 1, LayerColumn));
    }
}

int ObjectListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int ObjectListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ObjectListModel::data(const QModelIndex& index, int role) const {
    const Object* object = objectAt(index);
    if (!object) {
        return {};
    }
    if (role == Qt::ForegroundRole && !isEditable(document_.committedScene(), *object)) {
        return QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
    }
    if (index.column() == LayerColumn) {
        return role == Qt::DisplayRole ? QString::fromStdString(object->layer) : QVariant();
    }
    if (role == Qt::DisplayRole && object->name.empty()) {
        return tr("%1 %2").arg(kindOf(object->id).name, QString::number(object->id));
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return QString::fromStdString(object->name);
    }
    return role == Qt::DecorationRole ? kindOf(object->id).icon : QVariant();
}

QVariant ObjectListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return section == NameColumn ? tr("Name") : tr("Layer");
    }
    return {};
}

Qt::ItemFlags ObjectListModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == NameColumn);
}

bool ObjectListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Object* object = objectAt(index);
    if (!object || role != Qt::EditRole || value == data(index, role)) {
        return false;
    }
    Scene scene = document_.committedScene();
    editObject(scene, object->id)->name = value.toString().toStdString();
    document_.apply(tr("Rename"), scene);
    return true;
}

const Object* ObjectListModel::objectAt(const QModelIndex& index) const {
    return index.isValid() ? document_.committedScene().findObject(ids_[static_cast<std::size_t>(index.row())])
                           : nullptr;
}

const ObjectListModel::Kind& ObjectListModel::kindOf(Id id) const {
    std::size_t kind = 0;
    std::size_t found = 0;
    forEachObjectList([&](auto list) {
        found = (document_.committedScene().*list).find(id) ? kind : found;
        ++kind;
    });
    return kinds_[found];
}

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
    const Selection given(std::move(ids));
    std::vector<Id> result;
    if (command.testFlag(Toggle)) {
        std::ranges::set_symmetric_difference(anchored_, given, std::back_inserter(result));
    } else if (command.testFlag(Select)) {
        std::ranges::set_union(anchored_, given, std::back_inserter(result));
    } else {
        std::ranges::set_difference(anchored_, given, std::back_inserter(result));
    }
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

/// A searchable list of all objects. It follows undo steps and not previews, and does nothing while it is covered.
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
      table_(new QTableView),
      soon_(new QTimer(this)) {
    search_->setObjectName("objects.search");
    search_->setAccessibleName(tr("Search the objects"));
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(tr("Finds a name, kind, id, layer or material. Enter selects all that is found."));
    search_->setClearButtonEnabled(true);
    table_->setModel(model_);
    table_->setSelectionModel(selection_);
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
        schedule();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!selection_->isSelecting()) {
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

/// The Objects dock with its layers, and the History dock.
void addObjectsFeature(Shell& shell) {
    auto* objects = new ObjectsPanel(shell.document);
    auto* layers = new LayersPanel(shell.document);
    auto* both = new QSplitter(Qt::Vertical);
    both->addWidget(objects);
    both->addWidget(layers);
    both->setChildrenCollapsible(false);
    both->setSizes({600, 400});
    QDockWidget* dock = shell.addDock(both, {"objects", ObjectsPanel::tr("Objects"), Dock::Place::Left, 430});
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
    shell.addDock(history, {"history", ObjectsPanel::tr("History"), Dock::Place::Left, 440});
}

}  // namespace carom

#include "objects_feature.moc"
