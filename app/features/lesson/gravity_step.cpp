#include "app/features/lesson/gravity_step.h"

#include <algorithm>
#include <utility>

#include "core/geometry/paths.h"

namespace carom {
namespace {

std::optional<Impact> firstLessonImpact(Simulation simulation) {
    constexpr double secondsAhead = 60;
    const double until = simulation.time() + secondsAhead;
    std::optional<Impact> first;
    const EventListener keep = [&](const Impact& impact) { first = first.value_or(impact); };
    // One event at a time, since nothing after the first impact matters.
    while (!simulation.advanceTo(until, keep, 1) && !first) {
    }
    return first;
}

/// Positive on one side of a wall and negative on the other, but 0 beyond its ends.
double sideBesideLessonWall(const Piece& wall, Vec2 point) {
    const double share = wall.closestShare(point);
    return share > 0 && share < 1 ? cross(wall.to - wall.from, point - wall.from) : 0;
}

}  // namespace

GravityStep::GravityStep() : simulation_(scene()) {
    lookAhead();
}

Scene GravityStep::scene() const {
    Scene made;
    made.world.gravity = {0, gravity_};
    for (std::size_t i = 0; i < wallCount(); ++i) {
        made.add(wallThrough({wallAt(i).from, wallAt(i).to}));
    }
    made.add(wallThrough({stage.low, {stage.high.x, stage.low.y}, stage.high, {stage.low.x, stage.high.y}}));
    Ball dropped = ballAt(points_.back(), {1, 0}, ballRadius);
    dropped.surface.bounce = bounce_;
    made.add(dropped);
    return made;
}

void GravityStep::movePoint(std::size_t index, Vec2 to) {
    const bool isStart = index == points_.size() - 1;
    const std::size_t wall = std::min(index / 2, wallCount() - 1);
    const double sideBefore = sideBesideLessonWall(wallAt(wall), ball().position);
    const Vec2 from = std::exchange(points_.at(index), isStart ? stage.widened(-ballRadius).nearestTo(to) : to);
    Simulation edited = simulation_;
    edited.changeScene(scene());
    // The engine lets a wall pass over a ball that has no room. Here the wall gives way instead.
    blocked_ = !isStart && sideBefore * sideBesideLessonWall(wallAt(wall), edited.balls().at(0).position) < 0;
    if (blocked_) {
        points_[index] = from;
        return;
    }
    const Vec2 ballBefore = ball().position;
    simulation_ = std::move(edited);
    if (ball().position != ballBefore) {
        trail_.clear();
    }
    lookAhead();
}

std::vector<LessonStep::Dial> GravityStep::dials() {
    return {{tr("gravity g"), &gravity_, 0, 20, 1}, {tr("bounce b"), &bounce_, 0, 1}};
}

void GravityStep::dialTurned() {
    simulation_.changeScene(scene());
    lookAhead();
}

std::vector<LessonStep::Button> GravityStep::buttons() {
    const auto toNextImpact = [this] {
        paused = true;
        if (const std::optional<Impact> next = firstLessonImpact(simulation_)) {
            trail_ = flies_ ? parabola(next->time - simulation_.time()) : std::vector<Vec2>();
            simulation_.advanceTo(next->time);
            lookAhead();
        }
    };
    return {{"next-impact", tr("Next Impact"), toNextImpact}};
}

void GravityStep::advance(double seconds) {
    constexpr std::ptrdiff_t trailPoints = 60;
    simulation_.advanceTo(simulation_.time() + seconds, [this](const Impact& hit) { trail_.push_back(hit.position); });
    trail_.push_back(ball().position);
    trail_.erase(trail_.begin(), trail_.end() - std::min(trailPoints, std::ssize(trail_)));
    lookAhead();
}

void GravityStep::lookAhead() {
    const BallSample now = ball();
    const Scene all = scene();
    const auto sceneWith = [&](const Wall* wall) {
        Scene alone;
        alone.world = all.world;
        alone.add(ballAt(now.position, now.velocity, ballRadius));
        if (wall) {
            alone.add(*wall);
        }
        return alone;
    };
    // A ball flies if, for a moment, it does what it would do with no wall at all.
    constexpr double moment = 1e-4;
    Simulation real = simulation_;
    Simulation unhindered(sceneWith(nullptr));
    bool bounces = false;
    real.advanceTo(real.time() + moment, [&](const Impact& hit) { bounces = bounces || !hit.settles; });
    unhindered.advanceTo(moment);
    flies_ = bounces || distance(real.balls().at(0).velocity, unhindered.balls().at(0).velocity) < 1e-6 * moment;
    candidates_.clear();
    for (const Wall& wall : all.walls) {
        candidates_.push_back(flies_ ? firstLessonImpact(Simulation(sceneWith(&wall))) : std::nullopt);
    }
}

std::optional<std::size_t> GravityStep::winner() const {
    const auto first = std::ranges::min_element(candidates_, {}, [](const auto& c) { return c ? c->time : infinity; });
    return *first ? std::optional(static_cast<std::size_t>(first - candidates_.begin())) : std::nullopt;
}

QString GravityStep::text() const {
    return tr(
        "Gravity bends the path into a parabola. Work out when it would meet each wall, as if that wall were alone. "
        "The nearest in time wins: the ball bounces there, and the search starts again.");
}

QString GravityStep::remark() const {
    if (blocked_) {
        return tr("The ball has no room to give way, so the wall stops.");
    }
    for (std::size_t i = 0; i < wallCount(); ++i) {
        if (wallAt(i).from == wallAt(i).to) {
            return tr("Wall %1 has no length. It is a point, and the ball bounces off it as off a peg.").arg(i + 1);
        }
    }
    if (!flies_) {
        return tr("The ball slides or rests on a wall, so it has no parabola. Drag the start to drop it again.");
    }
    return tr("Drag a wall’s end while the ball moves. The wall pushes it, and it stays on its side.");
}

void GravityStep::write(LessonSheet& sheet) const {
    const BallSample now = ball();
    sheet.row(sheet.in("v = " + LessonSheet::vector(now.velocity)), {tr("meets it in")});
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
        const bool wins = winner() == i;
        const QString name = i < wallCount() ? tr("wall %1").arg(i + 1) : tr("border");
        const QString time = candidates_[i] ? tr("%1 s").arg(figureNumber(candidates_[i]->time)) : "–";
        sheet.row(sheet.wall(name) + (wins ? sheet.out(" ← " + tr("nearest")) : QString()),
                  {wins ? sheet.out(time) : time}, wins);
    }
}

