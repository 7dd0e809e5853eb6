#include "app/features/lesson/frame_step.h"

#include <array>

#include "core/sim/simulation.h"

namespace carom {

void FrameStep::movePoint(std::size_t index, Vec2 to) {
    *std::array{&start_, &aim_, &wall_.from, &wall_.to}.at(index) = to;
    simulate();
}

void FrameStep::simulate() {
    // The shortest arrow that can be dragged crosses the stage in fewer.
    constexpr double framesAhead = 1000;
    Scene scene;
    const Id ball = scene.add(ballAt(start_, velocity()));
    if (wall_.from != wall_.to) {
        scene.add(wallThrough({wall_.from, wall_.to}));
    }
    impact_.reset();
    const EventListener keepFirst = [this](const Impact& hit) { impact_ = impact_.value_or(hit); };
    Simulation simulation(scene);
    simulation.advanceTo(1, keepFirst);
    end_ = simulation.ball(ball).value_or(BallSample()).position;
    simulation.advanceTo(framesAhead, keepFirst);
}

bool FrameStep::isParallel() const {
    constexpr double rounding = 1e-9;
    return std::abs(closing()) < rounding;
}

QString FrameStep::text() const {
    return tr(
        "In one frame the ball would go from P to P + v. It reaches the wall at the intersection X, after the share t "
        "of the frame. For the remaining 1 − t it follows the new velocity v′.");
}

QString FrameStep::remark() const {
    constexpr double onTheLine = 1e-6;
    if (wall_.from == wall_.to) {
        return tr("The wall has no length, so there is nothing to hit. Pull its ends apart.");
    }
    if (velocity() == Vec2{}) {
        return tr("The ball stands still. Pull the arrow’s tip away from P.");
    }
    if (isParallel()) {
        return impact_ ? tr("The ball moves along the wall’s own line, and meets only its end.")
                       : tr("v · n is 0: the ball moves along the wall, so there is no intersection.");
    }
    if (hitsInFrame()) {
        return tr("Drag P, the arrow’s tip and the wall’s ends. The two legs always add up to the length of v.");
    }
    if (distance(start_, wall_.closestPoint(start_)) < onTheLine) {
        return tr("t is 0: P is on the wall itself, so the ball has no side to bounce back to. Move P off the wall.");
    }
    if (share() < -onTheLine) {
        return tr("t is negative: the wall’s line is behind the ball, which moves away from it.");
    }
    if (impact_ || share() > 1 + onTheLine) {
        return tr("t is over 1: the wall is too far for this frame, so the ball goes all the way.");
    }
    return tr("The ball crosses the wall’s line beyond its end, so it misses.");
}

void FrameStep::write(LessonSheet& sheet) const {
    using Sheet = LessonSheet;
    const QString v = sheet.in("v");
    const QString a = sheet.wall("A");
    sheet.equation("P", {}, Sheet::beside({Sheet::vector(start_)}, v, {sheet.in(Sheet::vector(velocity()))}));
    if (wall_.from != wall_.to) {
        sheet.equation(a, {},
                       Sheet::beside({sheet.wall(Sheet::vector(wall_.from))}, "n",
                                     Sheet::result(normal(), normal(), Sheet::fine)));
    }
    const double t = isParallel() ? 0 : Sheet::rounded(share(), Sheet::fine);
    if (!isParallel()) {
        const double above = Sheet::rounded(gap(), Sheet::fine);
        const double below = Sheet::rounded(closing(), Sheet::fine);
        sheet.equation("t", '(' + a + " − P) · n / (" + v + " · n)",
                       Sheet::number(above, Sheet::fine) + " / " + Sheet::factor(Sheet::number(below, Sheet::fine)),
                       Sheet::result(share(), above / below, Sheet::fine));
        sheet.equation("X", "P + " + Sheet::factor(Sheet::number(t, Sheet::fine)) + " × " + v,
                       Sheet::result(crossing(), start_ + t * velocity()));
    }
    if (!hitsInFrame()) {
        sheet.equation("P′", "P + " + v, {Sheet::vector(end_)});
        return;
    }
    const Vec2 out = impact_->velocityOut;
    const Vec2 along = Sheet::rounded(impact_->along);
    const Vec2 across = Sheet::rounded(impact_->across);
    const double rest = Sheet::rounded(1 - impact_->time, Sheet::fine);
    sheet.equation(sheet.out("v′"), sheet.in(tr("along")) + " − " + sheet.in(tr("across")),
                   sheet.in(Sheet::vector(along)) + " − " + sheet.in(Sheet::vector(across)),
                   sheet.out(Sheet::result(out, along - across)));
    sheet.equation("P′", "X + (1 − t) × " + sheet.out("v′"),
                   "X + " + Sheet::number(rest, Sheet::fine) + " × " + sheet.out("v′"),
                   Sheet::result(end_, Sheet::rounded(impact_->position) + rest * Sheet::rounded(out)));
}

void FrameStep::drawMiss(Diagram& diagram, Vec2 front) const {
    const QColor ink = diagram.theme.foreground;
    const Box shown = diagram.camera.visible();
    const Vec2 beyond = length(shown.size()) * normalized(wall_.to - wall_.from);
    diagram.line(wall_.from - beyond, wall_.to + beyond, faded(diagram.colors.wall, 0.6F), 1, Qt::DashLine);
    diagram.arrow(start_, aim_, diagram.colors.incoming);
    if (!isParallel() && shown.contains(crossing())) {
        diagram.line(share() < 1 ? start_ : aim_, crossing(), faded(ink, 0.4F), 1, Qt::DashLine);
        diagram.spot(crossing(), 4.5, diagram.theme.background, faded(ink, 0.6F));
        diagram.label(tr("intersection X\nt = %1").arg(LessonSheet::number(share(), LessonSheet::fine)), ink,
                      crossing(), -front);
    }
    diagram.labelLine("v", diagram.colors.incoming, start_, aim_, leftNormal(normalized(velocity())));
}

void FrameStep::draw(Diagram& diagram) const {
    const ConstructionColors& colors = diagram.colors;
    const QColor ink = diagram.theme.foreground;
    const Vec2 front = gap() > 0 ? -normal() : normal();
    const Vec2 ahead = normalized(velocity());
    diagram.line(wall_.from, wall_.to, colors.wall, 3);
    if (hitsInFrame()) {
        const Vec2 hit = impact_->position;
        const double t = impact_->time;
        diagram.line(start_, aim_, faded(colors.incoming, 0.7F), 1.5, Qt::DashLine);
        diagram.arrow(mix(aim_, start_, 0.01 + 0.4 / length(velocity())), aim_, faded(colors.incoming, 0.7F), 1.5);
        diagram.arrow(start_, hit, colors.incoming);
        diagram.arrow(hit, end_, colors.outgoing);
        diagram.mark(hit, Diagram::Mark::Impact);
        diagram.label(tr("intersection X\nt = %1").arg(LessonSheet::number(t, LessonSheet::fine)), ink, hit,
                      -front - ahead);
        diagram.labelLine("t × v", colors.incoming, start_, hit, front + ahead);
        diagram.labelLine("(1 − t) × v′", colors.outgoing, hit, end_, ahead);
        diagram.label("P + v", colors.incoming, aim_, ahead);
    } else {
        drawMiss(diagram, front);
    }
    diagram.mark(start_, Diagram::Mark::FrameStart);
    diagram.mark(end_, Diagram::Mark::FrameEnd);
    diagram.label(tr("frame start P"), ink, start_, leftNormal(ahead));
    diagram.label(tr("frame end P′"), ink, end_, front);
    diagram.label("A", colors.wall, wall_.from, -normal());
    diagram.label("B", colors.wall, wall_.to, -normal());
    const Vec2 foot = mix(wall_.from, wall_.to, 0.12);
    diagram.arrow(foot, foot + normal(), ink, 2);
    diagram.labelLine("n", ink, foot, foot + normal(), wall_.to - wall_.from);
}

}  // namespace carom
