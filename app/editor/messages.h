#pragma once

#include <QMessageBox>

namespace carom {

/// A box with an OK button, owned by `window`. Plain text throughout, because messages quote names and files.
inline QMessageBox* plainMessage(QWidget& window, QMessageBox::Icon icon, const QString& text) {
    auto* box = new QMessageBox(icon, QStringLiteral("Carom"), {}, QMessageBox::Ok, &window);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

}  // namespace carom
