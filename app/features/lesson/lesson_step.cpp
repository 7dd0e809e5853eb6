#include "app/features/lesson/lesson_step.h"

namespace carom {

LessonSheet::LessonSheet(const Theme& theme) : colors(ConstructionColors::of(theme)) {}

QString LessonSheet::vector(Vec2 value) {
    return QStringLiteral("(%1,&nbsp;%2)").arg(figureNumber(value.x), figureNumber(value.y));
}

QString LessonSheet::factor(double value) {
    const QString digits = figureNumber(value);
    return digits.front().isDigit() ? digits : '(' + digits + ')';
}

QString LessonSheet::inked(const QColor& color, const QString& text) {
    return QStringLiteral("<span style='color:%1'>%2</span>").arg(color.name(), text);
}

void LessonSheet::equation(const QString& name, const QString& formula, const QString& value) {
    rows_ += QStringLiteral(
                 "<tr><td align=right style='white-space:nowrap'>%1</td><td>=</td>"
                 "<td width=100%>%2<b>%3</b></td></tr>")
                 .arg(name, formula.isEmpty() || value.isEmpty() ? formula : formula + " =&nbsp;", value);
}

void LessonSheet::equation(const QString& name, const QString& formula, const QString& filledIn, const QString& value) {
    rows_ += QStringLiteral("<tr><td align=right style='white-space:nowrap'>%1</td><td>=</td><td>%2</td></tr>")
                 .arg(name, formula);
    equation({}, filledIn, value);
}

void LessonSheet::row(const QString& name, const QStringList& values, bool bold) {
    const QString style = bold ? "font-weight:600" : "";
    rows_ += QStringLiteral("<tr><td style='%1'>%2</td>").arg(style, name);
    for (const QString& value : values) {
        rows_ += QStringLiteral("<td align=right width=30% style='%1'>%2</td>").arg(style, value);
    }
    rows_ += "</tr>";
}

QString LessonSheet::html(int rowGap) const {
    return QStringLiteral("<style>td { padding: %1px %2px }</style><table width=100% cellspacing=0>")
               .arg(rowGap / 2)
               .arg(rowGap / 4) +
           rows_ + "</table>";
}

Wall LessonStep::wallThrough(const std::vector<Vec2>& corners) {
    Wall wall;
    for (const Vec2 corner : corners) {
        wall.outline.nodes.push_back({corner});
    }
    wall.outline.closed = corners.size() > 2;
    return wall;
}

Ball LessonStep::ballAt(Vec2 position, Vec2 velocity, double radius) {
    Ball ball;
    ball.position = position;
    ball.velocity = velocity;
    ball.radius = radius;
    return ball;
}

}  // namespace carom
