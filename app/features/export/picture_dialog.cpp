#include "app/features/export/picture_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QMetaProperty>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

#include "app/playback/live_path.h"
#include "app/widgets/panel_parts.h"

namespace carom {

namespace {

/// A list is remembered by its index, as its text changes with the language.
const char* valuePropertyOf(const QWidget* control) {
    return qobject_cast<const QComboBox*>(control) ? "currentIndex" : control->metaObject()->userProperty().name();
}

QString pictureSettingOf(const QWidget* control) {
    return "picture/" + control->objectName();
}

}  // namespace

PictureOptions PictureRecipe::complete(const std::stop_token& stop) const {
    PictureOptions whole = options;
    whole.run = PictureRun::of(timeline ? *timeline : Timeline(scene), request, stop);
    return whole;
}

PictureForm::PictureForm(PictureSource source, QWidget* parent)
    : QWidget(parent),
      source_(std::move(source)),
      area_(makeChoice("area", {tr("Whole level"), tr("Current view")})),
      atPlayhead_(makeSwitch("at-playhead", tr("Start at the pla&yhead, %1 s").arg(source_.time, 0, 'f', 2))),
      paths_(makeSwitch("paths", tr("&Paths:"))),
      seconds_(new QDoubleSpinBox(this)),
      bounce_(makeChoice("bounce", {tr("None"), tr("An impact by number")})),
      impact_(makeCount("impact", 1, mostPictureImpactNumber)),
      width_(makeCount("width", leastPicturePixels, mostPicturePixels)),
      theme_(makeChoice("theme", {tr("Light"), tr("Dark"), tr("Finished look")})),
      transparent_(makeSwitch("transparent", tr("Transparent back&ground"))),
      format_(makeChoice("format", {"PNG", "SVG"})) {
    seconds_->setObjectName("seconds");
    seconds_->setAccessibleName(tr("Length of the paths"));
    seconds_->setDecimals(1);
    seconds_->setRange(LivePath::leastSeconds, mostPicturePathSeconds);
    seconds_->setValue(LivePath::defaultSeconds);
    seconds_->setSuffix(tr(" s"));
    connect(seconds_, &QDoubleSpinBox::valueChanged, this, &PictureForm::follow);
    width_->setValue(usualPicturePixels);
    width_->setSingleStep(100);
    width_->setSuffix(tr(" pixels"));
    paths_->setChecked(true);
    atPlayhead_->setChecked(source_.time > 0 && !source_.inspected);
    if (source_.inspected) {
        bounce_->addItem(tr("The inspected bounce"));
        bounce_->setCurrentIndex(static_cast<int>(Bounce::Inspected));
    }
    const QSettings settings;
    for (QWidget* control : rememberedControls()) {
        if (const QVariant kept = settings.value(pictureSettingOf(control)); kept.isValid()) {
            control->setProperty(valuePropertyOf(control), kept);
        }
    }
    arrange();
    follow();
}

QComboBox* PictureForm::makeChoice(const QString& name, const QStringList& entries) {
    auto* box = new QComboBox(this);
    box->setObjectName(name);
    box->addItems(entries);
    connect(box, &QComboBox::currentIndexChanged, this, &PictureForm::follow);
    return box;
}

QCheckBox* PictureForm::makeSwitch(const QString& name, const QString& text) {
    auto* box = new QCheckBox(text, this);
    box->setObjectName(name);
    connect(box, &QCheckBox::toggled, this, &PictureForm::follow);
    return box;
}

QSpinBox* PictureForm::makeCount(const QString& name, int least, int most) {
    auto* box = new QSpinBox(this);
    box->setObjectName(name);
    box->setRange(least, most);
    connect(box, &QSpinBox::valueChanged, this, &PictureForm::follow);
    return box;
}

void PictureForm::arrange() {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("&Area:"), area_);
    form->addRow(QString(), atPlayhead_);
    form->setRowVisible(atPlayhead_, source_.time > 0);
    form->addRow(paths_, seconds_);
    form->addRow(tr("Co&nstruction:"), bounce_);
    form->addRow(tr("&Impact:"), impact_);
    form->addRow(tr("&Width:"), width_);
    form->addRow(tr("&Theme:"), theme_);
    form->addRow(QString(), transparent_);
    form->addRow(tr("&Format:"), format_);
}

