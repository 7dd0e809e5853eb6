#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// The Edit and Tools menus: undo, redo and the toolbox's actions.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(const EditorParts& parts, QObject* parent);
};

}  // namespace carom
