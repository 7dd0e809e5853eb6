#pragma once

#include "app/tools/picking.h"
#include "app/tools/tool.h"

namespace carom {

/// Draws a wall point by point, or carries on from the open end of one.
class WallTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(WallTool)

public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override { finish(); }
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void finish() override;
    void stepBack() override;
    bool isBusy() const override { return !points_.empty(); }
    void reset() override;
    QString hint() const override;
    void paint(QPainter& painter) const override;

private:
    std::optional<NodeRef> openEndAt(const Pointer& pointer) const;
    /// The wall's other end, once there are enough pieces to close on it.
    std::optional<Vec2> closingPoint() const;
    void place(const Pointer& pointer);
    /// Returns the wall's id, or 0 when there is none.
    Id preview(const std::vector<Vec2>& points, bool closed);
    void commit(bool closed);

    std::vector<Vec2> points_;
    /// The end that is being extended. It is the first of the points.
    std::optional<NodeRef> extended_;
    std::optional<Vec2> pressedAt_;
    Vec2 next_;
    bool closes_ = false;
    bool overOpenEnd_ = false;
};

}  // namespace carom
