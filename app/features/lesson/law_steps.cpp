#include "app/features/lesson/law_steps.h"

namespace carom {

QString ProjectionStep::text() const {
    return tr(
        "A dot product tells how much of the velocity vector v runs in a direction. Project v on the wall and on its "
        "left normal. Keep the first projection, reverse the second, and add: that is the bounce.");
}

bool ProjectionStep::hits() const {
    constexpr double rounding = 1e-9;
    return length(parts().across) > rounding;
}

QString ProjectionStep::remark() const {
    if (halfWall_ == Vec2{}) {
        return tr("The wall has no length, so it has no direction and no normal. Pull its ends apart.");
    }
    if (velocity_ == Vec2{}) {
        return tr("The ball stands still, so there is nothing to project. Pull the arrow’s tail away.");
    }
    if (!hits()) {
        return tr("v · n is 0: the ball moves along the wall and does not hit it.");
    }
    if (dot(velocity_, normal()) > 0) {
        return tr("v · n is positive: the ball comes from behind the normal. The same sum turns it back.");
    }
    return tr("Drag the arrow’s tail and the wall’s ends. The speed never changes.");
}

void ProjectionStep::write(LessonSheet& sheet) const {
    const auto vector = &LessonSheet::vector;
    sheet.equation(sheet.in("v"), {}, sheet.in(vector(velocity_)));
    if (halfWall_ == Vec2{}) {
        return;
    }
    const QString d = sheet.wall("d");
    const QString along = sheet.in(tr("along"));
    const QString across = sheet.in(tr("across"));
    const auto products = [&](Vec2 unit, const auto& ink) {
        return sheet.in(figureNumber(velocity_.x)) + "×" + ink(LessonSheet::factor(unit.x)) + " + " +
               sheet.in(LessonSheet::factor(velocity_.y)) + "×" + ink(LessonSheet::factor(unit.y));
    };
    const QString onWall = figureNumber(dot(velocity_, direction()));
    const QString onNormal = figureNumber(dot(velocity_, normal()));
    sheet.equation(d, sheet.wall("AB / |AB|"), sheet.wall(vector(direction())));
    sheet.equation("n", '(' + sheet.wall("d.y") + ", −" + sheet.wall("d.x") + ')', vector(normal()));
    sheet.equation(sheet.in("v") + " · " + d, products(direction(), [&](const QString& s) { return sheet.wall(s); }),
                   onWall);
    sheet.equation(sheet.in("v") + " · n", products(normal(), [](const QString& s) { return s; }), onNormal);
    sheet.equation(along, onWall + " × " + d, sheet.in(vector(parts().along)));
    sheet.equation(across, onNormal + " × n", sheet.in(vector(parts().across)));
    sheet.equation(sheet.out("v′"), along + " − " + across, sheet.out(vector(outgoing())));
}

void ProjectionStep::draw(Diagram& diagram) const {
    const ConstructionColors& colors = diagram.colors;
    const Vec2 tail = impact - velocity_;
    const Vec2 tip = impact + outgoing();
    diagram.label("v", colors.incoming, tail, -velocity_);
    if (outgoing() != Vec2{}) {
        diagram.label("v′", colors.outgoing, diagram.camera.visible().nearestTo(tip), outgoing());
    }
    if (hits()) {
        const Vec2 front = -normalized(parts().across);
        const Vec2 ahead = dot(velocity_, direction()) < 0 ? -direction() : direction();
        const Vec2 inCorner = impact - parts().along;
        const Vec2 outCorner = impact + project(outgoing(), normal()).along;
        diagram.projections(impact, inCorner, tail, colors.incoming);
        diagram.projections(impact, outCorner, tip, colors.outgoing);
        diagram.labelLine(tr("along"), colors.incoming, inCorner, impact, -front);
        diagram.labelLine(tr("across"), colors.incoming, tail, inCorner, -ahead);
        diagram.labelLine(keptName(), colors.outgoing, impact, outCorner, -front);
        diagram.labelLine(reversedName(), colors.outgoing, outCorner, tip, ahead);
    }
    diagram.line(impact - halfWall_, impact + halfWall_, colors.wall, 3);
    if (halfWall_ != Vec2{}) {
        diagram.label("A", colors.wall, impact - halfWall_, -normal());
        diagram.label("B", colors.wall, impact + halfWall_, -normal());
        drawAxes(diagram);
    }
    diagram.arrow(tail, impact, colors.incoming);
    diagram.arrow(impact, tip, colors.outgoing);
    diagram.mark(impact, Diagram::Mark::Impact);
}

void ProjectionStep::drawAxes(Diagram& diagram) const {
    // Apart from the impact, where they would hide the projections.
    const Vec2 foot = impact + 0.72 * halfWall_;
    const QColor ink = diagram.theme.foreground;
    diagram.line(impact, impact + 5 * normal(), faded(ink, 0.4F), 1, Qt::DashLine);
    diagram.arrow(foot, foot + normal(), ink, 2.5);
    diagram.arrow(foot, foot + direction(), diagram.colors.wall, 4.5);
    diagram.label("n", ink, foot + normal(), normal());
    diagram.label(tr("left normal"), ink, impact + 5 * normal(), normal());
    diagram.label("d", diagram.colors.wall, foot + 0.5 * direction(), -normal());
    diagram.label(tr("wall"), diagram.colors.wall, impact - 0.75 * halfWall_, -normal());
}

std::vector<Vec2> ProjectionStep::points() const {
    return {impact - velocity_, impact - halfWall_, impact + halfWall_};
}

void ProjectionStep::movePoint(std::size_t index, Vec2 to) {
    if (index == 0) {
        velocity_ = impact - to;
    } else {
        const Vec2 room = area().high - impact;
        halfWall_ = Box{-room, room}.nearestTo(index == 1 ? impact - to : to - impact);
    }
}

QString CoefficientStep::text() const {
    return tr(
        "Two numbers make a material. The bounce b scales the projection across the wall. The friction f is the share "
        "of the projection along the wall that is kept.");
}

QString CoefficientStep::remark() const {
    const double b = surface.bounce;
    const double f = surface.friction;
    if (!hits()) {
        return ProjectionStep::remark();
    }
    if (b == 0) {
        return f == 0 ? tr("Glue: nothing is left of either projection, so the ball sticks.")
                      : tr("With b = 0 nothing comes back, so the ball slides along the wall.");
    }
    if (b > 1) {
        return tr("A bumper: with b over 1 the wall throws the ball back harder than it came.");
    }
    return b == 1 && f == 1 ? tr("A perfect bounce: the ball leaves at the same speed and the same angle.")
                            : tr("A lower b brings the ball nearer to the wall, and a lower f nearer to the normal.");
}

void CoefficientStep::write(LessonSheet& sheet) const {
    const auto vector = &LessonSheet::vector;
    sheet.equation(sheet.in("v"), {}, sheet.in(vector(velocity())));
    if (!hits()) {
        return;
    }
    const QString along = sheet.in(tr("along"));
    const QString across = sheet.in(tr("across"));
    const QString filledIn = figureNumber(surface.friction) + " × " + sheet.in(vector(parts().along)) + "<br>− " +
                             figureNumber(surface.bounce) + " × " + sheet.in(vector(parts().across));
    sheet.equation(along, {}, sheet.in(vector(parts().along)));
    sheet.equation(across, {}, sheet.in(vector(parts().across)));
    sheet.equation(sheet.out("v′"), "f × " + along + " − b × " + across, filledIn, {});
    sheet.equation({}, {}, sheet.out(vector(outgoing())));
    sheet.equation(sheet.out("|v′|") + " / " + sheet.in("|v|"),
                   sheet.out(figureNumber(length(outgoing()))) + " / " + sheet.in(figureNumber(length(velocity()))),
                   figureNumber(length(outgoing()) / length(velocity())));
}

void CoefficientStep::drawAxes(Diagram& diagram) const {
    const QColor faint = faded(diagram.theme.foreground, 0.4F);
    if (!hits()) {
        return;
    }
    const Vec2 front = -normalized(parts().across);
    diagram.line(impact, impact + 5 * front, faint, 1, Qt::DashLine);
    diagram.arrow(impact, impact + rebound(parts(), normal(), {}), faded(diagram.colors.outgoing, 0.25F), 1.5);
    diagram.angle(impact, front, impact - velocity(), 2.2, diagram.colors.incoming);
    diagram.angle(impact, front, impact + outgoing(), 2.2, diagram.colors.outgoing);
    diagram.label(tr("normal"), diagram.theme.foreground, impact + 5 * front, front);
}

std::vector<LessonStep::Dial> CoefficientStep::dials() {
    return {{tr("bounce b"), &surface.bounce, 0, 2}, {tr("friction f"), &surface.friction, 0, 1}};
}

std::vector<LessonStep::Button> CoefficientStep::buttons() {
    const auto choose = [this](double b, double f) { return [this, b, f] { surface = {b, f}; }; };
    return {{"perfect", tr("Perfect"), choose(1, 1)},
            {"glue", tr("Glue"), choose(0, 0)},
            {"bumper", tr("Bumper"), choose(1.5, 1)}};
}

}  // namespace carom
