#pragma once

#include <QWidget>

#include "app/widgets/property.h"

class QHBoxLayout;
class QLabel;

namespace carom {

class Document;
class TextField;
class ValueSlider;
class WordChooser;

/// Gives an object's new value from its old one, so that typing an x leaves each object its own y.
using PropertyChange = std::function<PropertyValue(PropertyValue)>;

/// The widgets that edit one property, with room beneath for the reason why a value is refused.
class PropertyEditor : public QWidget {
    Q_OBJECT

public:
    explicit PropertyEditor(const Property& property, QWidget* parent = nullptr);

    /// Shows what the values, of which there is at least one, have in common.
    void display(const Scene& scene, const std::vector<PropertyValue>& values) { display_(scene, values); }
    /// Drops typing that was not entered, and any drag.
    void revert();
    void cancelGesture();
    /// Lets a drag and the document's preview end together, and a list of objects show the document's.
    void follow(Document& document) const;
    /// For use outside a form, where the words then have the whole width.
    void addLeadingLabel(const QString& text);
    void addTrailingButton(QWidget* button);

    /// Qt 6.4's form layout drops a row when it has both hidden rows and one whose height follows its width.
    bool hasHeightForWidth() const override { return false; }

Q_SIGNALS:
    /// A slider is on its way. It ends with edited() or previewCancelled().
    void previewed(const carom::PropertyChange& change);
    void previewCancelled();
    void edited(const carom::PropertyChange& change);
    /// The user is done here, and the keyboard can go back to the canvas.
    void finished();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Values = std::vector<PropertyValue>;

    void buildNumber(const NumberRange& range);
    void buildVector(const NumberRange& range, const QString& first, const QString& second);
    void buildChoice(const QStringList& choices);
    void buildOverride(const NumberRange& range, const QString& emptyText);
    void addSlider(const NumberRange& range, const Property& property);
    void buildFlag();
    void buildText(TextField* field);
    void buildMaterial();
    void buildWord(WordChooser* chooser);
    void buildSound();
    void buildObject(const Property& property);
    void refuse(const QString& reason);
    void addField(TextField* field);
    void addInput(QWidget* input);
    void fitSentences();
    void setAll(const PropertyValue& value);

    QHBoxLayout* inputs_;
    QLabel* refusal_;
    ValueSlider* slider_ = nullptr;
    std::function<void(const Scene&, const Values&)> display_;
};

}  // namespace carom
