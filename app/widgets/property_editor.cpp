#include "app/widgets/property_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

#include "app/base/typed_decks.h"
#include "app/document/document.h"
#include "app/widgets/fields.h"
#include "app/widgets/look_choosers.h"
#include "app/widgets/material_widgets.h"
#include "app/widgets/panel_parts.h"
#include "app/widgets/value_slider.h"

namespace carom {
namespace {

/// The part of the values that `project` picks, where all agree on it.
template <class Value, class Project = std::identity>
auto common(const std::vector<PropertyValue>& values, Project project = {}) {
    const auto partOf = [&](const PropertyValue& value) { return std::invoke(project, std::get<Value>(value)); };
    const auto first = partOf(values.front());
    const bool agree = std::all_of(values.begin(), values.end(), [&](const auto& v) { return partOf(v) == first; });
    return agree ? std::make_optional<std::remove_const_t<decltype(first)>>(first) : std::nullopt;
}

double effectiveNumber(const PropertyValue& value) {
    const auto* inherited = std::get_if<Inherited>(&value);
    return inherited ? inherited->own.value_or(inherited->fromMaterial) : std::get<double>(value);
}

QString mixedText() {
    return PropertyEditor::tr("mixed");
}

void displayNumber(NumberField& field, const std::optional<double>& value) {
    field.display(value ? shownNumber(*value) : QString(), value ? QString() : mixedText());
}

class DecksField : public TextField {
protected:
    QString refusalOf(const QString& text) const override {
        return readDecks(text) ? QString() : PropertyEditor::tr("Type decks from 0 to 31, such as 1 or 0, 2-4.");
    }
};

}  // namespace

PropertyEditor::PropertyEditor(const Property& property, QWidget* parent)
    : QWidget(parent), inputs_(new QHBoxLayout), refusal_(makeRefusalLabel(this)) {
    setObjectName(property.key);
    setAccessibleName(property.name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    inputs_->setSpacing(4);
    column->addLayout(inputs_);
    column->addWidget(refusal_);

    switch (property.kind) {
        case Property::Kind::Number:
            buildNumber(property.range);
            break;
        case Property::Kind::Vector:
            buildVector(property.range, tr("x"), tr("y"));
            break;
        case Property::Kind::Range:
            buildVector(property.range, tr("min"), tr("max"));
            break;
        case Property::Kind::Choice:
            buildChoice(property.choices);
            break;
        case Property::Kind::Override:
            buildOverride(property.range, property.emptyText);
            break;
        case Property::Kind::Flag:
            buildFlag();
            break;
        case Property::Kind::Text:
            buildText(new TextField);
            break;
        case Property::Kind::Decks:
            buildText(new DecksField);
            break;
        case Property::Kind::Material:
            buildMaterial();
            break;
        case Property::Kind::Paint:
            buildWord(new PaintChooser);
            break;
        case Property::Kind::Picture:
            buildWord(new PictureChooser);
            break;
        case Property::Kind::Sound:
            buildSound();
            break;
        case Property::Kind::Object:
            buildObject(property);
            break;
    }
    if (property.slider) {
        addSlider(*property.slider, property);
    }
}

void PropertyEditor::revert() {
    for (TextField* field : findChildren<TextField*>()) {
        field->revert();
    }
    if (!refusal_->isHidden()) {
        refuse({});
    }
    cancelGesture();
}

void PropertyEditor::cancelGesture() {
    if (slider_) {
        slider_->cancelGesture();
    }
}

void PropertyEditor::follow(Document& document) const {
    if (auto* chooser = findChild<ObjectChooser*>()) {
        chooser->setDocument(document);
    }
    connect(this, &PropertyEditor::previewCancelled, &document, &Document::cancelPreview);
    connect(&document, &Document::previewEnded, this, &PropertyEditor::cancelGesture);
}

void PropertyEditor::addLeadingLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setMinimumWidth(10 * fontMetrics().horizontalAdvance('0'));
    inputs_->insertWidget(0, label);
}

void PropertyEditor::addTrailingButton(QWidget* button) {
    inputs_->addWidget(button);
}

void PropertyEditor::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitSentences();
}

