#include "app/features/import/import_dialog.h"

#include <algorithm>
#include <array>
#include <utility>

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSplitter>
#include <QTableWidget>
#include <QWidget>

#include "app/base/typed_number.h"
#include "app/canvas/scene_index.h"
#include "app/exchange/formats.h"
#include "app/exchange/import.h"
#include "app/features/import/import_merge.h"
#include "app/picture/picture.h"
#include "app/widgets/panel_parts.h"
#include "core/geometry/vec2.h"
#include "core/scene/excerpt.h"
#include "core/scene/limits.h"
#include "core/scene/transform.h"

namespace carom {

/// The layers of a file, with ticks for those to import and for solid tiles.
class ImportLayers : public QTableWidget {
    Q_OBJECT

public:
    using WallCounts = std::map<std::string, int>;

    explicit ImportLayers(QWidget* parent = nullptr);

    /// The layers and tiles as they are ticked.
    const ImportOptions& options() const { return options_; }
    /// Shows what a read with options() gave. A layer that was left out keeps its last count.
    void display(const std::vector<SourceLayer>& layers, const WallCounts& walls);
    void includeAll(bool included);

Q_SIGNALS:
    void edited();

private:
    enum Column { Name, Note, Solid, Walls, ColumnCount };

    void fillRow(int row, const SourceLayer& layer);
    void follow(const QTableWidgetItem* changed);

    std::vector<std::string> names_;
    ImportOptions options_;
    /// The table is being written, not ticked.
    bool writing_ = false;
};

/// The scale of an import and the width and height that it gives. Typing in one sets the others.
class ImportSize : public QWidget {
    Q_OBJECT

public:
    explicit ImportSize(QWidget* parent = nullptr);

    double scale() const { return scale_; }
    /// Why the text that was typed last gives no scale, or empty.
    const QString& refusal() const { return refusal_; }
    /// Whether the scale comes from a typed width or height.
    bool followsTypedSize() const { return typedIn_ && typedIn_ != fields_.data(); }
    /// The size of what comes in, at a scale of 1.
    void setPlainSize(Vec2 size);

Q_SIGNALS:
    void edited();

private:
    struct Field {
        QLineEdit* edit = nullptr;
        QString title{};
        /// Its number at a scale of 1.
        double plain = 0;
    };

    void read(const Field& field);
    void showValues();

    std::array<Field, 3> fields_;
    const Field* typedIn_ = nullptr;
    double scale_ = 1;
    QString refusal_;
};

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

namespace {

QImage importPicture(const Scene& scene, PictureOptions options, const std::stop_token& stop) {
    constexpr double faintOpacity = 0.25;
    std::vector<Id> plain;
    std::vector<Id> faint;
    for (const Id id : idsOf(scene)) {
        const Object& object = *scene.findObject(id);
        (scene.isSimulated(object) && isShown(scene, object) ? plain : faint).push_back(id);
    }
    Scene unlayered = scene;
    unlayered.layers.clear();
    options.area = PictureLayout::of(unlayered, options).area;
    QImage picture = renderPicture(excerptOf(unlayered, plain), options);
    if (!faint.empty() && !picture.isNull() && !stop.stop_requested()) {
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.setOpacity(faintOpacity);
        painter.drawImage(0, 0, renderPicture(excerptOf(unlayered, faint), options));
    }
    return picture;
}

}  // namespace

ImportPreview::ImportPreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    setMinimumSize(240, 200);
}

void ImportPreview::display(const Scene& scene, const QString& message) {
    scene_ = scene;
    message_ = message;
    startDrawing();
}

void ImportPreview::startDrawing() {
    const PictureOptions options{.size = size() * devicePixelRatioF(),
                                 .markScale = devicePixelRatioF(),
                                 .theme = Theme::of(palette()),
                                 .transparent = true};
    worker_.start(
        [scene = scene_, options](const std::stop_token& stop) { return importPicture(scene, options, stop); },
        [this](QImage picture) {
            picture_ = std::move(picture);
            update();
        });
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.background);
    // Until the next picture is ready, the last one follows a resize.
    QRectF place({}, picture_.deviceIndependentSize().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(QRectF(rect()).center());
    painter.drawImage(place, picture_);
    painter.setPen(theme.foreground);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, message_);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void ImportPreview::resizeEvent(QResizeEvent* /*event*/) {
    startDrawing();
}

