#include "app/shell/preview_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSignalBlocker>

#include "app/document/document.h"
#include "app/tools/edit_commands.h"
#include "app/widgets/panel_parts.h"

namespace carom {
namespace {

/// Beside the canvas, which shows the preview, on the side where the screen leaves more of it in sight.
QPoint placeBeside(const QWidget& canvas, int width) {
    constexpr int frameWidth = 4;
    const QRect screen = canvas.screen()->availableGeometry();
    const QRect view(canvas.mapToGlobal(QPoint()), canvas.size());
    const int needed = width + frameWidth;
    const int roomRight = screen.right() - view.right();
    const bool toTheRight = roomRight >= std::min(needed, view.left() - screen.left());
    return {toTheRight ? std::min(view.right(), screen.right() - needed) + 1
                       : std::max(view.left() - needed, screen.left()),
            view.top()};
}

}  // namespace

PreviewDialog::PreviewDialog(Document& document, QWidget& canvas, const QString& title)
    : QDialog(canvas.window()),
      document_(document),
      canvas_(canvas),
      form_(new QFormLayout),
      refusal_(makeNote("refusal")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    refusal_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    makeColumn({form_, refusal_, buttons_}, this);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void PreviewDialog::addNumber(const QString& name, const QString& label, double value, const NumberRange& range) {
    const Field field{new QLineEdit(shownNumber(value)), new QLabel(label), range};
    field.edit->setObjectName(name);
    field.label->setBuddy(field.edit);
    form_->addRow(field.label, field.edit);
    if (fields_.empty()) {
        field.edit->selectAll();
        field.edit->setFocus();
    }
    fields_[name] = field;
    connect(field.edit, &QLineEdit::textChanged, this, &PreviewDialog::showPreview);
}

void PreviewDialog::addCount(const QString& name, const QString& label, int value, int most) {
    addNumber(name, label, value, {1, static_cast<double>(most)});
    fields_.at(name).whole = true;
}

void PreviewDialog::addSwitch(const QString& name, const QString& label, bool on) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setChecked(on);
    form_->addRow(box);
    connect(box, &QCheckBox::toggled, this, &PreviewDialog::showPreview);
}

bool PreviewDialog::isOn(const QString& name) const {
    return findChild<QCheckBox*>(name)->isChecked();
}

void PreviewDialog::remember(Memory& memory) {
    for (const auto& [name, field] : fields_) {
        QLineEdit* edit = field.edit;
        // What was left as offered may follow the selection, and is offered afresh.
        connect(this, &QDialog::accepted, edit, [&memory, edit, offered = edit->text()] {
            memory.texts[edit->objectName()] = edit->text() == offered ? QString() : edit->text();
        });
        if (const QString text = memory.texts[name]; !text.isEmpty()) {
            const QSignalBlocker noPreviewYet(edit);
            const bool isFirst = edit->hasSelectedText();
            edit->setText(text);
            if (isFirst) {
                edit->selectAll();
            }
        }
    }
    for (QCheckBox* box : findChildren<QCheckBox*>()) {
        const QSignalBlocker noPreviewYet(box);
        box->setChecked(memory.switches.try_emplace(box->objectName(), box->isChecked()).first->second);
        connect(this, &QDialog::accepted, box,
                [&memory, box] { memory.switches[box->objectName()] = box->isChecked(); });
    }
}

void PreviewDialog::start(Command command) {
    command_ = std::move(command);
    QWidget* previous = nullptr;
    for (int row = 0; row < form_->rowCount(); ++row) {
        QWidget* field = form_->itemAt(row, QFormLayout::FieldRole)->widget();
        if (previous) {
            setTabOrder(previous, field);
        }
        previous = field;
    }
    showPreview();
    adjustSize();
    move(placeBeside(canvas_, width()));
    open();
}

QString PreviewDialog::readFields() {
    for (auto& [name, field] : fields_) {
        TypedNumber typed = readNumber(field.edit->text(), field.range);
        if (typed.refusal.isEmpty() && field.whole && typed.value != std::floor(typed.value)) {
            typed.refusal = tr("Type a whole number.");
        }
        if (!typed.refusal.isEmpty()) {
            return tr("%1: %2").arg(field.label->text(), typed.refusal);
        }
        field.value = typed.value;
    }
    return {};
}

std::optional<PreviewDialog::Outcome> PreviewDialog::evaluate() {
    QString refusal = readFields();
    std::optional<Outcome> outcome = refusal.isEmpty() ? command_(*this) : std::nullopt;
    if (outcome && !outcome->refusal.isEmpty()) {
        refusal = outcome->refusal;
        outcome.reset();
    }
    refusal_->setText(outcome || !refusal.isEmpty() ? refusal : EditCommands::beyondLimits());
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(outcome.has_value());
    return outcome;
}

void PreviewDialog::showPreview() {
    const auto outcome = evaluate();
    document_.preview(outcome ? outcome->scene : document_.committedScene());
}

void PreviewDialog::done(int result) {
    if (result != Accepted) {
        document_.cancelPreview();
    } else if (const auto outcome = evaluate()) {
        document_.apply(windowTitle(), outcome->scene, outcome->selection);
    } else {
        return;
    }
    QDialog::done(result);
}

}  // namespace carom
