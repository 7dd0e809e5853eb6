#include "app/features/properties/property_panel.h"

#include <algorithm>
#include <utility>

#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "app/document/document.h"
#include "app/features/properties/custom_properties_editor.h"
#include "app/features/properties/fold_header.h"
#include "app/features/properties/material_editor.h"
#include "app/widgets/fields.h"
#include "app/widgets/material_widgets.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/groups.h"
#include "core/scene/materials.h"
#include "core/scene/named.h"
#include "core/scene/prefabs.h"

namespace carom {
namespace {

/// A name for the settings, and a title.
std::pair<QString, QString> wordsOfFold(Property::Fold fold) {
    switch (fold) {
        case Property::Fold::Shape:
            return {"shape", PropertyPanel::tr("Shape")};
        case Property::Fold::Game:
            return {"game", PropertyPanel::tr("In the game")};
        case Property::Fold::Motion:
            return {"motion", PropertyPanel::tr("Movement")};
        case Property::Fold::LaunchedBall:
            return {"ball", PropertyPanel::tr("Launched balls")};
        case Property::Fold::Look:
            return {"look", PropertyPanel::tr("Look and sound")};
        case Property::Fold::BallLook:
            return {"ball-look", PropertyPanel::tr("Look of the balls")};
        case Property::Fold::Stage:
            return {"stage", PropertyPanel::tr("Stage")};
        case Property::Fold::Level:
            return {"level", PropertyPanel::tr("Game")};
        default:
            return {"simulation", PropertyPanel::tr("Simulation")};
    }
}

/// Groups come first, and each owner's folds follow its other rows.
void sortForPanel(std::vector<Property>& table) {
    QStringList owners{"group"};
    for (const Property& property : table) {
        owners << property.owner();
    }
    std::stable_sort(table.begin(), table.end(), [&](const Property& a, const Property& b) {
        return std::pair(owners.indexOf(a.owner()), a.fold) < std::pair(owners.indexOf(b.owner()), b.fold);
    });
}

/// One object of each kind, with nothing set.
Scene sceneOfPlainObjects() {
    Scene scene;
    Wall wall;
    wall.outline.nodes = {{{0, 0}}, {{1, 0}}, {{1, 1}}};
    scene.add(wall);
    scene.add(Ball{});
    scene.add(Zone{});
    scene.add(Launcher{});
    scene.add(Art{});
    return scene;
}

/// Without a value twice in a row.
std::vector<PropertyValue> valuesOfProperty(const Property& property, const Scene& scene, const std::vector<Id>& ids) {
    std::vector<PropertyValue> values;
    for (const Id id : ids) {
        auto value = property.get(scene, id);
        if (value && !std::holds_alternative<Unset>(*value) && (values.empty() || *value != values.back())) {
            values.push_back(std::move(*value));
        }
    }
    return values;
}

bool isUsualValue(const PropertyValue& value, const std::optional<PropertyValue>& usual) {
    const auto* inherited = std::get_if<Inherited>(&value);
    return inherited ? !inherited->own : value == usual;
}

/// As in "Score 100" or "Flipper".
QString briefOfProperty(const Property& property, const std::vector<PropertyValue>& values) {
    const PropertyValue value = values.size() == 1 ? values.front() : Unset{};
    if (property.kind == Property::Kind::Flag) {
        return property.choices.value(0, property.name);
    }
    if (const auto* decks = property.kind == Property::Kind::Decks ? std::get_if<std::string>(&value) : nullptr) {
        return property.name + ' ' + QString::fromStdString(*decks);
    }
    const auto* inherited = std::get_if<Inherited>(&value);
    const double* number = inherited && inherited->own ? &*inherited->own : std::get_if<double>(&value);
    if (!number) {
        return property.name;
    }
    return property.kind == Property::Kind::Choice ? property.choices.value(static_cast<int>(*number))
                                                   : property.name + ' ' + shownNumber(*number);
}

}  // namespace

PropertyPanel::PropertyPanel(Document& document, std::vector<Property> table)
    : document_(document),
      form_(new QFormLayout(new QWidget(this))),
      picture_(new BouncePicture),
      piecesNote_(makeNote("wall.pieces-note", tr("Some pieces have values of their own."))),
      beltNote_(makeNote("wall.belt-note", tr("To carry, it needs a friction under 1."))),
      custom_(new CustomPropertiesEditor(document)),
      material_(new MaterialEditor(document)) {
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->setContentsMargins(8, 0, 8, 4);
    form_->setVerticalSpacing(3);
    // With a row that wraps, Qt 6.4 misplaces those among hidden ones.
    piecesNote_->setWordWrap(false);
    beltNote_->setWordWrap(false);
    piecesNote_->setToolTip(tr("Pick a piece with the Nodes tool to see its values."));
    sortForPanel(table);
    const Scene plain = sceneOfPlainObjects();
    FoldHeader* fold = nullptr;
    for (const Property& property : table) {
        if (!headings_.contains(property.owner())) {
            headings_[property.owner()] = addHeading();
        }
        const auto [name, title] = wordsOfFold(property.fold);
        if (property.fold == Property::Fold::None) {
            fold = nullptr;
        } else if (const QString id = "fold." + property.owner() + '.' + name; !fold || fold->objectName() != id) {
            fold = addFold(id, title);
        }
        addRow(property, fold, plain);
        if (property.key == "wall.kick") {
            form_->addRow(piecesNote_);
            form_->addRow(QString(), picture_);
        } else if (property.key == "wall.surfaceSpeed") {
            form_->addRow(beltNote_);
        }
    }
    headings_["rule"] = addHeading();
    customFold_ = addFold("fold.custom", tr("Custom properties"));
    custom_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    form_->addRow(custom_);
    addMaterialSection();
    // Takes the spare height, which would otherwise part a slider from its words.
    form_->addItem(new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Expanding));
    setWidget(form_->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    revealFoldsAsTheyOpen();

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

void PropertyPanel::setCurrentMaterial(const std::string& name) {
    currentMaterial_ = name;
    if (!editedMaterial_.empty()) {
        editMaterial(name);
    } else if (document_.selection().empty()) {
        refresh();
    }
}

void PropertyPanel::editMaterial(const std::string& name) {
    editedMaterial_ = document_.selection().empty() ? std::string() : name;
    refresh();
}

void PropertyPanel::startRenamingMaterial() {
    material_->startRenaming();
    ensureWidgetVisible(material_);
}

void PropertyPanel::startTypingText() {
    refresh();
    auto* field = findChild<PropertyEditor*>("art.look.text")->findChild<TextField*>();
    field->setFocus();
    field->selectAll();
    ensureWidgetVisible(field);
}

QSize PropertyPanel::sizeHint() const {
    constexpr int widthInDigits = 40;
    return {widthInDigits * fontMetrics().horizontalAdvance('0'), QScrollArea::sizeHint().height()};
}

void PropertyPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    if (stale_) {
        refresh();
    }
}

void PropertyPanel::addRow(const Property& property, FoldHeader* fold, const Scene& plain) {
    auto* label = new QLabel(property.label());
    auto* editor = new PropertyEditor(property);
    // Only a rich-text tooltip wraps.
    const QString help = "<p>" + property.help.toHtmlEscaped() + "</p>";
    label->setToolTip(help);
    editor->setToolTip(help);
    form_->addRow(label, editor);
    Row& row = rows_.emplace_back(Row{property, editor, fold});
    for (Id id = 1; fold && !row.usual && id < plain.nextId(); ++id) {
        row.usual = property.get(plain, id);
    }
    // Such a row only qualifies a text or a picture, which the fold names.
    row.isDetail = !row.usual && property.key.contains(".look.");
    if (property.kind == Property::Kind::Material) {
        row.editButton = makeEditButton(property);
        editor->addTrailingButton(row.editButton);
    } else if (property.key == "world.game.next") {
        editor->addTrailingButton(makeNextLevelButton(property));
    }
    connect(editor, &PropertyEditor::edited, this,
            [this, property](const PropertyChange& change) { edit(property, change); });
    connect(editor, &PropertyEditor::previewed, this,
            [this, property](const PropertyChange& change) { document_.preview(changedScene(property, change)); });
    editor->follow(document_);
    connect(editor, &PropertyEditor::finished, this, &PropertyPanel::finished);
}

QWidget* PropertyPanel::makeEditButton(const Property& property) {
    QToolButton* button =
        makePanelButton(property.key + ".edit", {}, tr("Edit the material itself, for all that is made of it"));
    button->setText(tr("Edit"));
    button->setAutoRaise(false);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [this, property] {
        const auto values = valuesOfProperty(property, narrowed(document_.scene()), targets(property.owner()));
        editMaterial(std::get<std::string>(values.at(0)));
    });
    return button;
}

