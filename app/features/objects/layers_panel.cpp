#include "app/features/objects/layers_panel.h"

#include <array>

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QToolButton>

#include "app/canvas/scene_index.h"
#include "app/document/document.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/layers.h"
#include "core/scene/named.h"

namespace carom {
namespace {

/// The columns after the name. The first row stands for no layer.
constexpr std::array layerFlags{&Layer::hidden, &Layer::locked, &Layer::off};

/// A click anywhere in a cell switches its check box, which alone is a small target.
class WholeCellSwitch : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        if (event->type() == QEvent::MouseButtonRelease && index.flags().testFlag(Qt::ItemIsUserCheckable) &&
            static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
            const bool checked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
            return model->setData(index, checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
        }
        return QStyledItemDelegate::editorEvent(event, model, option, index);
    }
};

}  // namespace

LayersPanel::LayersPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      table_(new QTableWidget(0, 1 + layerFlags.size())),
      removeButton_(makePanelButton("layer.remove", "list-remove", tr("Delete the layer, and keep its objects"))),
      moveButton_(makePanelButton("layer.move", "layer-move", tr("Move the selection to the layer"))),
      refusal_(makeRefusalLabel()) {
    setUpPanelTable(*table_, "layer.list", tr("Layers"));
    table_->setHorizontalHeaderLabels({tr("Layer"), tr("Hide"), tr("Lock"), tr("Off")});
    table_->horizontalHeaderItem(0)->setToolTip(tr("New objects go to the layer in bold."));
    table_->horizontalHeaderItem(3)->setToolTip(tr("Takes the layer out of the simulation."));
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setItemDelegate(new WholeCellSwitch(this));
    table_->resizeColumnsToContents();
    claimKey(*table_, Qt::Key_Space);
    claimKey(*table_, Qt::Key_Delete, [this] { removeButton_->click(); });
    QToolButton* addButton = makePanelButton("layer.add", "list-add", tr("Add a layer"));
    // The table gives way to a warning, or the whole panel would scroll.
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fillPanel(this, {6, 4, 6, 0}, 2,
              {{table_, 1}, makeRow({makeButtonRow({addButton, removeButton_, moveButton_}), {refusal_, 1}})});

    connect(addButton, &QToolButton::clicked, this, &LayersPanel::add);
    connect(removeButton_, &QToolButton::clicked, this, &LayersPanel::remove);
    connect(moveButton_, &QToolButton::clicked, this, &LayersPanel::moveSelection);
    connect(table_, &QTableWidget::itemChanged, this, &LayersPanel::takeEdit);
    const auto chooseByName = [this](int row, int inColumn) {
        if (inColumn == 0 && !refreshing_) {
            choose(row);
        }
    };
    connect(table_, &QTableWidget::currentCellChanged, this, chooseByName);
    connect(table_, &QTableWidget::cellPressed, this, chooseByName);
    connect(&document, &Document::sceneChanged, this, &LayersPanel::follow);
    connect(&document, &Document::sceneReset, this, [this] { choose(0); });
    connect(&document, &Document::selectionChanged, this,
            [this] { moveButton_->setEnabled(!document_.selection().empty()); });
    moveButton_->setEnabled(!document_.selection().empty());
    refresh();
}

void LayersPanel::follow(const Edit& edit) {
    if (edit.settings && edit.settings->before.layers != edit.settings->after.layers) {
        current_ = followName(edit.settings->before.layers, edit.settings->after.layers, current_);
        refresh();
    }
}

void LayersPanel::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    table_->setRowCount(static_cast<int>(document_.scene().layers.size()) + 1);
    for (int row = 0; row < table_->rowCount(); ++row) {
        showRow(row);
    }
    // The table's cursor rests on the current layer, or taking the focus would move it to the first row.
    if (table_->currentColumn() <= 0) {
        table_->setCurrentCell(placeOfName(document_.scene().layers, current_) + 1, 0);
    }
    removeButton_->setEnabled(!current_.empty());
    const bool usable = isEditable(document_.scene(), Object{.layer = current_});
    showRefusal(*refusal_, usable ? QString() : tr("While this layer is hidden or locked, new objects get no layer."));
    Q_EMIT layerForNewObjectsChanged(usable ? QString::fromStdString(current_) : QString());
}

