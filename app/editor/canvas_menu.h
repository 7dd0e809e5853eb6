#pragma once

#include <QObject>

#include "app/editor/editor_parts.h"

class QContextMenuEvent;

namespace carom {

/// The menu of a right click on the canvas. It lists commands of the other features, by name.
class CanvasMenu : public QObject {
    Q_OBJECT

public:
    CanvasMenu(const EditorParts& parts, QObject* parent);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void selectAt(QPoint pixel);
    void show(const QContextMenuEvent& event);

    EditorParts parts_;
    /// The right click was meant to finish a gesture.
    bool endedGesture_ = false;
};

}  // namespace carom