QWidget* PropertyPanel::makeNextLevelButton(const Property& property) {
    QToolButton* button = makePanelButton(property.key + ".choose", {}, tr("Choose the next level"));
    button->setText("…");
    button->setAutoRaise(false);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [this, property] {
        const bool hasFile = !document_.path().isEmpty();
        const QDir folder = hasFile ? QFileInfo(document_.path()).absoluteDir() : QDir::home();
        const QString path = QFileDialog::getOpenFileName(this, tr("Choose the next level"), folder.path(),
                                                          tr("Carom scenes (*.carom);;All files (*)"));
        if (!path.isEmpty()) {
            // A scene that has no file yet is most likely to be saved beside the other.
            const QString next = hasFile ? folder.relativeFilePath(path) : QFileInfo(path).fileName();
            edit(property, [next](const PropertyValue&) { return next.toStdString(); });
        }
    });
    return button;
}

FoldHeader* PropertyPanel::addFold(const QString& name, const QString& title) {
    auto* fold = new FoldHeader(name, title);
    form_->addRow(fold);
    connect(fold, &FoldHeader::toggled, this, &PropertyPanel::refresh);
    return fold;
}

void PropertyPanel::revealFoldsAsTheyOpen() {
    for (FoldHeader* fold : findChildren<FoldHeader*>()) {
        const auto reveal = [this, fold](bool isOpen) {
            constexpr int rowsInView = 8;
            // The panel has yet to grow by the fold's rows.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            const int top = fold->mapTo(widget(), QPoint()).y();
            if (isOpen) {
                ensureVisible(0, top + std::min(rowsInView * fold->height(), viewport()->height()), 0, 0);
            }
        };
        connect(fold, &FoldHeader::clicked, this, reveal, Qt::QueuedConnection);
    }
}

