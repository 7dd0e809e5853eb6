#include "app/panels/import_size.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "app/panels/typed_number.h"
#include "core/scene/limits.h"

namespace carom {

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

}  // namespace carom