void PropertyEditor::fitSentences() {
    for (QLabel* label : findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        if (label->wordWrap()) {
            // A label never asks for less than its minimum, so the last text's height goes first.
            label->setMinimumHeight(0);
            label->setFixedHeight(std::max(0, label->heightForWidth(width())));
        }
    }
}

void PropertyEditor::buildNumber(const NumberRange& range) {
    auto* field = new NumberField(range);
    addField(field);
    connect(field, &NumberField::numberEntered, this,
            [this](std::optional<double> value) { setAll(value.value_or(0)); });
    display_ = [field](const Scene&, const Values& values) { displayNumber(*field, common<double>(values)); };
}

void PropertyEditor::buildVector(const NumberRange& range, const QString& first, const QString& second) {
    const auto addComponent = [&](double Vec2::*component, const QString& name) {
        auto* field = new NumberField(range);
        inputs_->addWidget(new QLabel(name));
        addField(field);
        field->setAccessibleName(accessibleName() + ' ' + name);
        connect(field, &NumberField::numberEntered, this, [this, component](std::optional<double> number) {
            Q_EMIT edited([=](PropertyValue value) {
                std::get<Vec2>(value).*component = number.value_or(0);
                return value;
            });
        });
        return field;
    };
    NumberField* xField = addComponent(&Vec2::x, first);
    NumberField* yField = addComponent(&Vec2::y, second);
    display_ = [xField, yField](const Scene&, const Values& values) {
        displayNumber(*xField, common<Vec2>(values, &Vec2::x));
        displayNumber(*yField, common<Vec2>(values, &Vec2::y));
    };
}

void PropertyEditor::buildOverride(const NumberRange& range, const QString& emptyText) {
    auto* field = new NumberField(range, NumberField::Empty::Allowed);
    addField(field);
    connect(field, &NumberField::numberEntered, this, [this](std::optional<double> own) { setAll(Inherited{own}); });
    display_ = [field, emptyText](const Scene&, const Values& values) {
        const auto own = common<Inherited>(values, &Inherited::own);
        const auto fromMaterial = common<Inherited>(values, &Inherited::fromMaterial);
        const std::optional<double> number = own.value_or(std::nullopt);
        field->display(number ? shownNumber(*number) : QString(), !own || !fromMaterial ? mixedText()
                                                                  : emptyText.isEmpty() ? shownNumber(*fromMaterial)
                                                                                        : emptyText);
    };
}

void PropertyEditor::addSlider(const NumberRange& range, const Property& property) {
    slider_ = new ValueSlider(range);
    addInput(slider_);
    inputs_->setStretchFactor(slider_, 2);
    // Leaves the slider its room in a narrow panel.
    auto* field = findChild<NumberField*>();
    field->setMinimumWidth(field->fontMetrics().horizontalAdvance("0.00000"));
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* words = new QLabel;
    words->setObjectName("words");
    QFont small = font();
    small.setPointSizeF(0.85 * fontInfo().pointSizeF());
    words->setFont(small);
    // A sentence must not widen the panel.
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    words->setWordWrap(true);
    layout()->addWidget(words);
    const auto say = [this, words, wordsFor = property.words](std::optional<double> number) {
        words->setText(number && wordsFor ? wordsFor(*number) : QString());
        fitSentences();
    };
    const auto valueOf = [isOverride = property.kind == Property::Kind::Override](double number) {
        return isOverride ? PropertyValue(Inherited{number}) : PropertyValue(number);
    };
    connect(slider_, &ValueSlider::previewed, this, [this, valueOf, say](double number) {
        say(number);
        Q_EMIT previewed([value = valueOf(number)](const PropertyValue&) { return value; });
    });
    connect(slider_, &ValueSlider::committed, this, [this, valueOf](double number) { setAll(valueOf(number)); });
    connect(slider_, &ValueSlider::cancelled, this, &PropertyEditor::previewCancelled);
    connect(slider_, &ValueSlider::finished, this, &PropertyEditor::finished);
    display_ = [this, say, displayField = display_](const Scene& scene, const Values& values) {
        displayField(scene, values);
        const double first = effectiveNumber(values.front());
        slider_->display(first);
        const bool agree = std::ranges::all_of(values, [=](const auto& v) { return effectiveNumber(v) == first; });
        say(agree ? std::optional(first) : std::nullopt);
    };
}

