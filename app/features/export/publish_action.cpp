#include "app/features/export/publish_action.h"

#include <QDesktopServices>
#include <QDir>
#include <QPushButton>
#include <QStatusBar>
#include <QUrl>

#include "app/features/export/export_files.h"
#include "app/publish/publishing.h"
#include "app/widgets/messages.h"

namespace carom {

PublishAction::PublishAction(Shell& shell)
    : QObject(&shell),
      shell_(shell),
      action_(addCommand(shell.menu(Menu::File, 210), "file-publish", tr("&Publish..."), {}, this,
                         &PublishAction::publish)) {
    action_->setStatusTip(tr("Save the game as one web page, which anyone can play without Carom"));
}

void PublishAction::publish() {
    Q_EMIT shell_.files.aboutToReadDocument();
    GameFiles game;
    const QString obstacle = Worker::faultOf([&] {
        checkCanPublish();
        game = gatherGame(shell_.document.committedScene(), shell_.document.home());
    });
    if (!obstacle.isEmpty()) {
        showFault(obstacle);
        return;
    }
    const QString path =
        ExportFiles(shell_.document).choose(shell_.window, tr("Publish"), {{tr("Web pages"), {"html", "htm"}}});
    if (path.isEmpty()) {
        return;
    }
    action_->setEnabled(false);
    shell_.window.statusBar()->showMessage(tr("Publishing..."));
    worker_.start([game, file = std::filesystem::path(path.toStdU16String())](
                      const std::stop_token&) { return Worker::faultOf([&] { publishGame(game, file); }); },
                  [this, path, sources = game.paths()](const QString& fault) {
                      action_->setEnabled(true);
                      shell_.window.statusBar()->clearMessage();
                      if (fault.isEmpty()) {
                          showResult(path, sources);
                      } else {
                          showFault(fault);
                      }
                  });
}

void PublishAction::showFault(const QString& fault) const {
    showMessage(shell_.window, QMessageBox::Critical, tr("Nothing was published.") + "\n\n" + fault);
}

void PublishAction::showResult(const QString& path, const QStringList& sources) const {
    const QString size = QLocale().formattedDataSize(QFileInfo(path).size(), 1, QLocale::DataSizeSIFormat);
    const QString text = tr("Published %1 (%2).").arg(QDir::toNativeSeparators(path), size) + "\n\n" +
                         tr("This one file is the whole game. Send it to anyone: it plays in a browser, also offline.");
    QStringList lines;
    for (const QString& source : sources) {
        lines << QDir::toNativeSeparators(source.startsWith(':') ? source.mid(2) : source);
    }
    QMessageBox* box = showMessage(shell_.window, QMessageBox::Information, text,
                                   lines.isEmpty() ? QString() : tr("It holds:") + '\n' + lines.join('\n'));
    connect(box->addButton(tr("&Play in Browser"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
}

}  // namespace carom