void PropertyPanel::addMaterialSection() {
    materialHeading_ = addHeading();
    materialHeading_->setText(tr("Material, wherever it is used"));
    material_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    form_->addRow(material_);
    QPushButton* back = makeTextButton("material.back", tr("Back to the Selection"));
    form_->addRow(back_ = back);
    connect(back, &QPushButton::clicked, this, &PropertyPanel::showOtherObjects);
    connect(material_, &MaterialEditor::finished, this, &PropertyPanel::finished);
}

QLabel* PropertyPanel::addHeading() {
    auto* heading = new QLabel;
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, fontMetrics().height() / 3, 0, 0);
    form_->addRow(heading);
    return heading;
}

void PropertyPanel::showOtherObjects() {
    // What was typed for one object must not land on another.
    for (const Row& row : rows_) {
        row.editor->revert();
    }
    custom_->revert();
    editedMaterial_.clear();
    refresh();
}

void PropertyPanel::followScene(const Edit& change) {
    if (change.settings) {
        for (std::string* name : {&currentMaterial_, &editedMaterial_}) {
            if (!document_.scene().findMaterial(*name)) {
                *name = followName(change.settings->before.materials, change.settings->after.materials, *name);
            }
        }
    }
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
    if (!document_.scene().findMaterial(editedMaterial_)) {
        editedMaterial_.clear();
    }
    Owned owned{{"wall", {}}};
    for (const auto& [owner, heading] : headings_) {
        owned[owner] = editedMaterial_.empty() ? targets(owner) : std::vector<Id>();
    }
    // Even a copy of a large scene costs milliseconds.
    const std::optional<Scene> standIn = piece_ ? std::optional(narrowed(document_.scene())) : std::nullopt;
    const Scene& scene = standIn ? *standIn : document_.scene();
    const Wall* narrowedWall = wallOfPiece(scene);
    refreshHeadings(owned, narrowedWall);
    const auto hasOwnPieces = [&](Id id) { return !scene.walls.find(id)->pieces.empty(); };
    form_->setRowVisible(piecesNote_, !narrowedWall && std::ranges::any_of(owned["wall"], hasOwnPieces));
    for (auto& [owner, ids] : owned) {
        ids = withoutLookalikes(scene, ids);
    }
    refreshRows(scene, owned, narrowedWall != nullptr);
    const auto isIdleBelt = [&](Id id) {
        const Wall& wall = *scene.walls.find(id);
        const auto grips = [&](const Ball& ball) { return scene.coefficients(ball.surface).friction < 1; };
        return wall.surfaceSpeed != 0 && scene.coefficients(wall.surface).friction == 1 &&
               std::none_of(scene.balls.begin(), scene.balls.end(), grips) &&
               std::none_of(scene.launchers.begin(), scene.launchers.end(),
                            [&](const Launcher& launcher) { return grips(launcher.ball); });
    };
    form_->setRowVisible(beltNote_, std::ranges::any_of(owned["wall"], isIdleBelt));
    refreshPicture(scene, owned["wall"]);
    const bool hasCustom = !document_.selection().empty() && !narrowedWall && editedMaterial_.empty();
    form_->setRowVisible(customFold_, hasCustom);
    form_->setRowVisible(custom_, hasCustom && customFold_->isChecked());
    custom_->refresh();
    customFold_->setSummary(custom_->keys().join(", "));
    refreshMaterial();
}