QList<QWidget*> PictureForm::rememberedControls() const {
    return {paths_, seconds_, width_, theme_, transparent_, format_};
}

void PictureForm::remember() const {
    QSettings settings;
    for (const QWidget* control : rememberedControls()) {
        settings.setValue(pictureSettingOf(control), control->property(valuePropertyOf(control)));
    }
}

PictureForm::Bounce PictureForm::bounce() const {
    return static_cast<Bounce>(bounce_->currentIndex());
}

bool PictureForm::wantsSvg() const {
    return format_->currentIndex() == 1;
}

void PictureForm::follow() {
    seconds_->setEnabled(paths_->isChecked());
    impact_->setEnabled(bounce() == Bounce::Numbered);
    Q_EMIT changed();
}

PictureRecipe PictureForm::recipe() const {
    const bool isInspected = bounce() == Bounce::Inspected;
    // The editor's run differs from the scene's own once the level has been edited in mid-run.
    const bool isEditorsRun = isInspected ? !source_.inspectedFromStart : atPlayhead_->isChecked();
    return {.scene = source_.scene,
            .timeline = isEditorsRun ? std::optional(source_.timeline) : std::nullopt,
            .request = {.time = atPlayhead_->isChecked() ? source_.time : 0,
                        .pathSeconds = paths_->isChecked() ? seconds_->value() : 0,
                        .impactNumber = bounce() == Bounce::Numbered ? impact_->value() : 0,
                        .impact = isInspected ? source_.inspected : std::nullopt},
            .options = {.area = area_->currentIndex() == 1 ? source_.view : Box{},
                        .size = {width_->value(), 0},
                        .theme = pictureTheme(theme_->currentIndex() == 1),
                        .look = theme_->currentIndex() == 2 ? std::optional(QString()) : std::nullopt,
                        .transparent = transparent_->isChecked()}};
}

namespace {

QBrush chequeredGround(const QPalette& palette) {
    constexpr int cell = 8;
    QImage tile(2 * cell, 2 * cell, QImage::Format_RGB32);
    tile.fill(palette.color(QPalette::Base));
    QPainter painter(&tile);
    painter.fillRect(0, 0, cell, cell, palette.window());
    painter.fillRect(cell, cell, cell, cell, palette.window());
    painter.end();
    return tile;
}

}  // namespace

PicturePreview::PicturePreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PicturePreview::setImage(const QImage& image) {
    image_ = image;
    update();
}

