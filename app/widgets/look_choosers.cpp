#include "app/widgets/look_choosers.h"

#include <QAbstractItemView>
#include <QColorDialog>
#include <QFileDialog>
#include <QKeyEvent>
#include <QToolButton>

#include "app/base/object_words.h"
#include "app/document/document.h"
#include "app/widgets/panel_parts.h"
#include "app/widgets/picture_files.h"
#include "core/look/theme.h"
#include "core/scene/excerpt.h"
#include "core/scene/look_words.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

QColor colorInTheme(Staging::Theme theme, const std::string& paint) {
    const look::Rgba color = look::Theme::of(theme).color(paint);
    return {color.r, color.g, color.b, color.a};
}

/// A narrow box must not cut the entries of its list short.
void widenList(QComboBox& box) {
    constexpr int widest = 420;
    constexpr int scrollBarPixels = 24;
    box.view()->setMinimumWidth(std::min(box.view()->sizeHintForColumn(0) + scrollBarPixels, widest));
}

}  // namespace

WordChooser::WordChooser(QString emptyText, QString otherText)
    : emptyText_(std::move(emptyText)), otherText_(std::move(otherText)) {
    connect(this, &ChoiceBox::indexChosen, this, &WordChooser::choose);
}

void WordChooser::display(const Scene& scene, const std::optional<std::string>& value) {
    if (count() == 0 || value != value_ || scene.stage.theme != theme_) {
        value_ = value;
        theme_ = scene.stage.theme;
        list();
    }
}

void WordChooser::list() {
    std::vector<std::string> values = words();
    values.insert(values.begin(), std::string());
    if (value_ && std::ranges::count(values, *value_) == 0) {
        values.push_back(*value_);
    }
    clear();
    for (const std::string& each : values) {
        addItem(iconOf(each), each.empty() ? emptyText_ : textOf(each), QString::fromStdString(each));
    }
    addItem(otherText_);
    setMaxVisibleItems(count());
    setCurrentIndex(value_ ? static_cast<int>(std::ranges::find(values, *value_) - values.begin()) : -1);
}

void WordChooser::choose(int index) {
    Q_EMIT refusalChanged({});
    const std::optional<std::string> choice =
        index + 1 == count() ? askForOther() : itemData(index).toString().toStdString();
    if (choice) {
        Q_EMIT chosen(*choice);
    }
    // The scene may not have taken it.
    list();
}

PaintChooser::PaintChooser() : WordChooser(tr("Automatic"), tr("Other Colour...")) {}

std::vector<std::string> PaintChooser::words() const {
    std::vector<std::string> all(paletteWords.begin(), paletteWords.end());
    all.emplace(all.begin(), noneWord);
    return all;
}

QString PaintChooser::textOf(const std::string& value) const {
    const QStringList names{tr("Backdrop"), tr("Floor"),  tr("Wall"),   tr("Accent"), tr("Light"), tr("Dark"),
                            tr("Red"),      tr("Orange"), tr("Yellow"), tr("Green"),  tr("Blue"),  tr("Purple"),
                            tr("Wood"),     tr("Metal"),  tr("Sand"),   tr("Water")};
    return names.value(std::ranges::find(paletteWords, value) - paletteWords.begin(),
                       value == noneWord ? tr("None") : QString::fromStdString(value));
}

QIcon PaintChooser::iconOf(const std::string& value) const {
    return value.empty() ? QIcon() : swatch(value == noneWord ? QColor() : colorInTheme(theme(), value));
}

std::optional<std::string> PaintChooser::askForOther() {
    const std::string old = value().value_or("");
    const QColor color = QColorDialog::getColor(colorInTheme(theme(), old.empty() || old == noneWord ? "accent" : old),
                                                this, accessibleName(), QColorDialog::ShowAlphaChannel);
    if (!color.isValid()) {
        return std::nullopt;
    }
    // Qt writes the opacity first, and a scene last.
    return (color.name() + (color.alpha() < 255 ? color.name(QColor::HexArgb).mid(1, 2) : QString())).toStdString();
}

PictureChooser::PictureChooser() : WordChooser(tr("None"), tr("Choose File...")) {}

QString PictureChooser::textOf(const std::string& value) const {
    return QString::fromStdString(value).section('/', -1);
}