void PropertyPanel::refreshHeadings(const Owned& owned, const Wall* narrowedWall) {
    const std::map<QString, std::pair<QString, QString>> titles{
        {"group", {tr("Group"), tr("%1 groups")}},
        {"wall", {tr("Wall"), tr("%1 walls")}},
        {"ball", {tr("Ball"), tr("%1 balls")}},
        {"zone", {tr("Zone"), tr("%1 zones")}},
        {"launcher", {tr("Launcher"), tr("%1 launchers")}},
        {"art", {tr("Art"), tr("%1 pieces of art")}},
        {"rule", {tr("Rule (Ctrl+Shift+R edits it)"), tr("%1 rules")}},
        {"world", {tr("World"), {}}}};
    for (const auto& [owner, heading] : headings_) {
        const std::size_t count = owned.at(owner).size();
        form_->setRowVisible(heading, count > 0);
        if (narrowedWall && owner == "wall") {
            heading->setText(tr("Piece %1 of %2 (Esc: the whole wall)")
                                 .arg(piece_.value_or(0) + 1)
                                 .arg(narrowedWall->outline.pieceCount()));
        } else if (count > 0) {
            const QString title = count > 1 ? titles.at(owner).second.arg(count) : titles.at(owner).first;
            const Id first = owned.at(owner).front();
            const Id copy = copyAround(document_.scene(), first);
            heading->setText(copy == 0       ? title
                             : copy != first ? tr("%1, in every copy").arg(title)
                             : count == 1    ? tr("Linked copy")
                                             : title);
        }
    }
}

void PropertyPanel::refreshRows(const Scene& scene, const Owned& owned, bool onlySurface) {
    struct Contents {
        bool any = false;
        QStringList unusual;
    };
    std::map<FoldHeader*, Contents> folds;
    // Objects that differ in all else mostly share their look.
    Owned looks;
    for (const auto& [owner, ids] : owned) {
        looks[owner] = withoutSameLooks(scene, ids);
    }
    for (const Row& row : rows_) {
        const Owned& read = row.property.fold == Property::Fold::Look ? looks : owned;
        const std::vector<PropertyValue> values =
            onlySurface && !row.property.ofSurface
                ? std::vector<PropertyValue>()
                : valuesOfProperty(row.property, scene, read.at(row.property.owner()));
        const bool isShown = !values.empty() && (!row.fold || row.fold->isChecked());
        if (isShown || (!values.empty() && !row.property.key.contains(".look."))) {
            row.editor->display(scene, values);
        }
        form_->setRowVisible(row.editor, isShown);
        if (row.editButton) {
            row.editButton->setEnabled(values.size() == 1 && scene.findMaterial(std::get<std::string>(values.front())));
        }
        if (row.fold) {
            Contents& contents = folds[row.fold];
            contents.any = contents.any || !values.empty();
            if (!row.isDetail &&
                !std::ranges::all_of(values, [&](const auto& value) { return isUsualValue(value, row.usual); })) {
                contents.unusual << briefOfProperty(row.property, values);
            }
        }
    }
    for (const auto& [fold, contents] : folds) {
        form_->setRowVisible(fold, contents.any);
        fold->setSummary(contents.unusual.join(", "));
    }
}

void PropertyPanel::refreshMaterial() {
    const bool idle = document_.selection().empty();
    const std::string& name = idle ? currentMaterial_ : editedMaterial_;
    const bool shown = document_.scene().findMaterial(name) != nullptr;
    material_->display(name);
    form_->setRowVisible(materialHeading_, shown);
    form_->setRowVisible(material_, shown);
    form_->setRowVisible(back_, shown && !idle);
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
        return document_.selection().empty() ? std::vector<Id>{0} : std::vector<Id>();
    }
    const Scene& scene = document_.scene();
    std::vector<Id> ids;
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        if (owner == QLatin1String(kindName<T>()) && !(scene.*list).empty()) {
            ids = std::is_same_v<T, Group> ? rootsOf(scene, document_.selection().ids()) : document_.selection().ids();
            std::erase_if(ids, [&](Id id) { return !(scene.*list).find(id); });
        }
    });
    return ids;
}

}  // namespace carom

#include "moc_property_panel.cpp"
