#pragma once

#include <vector>

#include <QCoreApplication>

class QWidget;

namespace carom {

class Document;

/// Asks where an export goes.
class ExportFiles {
    Q_DECLARE_TR_FUNCTIONS(ExportFiles)

public:
    struct Kind {
        QString name;
        /// Without the dot. The first is the usual one.
        QStringList endings;
    };

    explicit ExportFiles(const Document& document);

    /// A path with an ending of one of the kinds, or empty where the user gave up. It is never the scene's own file.
    QString choose(QWidget& parent, const QString& title, const std::vector<Kind>& kinds) const;

    static void showFault(QWidget& parent, const QString& fault);

private:
    QString startFolder() const;

    QString scenePath_;
    QString stem_;
};

}  // namespace carom
