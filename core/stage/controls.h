#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/stage/cannons.h"
#include "core/stage/putter.h"
#include "core/stage/stage.h"

namespace carom::stage {

/// Turns keys, the mouse and fingers into a take's inputs, in the way that suits what the level has to play with.
class PlayerControls {
public:
    /// `reach` is the size of the level.
    PlayerControls(Take& take, const LevelParts& parts, double reach);

    void setKey(Control control, bool down);
    /// `pad` is the control whose button is under the pointer.
    void point(const Pointer& pointer, const look::View& view, std::optional<Control> pad);
    void letGo();
    /// Call it before the take goes on by these seconds.
    void advance(double seconds, const look::View& view);

    Putter& putter() { return putter_; }
    const Cannons& cannons() const { return cannons_; }
    /// The cue, and the way of the shot that the player could make.
    void drawAim(Sketch& sketch, const Palette& palette, const Affine& placement) const;

private:
    /// A finger or a button that is down.
    struct Grip {
        enum class Job { Holds, Steers, Putts };

        Pointer pointer{};
        Job job = Job::Holds;
        std::optional<Control> control{};
    };

    void press(const Pointer& pointer, const look::View& view, std::optional<Control> pad);
    void lift(const Grip& grip, bool isMeant);
    void steer(Vec2 pixel, const look::View& view);
    bool isKeyDown(Control control) const { return keys_.at(static_cast<std::size_t>(control)); }
    void follow(Control control);
    void send(Control control, bool down);
    void turn(double degrees);
    void movePaddle(double seconds, const look::View& view);

    Take& take_;
    const LevelParts& parts_;
    Cannons cannons_;
    Putter putter_;
    Turning turning_;
    std::array<bool, controlNames.size()> keys_{};
    std::vector<Grip> grips_;
    /// Once the right button has been used, each button has its own flipper wherever the mouse is.
    bool hasTwoButtons_ = false;
    std::optional<Vec2> lastPixel_;
    /// The pixel that the paddle goes to, until a key takes over.
    std::optional<Vec2> paddleGoal_;
};

}  // namespace carom::stage
