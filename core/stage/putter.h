#pragma once

#include <optional>

#include "core/stage/guides.h"
#include "core/stage/level_parts.h"

namespace carom::stage {

/// Putts a resting ball: by a drag back from it, or by keys that turn the cue and draw it.
class Putter {
public:
    /// `reach` is the size of the level, which sets the hardest putt of a ball that has none of its own.
    Putter(Take& take, const LevelParts& parts, double reach) : take_(take), parts_(parts), reach_(reach) {}

    /// These take the view's pixels. The first is false where there is no ball to putt.
    bool grab(Vec2 pixel, const look::View& view);
    void drag(Vec2 pixel, const look::View& view);

    /// Whether the keys have a ball to putt.
    bool isReady() const { return parts_.isPutted() && cueBall() != nullptr; }
    /// Positive degrees turn the cue clockwise.
    void turn(double degrees);
    void takeNextBall();
    /// The strength rises and falls until the release.
    void startSwing();
    bool isSwinging() const { return swing_.has_value(); }

    void release();
    /// False if no putt was being made.
    bool drop();
    void advance(double seconds);

    /// Where the ball is that the player is at.
    std::optional<Vec2> focus() const;
    void draw(Sketch& sketch, const Palette& palette, const Affine& placement) const;

private:
    bool canBePutted(const BallSample& ball) const;
    /// The chosen ball, or else the first that can be putted.
    const BallSample* cueBall() const;
    double hardestPuttOf(const BallSample& ball) const;
    /// Where the keys aim: at first towards what is likeliest to be the target.
    Vec2 wayOf(const BallSample& ball) const;
    /// The putt's velocity as a share of the hardest. Zero while it is too soft to be meant.
    Vec2 strengthOf(const BallSample& ball) const;

    Take& take_;
    const LevelParts& parts_;
    double reach_;
    Id chosen_ = 0;
    std::optional<Vec2> grabbedAt_;
    Vec2 pull_;
    bool usesKeys_ = false;
    std::optional<Vec2> way_;
    /// For how many seconds the key has been held.
    std::optional<double> swing_;
};

}  // namespace carom::stage
