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
    using Sheet = LessonSheet;
    const QString v = sheet.in("v");
    const Vec2 ab = 2 * halfWall_;
    sheet.equation(v, {},
                   Sheet::beside(sheet.in(Sheet::result(velocity_, velocity_)), sheet.in("|v|"),
                                 sheet.in(Sheet::result(length(velocity_), length(velocity_)))));
    sheet.equation(sheet.wall("A"), {},
                   Sheet::beside({sheet.wall(Sheet::vector(impact - halfWall_))}, sheet.wall("B"),
                                 {sheet.wall(Sheet::vector(impact + halfWall_))}));
    if (halfWall_ == Vec2{}) {
        return;
    }
    sheet.equation(sheet.wall("AB"), {},
                   Sheet::beside({sheet.wall(Sheet::vector(ab))}, sheet.wall("|AB|"),
                                 sheet.wall(Sheet::result(length(ab), length(ab), Sheet::fine))));
    const QString d = sheet.wall("d");
    sheet.equation(d, sheet.wall("AB / |AB|"),
                   sheet.wall(Sheet::result(direction(), ab / Sheet::rounded(length(ab), Sheet::fine), Sheet::fine)));
    sheet.equation("n", '(' + sheet.wall("d.y") + ", −" + sheet.wall("d.x") + ')',
                   {Sheet::vector(normal(), Sheet::fine)});

    const auto dotProduct = [&](const QString& name, Vec2 unit, const auto& ink) {
        const auto of = [&](double part) { return "×" + ink(Sheet::factor(Sheet::number(part, Sheet::fine))); };
        // Points snap to tenths.
        sheet.equation(v + " · " + name,
                       sheet.in(figureNumber(velocity_.x, 1)) + of(unit.x) + " + " +
                           sheet.in(Sheet::factor(figureNumber(velocity_.y, 1))) + of(unit.y),
                       Sheet::result(dot(velocity_, unit), dot(velocity_, Sheet::rounded(unit, Sheet::fine))));
    };
    dotProduct(d, direction(), [&](const QString& text) { return sheet.wall(text); });
    dotProduct("n", normal(), [](const QString& text) { return text; });
    const auto projection = [&](const QString& name, const QString& unitName, Vec2 unit, Vec2 value) {
        const double share = Sheet::rounded(dot(velocity_, unit));
        sheet.equation(name, figureNumber(share) + " × " + unitName,
                       sheet.in(Sheet::result(value, share * Sheet::rounded(unit, Sheet::fine))));
    };
    const QString along = sheet.in(tr("along"));
    const QString across = sheet.in(tr("across"));
    projection(along, d, direction(), parts().along);
    projection(across, "n", normal(), parts().across);
    sheet.equation(
        sheet.out("v′"), along + " − " + across,
        sheet.out(Sheet::result(outgoing(), Sheet::rounded(parts().along) - Sheet::rounded(parts().across))));
    sheet.equation(sheet.out("|v′|"), {},
                   sheet.out(Sheet::result(length(outgoing()), length(Sheet::rounded(outgoing())))));
}

Box ProjectionStep::extent() const {
    const Vec2 perfect = parts().along - parts().across;
    return area()
        .with(impact + outgoing())
        .with(impact + perfect)
        .with(impact - parts().along)
        .with(impact + project(outgoing(), normal()).along);
}

void ProjectionStep::draw(Diagram& diagram) const {
    const ConstructionColors& colors = diagram.colors;
    const Vec2 tail = impact - velocity_;
    const Vec2 tip = impact + outgoing();
    diagram.label("v", colors.incoming, tail, -velocity_);
    if (outgoing() != Vec2{}) {
        diagram.label("v′", colors.outgoing, tip, outgoing());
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
    diagram.line(impact, normalEnd(normal()), faded(ink, 0.4F), 1, Qt::DashLine);
    diagram.arrow(foot, foot + normal(), ink, 2.5);
    diagram.arrow(foot, foot + direction(), diagram.colors.wall, 4.5);
    diagram.label("n", ink, foot + normal(), normal());
    diagram.label(tr("left normal"), ink, normalEnd(normal()), normal());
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
    using Sheet = LessonSheet;
    sheet.equation(sheet.in("v"), {}, {sheet.in(Sheet::vector(velocity()))});
    if (!hits()) {
        return;
    }
    const QString along = sheet.in(tr("along"));
    const QString across = sheet.in(tr("across"));
    const Projections shown{Sheet::rounded(parts().along), Sheet::rounded(parts().across)};
    const QString filledIn = figureNumber(surface.friction) + " × " + sheet.in(Sheet::vector(shown.along)) + "<br>− " +
                             figureNumber(surface.bounce) + " × " + sheet.in(Sheet::vector(shown.across));
    sheet.equation(along, {}, sheet.in(Sheet::result(parts().along, parts().along)));
    sheet.equation(across, {}, sheet.in(Sheet::result(parts().across, parts().across)));
    sheet.equation(sheet.out("v′"), "f × " + along + " − b × " + across, filledIn, {});
    sheet.equation({}, {}, sheet.out(Sheet::result(outgoing(), rebound(shown, normal(), surface))));
    const double after = Sheet::rounded(length(outgoing()));
    const double before = Sheet::rounded(length(velocity()));
    sheet.equation(sheet.out("|v′|") + " / " + sheet.in("|v|"),
                   sheet.out(figureNumber(after)) + " / " + sheet.in(figureNumber(before)),
                   Sheet::result(length(outgoing()) / length(velocity()), after / before));
}

void CoefficientStep::drawAxes(Diagram& diagram) const {
    const QColor faint = faded(diagram.theme.foreground, 0.4F);
    if (!hits()) {
        return;
    }
    const Vec2 front = -normalized(parts().across);
    diagram.line(impact, normalEnd(front), faint, 1, Qt::DashLine);
    diagram.arrow(impact, impact + rebound(parts(), normal(), {}), faded(diagram.colors.outgoing, 0.25F), 1.5);
    diagram.angle(impact, front, impact - velocity(), 2.2, diagram.colors.incoming);
    diagram.angle(impact, front, impact + outgoing(), 2.2, diagram.colors.outgoing);
    diagram.label(tr("normal"), diagram.theme.foreground, normalEnd(front), front);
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
