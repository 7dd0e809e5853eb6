#include "tests/app/editor/window_fixture.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QTimer>

#include "app/features/features.h"

namespace carom::test {

WindowFixture::WindowFixture() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("carom-tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.path());
    window_ = std::make_unique<MainWindow>(allFeatures());
    window_->resize(1200, 650);
    window_->show();
    activate();
}

WindowFixture::Answer WindowFixture::click(QMessageBox::StandardButton button) {
    return [button](QWidget& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    };
}

WindowFixture::Answer WindowFixture::typePath(const QString& path) {
    return [path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        // A file that is selected in the list would win over the name.
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

QString WindowFixture::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    }
    return file.fileName();
}

bool WindowFixture::press(const QKeySequence& keys, const std::vector<Answer>& answers) {
    std::size_t dialogs = 0;
    QTimer watcher;
    QObject::connect(&watcher, &QTimer::timeout, [&] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            if (dialogs++ < answers.size()) {
                answers[dialogs - 1](*dialog);
            } else {
                dialog->close();
            }
        }
    });
    watcher.start(10);
    QTest::keySequence(window_->focusWidget(), keys);
    watcher.stop();
    if (dialogs > 0 && window_->isVisible() && !QApplication::activeModalWidget()) {
        activate();
    }
    return dialogs == answers.size();
}

QString WindowFixture::takeMessage() {
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (!box) {
        return {};
    }
    QString text = box->text();
    box->close();
    activate();
    return text;
}

void WindowFixture::activate() {
    QCoreApplication::processEvents();
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
}

}  // namespace carom::test