void ImportPreview::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        startDrawing();
    }
    QWidget::changeEvent(event);
}

struct ImportDialog::Reading {
    Imported imported{};
    /// Why the file could not be read.
    QString error{};
    /// Why what was read cannot be imported.
    QString refusal{};
    Vec2 plainSize{};
    ImportLayers::WallCounts walls{};
};

ImportDialog::ImportDialog(QString path, std::optional<Scene> level, Target target, QWidget& window)
    : QDialog(&window),
      path_(std::move(path)),
      level_(std::move(level)),
      preview_(new ImportPreview),
      size_(new ImportSize),
      layers_(new ImportLayers),
      skippedTitle_(new QLabel),
      skipped_(new QListWidget),
      addToLevel_(new QCheckBox(tr("Add to the &open level"))),
      refusal_(makeRefusalLabel()),
      summary_(new QLabel) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path_).fileName().replace("[*]", "[*][*]")));
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(preview_);
    halves->addWidget(makeOptions());
    halves->setStretchFactor(0, 1);
    halves->setSizes({640, 400});
    makeColumn({{halves, 1}, refusal_, makeFooter()}, this);
    resize(QSize(1060, 640).boundedTo(screen()->availableSize() * 0.9));

    addToLevel_->setChecked(target == Target::OpenLevel);
    addToLevel_->setVisible(level_.has_value());
    listSkipped({});
    size_->setFocus();
    connect(size_, &ImportSize::edited, this, &ImportDialog::startReading);
    connect(layers_, &ImportLayers::edited, this, [this] {
        layersEdited_ = true;
        startReading();
    });
    connect(addToLevel_, &QCheckBox::toggled, this, &ImportDialog::startReading);
    startReading();
}

QWidget* ImportDialog::makeOptions() {
    auto* options = new QWidget;
    auto* column = new QVBoxLayout(options);
    column->setContentsMargins(6, 0, 0, 0);
    column->addWidget(size_);
    column->addSpacing(6);

    auto* heading = new QHBoxLayout;
    auto* title = new QLabel(tr("&Layers"));
    title->setBuddy(layers_);
    heading->addWidget(title, 1);
    for (const bool included : {true, false}) {
        auto* button = new QPushButton(included ? tr("&All") : tr("&None"));
        button->setObjectName(included ? "import-all" : "import-none");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, included] { layers_->includeAll(included); });
        heading->addWidget(button);
    }
    column->addLayout(heading);
    column->addWidget(layers_, 3);

    skipped_->setObjectName("import-skipped");
    skipped_->setAccessibleName(tr("What is skipped, and why"));
    skipped_->setWordWrap(true);
    skipped_->setTextElideMode(Qt::ElideNone);
    skipped_->setSpacing(2);
    skipped_->setResizeMode(QListView::Adjust);
    skipped_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    column->addWidget(skippedTitle_);
    column->addWidget(skipped_, 2);

    addToLevel_->setObjectName("import-add");
    addToLevel_->setToolTip(tr("Without this, the file becomes a new level in a window of its own."));
    column->addWidget(addToLevel_);
    return options;
}

QLayout* ImportDialog::makeFooter() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    import_ = buttons->button(QDialogButtonBox::Ok);
    import_->setObjectName("import-accept");
    import_->setText(tr("&Import"));
    import_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    if (formatOf(path_.toStdU16String()) == FileFormat::Svg) {
        QPushButton* trace = buttons->addButton(tr("Use as &Reference Image"), QDialogButtonBox::ActionRole);
        trace->setObjectName("import-trace");
        trace->setToolTip(tr("Makes no walls, and shows the drawing behind the level for you to trace."));
        connect(trace, &QPushButton::clicked, this, [this] {
            Q_EMIT tracingChosen();
            reject();
        });
    }
    summary_->setObjectName("import-summary");
    return makeRow({{summary_, 1}, buttons});
}

