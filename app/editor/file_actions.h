#pragma once

#include <QObject>

class QMenu;

namespace carom {

class SceneFiles;
struct EditorParts;

/// The File and Examples menus, and the window's title.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(const EditorParts& parts, QObject* parent);

private:
    void listRecentFiles(QMenu& menu);

    SceneFiles& files_;
};

}  // namespace carom
