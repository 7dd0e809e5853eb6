#include "app/features/lesson/leak_step.h"

#include <algorithm>
#include <cmath>

#include <QPainter>

#include "core/sim/bounce_law.h"
#include "core/sim/simulation.h"

namespace carom {
namespace {

/// The usual first attempt, wrong on purpose: it bounces off the nearest wall, and spends the rest of the frame without
/// looking again. `travel` is the velocity, in units a frame.
LeakStep::Move moveBouncingOnce(const Outline& room, Vec2 from, Vec2& travel) {
    double nearest = infinity;
    Vec2 normal;
    for (std::size_t i = 0; i < room.pieceCount(); ++i) {
        const Piece wall = room.piece(i);
        const Vec2 along = wall.to - wall.from;
        if (const double slant = cross(travel, along); slant != 0) {
            const double t = cross(wall.from - from, along) / slant;
            const double shareOfWall = cross(wall.from - from, travel) / slant;
            if (t > 0 && t <= 1 && t < nearest && shareOfWall >= 0 && shareOfWall <= 1) {
                nearest = t;
                normal = leftNormal(normalized(along));
            }
        }
    }
    if (nearest > 1) {
        return {{}, from + travel};
    }
    const Vec2 hit = from + nearest * travel;
    travel = rebound(project(travel, normal), normal, {});
    return {{hit}, hit + (1 - nearest) * travel};
}

}  // namespace

void LeakStep::simulate() {
    constexpr double runSeconds = 5;
    const Outline walls = room();
    Scene scene;
    scene.add(wallThrough({points_[0], points_[1], points_[2]}));
    scene.add(ballAt(start(), velocity()));
    Simulation simulation(scene);
    Vec2 travel = velocity() / frameRate_;
    naive_ = exact_ = {{{}, start()}};
    for (int frame = 1; startsInside() && frame <= runSeconds * frameRate_; ++frame) {
        naive_.push_back(moveBouncingOnce(walls, naive_.back().end, travel));
        Move& move = exact_.emplace_back();
        simulation.advanceTo(frame / frameRate_,
                             [&](const Impact& impact) { move.impacts.push_back(impact.position); });
        move.end = simulation.balls().at(0).position;
    }
    // While paused, a drag shows what becomes of the very frame that is being looked at.
    frame_ = paused ? std::min(frame_, framesShown() - 1) : 0;
    secondsInFrame_ = 0;
}

std::size_t LeakStep::framesShown() const {
    const auto oneSecond = static_cast<std::size_t>(frameRate_);
    return std::min(exact_.size(), leakOf(naive_).value_or(exact_.size()) + oneSecond + 1);
}

double LeakStep::gapToWall(Vec2 point) const {
    const Outline walls = room();
    double gap = infinity;
    for (std::size_t i = 0; i < walls.pieceCount(); ++i) {
        gap = std::min(gap, distance(point, walls.piece(i).closestPoint(point)));
    }
    return gap;
}

bool LeakStep::startsInside() const {
    // A thinner room would hold thousands of impacts.
    constexpr double leastGap = 0.05;
    return room().encloses(start()) && gapToWall(start()) > leastGap;
}

std::optional<std::size_t> LeakStep::leakOf(const Run& run) const {
    constexpr double rounding = 1e-9;
    const Outline walls = room();
    for (std::size_t frame = 1; frame < run.size(); ++frame) {
        if (!walls.encloses(run[frame].end) && gapToWall(run[frame].end) > rounding) {
            return frame;
        }
    }
    return std::nullopt;
}

std::vector<Vec2> LeakStep::points() const {
    std::vector<Vec2> both(points_.begin(), points_.end());
    for (const Vec2 point : points_) {
        both.push_back(point + toTheRight);
    }
    return both;
}

void LeakStep::movePoint(std::size_t index, Vec2 to) {
    const Box half{{0, 1}, stage.high - toTheRight};
    points_.at(index % points_.size()) = half.nearestTo(index < points_.size() ? to : to - toTheRight);
    simulate();
}

std::vector<LessonStep::Dial> LeakStep::dials() {
    return {{tr("frames a second"), &frameRate_, 1, 30, 0}};
}

std::vector<LessonStep::Button> LeakStep::buttons() {
    const auto toNextFrame = [this] {
        paused = true;
        frame_ = (frame_ + 1) % framesShown();
    };
    return {{"next-frame", tr("Next Frame"), toNextFrame}};
}

void LeakStep::advance(double seconds) {
    const double frames = std::floor((secondsInFrame_ + seconds) * frameRate_);
    secondsInFrame_ += seconds - frames / frameRate_;
    frame_ = (frame_ + static_cast<std::size_t>(frames)) % framesShown();
}

QString LeakStep::text() const {
    return tr(
        "The left ball bounces at most once a frame, and is drawn only where a frame ends, so it is never seen at the "
        "wall. Carom looks again after every impact, and knows when and where each one is.");
}

QString LeakStep::remark() const {
    if (!startsInside()) {
        return tr("The ball is not inside the room. Drag it in, or pull the corners apart.");
    }
    if (velocity() == Vec2{}) {
        return tr("The ball stands still. Pull the arrow’s tip away from it.");
    }
    if (const std::optional<std::size_t> leak = leakOf(naive_)) {
        return tr("Frame %1 needs a second bounce. The left ball does not look again, and leaks through the wall.")
            .arg(*leak);
    }
    return tr("No frame needs a second bounce, so the left ball is lucky. Aim at a corner, or lower the frame rate.");
}

void LeakStep::write(LessonSheet& sheet) const {
    const auto compare = [&](const QString& name, const auto& valueOf) {
        sheet.row(name, {sheet.in(valueOf(naive_)), sheet.out(valueOf(exact_))});
    };
    sheet.row(tr("Frame %1").arg(frame_), {sheet.in(tr("once")), sheet.out("Carom")}, true);
    compare(tr("bounces in it"), [&](const Run& run) { return QString::number(run[frame_].impacts.size()); });
    compare(tr("bounces so far"), [&](const Run& run) {
        std::size_t count = 0;
        for (std::size_t frame = 0; frame <= frame_; ++frame) {
            count += run[frame].impacts.size();
        }
        return QString::number(count);
    });
    compare(tr("least gap seen"), [&](const Run& run) {
        double gap = infinity;
        for (std::size_t frame = 0; frame <= frame_; ++frame) {
            gap = std::min(gap, gapToWall(run[frame].end));
            if (&run == &exact_ && !run[frame].impacts.empty()) {
                gap = std::min(gap, gapToWall(run[frame].impacts.front()));
            }
        }
        // The simulator keeps a point 1e-6 from a wall.
        constexpr double touching = 1e-5;
        if (gap < touching) {
            return &run == &exact_ ? figureNumber(0) : tr("0, by luck");
        }
        // A near miss must not read as 0.
        return figureNumber(gap, std::max(2, static_cast<int>(std::ceil(-std::log10(gap)))));
    });
    compare(tr("the ball is"), [&](const Run& run) {
        return startsInside() && frame_ < leakOf(run).value_or(run.size()) ? tr("inside") : tr("outside");
    });
}

void LeakStep::drawRun(Diagram& diagram, const Run& run, Vec2 shift, const QColor& color) const {
    const bool isExact = &run == &exact_;

    const auto wayThrough = [&](std::size_t first, std::size_t last) {
        std::vector<Vec2> way{run[first].end + shift};
        for (std::size_t frame = first + 1; frame <= last; ++frame) {
            for (const Vec2 impact : run[frame].impacts) {
                way.push_back(impact + shift);
            }
            way.push_back(run[frame].end + shift);
        }
        return way;
    };
    const Vec2 margin{0.5, 1};
    diagram.painter.save();
    diagram.painter.setClipRect(diagram.camera.toPixels({shift - margin, stage.high - toTheRight + shift + margin}));
    diagram.path(wayThrough(0, framesShown() - 1), faded(color, 0.25F), 1);
    // Dots that come close together get smaller, and need no line to join them.
    constexpr double fullDot = 4;
    const double apart = diagram.camera.zoom * length(velocity()) / frameRate_ / diagram.weight;
    const double dotRadius = std::clamp(apart / 4, 1.0, fullDot);
    if (dotRadius == fullDot) {
        diagram.path(wayThrough(0, frame_), faded(color, 0.55F), 1.5, isExact ? Qt::SolidLine : Qt::DotLine);
    }
    diagram.path(wayThrough(frame_ > 0 ? frame_ - 1 : 0, frame_), color, 3, isExact ? Qt::SolidLine : Qt::DotLine);
    for (std::size_t frame = 0; frame <= frame_; ++frame) {
        diagram.ring(run[frame].end + shift, frame == frame_ ? 8.5 : dotRadius, Qt::transparent, color);
        for (std::size_t i = 0; isExact && i < run[frame].impacts.size(); ++i) {
            diagram.ring(run[frame].impacts[i] + shift, 6, color);
        }
    }
    diagram.painter.restore();
}

void LeakStep::draw(Diagram& diagram) const {
    const ConstructionColors& colors = diagram.colors;
    const Outline walls = room();
    const double middle = stage.center().x;
    diagram.line({middle, stage.low.y}, {middle, stage.high.y}, faded(diagram.theme.foreground, 0.3F), 1);
    for (const Vec2 shift : {Vec2{}, toTheRight}) {
        for (std::size_t i = 0; i < walls.pieceCount(); ++i) {
            diagram.line(walls.piece(i).from + shift, walls.piece(i).to + shift, colors.wall, 3);
        }
        diagram.arrow(start() + shift, points_[4] + shift, faded(diagram.theme.foreground, 0.6F), 1.5);
    }
    drawRun(diagram, naive_, {}, colors.incoming);
    drawRun(diagram, exact_, toTheRight, colors.outgoing);
    const Vec2 heading{(stage.high.x - toTheRight.x) / 2, 1};
    diagram.label(tr("One bounce a frame"), colors.incoming, heading, {0, -1});
    diagram.label(tr("Carom: every bounce"), colors.outgoing, heading + toTheRight, {0, -1});
    if (const std::optional<std::size_t> leak = leakOf(naive_); leak && frame_ >= *leak) {
        diagram.label(tr("leaks"), colors.incoming, Box{{}, stage.high - toTheRight}.nearestTo(naive_[*leak].end),
                      {0, 1});
    }
}

}  // namespace carom