std::shared_ptr<const ImportDialog::Reading> ImportDialog::read(const QString& path, const ImportOptions& options,
                                                                const Scene& level) {
    auto reading = std::make_shared<Reading>();
    try {
        reading->imported = importFile(path.toStdU16String(), options);
    } catch (const std::exception& error) {
        reading->error = QString::fromUtf8(error.what());
        return reading;
    }
    const Scene& scene = reading->imported.scene;
    const Box bounds = boundsOf(scene, idsOf(scene));
    reading->plainSize = bounds.isEmpty() ? Vec2{} : bounds.size() / options.scale;
    reading->refusal = bounds.isEmpty() ? tr("There is nothing to import.") : importRefusal(level, scene);
    for (const Wall& wall : scene.walls) {
        ++reading->walls[wall.layer];
    }
    return reading;
}

void ImportDialog::startReading() {
    acceptWhenRead_ = false;
    if (size_->refusal().isEmpty()) {
        ImportOptions options = layers_->options();
        options.scale = size_->scale();
        reading_ = true;
        worker_.start(
            [path = path_, options,
             level = addToLevel_->isChecked() ? level_.value_or(Scene()) : Scene()](const std::stop_token& stop) {
                ImportOptions stoppable = options;
                stoppable.stop = stop;
                return read(path, stoppable, level);
            },
            [this](std::shared_ptr<const Reading> reading) { display(std::move(reading)); });
    }
    showState();
}

void ImportDialog::display(std::shared_ptr<const Reading> reading) {
    latest_ = std::move(reading);
    reading_ = false;
    if (latest_->error.isEmpty()) {
        // A half-typed width may drop shapes or coarsen curves, which must not change what the next digit means.
        if (std::exchange(layersEdited_, false) || !size_->followsTypedSize()) {
            size_->setPlainSize(latest_->plainSize);
        }
        layers_->display(latest_->imported.layers, latest_->walls);
    }
    preview_->display(latest_->imported.scene,
                      latest_->error.isEmpty() ? QString() : tr("The file could not be imported."));
    listSkipped(latest_->imported.skipped);
    showState();
    if (std::exchange(acceptWhenRead_, false)) {
        accept();
    }
}

void ImportDialog::listSkipped(const std::vector<Skipped>& skipped) {
    std::size_t count = 0;
    skipped_->clear();
    for (const Skipped& entry : skipped) {
        skipped_->addItem(QString::fromStdString(describe(entry)));
        count += entry.count;
    }
    skippedTitle_->setText(tr("Skipped or changed: %1").arg(locale().toString(static_cast<qulonglong>(count))));
    skippedTitle_->setVisible(count > 0);
    skipped_->setVisible(count > 0);
}

QString ImportDialog::refusal() const {
    if (!size_->refusal().isEmpty() || reading_) {
        return size_->refusal();
    }
    return latest_->error + latest_->refusal;
}

void ImportDialog::showState() {
    showRefusal(*refusal_, refusal());
    import_->setEnabled(refusal().isEmpty());
    if (reading_) {
        summary_->setText(tr("Reading..."));
    } else if (latest_->error.isEmpty()) {
        const Scene& scene = latest_->imported.scene;
        const auto number = [this](std::size_t count) { return locale().toString(static_cast<qulonglong>(count)); };
        summary_->setText(
            tr("Walls: %1    Materials: %2").arg(number(scene.walls.size()), number(scene.materials.size())) +
            (scene.groups.empty() ? QString() : "    " + tr("Groups: %1").arg(number(scene.groups.size()))));
    } else {
        summary_->clear();
    }
}

void ImportDialog::accept() {
    if (!refusal().isEmpty()) {
        return;
    }
    if (reading_) {
        acceptWhenRead_ = true;
        return;
    }
    Q_EMIT chosen(latest_->imported, addToLevel_->isChecked() ? Target::OpenLevel : Target::NewLevel);
    QDialog::accept();
}

void ImportDialog::done(int result) {
    acceptWhenRead_ = false;
    QDialog::done(result);
    worker_.cancel();
    deleteLater();
}

}  // namespace carom

#include "import_dialog.moc"
#include "moc_import_dialog.cpp"
