#include "core/look/flock.h"

#include <utility>

#include "core/look/scenery.h"
#include "core/scene/bodies.h"

namespace carom::look {
namespace {

constexpr std::size_t mostSmoothBalls = 24;
constexpr std::size_t mostTrailedBalls = 200;
constexpr double leastRadiusPixels = 1.5;

/// A point of a trail, with how much of it is left there, from 0 to 1.
struct TrailPoint {
    Vec2 position;
    double life = 0;
};

Shape ribbonAlong(std::span<const TrailPoint> run, double radius, Rgba color) {
    std::vector<Vec2> border(2 * run.size());
    for (std::size_t i = 0; i < run.size(); ++i) {
        const Vec2 way = run[std::min(i + 1, run.size() - 1)].position - run[i == 0 ? 0 : i - 1].position;
        const Vec2 side = (radius * (0.15 + 0.75 * run[i].life)) * leftNormal(normalized(way));
        border[i] = run[i].position + side;
        border[border.size() - 1 - i] = run[i].position - side;
    }
    return filled(linePath(border).close(), linearBrush(color.faded(run.front().life), color.faded(run.back().life),
                                                        run.front().position, run.back().position));
}

}  // namespace

const Flock::Breed* Flock::breedOf(const BallSample& ball) {
    const Id source = ball.origin.launcher != 0 ? ball.origin.launcher : ball.id;
    const auto [known, isNew] = bySource_.try_emplace(source);
    if (!isNew) {
        return known->second;
    }
    const Scene& scene = studio_.scene;
    const Launcher* launcher = scene.launchers.find(source);
    const Ball* own = launcher ? &launcher->ball : scene.balls.find(source);
    if (const Object* object = scene.findObject(source); object && !isShown(scene, *object)) {
        return nullptr;
    }
    Ball pattern;
    pattern.radius = ball.radius;
    if (own) {
        pattern.surface.material = own->surface.material;
        pattern.look = own->look;
    }
    const auto [first, last] = breeds_.equal_range(ball.radius);
    auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second.pattern == pattern; });
    if (found == last) {
        Breed breed{pattern, ballLook(studio_, pattern)};
        breed.shadow = Drawing::passing(breed.look.shadow);
        breed.body = Drawing::passing(breed.look.body);
        breed.stamp = Drawing::lasting(breed.look.body);
        found = breeds_.emplace(ball.radius, std::move(breed));
    }
    known->second = found->second.look.coat.opacity() > 0 ? &found->second : nullptr;
    return known->second;
}

double Flock::trailSeconds(const Breed& breed) const {
    return leavesTrails_ ? breed.look.coat.look.trail.value_or(studio_.theme.trail) : 0;
}

void Flock::turn(Id ball, double time, Vec2 position, bool jumps) {
    constexpr std::size_t mostSteps = 2000;
    if (const auto found = trails_.find(ball); found != trails_.end()) {
        if (jumps) {
            found->second.clear();
        }
        if (found->second.size() < mostSteps) {
            found->second.push_back({time, position});
        }
    }
}

void Flock::follow(double time, std::span<const BallSample> balls) {
    std::map<Id, std::deque<Footstep>> before = std::exchange(trails_, {});
    if (time < std::exchange(time_, time)) {
        before.clear();
    }
    for (const BallSample& ball : balls.first(std::min(balls.size(), mostTrailedBalls))) {
        const Breed* breed = breedOf(ball);
        if (!breed || trailSeconds(*breed) <= 0) {
            continue;
        }
        std::deque<Footstep>& steps = trails_[ball.id] = std::move(before[ball.id]);
        // No flight is much longer than its last speed makes it, so this is a jump that nobody told of.
        if (!steps.empty() && distance(steps.back().position, ball.position) >
                                  3 * length(ball.velocity) * (time - steps.back().time) + 3 * breed->look.radius) {
            steps.clear();
        }
        if (steps.empty() || steps.back().time < time) {
            steps.push_back({time, ball.position});
        }
        while (steps.size() > 1 && steps[1].time <= time - trailSeconds(*breed)) {
            steps.pop_front();
        }
    }
}

void Flock::addTrail(Marks& marks, const BallSample& ball, const Breed& breed) const {
    const auto found = trails_.find(ball.id);
    if (found == trails_.end()) {
        return;
    }
    const Coat& coat = breed.look.coat;
    const Rgba color = (coat.glow.a > 0 ? coat.glow : coat.fill).faded(0.55 * coat.opacity());
    std::vector<TrailPoint> run;
    for (const Footstep& step : found->second) {
        const TrailPoint point{step.position, 1 - (time_ - step.time) / trailSeconds(breed)};
        if (run.size() == 1 && run[0].life < 0 && point.life > run[0].life) {
            run[0] = {mix(run[0].position, point.position, run[0].life / (run[0].life - point.life)), 0};
        }
        if (!run.empty() && distance(run.back().position, point.position) < 0.05 * breed.look.radius) {
            continue;
        }
        // A ribbon that folded over itself would have holes, so each bend starts another.
        if (run.size() > 1 && dot(normalized(run[1].position - run[0].position),
                                  normalized(point.position - run.back().position)) < 0.8) {
            marks.emplace_back(ribbonAlong(run, breed.look.radius, color));
            run.erase(run.begin(), run.end() - 1);
        }
        run.push_back(point);
    }
    if (run.size() > 1) {
        marks.emplace_back(ribbonAlong(run, breed.look.radius, color));
    }
}

void Flock::draw(DisplayList& list, const View& view, const GameState& game, std::span<const BallSample> balls,
                 int deck) {
    const Box seen = view.visible();
    const double scale = view.placement.meanScale();
    Marks trails;
    std::vector<Sprite> bodies;
    for (const BallSample& ball : balls) {
        const Breed* breed = ball.deck == deck ? breedOf(ball) : nullptr;
        if (!breed) {
            continue;
        }
        addTrail(trails, ball, *breed);
        const double radius = breed->look.radius;
        const double growth = std::max(1.0, leastRadiusPixels / (radius * scale));
        if (!seen.overlaps(Box::around(ball.position, 2.2 * radius * growth))) {
            continue;
        }
        Sprite sprite{breed->stamp, view.placement * Affine{{growth, 0}, {0, growth}, ball.position},
                      breed->look.coat.opacity()};
        if (balls.size() <= mostSmoothBalls || radius * scale > 100) {
            list.sprites.push_back({breed->shadow, sprite.placement, sprite.opacity});
            sprite.drawing = breed->body;
        }
        if (const Look& own = breed->look.coat.look; own.text.find('{') != std::string::npos) {
            Ball counted = breed->pattern;
            counted.look->text = withCounters(own.text, game.counters);
            sprite.drawing = Drawing::passing(ballLook(studio_, counted).body);
        }
        bodies.push_back(std::move(sprite));
    }
    if (!trails.empty()) {
        list.sprites.push_back({Drawing::passing(std::move(trails)), view.placement});
    }
    list.sprites.insert(list.sprites.end(), std::make_move_iterator(bodies.begin()),
                        std::make_move_iterator(bodies.end()));
}

}  // namespace carom::look
