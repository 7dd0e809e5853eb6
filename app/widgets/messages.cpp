#include "app/widgets/messages.h"

#include <memory>

#include <QCoreApplication>
#include <QFileInfo>
#include <QMessageBox>

namespace carom {

QMessageBox* plainMessage(QWidget& window, QMessageBox::Icon icon, const QString& text) {
    auto* box = new QMessageBox(icon, QStringLiteral("Carom"), {}, QMessageBox::Ok, &window);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

void showMessage(QWidget& window, QMessageBox::Icon icon, const QString& text, const QString& details) {
    QMessageBox* box = plainMessage(window, icon, text);
    box->setDetailedText(details);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString withEnding(QWidget& parent, const QString& path, const QStringList& endings) {
    if (endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        return path;
    }
    QString whole = path + (path.endsWith('.') ? "" : ".") + endings.constFirst();
    if (!QFileInfo::exists(whole)) {
        return whole;
    }
    const QString text = QCoreApplication::translate("SaveName", "\"%1\" already exists. Replace it?");
    const std::unique_ptr<QMessageBox> question(
        plainMessage(parent, QMessageBox::Warning, text.arg(QFileInfo(whole).fileName())));
    question->setStandardButtons(QMessageBox::Yes | QMessageBox::No);
    question->setDefaultButton(QMessageBox::No);
    return question->exec() == QMessageBox::Yes ? whole : QString();
}

}  // namespace carom