void LayersPanel::showRow(int row) {
    const Layer layer = row == 0 ? Layer{} : document_.scene().layers[static_cast<std::size_t>(row - 1)];
    const QString name = row == 0 ? tr("(no layer)") : QString::fromStdString(layer.name);
    QFont weight = font();
    weight.setBold(layer.name == current_);
    for (int column = 0; column < table_->columnCount(); ++column) {
        if (!table_->item(row, column)) {
            table_->setItem(row, column, new QTableWidgetItem);
        }
        QTableWidgetItem* item = table_->item(row, column);
        const Qt::ItemFlag use = column == 0 ? Qt::ItemIsEditable : Qt::ItemIsUserCheckable;
        item->setFlags(Qt::ItemIsEnabled | (row == 0 ? Qt::NoItemFlags : use));
        if (column == 0) {
            item->setText(name);
            item->setFont(weight);
        } else if (row > 0) {
            item->setCheckState(layer.*layerFlags[static_cast<std::size_t>(column - 1)] ? Qt::Checked : Qt::Unchecked);
            item->setData(Qt::AccessibleTextRole, tr("%1: %2").arg(name, table_->horizontalHeaderItem(column)->text()));
        }
    }
}

void LayersPanel::choose(int row) {
    current_ = row > 0 ? document_.scene().layers[static_cast<std::size_t>(row - 1)].name : std::string();
    refresh();
}

void LayersPanel::takeEdit(const QTableWidgetItem* item) {
    if (refreshing_ || item->row() < 1) {
        return;
    }
    Scene scene = document_.committedScene();
    Layer& layer = scene.layers[static_cast<std::size_t>(item->row() - 1)];
    if (item->column() == 0) {
        rename(layer.name, item->text().trimmed());
        return;
    }
    const auto flag = static_cast<std::size_t>(item->column() - 1);
    const bool set = item->checkState() == Qt::Checked;
    layer.*layerFlags[flag] = set;
    const std::array setting{tr("Hide Layer"), tr("Lock Layer"), tr("Turn Layer Off")};
    const std::array clearing{tr("Show Layer"), tr("Unlock Layer"), tr("Turn Layer On")};
    apply(set ? setting[flag] : clearing[flag], scene);
}

void LayersPanel::rename(const std::string& from, const QString& typed) {
    const std::string name = typed.toStdString();
    Scene scene = document_.committedScene();
    QString refusal;
    if (name.empty()) {
        refusal = tr("A layer needs a name.");
    } else if (name != from && scene.findLayer(name)) {
        refusal = tr("There is a layer called \"%1\" already.").arg(typed);
    } else {
        renameLayer(scene, from, name);
        apply(tr("Rename Layer"), scene);
    }
    refresh();
    if (!refusal.isEmpty()) {
        showRefusal(*refusal_, refusal);
    }
}

void LayersPanel::add() {
    Scene scene = document_.committedScene();
    scene.layers.push_back({.name = unusedName(scene.layers, tr("Layer").toStdString())});
    apply(tr("Add Layer"), scene);
    table_->setCurrentCell(table_->rowCount() - 1, 0);
    table_->setFocus();
    table_->editItem(table_->currentItem());
}

void LayersPanel::remove() {
    Scene scene = document_.committedScene();
    removeLayer(scene, current_);
    apply(tr("Delete Layer"), scene);
}

void LayersPanel::moveSelection() {
    Scene scene = document_.committedScene();
    moveToLayer(scene, document_.selection().ids(), current_);
    apply(tr("Move to Layer"), scene);
}

void LayersPanel::apply(const QString& undoText, const Scene& scene) {
    std::vector<Id> kept = document_.selection().ids();
    std::erase_if(kept, [&](Id id) {
        const Object* object = scene.findObject(id);
        return !object || !isEditable(scene, *object);
    });
    document_.apply(undoText, scene, Selection(std::move(kept)));
}

}  // namespace carom

#include "moc_layers_panel.cpp"
