#pragma once

#include <functional>
#include <map>

#include <QCoreApplication>
#include <QDialog>

#include "app/base/typed_number.h"
#include "app/document/selection.h"
#include "core/scene/scene.h"

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace carom {

class Document;

/// Asks for the numbers of a command, and shows its result on the canvas as they are typed. OK makes one undo step.
class PreviewDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(carom::PreviewDialog)

public:
    struct Outcome {
        Scene scene;
        Selection selection;
        /// Where the command knows which limit stops it: that, in place of a result.
        QString refusal{};
    };
    /// Works from the committed scene. Gives nothing where the result would break a limit.
    using Command = std::function<std::optional<Outcome>(const PreviewDialog&)>;

    /// By name, what the user has put in place of the values on offer.
    struct Memory {
        std::map<QString, QString> texts;
        std::map<QString, bool> switches;
    };

    /// `title` also names the undo step. The dialog deletes itself when it closes.
    PreviewDialog(Document& document, QWidget& canvas, const QString& title);

    void addNumber(const QString& name, const QString& label, double value, const NumberRange& range);
    void addCount(const QString& name, const QString& label, int value, int most);
    void addSwitch(const QString& name, const QString& label, bool on);
    /// Fills the fields that were added from `memory`, and writes them back to it on OK. It must outlive the dialog.
    void remember(Memory& memory);
    void start(Command command);

    double number(const QString& name) const { return fields_.at(name).value; }
    int count(const QString& name) const { return static_cast<int>(number(name)); }
    bool isOn(const QString& name) const;

    void done(int result) override;

private:
    struct Field {
        QLineEdit* edit = nullptr;
        QLabel* label = nullptr;
        NumberRange range{};
        bool whole = false;
        double value = 0;
    };

    /// Returns why a field is refused, or nothing.
    QString readFields();
    std::optional<Outcome> evaluate();
    void showPreview();

    Document& document_;
    QWidget& canvas_;
    QFormLayout* form_;
    QLabel* refusal_;
    QDialogButtonBox* buttons_;
    std::map<QString, Field> fields_;
    Command command_;
};

}  // namespace carom
