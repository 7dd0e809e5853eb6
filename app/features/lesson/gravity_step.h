#pragma once

#include <optional>

#include <QCoreApplication>

#include "app/features/lesson/lesson_step.h"
#include "core/sim/simulation.h"

namespace carom {

/// Step 4: a ball under gravity, among walls that can be dragged while it moves.
class GravityStep : public LessonStep {
    Q_DECLARE_TR_FUNCTIONS(GravityStep)

public:
    static constexpr double ballRadius = 0.3;

    GravityStep();

    QString text() const override;
    QString remark() const override;
    void write(LessonSheet& sheet) const override;
    void draw(Diagram& diagram) const override;
    /// The two ends of each wall, and last the place from which the ball is dropped.
    std::vector<Vec2> points() const override { return points_; }
    void movePoint(std::size_t index, Vec2 to) override;
    std::vector<Dial> dials() override;
    void dialTurned() override;
    std::vector<Button> buttons() override;
    bool isAnimated() const override { return true; }
    void advance(double seconds) override;

    BallSample ball() const { return simulation_.balls().at(0); }
    /// For each wall, and last the border: the impact that the ball would have next if no other wall were there. Its
    /// time counts from now. All are empty while the ball slides or rests.
    const std::vector<std::optional<Impact>>& candidates() const { return candidates_; }
    /// The index of the earliest candidate.
    std::optional<std::size_t> winner() const;

private:
    std::size_t wallCount() const { return points_.size() / 2; }
    Piece wallAt(std::size_t index) const { return {points_[2 * index], points_[2 * index + 1]}; }
    Scene scene() const;
    void lookAhead();
    std::vector<Vec2> parabola(double seconds) const;

    std::vector<Vec2> points_{{1, 4},   {6, 5.5}, {10, 5}, {15, 3}, {5, 8},  {11, 7.5},
                              {1, 9.5}, {7, 11},  {9, 11}, {15, 9}, {3, 1.5}};
    double gravity_ = 5;
    double bounce_ = 1;
    Simulation simulation_;
    std::vector<std::optional<Impact>> candidates_;
    std::vector<Vec2> trail_;
    bool flies_ = true;
    /// The last drag would have left the ball no room, and was not made.
    bool blocked_ = false;
};

}  // namespace carom
