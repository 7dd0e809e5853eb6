#pragma once

#include <QMessageBox>
#include <QStringList>

namespace carom {

/// A button of a question, and its text where that is not Qt's own.
struct Answer {
    QMessageBox::StandardButton button;
    QString text{};
};

/// Waits for one of the answers, of which the first is the default. Plain text, because messages quote names and files.
int ask(QWidget& window, QMessageBox::Icon icon, const QString& text, std::initializer_list<Answer> answers);
/// Opens a box of plain text without waiting for it. It deletes itself.
QMessageBox* showMessage(QWidget& window, QMessageBox::Icon icon, const QString& text, const QString& details = {});

/// The path from a save dialog, with the first of `endings` added unless it has one of them. A dialog adds none to a
/// name with a dot, such as "lesson 1.2". Empty where that makes the name of a file which the user would rather keep.
QString withEnding(QWidget& parent, const QString& path, const QStringList& endings);

}  // namespace carom
