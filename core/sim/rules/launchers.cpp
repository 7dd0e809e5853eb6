#include "core/sim/rules/launchers.h"

#include <utility>

#include "core/geometry/lists.h"
#include "core/scene/limits.h"
#include "core/sim/scramble.h"

namespace carom {
namespace {

/// A ball that stays in a launcher's mouth for this many seconds is not just passing.
constexpr double secondsToBlock = 0.5;

}  // namespace

int Launchers::Barrel::left() const {
    return launcher->trigger == Launcher::Trigger::Rule ? 0 : std::max(launcher->count - used, 0);
}

bool Launchers::Barrel::isLoaded() const {
    const bool isFull = launcher->maxInPlay && inPlay >= *launcher->maxInPlay;
    return !isFull && left() + extras > 0 && std::cmp_less(fired, limits::balls);
}

double Launchers::Barrel::angle() const {
    const auto [low, high] = launcher->angle;
    const double middle = (low + high) / 2;
    const double wish = aim.value_or(middle);
    return wish >= low && wish <= high ? wish : std::clamp(middle + std::remainder(wish - middle, 360), low, high);
}

double Launchers::Barrel::drawnAfter(double seconds) const {
    return seconds < 0 ? 0 : seconds < launcher->charge ? seconds / launcher->charge : 1;
}

void Launchers::change(Id launcher, auto how) {
    if (const Barrel* found = findSorted(barrels_, launcher, [](const Barrel& each) { return each.launcher->id; })) {
        const auto index = static_cast<std::uint32_t>(found - barrels_.data());
        extras_ -= found->extras;
        how(barrels_[index]);
        extras_ += found->extras;
        schedule(index);
    }
}

void Launchers::setScene(const Scene& scene, const WorldState& world) {
    const auto idOf = [](const Barrel& barrel) { return barrel.launcher->id; };
    const std::vector<Barrel> old = std::exchange(barrels_, {});
    for (const auto& launcher : scene.launchers.shared()) {
        if (scene.isSimulated(*launcher)) {
            const Barrel* was = findSorted(old, launcher->id, idOf);
            barrels_.push_back(was ? *was : Barrel{});
            barrels_.back().launcher = launcher;
            barrels_.back().enabled = !world.isDisabled(launcher->id);
            barrels_.back().inPlay = 0;
        }
    }
    std::ranges::sort(barrels_, {}, idOf);
    lines_.clear();
    if (!barrels_.empty()) {
        lines_.resize(2, {EventQueue(barrels_.size()), EventQueue(barrels_.size())});
    }
    extras_ = 0;
    for (std::uint32_t i = 0; i < barrels_.size(); ++i) {
        extras_ += barrels_[i].extras;
        schedule(i);
    }
}

void Launchers::schedule(std::uint32_t index) {
    const Barrel& barrel = barrels_[index];
    const Launcher& launcher = *barrel.launcher;
    const bool isWanted = barrel.enabled && (launcher.isPlayers() ? barrel.triggered : barrel.isLoaded());
    const std::size_t own = launcher.trigger == Launcher::Trigger::Empty && barrel.extras == 0 ? 1 : 0;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        lines_[i].ready.set(index, infinity);
        lines_[i].waiting.set(index, isWanted && i == own ? std::max(barrel.readyAt, launcher.delay) : infinity);
    }
}

std::uint32_t Launchers::Line::firstReady(double time) {
    while (waiting.firstTime() <= time) {
        const std::uint32_t index = waiting.firstIndex();
        ready.set(index, 0);
        waiting.set(index, infinity);
    }
    return ready.firstTime() == 0 ? ready.firstIndex() : ~std::uint32_t{0};
}

const Launcher& Launchers::pickDue(double now, bool isTableEmpty) {
    due_ = lines_[0].firstReady(now);
    due_ = isTableEmpty ? std::min(due_, lines_[1].firstReady(now)) : due_;
    return *barrels_[due_].launcher;
}

