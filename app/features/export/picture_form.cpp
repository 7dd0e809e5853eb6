#include "app/features/export/picture_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QMetaProperty>
#include <QSettings>
#include <QSpinBox>

#include "app/playback/live_path.h"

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
      theme_(makeChoice("theme", {tr("Light"), tr("Dark")})),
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
                        .transparent = transparent_->isChecked()}};
}

}  // namespace carom

#include "moc_picture_form.cpp"
