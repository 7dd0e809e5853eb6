#include "app/features/properties/property_panel.h"

#include <utility>

#include <QFormLayout>
#include <QLabel>

#include "app/document/document.h"
#include "app/features/properties/custom_properties_editor.h"
#include "app/widgets/fields.h"
#include "app/widgets/material_widgets.h"
#include "core/scene/materials.h"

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
        if (property.owner() == "world" && !customHeading_) {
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

void PropertyPanel::setPiece(std::optional<std::size_t> piece) {
    if (std::exchange(piece_, piece) != piece) {
        showOtherObjects();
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
    if (!headings_.contains(property.owner())) {
        headings_[property.owner()] = addHeading();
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
    std::map<QString, std::vector<Id>> owned;
    for (const auto& [owner, heading] : headings_) {
        owned[owner] = targets(owner);
        form_->setRowVisible(heading, !owned[owner].empty());
    }
    const Scene scene = narrowed(document_.scene());
    const Wall* narrowedWall = wallOfPiece(scene);
    const std::vector<Id> none;
    for (const Row& row : rows_) {
        const QString owner = row.property.owner();
        const bool isOfWholeWall = narrowedWall && owner == "wall" && !row.property.ofSurface;
        refreshRow(scene, row, isOfWholeWall ? none : owned[owner]);
    }
    const auto setHeading = [&](const QString& owner, const QString& one, const QString& many) {
        headings_[owner]->setText(owned[owner].size() == 1 ? one : many.arg(owned[owner].size()));
    };
    setHeading("wall", tr("Wall"), tr("%1 walls"));
    setHeading("ball", tr("Ball"), tr("%1 balls"));
    setHeading("zone", tr("Zone"), tr("%1 zones"));
    setHeading("launcher", tr("Launcher"), tr("%1 launchers"));
    headings_["world"]->setText(tr("World"));
    if (narrowedWall) {
        headings_["wall"]->setText(tr("Piece %1 of %2 (Esc: the whole wall)")
                                       .arg(piece_.value_or(0) + 1)
                                       .arg(narrowedWall->outline.pieceCount()));
    }
    refreshPicture(scene, owned["wall"]);
    const bool showsCustom = !document_.selection().empty() && !narrowedWall;
    form_->setRowVisible(customHeading_, showsCustom);
    form_->setRowVisible(custom_, showsCustom);
    custom_->refresh();
}

/// Null unless the panel is narrowed to a piece.
const Wall* PropertyPanel::wallOfPiece(const Scene& scene) const {
    const Selection& selection = document_.selection();
    return piece_ && selection.size() == 1 ? scene.walls.find(*selection.begin()) : nullptr;
}

/// With the piece's surface in place of its wall's, so that the wall's rows serve for the piece.
Scene PropertyPanel::narrowed(Scene scene) const {
    if (const Wall* wall = wallOfPiece(scene)) {
        Wall& standIn = scene.walls.edit(wall->id);
        standIn.surface = surfaceOfPiece(standIn, piece_.value_or(0));
    }
    return scene;
}

void PropertyPanel::refreshRow(const Scene& scene, const Row& row, const std::vector<Id>& ids) {
    std::vector<PropertyValue> values;
    for (const Id id : ids) {
        auto value = row.property.get(scene, id);
        if (value && !std::holds_alternative<Unset>(*value) && (values.empty() || *value != values.back())) {
            values.push_back(std::move(*value));
        }
    }
    if (!values.empty()) {
        row.editor->display(scene, values);
    }
    form_->setRowVisible(row.editor, !values.empty());
}

void PropertyPanel::refreshPicture(const Scene& scene, const std::vector<Id>& walls) {
    const Wall* first = walls.empty() ? nullptr : scene.walls.find(walls.front());
    const bool alike =
        first && std::ranges::all_of(walls, [&](Id id) { return scene.walls.find(id)->surface == first->surface; });
    if (alike) {
        picture_->display(scene, first->surface);
    }
    form_->setRowVisible(picture_, alike);
}

Scene PropertyPanel::changedScene(const Property& property, const PropertyChange& change) const {
    const Scene& before = document_.committedScene();
    const Wall* wall = property.ofSurface ? wallOfPiece(before) : nullptr;
    Scene changed = wall ? narrowed(before) : before;
    for (const Id id : targets(property.owner())) {
        if (const auto value = property.get(changed, id); value && !std::holds_alternative<Unset>(*value)) {
            property.set(changed, id, change(*value));
        }
    }
    if (wall) {
        const Surface surface = changed.walls.find(wall->id)->surface;
        changed = before;
        setSurfaceOfPiece(changed.walls.edit(wall->id), piece_.value_or(0), surface);
    }
    return changed;
}

void PropertyPanel::edit(const Property& property, const PropertyChange& change) {
    document_.apply(tr("Set %1").arg(property.name), changedScene(property, change));
    if (property.kind == Property::Kind::Material && property.owner() == "wall") {
        Q_EMIT wallMaterialChosen(std::get<std::string>(change(std::string())));
    }
}

std::vector<Id> PropertyPanel::targets(const QString& owner) const {
    if (owner == "world") {
        return {0};
    }
    std::vector<Id> ids;
    forEachObject(document_.scene(), document_.selection().ids(), [&]<class T>(auto, const T& object) {
        if (owner == QLatin1String(kindNames[kindIndex<T>()])) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

}  // namespace carom

#include "moc_property_panel.cpp"
