#include "app/panels/property_panel.h"

#include <QFormLayout>
#include <QLabel>

#include "app/document/document.h"
#include "app/panels/bounce_picture.h"
#include "app/panels/custom_properties_editor.h"
#include "app/panels/text_field.h"

namespace carom {

PropertyPanel::PropertyPanel(Document& document, QWidget* parent)
    : QScrollArea(parent),
      document_(document),
      form_(new QFormLayout(new QWidget(this))),
      picture_(new BouncePicture),
      custom_(new CustomPropertiesEditor(document)) {
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->setVerticalSpacing(4);
    for (const Property& property : propertyTable()) {
        if (property.access.owner == Property::Owner::World && !customHeading_) {
            addSelectionExtras();
        }
        addRow(property);
        if (property.key == "wall.kick") {
            form_->addRow(QString(), picture_);
        }
    }
    // Takes the spare height, which would otherwise part a slider from its words.
    form_->addItem(new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Expanding));
    setWidget(form_->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);

    connect(&document, &Document::sceneReset, this, &PropertyPanel::showOtherObjects);
    connect(&document, &Document::selectionChanged, this, &PropertyPanel::showOtherObjects);
    connect(&document, &Document::sceneChanged, this, &PropertyPanel::followScene);
    connect(&document, &Document::previewEnded, this, [this] {
        if (stale_) {
            refresh();
        }
    });
    refresh();
}

void PropertyPanel::enterTyping() {
    for (TextField* field : findChildren<TextField*>()) {
        field->commit();
    }
}

QSize PropertyPanel::sizeHint() const {
    constexpr int widthInDigits = 44;
    return {widthInDigits * fontMetrics().horizontalAdvance('0'), QScrollArea::sizeHint().height()};
}

void PropertyPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    if (stale_) {
        refresh();
    }
}

void PropertyPanel::addSelectionExtras() {
    customHeading_ = addHeading();
    customHeading_->setText(tr("Custom properties"));
    custom_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    form_->addRow(custom_);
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
    custom_->revert();
    refresh();
}

void PropertyPanel::followScene() {
    // Reading more objects than this at each step would slow a drag, so their numbers wait for its end.
    constexpr std::size_t mostFollowedLive = 500;
    if (document_.isPreviewing() && document_.selection().size() > mostFollowedLive) {
        stale_ = true;
    } else {
        refresh();
    }
}

void PropertyPanel::refresh() {
    stale_ = !isVisible();
    if (stale_) {
        return;
    }
    std::map<Property::Owner, std::vector<Id>> owned;
    for (const auto& [owner, heading] : headings_) {
        owned[owner] = targets(owner);
        form_->setRowVisible(heading, !owned[owner].empty());
    }
    for (const Row& row : rows_) {
        refreshRow(row, owned[row.property.access.owner]);
    }
    const auto setHeading = [&](Property::Owner owner, const QString& one, const QString& many) {
        headings_[owner]->setText(owned[owner].size() == 1 ? one : many.arg(owned[owner].size()));
    };
    setHeading(Property::Owner::Wall, tr("Wall"), tr("%1 walls"));
    setHeading(Property::Owner::Ball, tr("Ball"), tr("%1 balls"));
    setHeading(Property::Owner::Zone, tr("Zone"), tr("%1 zones"));
    setHeading(Property::Owner::Launcher, tr("Launcher"), tr("%1 launchers"));
    headings_[Property::Owner::World]->setText(tr("World"));
    refreshPicture(owned[Property::Owner::Wall]);
    form_->setRowVisible(customHeading_, !document_.selection().empty());
    form_->setRowVisible(custom_, !document_.selection().empty());
    custom_->refresh();
}

void PropertyPanel::refreshRow(const Row& row, const std::vector<Id>& ids) {
    std::vector<PropertyValue> values;
    for (const Id id : ids) {
        auto value = row.property.access.get(document_.scene(), id);
        if (value && (values.empty() || *value != values.back())) {
            values.push_back(std::move(*value));
        }
    }
    if (!values.empty()) {
        row.editor->display(document_.scene(), values);
    }
    form_->setRowVisible(row.editor, !values.empty());
}

void PropertyPanel::refreshPicture(const std::vector<Id>& walls) {
    const Scene& scene = document_.scene();
    const Wall* first = walls.empty() ? nullptr : scene.walls.find(walls.front());
    const bool alike =
        first && std::ranges::all_of(walls, [&](Id id) { return scene.walls.find(id)->surface == first->surface; });
    if (alike) {
        picture_->display(scene, first->surface);
    }
    form_->setRowVisible(picture_, alike);
}

Scene PropertyPanel::changedScene(const Property& property, const PropertyChange& change) const {
    Scene changed = document_.committedScene();
    for (const Id id : targets(property.access.owner)) {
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

std::vector<Id> PropertyPanel::targets(Property::Owner owner) const {
    if (owner == Property::Owner::World) {
        return {0};
    }
    const Scene& scene = document_.scene();
    std::vector<Id> ids = document_.selection().ids();
    std::erase_if(ids, [&](Id id) {
        switch (owner) {
            case Property::Owner::Wall:
                return !scene.walls.find(id);
            case Property::Owner::Ball:
                return !scene.balls.find(id);
            case Property::Owner::Zone:
                return !scene.zones.find(id);
            default:
                return !scene.launchers.find(id);
        }
    });
    return ids;
}

}  // namespace carom