std::optional<std::string> PictureChooser::askForOther() {
    const QString path = askForPicture(*this, tr("Choose Picture"), QString::fromStdString(value().value_or("")));
    const QString fault = path.isEmpty() ? QString() : readPicture(path).fault;
    Q_EMIT refusalChanged(fault);
    return path.isEmpty() || !fault.isEmpty() ? std::nullopt : std::optional(path.toStdString());
}

SoundChooser::SoundChooser(Empty empty)
    : WordChooser(empty == Empty::Automatic ? tr("Automatic") : tr("No sound"), tr("Choose File...")), empty_(empty) {
    connect(this, &WordChooser::chosen, this, &SoundChooser::preview);
}

QWidget* SoundChooser::makePlayButton(const QString& name) {
    QToolButton* button = makePanelButton(name, "play", tr("Play the sound"));
    button->setIconSize({14, 14});
    connect(button, &QToolButton::clicked, this, [this] { preview(value().value_or("")); });
    const auto enable = [this, button] { button->setEnabled(value() && !value()->empty() && value() != noneWord); };
    connect(this, &QComboBox::currentIndexChanged, button, enable);
    enable();
    return button;
}

std::vector<std::string> SoundChooser::words() const {
    std::vector<std::string> all(soundWords.begin(), soundWords.end());
    if (empty_ == Empty::Automatic) {
        all.emplace(all.begin(), noneWord);
    }
    return all;
}

QString SoundChooser::textOf(const std::string& value) const {
    return value == noneWord ? tr("No sound") : ObjectWords::nameOfSound(value);
}

std::optional<std::string> SoundChooser::askForOther() {
    const std::string old = value().value_or("");
    const QString folder = namesSoundFile(old) ? QFileInfo(QString::fromStdString(old)).path() : QString();
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose Sound"), folder, tr("Sounds (*.wav *.ogg *.mp3)"));
    if (QFileInfo(path).suffix().isEmpty()) {
        Q_EMIT refusalChanged(path.isEmpty() ? QString() : tr("A sound's file must end in .wav, .ogg or .mp3."));
        return std::nullopt;
    }
    return path.toStdString();
}

void SoundChooser::preview(const std::string& sound) {
    speaker_.stop();
    if (!sound.empty() && sound != noneWord) {
        const look::SoundCue cue{sound};
        Q_EMIT refusalChanged(speaker_.play(cue, {}));
    }
}

ObjectChooser::ObjectChooser(bool (*admits)(const Scene&, Id)) : admits_(admits) {
    connect(this, &ChoiceBox::indexChosen, this, [this](int index) { Q_EMIT chosen(itemData(index).toLongLong()); });
}

void ObjectChooser::setDocument(const Document& document) {
    document_ = &document;
}

void ObjectChooser::display(const Scene& scene, std::optional<Id> id) {
    clear();
    addItem(tr("Nothing"), qlonglong{0});
    if (id && id != 0) {
        addItem(ObjectWords::titleOf(scene, *id), qlonglong{*id});
    }
    setCurrentIndex(id ? count() - 1 : -1);
}

void ObjectChooser::showPopup() {
    listCandidates();
    widenList(*this);
    ChoiceBox::showPopup();
}

// The list is made only as it opens, so the keys that would step through it open it.
void ObjectChooser::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        showPopup();
    } else {
        ChoiceBox::keyPressEvent(event);
    }
}

void ObjectChooser::listCandidates() {
    constexpr std::size_t mostOfEach = 200;
    if (!document_) {
        return;
    }
    const Scene& scene = document_->scene();
    const Vec2 here = boundsOf(scene, document_->selection().ids()).center();
    std::vector<std::pair<double, Id>> objects;
    std::vector<std::pair<double, Id>> rules;
    for (const Id id : idsOf(scene)) {
        if (admits_(scene, id)) {
            const Box box = boundsOf(scene, {&id, 1});
            // The size keeps a wall that runs round the whole level from being near to everything.
            box.isEmpty() ? rules.emplace_back(0, id)
                          : objects.emplace_back(distance(box.center(), here) + box.longerSide() / 2, id);
        }
    }
    for (auto* found : {&objects, &rules}) {
        std::ranges::sort(*found);
        found->resize(std::min(found->size(), mostOfEach));
        for (const auto& [gap, id] : *found) {
            if (findData(qlonglong{id}) < 0) {
                addItem(ObjectWords::titleOf(scene, id), qlonglong{id});
            }
        }
    }
}

}  // namespace carom

#include "moc_look_choosers.cpp"
