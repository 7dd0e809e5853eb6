#pragma once

#include <deque>

#include <QObject>

#include "app/editor/editor_parts.h"
#include "app/panels/import_dialog.h"

namespace carom {

class ReferenceImageActions;

/// Shows the import dialog for each drawing or map that the window is given, in turn, and applies what is chosen.
class ImportFlow : public QObject {
    Q_OBJECT

public:
    ImportFlow(const EditorParts& parts, ReferenceImageActions& reference, QObject* parent);

private:
    struct Request {
        QString path;
        ImportDialog::Target target;
    };

    void request(const QString& path, ImportDialog::Target target);
    void showNext();
    void apply(const QString& path, const Imported& imported, ImportDialog::Target target);

    EditorParts parts_;
    ReferenceImageActions& reference_;
    /// The first has the dialog.
    std::deque<Request> requests_;
};

}  // namespace carom
