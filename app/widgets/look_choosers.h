#pragma once

#include <QPointer>

#include "app/playback/speaker.h"
#include "app/widgets/fields.h"

namespace carom {

class Document;

/// Chooses one of some words, or with its last entry any other value.
class WordChooser : public ChoiceBox {
    Q_OBJECT

public:
    /// No value at all is "mixed".
    void display(const Scene& scene, const std::optional<std::string>& value);

Q_SIGNALS:
    /// Only ever by the user.
    void chosen(const std::string& value);
    /// What was wrong with the last choice, or empty.
    void refusalChanged(const QString& reason);

protected:
    WordChooser(QString emptyText, QString otherText);

    const std::optional<std::string>& value() const { return value_; }
    Staging::Theme theme() const { return theme_; }
    virtual std::vector<std::string> words() const = 0;
    virtual QString textOf(const std::string& value) const = 0;
    virtual QIcon iconOf(const std::string& /*value*/) const { return {}; }
    /// Nothing where the user thought better of it.
    virtual std::optional<std::string> askForOther() = 0;

private:
    void list();
    void choose(int index);

    QString emptyText_;
    QString otherText_;
    std::optional<std::string> value_;
    Staging::Theme theme_ = Staging::Theme::Slate;
};

/// The theme's colours, none, or any colour.
class PaintChooser : public WordChooser {
    Q_OBJECT

public:
    PaintChooser();

protected:
    std::vector<std::string> words() const override;
    QString textOf(const std::string& value) const override;
    QIcon iconOf(const std::string& value) const override;
    std::optional<std::string> askForOther() override;
};

class PictureChooser : public WordChooser {
    Q_OBJECT

public:
    PictureChooser();

protected:
    std::vector<std::string> words() const override { return {}; }
    QString textOf(const std::string& value) const override;
    std::optional<std::string> askForOther() override;
};

/// Carom's sounds, none, or a file. It plays what is chosen.
class SoundChooser : public WordChooser {
    Q_OBJECT

public:
    /// Where an empty value is silent too, it has no entry for none.
    enum class Empty { Automatic, Silent };

    explicit SoundChooser(Empty empty);

    /// A button that plays the sound, for the caller to lay out.
    QWidget* makePlayButton(const QString& name);

protected:
    std::vector<std::string> words() const override;
    QString textOf(const std::string& value) const override;
    std::optional<std::string> askForOther() override;

private:
    void preview(const std::string& sound);

    Empty empty_;
    Speaker speaker_;
};

/// Chooses one of the objects that it admits, which it lists from the nearest to the selection.
class ObjectChooser : public ChoiceBox {
    Q_OBJECT

public:
    explicit ObjectChooser(bool (*admits)(const Scene&, Id));

    void setDocument(const Document& document);
    /// 0 is none, and no id at all "mixed".
    void display(const Scene& scene, std::optional<Id> id);
    void showPopup() override;

Q_SIGNALS:
    void chosen(carom::Id id);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listCandidates();

    bool (*admits_)(const Scene&, Id);
    QPointer<const Document> document_;
};

}  // namespace carom