void PicturePreview::paintEvent(QPaintEvent* /*event*/) {
    if (image_.isNull()) {
        return;
    }
    QRect place({}, image_.size().scaled(size().shrunkBy({1, 1, 1, 1}), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainter painter(this);
    painter.fillRect(place.adjusted(-1, -1, 1, 1), palette().mid());
    painter.fillRect(place, chequeredGround(palette()));
    // The painter's own scaling would skip pixels, and thin lines with them.
    painter.drawImage(
        place, image_.scaled(place.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

namespace {

struct PictureDraft {
    QImage image{};
    QSize fullSize{};
    QStringList warnings{};
    QString fault{};
};

/// The very picture, at no more than the usual size.
PictureDraft draftOf(const PictureRecipe& recipe, const std::stop_token& stop) {
    PictureOptions options = recipe.complete(stop);
    if (stop.stop_requested()) {
        return {};
    }
    const PictureLayout layout = PictureLayout::of(recipe.scene, options);
    options.size = layout.size / layout.markScale;
    return {renderPicture(recipe.scene, options), layout.size, options.run.warnings, options.run.fault};
}

}  // namespace

PictureDialog::PictureDialog(const PictureSource& source, ExportFiles files, QWidget* parent)
    : QDialog(parent),
      files_(std::move(files)),
      form_(new PictureForm(source, this)),
      preview_(new PicturePreview(this)),
      notes_(makeNote("notes")) {
    setWindowTitle(tr("Export Picture"));
    setAttribute(Qt::WA_DeleteOnClose);
    notes_->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    save_ = buttons->addButton(tr("&Save..."), QDialogButtonBox::AcceptRole);
    save_->setObjectName("save");
    save_->setDefault(true);
    copy_ = buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole);
    copy_->setObjectName("copy");

    makeColumn({makeRow({{preview_, 1}, makeColumn({form_, {notes_, 1}})}), buttons}, this);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(save_, &QPushButton::clicked, this, &PictureDialog::save);
    connect(copy_, &QPushButton::clicked, this, &PictureDialog::copy);
    connect(form_, &PictureForm::changed, this, &PictureDialog::updatePreview);
    connect(&previewer_, &Worker::failed, notes_, &QLabel::setText);
    connect(&maker_, &Worker::failed, this, [this](const QString& reason) {
        setWorking(false);
        notes_->setText(reason);
    });
    updatePreview();
}

void PictureDialog::updatePreview() {
    notes_->setText(tr("Drawing..."));
    previewer_.start([recipe = form_->recipe()](const std::stop_token& stop) { return draftOf(recipe, stop); },
                     [this](const PictureDraft& draft) {
                         preview_->setImage(draft.image);
                         const QString pixels =
                             tr("%1 × %2 pixels").arg(draft.fullSize.width()).arg(draft.fullSize.height());
                         hasFault_ = !draft.fault.isEmpty();
                         notes_->setText(hasFault_ ? draft.fault : (QStringList(pixels) + draft.warnings).join('\n'));
                         enableButtons();
                     });
}

void PictureDialog::save() {
    std::vector<ExportFiles::Kind> kinds{{tr("PNG pictures"), {"png"}}, {tr("SVG pictures"), {"svg"}}};
    if (form_->wantsSvg()) {
        std::swap(kinds.front(), kinds.back());
    }
    const QString path = files_.choose(*this, windowTitle(), kinds);
    if (path.isEmpty()) {
        return;
    }
    setWorking(true);
    maker_.start(
        [recipe = form_->recipe(), path](const std::stop_token& stop) {
            const PictureOptions options = recipe.complete(stop);
            if (stop.stop_requested() || !options.run.fault.isEmpty()) {
                return options.run.fault;
            }
            return Worker::faultOf([&] { savePicture(recipe.scene, options, path.toStdU16String()); });
        },
        [this, path](const QString& fault) {
            setWorking(false);
            if (fault.isEmpty()) {
                Q_EMIT saved(path);
                accept();
            } else {
                ExportFiles::showFault(*this, fault);
            }
        });
}

void PictureDialog::copy() {
    setWorking(true);
    maker_.start(
        [recipe = form_->recipe(), withSvg = form_->wantsSvg()](const std::stop_token& stop) {
            const PictureOptions options = recipe.complete(stop);
            return std::pair(renderPicture(recipe.scene, options),
                             withSvg ? pictureSvg(recipe.scene, options) : QByteArray());
        },
        [this](const std::pair<QImage, QByteArray>& picture) {
            setWorking(false);
            // Pixels too, for the many programs that take no SVG.
            auto* content = new QMimeData;
            content->setImageData(picture.first);
            if (!picture.second.isEmpty()) {
                content->setData("image/svg+xml", picture.second);
            }
            QGuiApplication::clipboard()->setMimeData(content);
            notes_->setText(tr("The picture is on the clipboard."));
        });
}

void PictureDialog::setWorking(bool working) {
    form_->remember();
    form_->setEnabled(!working);
    setCursor(working ? Qt::BusyCursor : Qt::ArrowCursor);
    enableButtons();
}

void PictureDialog::enableButtons() {
    for (QPushButton* button : {save_, copy_}) {
        button->setEnabled(form_->isEnabled() && !hasFault_);
    }
}

}  // namespace carom

#include "moc_picture_dialog.cpp"
