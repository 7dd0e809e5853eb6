#include "core/sim/parts/launchers.h"

#include <utility>

#include "core/sim/scramble.h"
#include "core/sim/tolerances.h"

namespace carom {

void Launchers::setScene(const Scene& scene) {
    const std::vector<Barrel> old = std::exchange(barrels_, {});
    for (const auto& launcher : scene.launchers.shared()) {
        if (scene.isSimulated(*launcher)) {
            const auto was = std::ranges::find(old, launcher->id, [](const Barrel& b) { return b.launcher->id; });
            barrels_.push_back(was == old.end() ? Barrel{} : *was);
            barrels_.back().launcher = launcher;
        }
    }
    std::ranges::sort(barrels_, {}, [](const Barrel& barrel) { return barrel.launcher->id; });
}

double Launchers::Barrel::dueAt(const Table& table) const {
    const bool wanted = launcher->trigger == Launcher::Trigger::Timer ||
                        (launcher->trigger == Launcher::Trigger::Control ? triggered : table.inPlay == 0);
    return wanted && fired < launcher->count ? std::max(readyAt, table.time) : infinity;
}

std::size_t Launchers::dueIndex(const Table& table) const {
    return std::ranges::min_element(barrels_, {}, [&](const Barrel& b) { return b.dueAt(table); }) - barrels_.begin();
}

double Launchers::nextTime(const Table& table) const {
    return barrels_.empty() ? infinity : barrels_[dueIndex(table)].dueAt(table);
}

Ball Launchers::dueBall(const Table& table) const {
    const Barrel& barrel = barrels_[dueIndex(table)];
    const Launcher& launcher = *barrel.launcher;
    // A shot depends on the seed, the launcher and its own number alone, so no other launcher or delay changes it.
    const std::uint64_t shot = scrambled(scrambled(scrambled(table.scene->world.seed) + launcher.id) + barrel.fired);
    Ball ball = launcher.ball;
    ball.position = launcher.position;
    ball.velocity = drawnFrom(launcher.speed, scrambled(shot)) * portable::direction(drawnFrom(launcher.angle, shot));
    return ball;
}

void Launchers::noteFired(const Table& table) {
    Barrel& barrel = barrels_[dueIndex(table)];
    ++barrel.fired;
    barrel.readyAt = table.time + barrel.launcher->interval;
    barrel.triggered = false;
}

void Launchers::noteBlocked(const Table& table) {
    barrels_[dueIndex(table)].readyAt = table.time + tolerance::tick;
}

void Launchers::trigger() {
    for (Barrel& barrel : barrels_) {
        barrel.triggered = true;
    }
}

std::int64_t Launchers::ballsLeft() const {
    std::int64_t left = 0;
    for (const Barrel& barrel : barrels_) {
        left += std::max(barrel.launcher->count - barrel.fired, 0);
    }
    return left;
}

}  // namespace carom
