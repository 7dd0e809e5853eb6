#include "app/widgets/messages.h"

#include <memory>

#include <QCoreApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace carom {

namespace {

QMessageBox* plainMessage(QWidget& window, QMessageBox::Icon icon, const QString& text) {
    auto* box = new QMessageBox(icon, QStringLiteral("Carom"), {}, QMessageBox::Ok, &window);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

}  // namespace

int ask(QWidget& window, QMessageBox::Icon icon, const QString& text, std::initializer_list<Answer> answers) {
    const std::unique_ptr<QMessageBox> box(plainMessage(window, icon, text));
    QMessageBox::StandardButtons buttons;
    for (const Answer& answer : answers) {
        buttons |= answer.button;
    }
    box->setStandardButtons(buttons);
    for (const Answer& answer : answers) {
        if (!answer.text.isEmpty()) {
            box->button(answer.button)->setText(answer.text);
        }
    }
    box->setDefaultButton(answers.begin()->button);
    return box->exec();
}

QMessageBox* showMessage(QWidget& window, QMessageBox::Icon icon, const QString& text, const QString& details) {
    QMessageBox* box = plainMessage(window, icon, text);
    box->setDetailedText(details);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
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
    const int answer = ask(parent, QMessageBox::Warning, text.arg(QFileInfo(whole).fileName()),
                           {{QMessageBox::No}, {QMessageBox::Yes}});
    return answer == QMessageBox::Yes ? whole : QString();
}

}  // namespace carom