void PropertyEditor::buildFlag() {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    addInput(box);
    connect(box, &QCheckBox::clicked, this, [this](bool checked) { setAll(checked); });
    display_ = [box](const Scene&, const Values& values) {
        const std::optional<bool> flag = common<bool>(values);
        const Qt::CheckState agreed = flag.value_or(false) ? Qt::Checked : Qt::Unchecked;
        box->setCheckState(flag.has_value() ? agreed : Qt::PartiallyChecked);
        box->setTristate(!flag.has_value());
        box->setText(flag.has_value() ? QString() : mixedText());
    };
}

void PropertyEditor::buildText(TextField* field) {
    addField(field);
    connect(field, &TextField::entered, this, [this](const QString& text) { setAll(text.toStdString()); });
    display_ = [field](const Scene&, const Values& values) {
        const std::optional<std::string> text = common<std::string>(values);
        field->display(QString::fromStdString(text.value_or("")), text ? QString() : mixedText());
    };
}

void PropertyEditor::buildChoice(const QStringList& choices) {
    auto* box = new ChoiceBox;
    box->addItems(choices);
    addInput(box);
    connect(box, &ChoiceBox::indexChosen, this, [this](int index) { setAll(static_cast<double>(index)); });
    connect(box, &ChoiceBox::finished, this, &PropertyEditor::finished);
    display_ = [box](const Scene&, const Values& values) {
        box->setCurrentIndex(static_cast<int>(common<double>(values).value_or(-1)));
    };
}

void PropertyEditor::buildMaterial() {
    auto* chooser = new MaterialChooser;
    addInput(chooser);
    connect(chooser, &MaterialChooser::chosen, this, [this](const std::string& name) { setAll(name); });
    connect(chooser, &MaterialChooser::finished, this, &PropertyEditor::finished);
    display_ = [chooser](const Scene& scene, const Values& values) {
        chooser->display(scene, common<std::string>(values));
    };
}

void PropertyEditor::buildWord(WordChooser* chooser) {
    addInput(chooser);
    connect(chooser, &WordChooser::chosen, this, [this](const std::string& value) { setAll(value); });
    connect(chooser, &WordChooser::finished, this, &PropertyEditor::finished);
    connect(chooser, &WordChooser::refusalChanged, this, &PropertyEditor::refuse);
    display_ = [chooser](const Scene& scene, const Values& values) {
        chooser->display(scene, common<std::string>(values));
    };
}

void PropertyEditor::buildSound() {
    auto* chooser = new SoundChooser(SoundChooser::Empty::Automatic);
    buildWord(chooser);
    addTrailingButton(chooser->makePlayButton(objectName() + ".play"));
}

void PropertyEditor::buildObject(const Property& property) {
    auto* chooser = new ObjectChooser(property.admits);
    addInput(chooser);
    connect(chooser, &ObjectChooser::chosen, this, [this](Id id) { setAll(static_cast<double>(id)); });
    connect(chooser, &ObjectChooser::finished, this, &PropertyEditor::finished);
    display_ = [chooser](const Scene& scene, const Values& values) {
        const std::optional<double> id = common<double>(values);
        chooser->display(scene, id ? std::optional(static_cast<Id>(*id)) : std::nullopt);
    };
}

void PropertyEditor::refuse(const QString& reason) {
    refusal_->setText(reason);
    fitSentences();
    refusal_->setVisible(!reason.isEmpty());
}

void PropertyEditor::addField(TextField* field) {
    addInput(field);
    connect(field, &TextField::finished, this, &PropertyEditor::finished);
    connect(field, &TextField::refusalChanged, this, &PropertyEditor::refuse);
}

void PropertyEditor::addInput(QWidget* input) {
    input->setAccessibleName(accessibleName());
    inputs_->addWidget(input, 1);
}

void PropertyEditor::setAll(const PropertyValue& value) {
    Q_EMIT edited([value](const PropertyValue&) { return value; });
}

}  // namespace carom

#include "moc_property_editor.cpp"
