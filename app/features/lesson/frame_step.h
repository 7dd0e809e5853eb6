#pragma once

#include <optional>

#include <QCoreApplication>

#include "app/features/lesson/lesson_step.h"
#include "core/sim/events.h"

namespace carom {

/// Step 3: one frame of a point that meets a wall. Time is counted in frames.
class FrameStep : public LessonStep {
    Q_DECLARE_TR_FUNCTIONS(FrameStep)

public:
    FrameStep() { simulate(); }

    QString text() const override;
    QString remark() const override;
    void write(LessonSheet& sheet) const override;
    void draw(Diagram& diagram) const override;
    Box extent() const override { return area().with(end_); }
    /// The ball's start P, the tip of its velocity, and the wall's ends A and B.
    std::vector<Vec2> points() const override { return {start_, aim_, wall_.from, wall_.to}; }
    void movePoint(std::size_t index, Vec2 to) override;

    /// The ball's impact, in this frame or a later one.
    const std::optional<Impact>& impact() const { return impact_; }
    bool hitsInFrame() const { return impact_ && impact_->time <= 1; }
    Vec2 frameEnd() const { return end_; }

private:
    void simulate();
    Vec2 velocity() const { return aim_ - start_; }
    Vec2 normal() const { return leftNormal(normalized(wall_.to - wall_.from)); }
    /// Of the start from the wall's line, and how much of it one frame closes. Both are signed along the normal.
    double gap() const { return dot(wall_.from - start_, normal()); }
    double closing() const { return dot(velocity(), normal()); }
    bool isParallel() const;
    /// The share t after which the ball is on the wall's line, and where that is. Not for a parallel ball.
    double share() const { return gap() / closing(); }
    Vec2 crossing() const { return start_ + share() * velocity(); }
    void drawMiss(Diagram& diagram, Vec2 front) const;

    Vec2 start_{2, 1};
    Vec2 aim_{13, 11};
    Piece wall_{{1, 7}, {15, 7}};
    std::optional<Impact> impact_;
    Vec2 end_;
};

}  // namespace carom
