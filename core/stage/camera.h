#pragma once

#include <optional>

#include "core/stage/take.h"

namespace carom::stage {

/// Fits a level into a part of the view, or follows its ball.
class Camera {
public:
    Camera(const Box& level, std::optional<double> follow);

    /// Of the level, and never without a size.
    const Box& bounds() const { return bounds_; }
    /// Pixels for each unit, in a field of this size.
    double scaleIn(Vec2 field) const;
    bool follows() const { return follow_.has_value(); }

    /// `wanted` is the ball that the player is about to putt.
    void advance(const Take& take, std::optional<Vec2> wanted, double seconds);
    Affine placementIn(const Box& field) const;

private:
    std::optional<Vec2> subjectOf(const Take& take);

    Box bounds_;
    std::optional<double> follow_;
    std::optional<Vec2> center_;
    Id ball_ = 0;
    /// Where the subject was last seen.
    Vec2 subject_;
};

}  // namespace carom::stage
