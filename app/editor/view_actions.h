#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// The View menu, and the status bar with the tool's hint, the cursor's position and the zoom.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(const EditorParts& parts, QObject* parent);

private:
    void fillStatusBar(const EditorParts& parts);
};

}  // namespace carom
