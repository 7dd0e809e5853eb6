#pragma once

#include <deque>
#include <map>

#include "core/look/props.h"

namespace carom::look {

/// How long each effect lasts, in seconds.
inline constexpr double flashSeconds = 0.22;
inline constexpr double shardSeconds = 0.65;
inline constexpr double rippleSeconds = 0.5;
inline constexpr double scoreSeconds = 0.9;

/// The flashes, shards, ripples and floating scores that a game's events leave. Each is a function of its age alone.
class Effects {
public:
    /// A calm one shows only scores, which stay in their place.
    Effects(const Studio& studio, const std::vector<WallLook>& walls, bool isCalm);

    void hear(const Impact& impact);
    void hear(const GameEvent& event);
    void forget();
    void draw(DisplayList& list, const View& view, double time, const Situation& situation,
              std::span<const BallSample> balls);

private:
    struct Effect {
        enum class Kind { Flash, Spark, Shards, Ripple, Score };

        Kind kind = Kind::Flash;
        double time = 0;
        /// The wall or zone that it is of, or else the ball.
        Id object = 0;
        /// Where it is not known, it is found when the effect is first drawn.
        std::optional<Vec2> position{};
        /// A radius, or points.
        double amount = 0;
        /// A score that a rule gave stands this many lines aside, clear of that of the hit.
        Vec2 way{};
        std::shared_ptr<const Drawing> drawing{};
    };

    static double lifeOf(Effect::Kind kind);
    void start(Effect effect);
    void enter(const ZoneEntry& entry);
    void fire(const Firing& firing);
    void place(Effect& effect, const Situation& situation, std::span<const BallSample> balls) const;
    void addShards(Marks& marks, const Effect& effect, double age, const Affine& pose) const;
    Sprite scoreSprite(Effect& effect, const View& view, double age) const;
    void addWallEffect(DisplayList& list, Marks& marks, const View& view, const Effect& effect, double age);

    const Studio& studio_;
    bool isCalm_;
    std::map<Id, const WallLook*> walls_;
    std::map<Id, std::shared_ptr<const Drawing>> flashes_;
    /// Where each moving wall was last drawn, since a game does not tell where a broken one is.
    std::map<Id, Affine> poses_;
    std::deque<Effect> effects_;
    /// As last drawn.
    double multiplier_ = 1;
};

}  // namespace carom::look
