#pragma once

#include "app/editor/editor_parts.h"
#include "app/editor/export_files.h"
#include "app/playback/worker.h"

namespace carom {

/// File > Export: drawings, maps and pictures. None of them changes the document.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(const EditorParts& parts, QObject* parent);

private:
    void exportLevel(const QString& title, const std::vector<ExportFiles::Kind>& kinds);
    void exportPicture();
    void setOffered(bool offered) const;
    void announce(const QString& path) const;

    EditorParts parts_;
    QMenu* menu_;
    Worker worker_;
};

}  // namespace carom