std::vector<Vec2> GravityStep::parabola(double seconds) const {
    constexpr int chords = 48;
    const BallSample now = ball();
    const Parabola flight{now.position, now.velocity, {0, gravity_}};
    std::vector<Vec2> points;
    for (int i = 0; i <= chords; ++i) {
        points.push_back(flight.start + flight.offset(seconds * i / chords));
    }
    return points;
}

void GravityStep::draw(Diagram& diagram) const {
    const ConstructionColors& colors = diagram.colors;
    const QColor faint = faded(diagram.theme.foreground, 0.45F);
    const double radius = ballRadius * diagram.camera.zoom / diagram.weight;
    const std::optional<std::size_t> first = winner();
    diagram.path(flattened(Outline::rectangle(stage), 1), colors.wall, first == wallCount() ? 4 : 2);
    for (std::size_t i = 0; i < wallCount(); ++i) {
        const Piece wall = wallAt(i);
        diagram.line(wall.from, wall.to, colors.wall, first == i ? 6 : 3);
        diagram.label(QString::number(i + 1), colors.wall, wall.midpoint(), {0, 1});
    }
    diagram.label(tr("start"), diagram.theme.foreground, points_.back(), {-1, 0});
    diagram.path(trail_, faded(diagram.theme.trail, 0.5F), 2);
    if (first) {
        double last = 0;
        for (const std::optional<Impact>& candidate : candidates_) {
            if (candidate) {
                last = std::max(last, candidate->time);
                diagram.ring(candidate->position, radius, faint);
            }
        }
        diagram.path(parabola(last), faint, 1.2, Qt::DashLine);
        diagram.path(parabola(candidates_[*first]->time), colors.outgoing, 2.5);
        diagram.ring(candidates_[*first]->position, radius, colors.outgoing);
    }
    diagram.ring(ball().position, radius, diagram.theme.ball, diagram.theme.ball);
}

}  // namespace carom
