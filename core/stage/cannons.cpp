#include "core/stage/cannons.h"

#include <algorithm>
#include <cmath>

namespace carom::stage {
namespace {

constexpr double secondsBetweenAims = 0.1;
/// Finer than a hand, and short to read in a file.
constexpr double aimStepsInDegree = 100;

double centerOfAim(const Launcher& launcher) {
    return (launcher.angle.low + launcher.angle.high) / 2;
}

double nearestAimOf(const Launcher& launcher, double degrees) {
    const double middle = centerOfAim(launcher);
    return std::clamp(middle + std::remainder(degrees - middle, 360), launcher.angle.low, launcher.angle.high);
}

}  // namespace

void Cannons::forEachAimed(auto visit) const {
    for (const LauncherReadiness& ready : take_.game().readyLaunchers) {
        if (const Launcher* launcher = take_.level().launchers.find(ready.launcher); launcher && launcher->aim) {
            visit(*launcher, ready);
        }
    }
}

double Cannons::angleOf(const LauncherReadiness& ready) const {
    const auto wish = wishes_.find(ready.launcher);
    return wish == wishes_.end() ? ready.angle : wish->second;
}

void Cannons::pointAt(Vec2 point) {
    forEachAimed([&](const Launcher& launcher, const LauncherReadiness&) {
        if (point != launcher.position) {
            wishes_[launcher.id] = nearestAimOf(launcher, portable::degreesOf(point - launcher.position));
        }
    });
}

void Cannons::turn(double degrees) {
    forEachAimed([&](const Launcher& launcher, const LauncherReadiness& ready) {
        if (degrees != 0) {
            const bool pointsDown = portable::direction(centerOfAim(launcher)).y > 0;
            wishes_[launcher.id] = nearestAimOf(launcher, angleOf(ready) + (pointsDown ? -degrees : degrees));
        }
    });
}

std::vector<Input> Cannons::unrecorded() const {
    std::vector<Input> aims;
    forEachAimed([&](const Launcher& launcher, const LauncherReadiness& ready) {
        // The game's state knows of a reset, but not of the latest inputs.
        double recorded = ready.angle;
        for (const Input& input : take_.pending()) {
            if (input.launcher == launcher.id && input.time > take_.time()) {
                recorded = input.angle.value_or(recorded);
            }
        }
        const double wish = std::clamp(std::round(angleOf(ready) * aimStepsInDegree) / aimStepsInDegree,
                                       launcher.angle.low, launcher.angle.high);
        if (wishes_.contains(launcher.id) && wish != recorded) {
            aims.push_back({.launcher = launcher.id, .angle = wish});
        }
    });
    return aims;
}

void Cannons::record() {
    for (const Input& aim : unrecorded()) {
        take_.record(aim);
    }
}

void Cannons::advance() {
    if (take_.time() - recordedAt_ < secondsBetweenAims) {
        return;
    }
    for (const Input& aim : unrecorded()) {
        if (!take_.level().find(aim.launcher)->isPlayers()) {
            recordedAt_ = take_.time();
            take_.record(aim);
        }
    }
}

void Cannons::show(GameState& game) const {
    for (LauncherReadiness& ready : game.readyLaunchers) {
        ready.angle = angleOf(ready);
    }
}

Preview Cannons::preview() const {
    bool canFire = false;
    forEachAimed([&](const Launcher& launcher, const LauncherReadiness& ready) {
        canFire = canFire || (launcher.isPlayers() && ready.isLoaded);
    });
    if (!canFire) {
        return {};
    }
    std::vector<Input> inputs = unrecorded();
    for (const bool down : {true, false}) {
        inputs.push_back({.control = Control::Launch, .down = down});
    }
    return previewOf(take_, inputs, 0);
}

void Cannons::drawCharges(Sketch& sketch, const Palette& palette, const Affine& placement) const {
    for (const LauncherReadiness& ready : take_.game().readyLaunchers) {
        const Launcher* launcher = take_.level().launchers.find(ready.launcher);
        if (launcher && launcher->trigger == Launcher::Trigger::Plunger && (ready.charge > 0 || ready.isLoaded)) {
            drawGauge(sketch, palette, placement.map(launcher->position),
                      std::max(launcher->ball.radius * placement.meanScale(), 5.0) + 8, ready.charge);
        }
    }
}

}  // namespace carom::stage
