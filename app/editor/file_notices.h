#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// Tells, without interrupting, that another program changed the file or that autosave fails.
class FileNotices : public QObject {
    Q_OBJECT

public:
    FileNotices(const EditorParts& parts, QObject* parent);
};

}  // namespace carom
