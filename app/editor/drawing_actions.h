#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// The commands for nodes and typed values, and the mirror.
class DrawingActions : public QObject {
    Q_OBJECT

public:
    DrawingActions(const EditorParts& parts, QObject* parent);

private:
    void addNodeCommands(const EditorParts& parts);
    void addMirrorCommands(const EditorParts& parts);
};

}  // namespace carom
