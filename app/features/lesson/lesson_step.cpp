#include "app/features/lesson/lesson_step.h"

#include <cmath>

namespace carom {
namespace {

QString relationTo(const LessonSheet::Result& value) {
    return value.isExact ? "=" : "≈";
}

}  // namespace

LessonSheet::LessonSheet(const Theme& theme) : colors(ConstructionColors::of(theme)) {}

double LessonSheet::rounded(double value, int decimals) {
    return QString::number(value, 'f', decimals).toDouble();
}

Vec2 LessonSheet::rounded(Vec2 value, int decimals) {
    return {rounded(value.x, decimals), rounded(value.y, decimals)};
}

QString LessonSheet::number(double value, int decimals) {
    QString digits = figureNumber(value, decimals);
    for (; decimals > 2 && digits.endsWith('0'); --decimals) {
        digits.chop(1);
    }
    return digits;
}

QString LessonSheet::vector(Vec2 value, int decimals) {
    return QStringLiteral("(%1,&nbsp;%2)").arg(number(value.x, decimals), number(value.y, decimals));
}

QString LessonSheet::factor(const QString& digits) {
    return digits.front().isDigit() ? digits : '(' + digits + ')';
}

LessonSheet::Result LessonSheet::result(double value, double byHand, int decimals) {
    constexpr double rounding = 1e-9;
    return {number(value, decimals), std::abs(rounded(value, decimals) - byHand) < rounding};
}

LessonSheet::Result LessonSheet::result(Vec2 value, Vec2 byHand, int decimals) {
    return {vector(value, decimals),
            result(value.x, byHand.x, decimals).isExact && result(value.y, byHand.y, decimals).isExact};
}

LessonSheet::Result LessonSheet::beside(const Result& value, const QString& name, const Result& second) {
    return {
        QStringLiteral("%1</b>,&nbsp; %2&nbsp;%3&nbsp;<b>%4").arg(value.text, name, relationTo(second), second.text),
        value.isExact};
}

QString LessonSheet::inked(const QColor& color, const QString& text) {
    return QStringLiteral("<span style='color:%1'>%2</span>").arg(color.name(), text);
}

void LessonSheet::equation(const QString& name, const QString& formula, const Result& value) {
    const bool hasBoth = !formula.isEmpty() && !value.text.isEmpty();
    rows_ += QStringLiteral(
                 "<tr><td align=right style='white-space:nowrap'>%1</td><td>%2</td>"
                 "<td width=100%>%3<b>%4</b></td></tr>")
                 .arg(name, formula.isEmpty() ? relationTo(value) : "=",
                      hasBoth ? formula + ' ' + relationTo(value) + "&nbsp;" : formula, value.text);
}

void LessonSheet::equation(const QString& name, const QString& formula, const QString& filledIn, const Result& value) {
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
               .arg(rowGap / 3) +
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
