#pragma once

#include <QObject>

class QMainWindow;

namespace carom {

struct EditorParts;

/// Remembers the window's size, docks and tool bars. Made after every dock, whose places it takes as the default.
class WindowLayout : public QObject {
    Q_OBJECT

public:
    WindowLayout(const EditorParts& parts, QObject* parent);

    /// Stores the layout for the windows that open from now on.
    static void remember(const QMainWindow& window);
};

}  // namespace carom
