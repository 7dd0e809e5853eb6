#pragma once

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

#include <QString>

#include "core/io/scene_file.h"
#include "core/stage/stage.h"

namespace carom::test {

/// A stage, and a player's hands on it.
struct StageRig {
    using Key = stage::Key;
    using Touch = stage::Pointer::Phase;

    static Scene levelOf(const std::string& keys) {
        return parseScene(std::string(R"({"format": "carom", "version": 2, )").append(keys).append("}"), "level").scene;
    }

    /// At the title card.
    explicit StageRig(const Scene& level, Vec2 size = {800, 600}, const stage::Host& host = {},
                      const stage::Preferences& preferences = {})
        : game(host, preferences) {
        game.resize(size);
        game.play(level);
    }
    /// Past the title card.
    explicit StageRig(const std::string& keys) : StageRig(levelOf(keys)) { tap(Key::Confirm); }

    double time() const { return game.simulation().time(); }
    bool hasEnded() const { return game.phase() == stage::Stage::Phase::Ended; }
    std::vector<Input> inputs() const { return game.recording().inputs; }
    QString says() const { return QString::fromStdString(game.summary()).replace('\n', '|'); }
    Vec2 pixelOf(Vec2 point) const { return game.placement().map(point); }

    void wait(double seconds, double frame = 0.05) {
        for (auto frames = std::lround(seconds / frame); frames > 0; --frames) {
            game.advance(frame);
        }
    }
    /// The last step is exact, as it starts within a factor of two.
    void waitUntil(double instant) {
        while (time() < instant && game.phase() == stage::Stage::Phase::Playing) {
            game.advance(instant - time());
        }
    }
    /// No time passes between its press and its release.
    void tap(Key key) {
        game.setKey(key, true);
        game.setKey(key, false);
    }
    void hold(Key key, double seconds) {
        game.setKey(key, true);
        wait(seconds, seconds / std::ceil(seconds / 0.05));
        game.setKey(key, false);
    }

    /// With the mouse, or a finger if `usesTouch` is set.
    void point(Touch phase, Vec2 pixel, int id = 0) { game.point({phase, pixel, id, usesTouch}); }
    void drag(Vec2 from, Vec2 to) {
        point(Touch::Down, from);
        point(Touch::Move, to);
        point(Touch::Up, to);
    }
    void click(Vec2 pixel) { drag(pixel, pixel); }
    Vec2 button(const std::string& label) const {
        const std::vector<stage::Target> targets = game.targets();
        const auto found = std::ranges::find(targets, label, &stage::Target::label);
        return found != targets.end() ? found->box.center() : throw std::runtime_error(label + " is not a button");
    }

    /// Whether the recording, through its file, runs to the bits that the player saw.
    bool replaysExactly() const {
        Simulation replay(parseScene(sceneText(game.recording()), "recording").scene);
        replay.advanceTo(time());
        return replay.balls() == game.simulation().balls() && replay.game() == game.simulation().game();
    }

    stage::Stage game;
    bool usesTouch = false;
};

}  // namespace carom::test
