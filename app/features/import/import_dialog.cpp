#include "app/features/import/import_dialog.h"

#include <algorithm>
#include <utility>

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>

#include "app/exchange/formats.h"
#include "app/exchange/import.h"
#include "app/features/import/import_merge.h"
#include "app/features/import/import_options.h"
#include "app/features/import/import_preview.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/excerpt.h"
#include "core/scene/transform.h"

namespace carom {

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
    reading->refusal =
        bounds.isEmpty() && scene.rules.empty() ? tr("There is nothing to import.") : importRefusal(level, scene);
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
            (scene.groups.empty() ? QString() : "    " + tr("Groups: %1").arg(number(scene.groups.size()))) +
            (scene.rules.empty() ? QString() : "    " + tr("Rules: %1").arg(number(scene.rules.size()))));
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

#include "moc_import_dialog.cpp"
