#include "app/panels/save_name.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMessageBox>

namespace carom {

QString withEnding(QWidget& parent, const QString& path, const QStringList& endings) {
    if (endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        return path;
    }
    QString whole = path + (path.endsWith('.') ? "" : ".") + endings.constFirst();
    if (!QFileInfo::exists(whole)) {
        return whole;
    }
    QMessageBox question(QMessageBox::Warning, QStringLiteral("Carom"), {}, QMessageBox::Yes | QMessageBox::No,
                         &parent);
    question.setTextFormat(Qt::PlainText);
    question.setText(
        QCoreApplication::translate("SaveName", "\"%1\" already exists. Replace it?").arg(QFileInfo(whole).fileName()));
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes ? whole : QString();
}

}  // namespace carom
