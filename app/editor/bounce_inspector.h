#pragma once

#include <optional>

#include <QObject>
#include <QPointF>

#include "core/sim/events.h"

class QDockWidget;
class QMouseEvent;

namespace carom {

class CanvasView;
class Document;
class Inspection;
class LivePathLayer;
class Toolbox;
struct EditorParts;

/// Shows the construction and the numbers of an impact that is clicked or stepped to.
/// It only watches the mouse, so whatever lies under a mark can still be selected and dragged.
class BounceInspector : public QObject {
    Q_OBJECT

public:
    /// Its dock becomes a tab beside the window's "properties" dock.
    BounceInspector(const EditorParts& parts, LivePathLayer& marks, QObject* parent);
    ~BounceInspector() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addDock(const EditorParts& parts);
    void followInspection();
    bool isSelecting() const;
    std::optional<Impact> impactUnder(const QMouseEvent& event) const;
    void watchMouse(const QMouseEvent& event);
    void inspect(const Impact& impact);

    Document& document_;
    CanvasView& canvas_;
    Toolbox& toolbox_;
    LivePathLayer& marks_;
    Inspection* inspection_;
    QDockWidget* dock_ = nullptr;
    QDockWidget* properties_ = nullptr;
    bool wasOpen_ = false;
    /// The mark under a press that may yet turn out to be a click.
    std::optional<Impact> pressed_;
    QPointF pressedAt_;
};

}  // namespace carom
