#include "app/features/export/export_files.h"

#include <algorithm>

#include <QFileDialog>
#include <QSettings>

#include "app/document/document.h"
#include "app/widgets/messages.h"

namespace carom {
namespace {

constexpr auto exportFolderKey = "export/folder";

}  // namespace

ExportFiles::ExportFiles(const Document& document)
    : scenePath_(document.path()),
      stem_(scenePath_.isEmpty() ? document.displayName() : QFileInfo(scenePath_).completeBaseName()) {}

QString ExportFiles::choose(QWidget& parent, const QString& title, const std::vector<Kind>& kinds) const {
    QStringList filters;
    QStringList endings;
    for (const Kind& kind : kinds) {
        filters << kind.name + " (*." + kind.endings.join(" *.") + ')';
        endings << kind.endings;
    }
    QFileDialog dialog(&parent, title, startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto chosenEnding = [&] {
        return kinds[static_cast<std::size_t>(std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0))]
            .endings.constFirst();
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&] { dialog.setDefaultSuffix(chosenEnding()); });
    dialog.setDefaultSuffix(chosenEnding());
    dialog.selectFile(stem_ + '.' + chosenEnding());
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = withEnding(parent, dialog.selectedFiles().constFirst(), QStringList(chosenEnding()) + endings);
    if (path.isEmpty()) {
        return {};
    }
    if (!scenePath_.isEmpty() && QFileInfo(path) == QFileInfo(scenePath_)) {
        showFault(parent, tr("That is the scene's own file. Choose another name."));
        return {};
    }
    QSettings().setValue(exportFolderKey, QFileInfo(path).absolutePath());
    return path;
}

void ExportFiles::showFault(QWidget& parent, const QString& fault) {
    showMessage(parent, QMessageBox::Critical, tr("Nothing was exported.") + "\n\n" + fault);
}

QString ExportFiles::startFolder() const {
    if (QString last = QSettings().value(exportFolderKey).toString(); QFileInfo(last).isDir()) {
        return last;
    }
    return scenePath_.isEmpty() ? QDir::homePath() : QFileInfo(scenePath_).absolutePath();
}

}  // namespace carom
