#include "core/players/shot_fan.h"

#include <bit>

#include "core/analysis/shot.h"
#include "core/players/briefing.h"

namespace carom::players {
namespace {

constexpr double fanStep = 0.001;
constexpr int mostFlips = 1500;
constexpr double flightSeconds = 2.5;
constexpr double flightStep = 1.0 / 60;
constexpr std::uint64_t mostEventsOfStep = 2000;

/// On the flipper's face, as near its heel as there is room.
std::optional<Ball> ballAtHeel(const Scene& level, const Bat& bat, std::optional<double> speed) {
    const double size = distance(bat.heel, bat.tip);
    Ball ball;
    ball.radius = size / 8;
    ball = !level.launchers.empty() ? level.launchers[0].ball : !level.balls.empty() ? level.balls[0] : ball;
    static_cast<Object&>(ball) = {};
    ball.deck = bat.decks.meets(Decks::only(ball.deck)) ? ball.deck : std::countr_zero(bat.decks.bits);
    const Simulation still(level);
    for (int tenths = 1; tenths <= 5; ++tenths) {
        for (int height = 1; height <= 12; ++height) {
            const Vec2 from = mix(bat.heel, bat.tip, tenths / 10.0) + (ball.radius + height * size / 24) * bat.up();
            const Sighting there = still.lookAt(from, ball.radius, ball.deck);
            const auto hit = still.cast({from, -bat.up(), size + ball.radius, ball.radius, ball.deck, false});
            if (there.walls.empty() && std::ranges::count(there.wallsAround, bat.wall) == 0 && hit &&
                hit->object == bat.wall) {
                const Vec2 along = leftNormal(hit->normal);
                const double gravity = length(level.world.gravity);
                const double usual = gravity > 0 ? std::sqrt(gravity * size) : 4 * size;
                ball.position = from - hit->distance * bat.up();
                ball.velocity = (dot(along, bat.tip - bat.heel) > 0 ? 1.0 : -1.0) * speed.value_or(usual) * along;
                return ball;
            }
        }
    }
    return std::nullopt;
}

std::set<Id> targetsOf(const Scene& level) {
    std::set<Id> named;
    for (const Rule& rule : level.rules) {
        if (rule.when == Rule::When::Hit || rule.when == Rule::When::Enter) {
            named.insert(rule.of.id);
        }
    }
    std::set<Id> targets;
    for (const Wall& wall : level.walls) {
        bool kicks = false;
        for (std::size_t piece = 0; piece < (wall.pieces.empty() ? 1 : wall.outline.pieceCount()); ++piece) {
            kicks = kicks || level.coefficients(surfaceOfPiece(wall, piece)).kick > 0;
        }
        if (kicks || wall.score != 0 || wall.hits || isNamedAmong(level, named, wall.id)) {
            targets.insert(wall.id);
        }
    }
    for (const Zone& zone : level.zones) {
        if (zone.kind <= Zone::Kind::Drain || zone.score != 0 || isNamedAmong(level, named, zone.id)) {
            targets.insert(zone.id);
        }
    }
    return targets;
}

ShotFan::Flip followFlip(Simulation run, const Bat& bat, Id ball, const std::set<Id>& targets) {
    ShotFan::Flip flip{run.time()};
    double end = infinity;
    const auto reach = [&](Id target, double time) {
        flip.target = time < end ? target : flip.target;
        end = std::min(end, time);
    };
    const auto onImpact = [&](const Impact& impact) {
        const bool isSquare = !impact.otherIsBall && length(impact.across) > length(impact.along) && !impact.settles;
        if (impact.ball == ball && impact.other != bat.wall && (isSquare || targets.contains(impact.other))) {
            reach(impact.other, impact.time);
        }
    };
    const auto onEntry = [&](const ZoneEntry& entry) {
        if (entry.ball == ball && entry.time > flip.time && targets.contains(entry.zone)) {
            reach(entry.zone, entry.time);
        }
    };
    run.apply({.control = bat.motion.control, .down = true});
    Simulation again = run;
    for (bool goesOn = true; goesOn && end == infinity && run.time() < flip.time + flightSeconds;) {
        goesOn = run.advanceTo(run.time() + flightStep, {onImpact, onEntry}, mostEventsOfStep);
    }
    // Up to just before the end, at which the ball may be taken away.
    end = std::nextafter(std::min(end, run.time()), 0);
    const EventListener addCorner = [&](const Impact& impact) {
        if (impact.ball == ball) {
            flip.path.push_back(impact.position);
        }
    };
    for (std::optional<BallSample> seen = again.ball(ball); seen; seen = again.ball(ball)) {
        flip.path.push_back(seen->position);
        if (again.time() >= end) {
            break;
        }
        again.advanceTo(std::min(again.time() + flightStep, end), addCorner);
    }
    return flip;
}

std::vector<ShotFan::Window> windowsOf(const std::vector<ShotFan::Flip>& flips, const std::set<Id>& targets) {
    std::vector<ShotFan::Window> windows;
    for (auto first = flips.begin(); first != flips.end();) {
        const auto end =
            std::find_if(first, flips.end(), [&](const auto& flip) { return flip.target != first->target; });
        const ShotFan::Window window{first->target, first->time, std::prev(end)->time + fanStep,
                                     targets.contains(first->target)};
        const auto known = std::ranges::find(windows, window.target, &ShotFan::Window::target);
        if (known == windows.end() || window.to - window.from > known->to - known->from + fanStep / 2) {
            std::erase_if(windows, [&](const ShotFan::Window& each) { return each.target == window.target; });
            windows.push_back(window);
        }
        first = end;
    }
    std::erase_if(windows, [](const ShotFan::Window& each) { return each.target == 0; });
    return windows;
}

}  // namespace

std::optional<ShotFan> shotFanOf(const Scene& scene, Id flipper, std::optional<double> speed,
                                 const std::stop_token& stop) {
    const Wall* wall = scene.walls.find(flipper);
    const std::optional<Bat> bat = wall && scene.isSimulated(*wall) ? Bat::of(*wall) : std::nullopt;
    const std::optional<Ball> ball = bat && bat->isFlipper() ? ballAtHeel(scene, *bat, speed) : std::nullopt;
    if (!bat || !ball) {
        return std::nullopt;
    }
    Scene level = scene;
    level.inputs.clear();
    ShotFan fan{flipper, *ball};
    fan.ball.id = level.add(*ball);
    const std::set<Id> targets = targetsOf(level);
    const double reach = distance(bat->heel, bat->tip) + ball->radius;
    Simulation roll(level);
    for (int step = 0; step < mostFlips && roll.advanceTo(step * fanStep, {}, mostEventsOfStep); ++step) {
        const std::optional<BallSample> seen = roll.ball(fan.ball.id);
        if (!seen || distance(seen->position, bat->heel) > reach || stop.stop_requested()) {
            break;
        }
        fan.flips.push_back(followFlip(roll, *bat, fan.ball.id, targets));
    }
    fan.windows = windowsOf(fan.flips, targets);
    return stop.stop_requested() ? std::nullopt : std::optional(fan);
}

}  // namespace carom::players