Ball Launchers::dueBall(const WorldState& world) const {
    const Barrel& barrel = barrels_[due_];
    const Launcher& launcher = *barrel.launcher;
    // A shot depends on the seed, the launcher and its own number alone, so no other launcher or delay changes it.
    const std::uint64_t shot = scrambled(scrambled(scrambled(world.scene->world.seed) + launcher.id) + barrel.fired);
    Ball ball = launcher.ball;
    ball.position = launcher.position;
    const double speed = launcher.trigger == Launcher::Trigger::Plunger
                             ? launcher.speed.low + barrel.drawn * (launcher.speed.high - launcher.speed.low)
                             : drawnFrom(launcher.speed, scrambled(shot));
    ball.velocity = speed * portable::direction(launcher.aim ? barrel.angle() : drawnFrom(launcher.angle, shot));
    return ball;
}

bool Launchers::noteFired(const WorldState& world, bool wasOwnBall) {
    Barrel& barrel = barrels_[due_];
    const bool wasExtra = wasOwnBall && barrel.extras > 0;
    barrel.fired += wasOwnBall ? 1 : 0;
    barrel.used += wasOwnBall && !wasExtra ? 1 : 0;
    barrel.extras -= wasExtra ? 1 : 0;
    extras_ -= wasExtra ? 1 : 0;
    barrel.readyAt = world.time + barrel.launcher->interval;
    noteDry();
    return wasOwnBall && !wasExtra;
}

void Launchers::noteDry() {
    barrels_[due_].triggered = false;
    barrels_[due_].blockedSince = infinity;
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
        if (Barrel& barrel = barrels_[i]; barrel.launcher->trigger == Launcher::Trigger::Control && barrel.enabled) {
            barrel.triggered = true;
            schedule(i);
        }
    }
}

void Launchers::drawPlungers(bool draws, double now) {
    for (std::uint32_t i = 0; !draws && i < barrels_.size(); ++i) {
        if (Barrel& barrel = barrels_[i]; barrel.launcher->trigger == Launcher::Trigger::Plunger && barrel.enabled) {
            barrel.triggered = true;
            barrel.drawn = barrel.drawnAfter(now - drawingSince_);
            schedule(i);
        }
    }
    drawingSince_ = draws ? now : infinity;
}

void Launchers::aim(Id launcher, double angle) {
    change(launcher, [&](Barrel& barrel) { barrel.aim = angle; });
}

double Launchers::angleOf(Id launcher) const {
    const Barrel* found = findSorted(barrels_, launcher, [](const Barrel& each) { return each.launcher->id; });
    return found ? found->angle() : 0;
}

void Launchers::addExtra(Id launcher) {
    change(launcher,
           [](Barrel& barrel) { barrel.extras = std::min(barrel.extras + 1, static_cast<int>(limits::balls)); });
}

void Launchers::switchTo(Id launcher, bool on, bool resets) {
    change(launcher, [&](Barrel& barrel) {
        if (resets) {
            // Its shots go on being numbered.
            barrel = {.launcher = barrel.launcher, .fired = barrel.fired, .inPlay = barrel.inPlay};
        }
        barrel.enabled = on;
        barrel.triggered = barrel.triggered && on;
    });
}

void Launchers::noteInPlay(Id launcher, int by) {
    change(launcher, [&](Barrel& barrel) { barrel.inPlay += by; });
}

std::int64_t Launchers::ballsLeft() const {
    std::int64_t left = 0;
    for (const Barrel& barrel : barrels_) {
        left += barrel.left();
    }
    return left;
}

std::vector<LauncherReadiness> Launchers::readiness(double time) const {
    std::vector<LauncherReadiness> found;
    for (const Barrel& barrel : barrels_) {
        const Launcher& launcher = *barrel.launcher;
        if (launcher.isPlayers() || launcher.aim || barrel.extras > 0) {
            const bool isDrawn = launcher.trigger == Launcher::Trigger::Plunger && barrel.enabled;
            found.push_back({launcher.id, barrel.enabled && barrel.isLoaded(), barrel.extras, barrel.angle(),
                             isDrawn ? barrel.drawnAfter(time - drawingSince_) : 0});
        }
    }
    return found;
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
