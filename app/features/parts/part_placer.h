#pragma once

#include <QCoreApplication>

#include "app/canvas/canvas_input.h"
#include "app/document/selection.h"
#include "app/features/parts/part.h"
#include "core/geometry/box.h"

namespace carom {

class Shell;

/// Has the canvas's mouse and keys while a part is in the hand, and shows that part as the document's preview.
class PartPlacer : public QObject, public CanvasInput {
    Q_OBJECT

public:
    explicit PartPlacer(Shell& shell);
    ~PartPlacer() override;

    /// Says why not, where the part cannot be used. It shows once the mouse is on the canvas, or after show().
    void pickUp(Part part);
    /// Under the mouse, or else in the middle of the view.
    void show();
    void putAway();
    bool isHolding() const { return part_.has_value(); }

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override { press(pointer); }
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    bool keyPress(const QKeyEvent& event) override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    void paint(QPainter& painter) const override;

Q_SIGNALS:
    void handEmptied();

private:
    void measure(const Scene& fitted);
    Vec2 snapped(const Pointer& pointer);
    /// The nearest place at which two of `corners_` lie on corners of closed walls.
    std::optional<Vec2> seatNear(Vec2 point) const;
    void place(bool keepsHolding);

    Shell& shell_;
    std::optional<Part> part_;
    CanvasInput* tools_ = nullptr;
    /// These three describe the part around the origin. The corners are those of its open, still walls.
    Box bounds_;
    std::vector<Vec2> corners_;
    double seatReach_ = 0;
    std::optional<Pointer> pointer_;
    /// What the preview shows.
    std::optional<SceneWithCopies> placed_;
    /// The changes of the document are this object's own.
    bool isEditing_ = false;
};

}  // namespace carom
