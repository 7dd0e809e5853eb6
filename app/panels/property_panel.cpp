#include "app/panels/property_panel.h"

#include <QFormLayout>
#include <QLabel>

#include "app/document/document.h"
#include "app/panels/text_field.h"

namespace carom {

PropertyPanel::PropertyPanel(Document& document, QWidget* parent)
    : QScrollArea(parent), document_(document), form_(new QFormLayout(new QWidget(this))) {
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->setVerticalSpacing(4);
    for (const Property& property : propertyTable()) {
        addRow(property);
    }
    setWidget(form_->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);

    connect(&document, &Document::sceneReset, this, &PropertyPanel::showOtherObjects);
    connect(&document, &Document::selectionChanged, this, &PropertyPanel::showOtherObjects);
    connect(&document, &Document::sceneChanged, this, &PropertyPanel::refresh);
    refresh();
}

void PropertyPanel::enterTyping() {
    for (TextField* field : findChildren<TextField*>()) {
        field->commit();
    }
}

QSize PropertyPanel::sizeHint() const {
    constexpr int widthInDigits = 42;
    return {widthInDigits * fontMetrics().horizontalAdvance('0'), QScrollArea::sizeHint().height()};
}

void PropertyPanel::addRow(const Property& property) {
    if (!headings_.contains(property.access.owner)) {
        headings_[property.access.owner] = addHeading();
    }
    auto* label = new QLabel(property.unit.isEmpty() ? property.name : tr("%1 (%2)").arg(property.name, property.unit));
    auto* editor = new PropertyEditor(property);
    // Only a rich-text tooltip wraps.
    const QString help = "<p>" + property.help.toHtmlEscaped() + "</p>";
    label->setToolTip(help);
    editor->setToolTip(help);
    form_->addRow(label, editor);
    rows_.push_back({property, editor});
    connect(editor, &PropertyEditor::edited, this,
            [this, property](const PropertyChange& change) { edit(property, change); });
    connect(editor, &PropertyEditor::previewed, this,
            [this, property](const PropertyChange& change) { document_.preview(changedScene(property, change)); });
    editor->followPreviews(document_);
    connect(editor, &PropertyEditor::finished, this, &PropertyPanel::finished);
}

QLabel* PropertyPanel::addHeading() {
    auto* heading = new QLabel;
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, form_->rowCount() == 0 ? 0 : fontMetrics().height() / 2, 0, 0);
    form_->addRow(heading);
    return heading;
}

void PropertyPanel::showOtherObjects() {
    // What was typed for one object must not land on another.
    for (const Row& row : rows_) {
        row.editor->revert();
    }
    refresh();
}

void PropertyPanel::refresh() {
    const Scene& scene = document_.scene();
    for (const Row& row : rows_) {
        std::vector<PropertyValue> values;
        for (const Id id : targets(row.property)) {
            if (auto value = row.property.access.get(scene, id)) {
                values.push_back(std::move(*value));
            }
        }
        if (!values.empty()) {
            row.editor->display(scene, values);
        }
        form_->setRowVisible(row.editor, !values.empty());
    }
    refreshHeadings();
}

void PropertyPanel::refreshHeadings() {
    const auto countIn = [this](const auto& list) {
        return std::ranges::count_if(document_.selection(), [&](Id id) { return list.find(id) != nullptr; });
    };
    const auto setHeading = [this](Property::Owner owner, qsizetype count, const QString& one, const QString& many) {
        headings_[owner]->setText(count == 1 ? one : many.arg(count));
        form_->setRowVisible(headings_[owner], count > 0);
    };
    setHeading(Property::Owner::Wall, countIn(document_.scene().walls), tr("Wall"), tr("%1 walls"));
    setHeading(Property::Owner::Ball, countIn(document_.scene().balls), tr("Ball"), tr("%1 balls"));
    headings_[Property::Owner::World]->setText(tr("World"));
}

Scene PropertyPanel::changedScene(const Property& property, const PropertyChange& change) const {
    Scene changed = document_.committedScene();
    for (const Id id : targets(property)) {
        if (const auto value = property.access.get(changed, id)) {
            property.access.set(changed, id, change(*value));
        }
    }
    return changed;
}

void PropertyPanel::edit(const Property& property, const PropertyChange& change) {
    document_.apply(tr("Set %1").arg(property.name), changedScene(property, change));
    if (property.access.kind == Property::Kind::Material && property.access.owner == Property::Owner::Wall) {
        Q_EMIT wallMaterialChosen(std::get<std::string>(change(std::string())));
    }
}

std::vector<Id> PropertyPanel::targets(const Property& property) const {
    return property.access.owner == Property::Owner::World ? std::vector<Id>{0} : document_.selection().ids();
}

}  // namespace carom
