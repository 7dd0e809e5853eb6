#pragma once

#include <QMessageBox>
#include <QStringList>

namespace carom {

/// A box with an OK button, owned by `window`. Plain text throughout, because messages quote names and files.
QMessageBox* plainMessage(QWidget& window, QMessageBox::Icon icon, const QString& text);
/// Opens such a box without waiting for it. It deletes itself.
void showMessage(QWidget& window, QMessageBox::Icon icon, const QString& text, const QString& details = {});

/// The path from a save dialog, with the first of `endings` added unless it has one of them. A dialog adds none to a
/// name with a dot, such as "lesson 1.2". Empty where that makes the name of a file which the user would rather keep.
QString withEnding(QWidget& parent, const QString& path, const QStringList& endings);

}  // namespace carom
