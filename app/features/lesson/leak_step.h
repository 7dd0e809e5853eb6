#pragma once

#include <array>
#include <optional>

#include <QCoreApplication>

#include "app/features/lesson/lesson_step.h"

namespace carom {

/// Step 5: one room and one shot, for a ball that bounces at most once a frame and for Carom's.
class LeakStep : public LessonStep {
    Q_DECLARE_TR_FUNCTIONS(LeakStep)

public:
    /// What a ball does in one frame. Frame 0 is the start.
    struct Move {
        std::vector<Vec2> impacts{};
        Vec2 end{};
    };
    using Run = std::vector<Move>;

    LeakStep() { simulate(); }

    QString text() const override;
    QString remark() const override;
    void write(LessonSheet& sheet) const override;
    void draw(Diagram& diagram) const override;
    /// The room's three corners, the ball's start and the tip of its velocity: on the left, and then on the right.
    std::vector<Vec2> points() const override;
    void movePoint(std::size_t index, Vec2 to) override;
    std::vector<Dial> dials() override;
    void dialTurned() override { simulate(); }
    std::vector<Button> buttons() override;
    bool isAnimated() const override { return true; }
    void advance(double seconds) override;

    const Run& naive() const { return naive_; }
    const Run& exact() const { return exact_; }
    /// The first frame that ends with the ball outside the room.
    std::optional<std::size_t> leakOf(const Run& run) const;
    std::size_t frame() const { return frame_; }

private:
    static constexpr Vec2 toTheRight{8.5, 0};

    Outline room() const { return wallThrough({points_[0], points_[1], points_[2]}).outline; }
    Vec2 start() const { return points_[3]; }
    /// The arrow is half a second's travel.
    Vec2 velocity() const { return 2 * (points_[4] - points_[3]); }
    double gapToWall(Vec2 point) const;
    bool startsInside() const;
    void simulate();
    /// The show starts again soon after a leak, while the left ball is still in sight.
    std::size_t framesShown() const;
    void drawRun(Diagram& diagram, const Run& run, Vec2 shift, const QColor& color) const;

    std::array<Vec2, 5> points_{{{0.5, 2}, {7, 2}, {3.5, 10}, {3.5, 4}, {4, 6.5}}};
    double frameRate_ = 2;
    Run naive_;
    Run exact_;
    std::size_t frame_ = 0;
    double secondsInFrame_ = 0;
};

}  // namespace carom
