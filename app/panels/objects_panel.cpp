#include "app/panels/objects_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableView>
#include <QTimer>
#include <QUndoStack>

#include "app/document/document.h"
#include "app/panels/object_list_model.h"
#include "app/panels/object_selection_model.h"
#include "app/panels/panel_parts.h"

namespace carom {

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
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 0);
    column->setSpacing(4);
    column->addWidget(search_);
    column->addWidget(table_);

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

}  // namespace carom
