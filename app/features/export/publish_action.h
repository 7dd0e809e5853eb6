#pragma once

#include <QCoreApplication>

#include "app/base/worker.h"
#include "app/shell/shell.h"

namespace carom {

/// File > Publish: the open level and those that follow it, as one web page.
class PublishAction : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::PublishAction)

public:
    explicit PublishAction(Shell& shell);

private:
    void publish();
    void showFault(const QString& fault) const;
    void showResult(const QString& path, const QStringList& sources) const;

    Shell& shell_;
    QAction* action_;
    Worker worker_;
};

}  // namespace carom
