#include "app/features/import/import_options.h"

#include <algorithm>

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>

#include "app/base/typed_number.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/limits.h"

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

ImportSize::ImportSize(QWidget* parent)
    : QWidget(parent),
      fields_{{{new QLineEdit, tr("Scale"), 1}, {new QLineEdit, tr("Width")}, {new QLineEdit, tr("Height")}}} {
    const QStringList names{"import-scale", "import-width", "import-height"};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    int column = 0;
    for (const Field& field : fields_) {
        field.edit->setObjectName(names[column]);
        field.edit->setAccessibleName(field.title);
        field.edit->setToolTip(column == 0 ? tr("Units for each pixel of the file") : tr("In units"));
        grid->addWidget(new QLabel(field.title), 0, column);
        grid->addWidget(field.edit, 1, column++);
        connect(field.edit, &QLineEdit::textEdited, this, [this, &field] { read(field); });
    }
    showValues();
    setFocusProxy(fields_[0].edit);
    fields_[0].edit->selectAll();
}

void ImportSize::setPlainSize(Vec2 size) {
    fields_[1].plain = size.x;
    fields_[2].plain = size.y;
    // Leaving out a layer changes the size that was typed.
    if (typedIn_ && refusal_.isEmpty() && !typedIn_->edit->hasFocus()) {
        typedIn_ = nullptr;
    }
    showValues();
}

void ImportSize::read(const Field& field) {
    const TypedNumber typed =
        readNumber(field.edit->text(), {.low = 0, .high = 2 * limits::coordinate, .excludesLow = true});
    typedIn_ = &field;
    refusal_ = typed.refusal.isEmpty() ? QString() : tr("%1: %2").arg(field.title, typed.refusal);
    if (refusal_.isEmpty() && field.plain > 0) {
        scale_ = typed.value / field.plain;
    }
    showValues();
    Q_EMIT edited();
}

void ImportSize::showValues() {
    constexpr int digits = 7;
    for (const Field& field : fields_) {
        const QString text = field.plain > 0 ? QString::number(scale_ * field.plain, 'g', digits) : QString();
        if (&field != typedIn_ && text != field.edit->text()) {
            field.edit->setText(text);
            field.edit->setCursorPosition(0);
        }
        field.edit->setEnabled(field.plain > 0 || &field == typedIn_);
    }
}

}  // namespace carom

#include "moc_import_options.cpp"
