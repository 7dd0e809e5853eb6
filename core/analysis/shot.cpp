#include "core/analysis/shot.h"

#include "core/geometry/portable_math.h"

namespace carom {

std::vector<Id> shotSources(const Scene& scene) {
    std::vector<Id> ids;
    const auto addAll = [&](const auto& objects) {
        for (const Object& object : objects) {
            if (scene.isSimulated(object)) {
                ids.push_back(object.id);
            }
        }
    };
    addAll(scene.launchers);
    addAll(scene.balls);
    return ids;
}

Expectation entryOf(const Scene& scene, const Shot& shot) {
    if (scene.launchers.find(shot.source)) {
        return {.launcher = shot.source, .angle = shot.angle, .speed = shot.speed};
    }
    return {.ball = shot.source, .velocity = shot.speed * portable::direction(shot.angle)};
}

Shot shotOf(const Expectation& entry) {
    return entry.launcher != 0 ? Shot{entry.launcher, entry.angle, entry.speed}
                               : Shot{entry.ball, portable::degreesOf(entry.velocity), length(entry.velocity)};
}

bool hasSource(const Scene& scene, const Expectation& entry) {
    const Object* source =
        entry.launcher != 0 ? static_cast<const Object*>(scene.find(entry.launcher)) : scene.find(entry.ball);
    return source && scene.isSimulated(*source);
}

bool isWithinRanges(const Scene& scene, const Expectation& entry) {
    const Launcher* launcher = scene.find(entry.launcher);
    if (!launcher) {
        return true;
    }
    // A shot at the end of a range may have been typed, or turned, with some rounding.
    constexpr double rounding = 1e-6;
    const double offMiddle = std::remainder(entry.angle - (launcher->angle.low + launcher->angle.high) / 2, 360);
    return std::abs(offMiddle) <= (launcher->angle.high - launcher->angle.low) / 2 + rounding &&
           entry.speed >= launcher->speed.low - rounding && entry.speed <= launcher->speed.high + rounding;
}

Scene scriptOf(const Scene& scene, const Expectation& entry) {
    Scene script;
    if (const Launcher* source = scene.find(entry.launcher)) {
        Launcher launcher = *source;
        launcher.angle = {entry.angle, entry.angle};
        launcher.speed = {entry.speed, entry.speed};
        launcher.count = 1;
        launcher.trigger = Launcher::Trigger::Timer;
        script.launchers.add(std::move(launcher));
    } else {
        script.inputs.push_back({.ball = entry.ball, .velocity = entry.velocity});
    }
    return script;
}

std::optional<Scene> sceneOfShot(const Scene& scene, const Expectation& entry) {
    if (!hasSource(scene, entry)) {
        return std::nullopt;
    }
    Scene script = scriptOf(scene, entry);
    Scene level = scene;
    level.launchers = std::move(script.launchers);
    level.inputs = std::move(script.inputs);
    return level;
}

}  // namespace carom
