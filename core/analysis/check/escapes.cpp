#include "core/analysis/check/escapes.h"

#include <array>

#include "core/analysis/shot_sweep.h"
#include "core/geometry/portable_math.h"
#include "core/scene/rule_references.h"

namespace carom::check {
namespace {

/// One search follows about this many balls in all, in a number of shots within these bounds ...
constexpr std::size_t ballsOfSearch = 1500;
constexpr std::size_t leastShotsOfSearch = 2;
constexpr std::size_t mostShotsOfSearch = 200;
/// ... and all together may spend what this many can.
constexpr std::size_t searchesOfCheck = 4;
/// No shot is run among more balls and moving walls than this.
constexpr std::size_t mostCompany = 20'000;
/// A shot is given up after these seconds, fewer in a crowd, or after these events and some for each ball.
constexpr double secondsOfEscape = 15;
constexpr double secondsInCrowd = 2;
constexpr std::size_t leastCrowd = 100;
constexpr std::uint64_t eventsOfEscape = 2000;
constexpr std::uint64_t eventsOfEachBall = 20;
constexpr double samplesOfEscape = 1000;
/// After a shot that may have left by another opening nearby, this many more are tried.
constexpr std::size_t shotsToBetter = 30;

bool straddles(const Piece& way, const Piece& line) {
    return cross(line.to - line.from, way.from - line.from) * cross(line.to - line.from, way.to - line.from) < 0;
}

/// To three significant digits, so that it can be read and typed.
double roundSpeed(double speed) {
    double scale = 1;
    while (speed * scale < 100 && speed > 0) {
        scale *= 10;
    }
    return std::floor(speed * scale) / scale;
}

/// The angles at which a free flight at this speed passes through `way`, the flatter first.
std::vector<double> anglesTo(Vec2 way, double speed, Vec2 gravity) {
    // |way - g t² / 2| = speed t is a quadratic in t².
    const double half = square(speed) + dot(way, gravity);
    const double discriminant = square(half) - lengthSquared(gravity) * lengthSquared(way);
    if (discriminant < 0 || half <= 0) {
        return {};
    }
    const double sum = half + std::sqrt(discriminant);
    std::vector angles{portable::degreesOf(way - lengthSquared(way) / sum * gravity)};
    if (lengthSquared(gravity) > 0) {
        angles.push_back(portable::degreesOf(way - sum / lengthSquared(gravity) * gravity));
    }
    return angles;
}

}  // namespace

EscapeSearch::EscapeSearch(const Survey& survey) : survey_(survey), level_(survey.view->level) {
    for (const SurveyedWall& wall : survey.walls) {
        company_ += wall.wall->motion ? 1 : 0;
    }
    company_ += ballsAreIndependent(level_, level_.world.ballsCollide) ? 0 : level_.balls.size();
    shotsOfSearch_ = std::clamp(ballsOfSearch / company_, leastShotsOfSearch, mostShotsOfSearch);
    refill();
}

void EscapeSearch::refill() {
    shotsLeft_ = company_ <= mostCompany ? searchesOfCheck * shotsOfSearch_ : 0;
}

/// A shot is fired at once and without a key. In a game, rules may have shut the way by the time its launcher fires.
bool EscapeSearch::isWitness(const Start& start) const {
    const Launcher* launcher = level_.launchers.find(start.id);
    const auto answersKey = [](const Rule& rule) {
        return (rule.when == Rule::When::Press || rule.when == Rule::When::Release) &&
               controlNamed(rule.of.word).value_or(Control::Launch) == Control::Launch;
    };
    return !launcher || survey_.view->switched.empty() ||
           (!waitsForRule(*launcher) &&
            !(launcher->isPlayers() && std::any_of(level_.rules.begin(), level_.rules.end(), answersKey)));
}

std::optional<Shot> EscapeSearch::find(const Start& start, const std::optional<Piece>& opening) {
    if (!isWitness(start)) {
        return std::nullopt;
    }
    const Launcher* launcher = level_.launchers.find(start.id);
    std::vector<Shot> shots = opening ? aimedShots(start, *opening) : std::vector<Shot>();
    std::erase_if(shots, [&](const Shot& shot) { return !isWithinRanges(level_, entryOf(level_, shot)); });
    const ShotSpread spread(
        {.source = start.id, .angle = launcher ? launcher->angle : Range{-180, 180}, .speed = speedsOf(start)});
    std::optional<Shot> near;
    for (std::size_t i = 0, end = !launcher && speedsOf(start).high == 0 ? 1 : shotsOfSearch_;
         i < end && shotsLeft_ > 0 && !survey_.isStopped(); ++i) {
        const Shot shot = i < shots.size() ? shots[i] : spread[static_cast<std::int64_t>(i)];
        --shotsLeft_;
        const Exit exit = exitOf(shot, start, opening);
        if (exit == Exit::ByOpening) {
            return shot;
        }
        if (exit == Exit::NearOpening && !near) {
            near = shot;
            end = std::min(end, i + shotsToBetter);
        }
    }
    return near;
}

/// The lowest putt crosses the level in a second, against gravity and resistance too.
Range EscapeSearch::speedsOf(const Start& start) const {
    if (const Launcher* launcher = level_.launchers.find(start.id)) {
        return launcher->speed;
    }
    const World& world = level_.world;
    // A lone point has no size, and leaves at any speed.
    const double size = survey_.size > 0 ? survey_.size : world.maxSpeed;
    const double low = std::max(size, 2 * std::sqrt((length(world.gravity) + world.resistance) * size));
    const double high = std::min({8 * low, world.maxSpeed, level_.balls.find(start.id)->puttSpeed.value_or(infinity)});
    return {roundSpeed(std::min(low, high / 2)), roundSpeed(high)};
}

std::vector<Shot> EscapeSearch::aimedShots(const Start& start, const Piece& opening) const {
    const Range speeds = speedsOf(start);
    std::vector<Shot> shots;
    if (start.rule != 0 || speeds.high == 0) {
        return shots;
    }
    for (const double share : {0.5, 0.3, 0.7}) {
        for (const double speed : {speeds.low, speeds.high}) {
            const Vec2 way = opening.pointAt(share) - start.position;
            for (const double angle : anglesTo(way, speed, level_.world.gravity)) {
                // A round angle if it does, since it is to be read.
                for (const double scale : {1e1, 1e8}) {
                    shots.push_back({start.id, std::round(angle * scale) / scale + 0.0, speed});
                }
            }
        }
    }
    return shots;
}

std::optional<ShotEnd> EscapeSearch::follow(const Shot& shot, ShotWatcher watcher) {
    if (!runner_ || runner_->source() != shot.source) {
        runner_.emplace(level_, shot.source);
    }
    const double seconds = company_ < leastCrowd ? secondsOfEscape : secondsInCrowd;
    watcher.firstSample = 0;
    watcher.sampleStep = seconds / samplesOfEscape;
    return runner_->follow(entryOf(level_, shot), seconds, eventsOfEscape + eventsOfEachBall * company_, survey_.stop,
                           watcher);
}

EscapeSearch::Exit EscapeSearch::exitOf(const Shot& shot, const Start& start, const std::optional<Piece>& opening) {
    Exit exit = opening ? Exit::None : Exit::ByOpening;
    Vec2 last = start.position;
    const auto notice = [&](Vec2 point) {
        if (opening && exit != Exit::ByOpening) {
            // A bounce between two samples hides the crossing, and makes the way longer than the straight one.
            const bool isNear =
                distance(point, opening->closestPoint(point)) <= 2 * distance(point, last) + start.radius;
            const bool crosses = straddles(*opening, {last, point}) && straddles({last, point}, *opening);
            exit = crosses ? Exit::ByOpening : isNear ? Exit::NearOpening : exit;
        }
        last = point;
    };
    const auto end = follow(shot, {notice});
    return end && end->kind == ShotEnd::Kind::Escaped && end->deck == survey_.view->deck ? exit : Exit::None;
}

}  // namespace carom::check
