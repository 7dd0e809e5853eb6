#include "core/sim/rules/launchers.h"

#include <utility>

#include "core/geometry/lists.h"
#include "core/sim/scramble.h"

namespace carom {
namespace {

/// A ball that stays in a launcher's mouth for this many seconds is not just passing.
constexpr double secondsToBlock = 0.5;

}  // namespace

void Launchers::setScene(const Scene& scene) {
    const auto idOf = [](const Barrel& barrel) { return barrel.launcher->id; };
    const std::vector<Barrel> old = std::exchange(barrels_, {});
    for (const auto& launcher : scene.launchers.shared()) {
        if (scene.isSimulated(*launcher)) {
            const Barrel* was = findSorted(old, launcher->id, idOf);
            barrels_.push_back(was ? *was : Barrel{});
            barrels_.back().launcher = launcher;
        }
    }
    std::ranges::sort(barrels_, {}, idOf);
    lines_.clear();
    if (!barrels_.empty()) {
        lines_.resize(2, {EventQueue(barrels_.size()), EventQueue(barrels_.size())});
    }
    for (std::uint32_t i = 0; i < barrels_.size(); ++i) {
        schedule(i);
    }
}

void Launchers::schedule(std::uint32_t index) {
    const Barrel& barrel = barrels_[index];
    const Launcher& launcher = *barrel.launcher;
    const bool isWanted = launcher.trigger != Launcher::Trigger::Control || barrel.triggered;
    Line& line = lines_[launcher.trigger == Launcher::Trigger::Empty ? 1 : 0];
    line.ready.set(index, infinity);
    line.waiting.set(index, isWanted && barrel.fired < launcher.count ? barrel.readyAt : infinity);
}

double Launchers::nextTime(const WorldState& world) const {
    if (lines_.empty()) {
        return infinity;
    }
    return std::max(std::min(lines_[0].nextTime(), world.inPlay == 0 ? lines_[1].nextTime() : infinity), world.time);
}

std::uint32_t Launchers::Line::firstReady(double time) {
    while (waiting.firstTime() <= time) {
        const std::uint32_t index = waiting.firstIndex();
        ready.set(index, 0);
        waiting.set(index, infinity);
    }
    return ready.firstTime() == 0 ? ready.firstIndex() : ~std::uint32_t{0};
}

const Launcher& Launchers::pickDue(const WorldState& world) {
    due_ = lines_[0].firstReady(world.time);
    due_ = world.inPlay == 0 ? std::min(due_, lines_[1].firstReady(world.time)) : due_;
    return *barrels_[due_].launcher;
}

Ball Launchers::dueBall(const WorldState& world) const {
    const Barrel& barrel = barrels_[due_];
    const Launcher& launcher = *barrel.launcher;
    // A shot depends on the seed, the launcher and its own number alone, so no other launcher or delay changes it.
    const std::uint64_t shot = scrambled(scrambled(scrambled(world.scene->world.seed) + launcher.id) + barrel.fired);
    Ball ball = launcher.ball;
    ball.position = launcher.position;
    ball.velocity = drawnFrom(launcher.speed, scrambled(shot)) * portable::direction(drawnFrom(launcher.angle, shot));
    return ball;
}

void Launchers::noteFired(const WorldState& world, bool wasOwnBall) {
    Barrel& barrel = barrels_[due_];
    barrel = {barrel.launcher, barrel.fired + (wasOwnBall ? 1 : 0), world.time + barrel.launcher->interval};
    schedule(due_);
}

void Launchers::noteBlocked(const WorldState& world, Id ball) {
    Barrel& barrel = barrels_[due_];
    barrel.readyAt = world.time + tolerance::tick;
    barrel.blocker = ball;
    barrel.blockedSince = std::min(barrel.blockedSince, world.time);
    schedule(due_);
}

void Launchers::trigger() {
    for (std::uint32_t i = 0; i < barrels_.size(); ++i) {
        if (!std::exchange(barrels_[i].triggered, true)) {
            schedule(i);
        }
    }
}

std::int64_t Launchers::ballsLeft() const {
    std::int64_t left = 0;
    for (const Barrel& barrel : barrels_) {
        left += std::max(barrel.launcher->count - barrel.fired, 0);
    }
    return left;
}

std::vector<BlockedLauncher> Launchers::blocked(double time) const {
    std::vector<BlockedLauncher> found;
    for (const Barrel& barrel : barrels_) {
        // One that is still trying has its next try ahead.
        if (time - barrel.blockedSince >= secondsToBlock && barrel.readyAt >= time) {
            found.push_back({barrel.launcher->id, barrel.blocker});
        }
    }
    return found;
}

}  // namespace carom
