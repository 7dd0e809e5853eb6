#include "app/panels/import_layers.h"

#include <algorithm>

#include <QHeaderView>
#include <QScopedValueRollback>

#include "app/panels/panel_parts.h"

namespace carom {

ImportLayers::ImportLayers(QWidget* parent) : QTableWidget(0, ColumnCount, parent) {
    setUpPanelTable(*this, "import-layers", tr("Layers to import"));
    setHorizontalHeaderLabels({tr("Layer"), QString(), tr("Solid tiles"), tr("Walls")});
    horizontalHeaderItem(Name)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeaderItem(Solid)->setToolTip(tr("A tile without a collision shape becomes a solid rectangle."));
    setSelectionMode(NoSelection);
    setColumnHidden(Note, true);
    setColumnHidden(Solid, true);
    connect(this, &QTableWidget::itemChanged, this, &ImportLayers::follow);
}

void ImportLayers::display(const std::vector<SourceLayer>& layers, const WallCounts& walls) {
    const QScopedValueRollback writing(writing_, true);
    if (!std::ranges::equal(names_, layers, {}, {}, &SourceLayer::name)) {
        names_.clear();
        setRowCount(0);
        setRowCount(static_cast<int>(layers.size()));
        for (const SourceLayer& layer : layers) {
            fillRow(static_cast<int>(names_.size()), layer);
            names_.push_back(layer.name);
        }
        setColumnHidden(Note, std::ranges::none_of(layers, &SourceLayer::hidden));
        setColumnHidden(Solid, std::ranges::none_of(layers, &SourceLayer::hasPlainTiles));
    }
    int row = 0;
    for (const std::string& name : names_) {
        const bool included = !options_.leftOutLayers.contains(name);
        if (included) {
            item(row, Walls)->setText(locale().toString(walls.contains(name) ? walls.at(name) : 0));
        }
        for (const Column column : {Note, Solid, Walls}) {
            item(row, column)->setFlags(item(row, column)->flags().setFlag(Qt::ItemIsEnabled, included));
        }
        ++row;
    }
    for (const Column column : {Note, Solid, Walls}) {
        resizeColumnToContents(column);
    }
}

void ImportLayers::includeAll(bool included) {
    for (int row = 0; row < rowCount(); ++row) {
        item(row, Name)->setCheckState(included ? Qt::Checked : Qt::Unchecked);
    }
}

void ImportLayers::fillRow(int row, const SourceLayer& layer) {
    for (const Column column : {Name, Note, Solid, Walls}) {
        setItem(row, column, new QTableWidgetItem);
        item(row, column)->setFlags(Qt::ItemIsEnabled);
    }
    const auto addTick = [this, row](Column column, bool ticked) {
        item(row, column)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
        item(row, column)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    };
    const QString name = layer.name.empty() ? tr("(no layer)") : QString::fromStdString(layer.name);
    item(row, Name)->setText(name);
    item(row, Name)->setToolTip("<qt>" + name.toHtmlEscaped() + "</qt>");
    addTick(Name, !options_.leftOutLayers.contains(layer.name));
    if (layer.hidden) {
        item(row, Note)->setText(tr("switched off"));
        item(row, Note)->setForeground(palette().placeholderText());
        item(row, Note)->setToolTip(tr("It is hidden in the file, so it comes in switched off: balls pass through."));
    }
    if (layer.hasPlainTiles) {
        addTick(Solid, layer.solidTiles);
        item(row, Solid)->setData(Qt::AccessibleTextRole, tr("Solid tiles"));
    }
    item(row, Walls)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

void ImportLayers::follow(const QTableWidgetItem* changed) {
    if (writing_) {
        return;
    }
    const std::string& name = names_[static_cast<std::size_t>(changed->row())];
    const bool ticked = changed->checkState() == Qt::Checked;
    if (changed->column() == Solid) {
        options_.solidTiles[name] = ticked;
    } else if (ticked) {
        options_.leftOutLayers.erase(name);
    } else {
        options_.leftOutLayers.insert(name);
    }
    Q_EMIT edited();  // NOLINT(readability-misleading-indentation): the macro is empty
}

}  // namespace carom
