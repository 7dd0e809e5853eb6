#include "app/features/inspector/inspector_panel.h"

#include <QEvent>
#include <QLabel>

#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/playback/bounce_numbers.h"
#include "app/playback/inspection.h"

namespace carom {
namespace {

QString sheetRow(const QString& name, const QStringList& cells, const QString& style = {}) {
    QString row = QStringLiteral("<tr><td style='white-space:nowrap;%1'>%2</td>").arg(style, name);
    for (const QString& cell : cells) {
        row += QStringLiteral("<td align=right style='white-space:nowrap;%1'>%2</td>").arg(style, cell);
    }
    return row + "</tr>";
}

QString vectorRow(const QString& name, Vec2 value, const QString& style = {}) {
    return sheetRow(name, {figureNumber(value.x), figureNumber(value.y)}, style);
}

QString inkOf(const QColor& color, bool bold = false) {
    return "color:" + color.name() + (bold ? ";font-weight:600" : "");
}

}  // namespace

BounceSheet::BounceSheet(const Theme& theme) : colors_(ConstructionColors::of(theme)), band_(theme.majorGrid) {}

QString BounceSheet::html(const Construction& construction) const {
    const BounceNumbers& n = construction.numbers;
    return "<table width=100% cellspacing=0 cellpadding=2 style='margin-top:6px'>" + split(n) + coefficients(n) +
           law(n) + outcome(n) + frame(construction) + "</table>";
}

QString BounceSheet::heading(const QString& title, const QStringList& columns) const {
    return sheetRow("<b>" + title + "</b>", columns, "background-color:" + band_.name());
}

QString BounceSheet::remark(const QString& text) {
    return "<tr><td colspan=3><small>" + text + "</small></td></tr>";
}

QString BounceSheet::split(const BounceNumbers& n) const {
    QString rows = heading(tr("1. Project"), {"x", "y"});
    rows += vectorRow(tr("incoming"), n.incoming, inkOf(colors_.incoming, true));
    if (n.surfaceVelocity != Vec2{}) {
        rows += vectorRow(n.otherIsBall ? tr("− centre of mass") : tr("− surface’s velocity"), -n.surfaceVelocity);
    }
    rows +=
        vectorRow(n.otherIsBall ? tr("= along the contact") : tr("= along the wall"), n.along, inkOf(colors_.incoming));
    rows += vectorRow(tr("+ across it"), n.across, inkOf(colors_.incoming));
    if (n.otherIsBall) {
        rows += remark(tr("Each ball bounces as if on a wall that moves with the centre of mass of the two."));
    }
    return rows + sheetRow(tr("normal"), {figureNumber(n.normal.x, 3), figureNumber(n.normal.y, 3)});
}

QString BounceSheet::coefficients(const BounceNumbers& n) const {
    const auto product = [](const QString& name, double ball, double wall, double both) {
        const auto brief = [](double value) { return QString::number(value, 'g', 4); };
        return sheetRow(name, {brief(ball) + " × " + brief(wall), "= <b>" + brief(both) + "</b>"});
    };
    return heading(tr("2. Multiply"), {n.otherIsBall ? tr("ball × ball") : tr("ball × wall"), {}}) +
           product(tr("bounce b"), n.ball.bounce, n.wall.bounce, n.bounce) +
           product(tr("friction f"), n.ball.friction, n.wall.friction, n.friction) +
           remark(tr("f is the share of the speed along the wall that is kept."));
}

QString BounceSheet::limit(const BounceNumbers& n) {
    constexpr double leastTurn = 1e-9;
    const double speed = length(n.sum);
    if (distance(normalized(n.sum), normalized(n.outgoing)) > leastTurn) {
        return tr("The ball’s least angle turns that away from the x axis.");
    }
    return (length(n.outgoing) > speed
                ? tr("Its speed of %1 is under the ball’s least, so it is raised to that in the same direction.")
                : tr("Its speed of %1 is over the level’s or the ball’s limit, so it is cut to that in the same "
                     "direction."))
        .arg(figureNumber(speed));
}

QString BounceSheet::law(const BounceNumbers& n) const {
    const QString term = inkOf(colors_.outgoing);
    QString rows = heading(tr("3. Add up"), {"x", "y"});
    rows += vectorRow(tr("f × along"), n.keptAlong, term);
    rows += vectorRow(tr("− b × across"), n.turnedAcross, term);
    if (n.wall.kick != 0) {
        rows += vectorRow(tr("+ kick %1 × normal").arg(n.wall.kick), n.kick, term);
    }
    if (n.surfaceVelocity != Vec2{}) {
        rows += vectorRow(n.otherIsBall ? tr("+ centre of mass") : tr("+ surface’s velocity"), n.surfaceVelocity, term);
    }
    if (!n.limited && !n.settles && !n.joint) {
        return rows + vectorRow(tr("= outgoing"), n.outgoing, inkOf(colors_.outgoing, true));
    }
    rows += vectorRow(tr("= rebound"), n.sum, term);
    if (n.joint) {
        rows +=
            remark(tr("That is what this impact would give alone. Others come at the same instant, and all are "
                      "solved together."));
    } else if (n.limited) {
        rows += remark(limit(n));
    }
    if (n.settles && !n.joint) {
        rows += remark(n.angleOut ? tr("That is too little for a hop. The part across is dropped, and the ball slides.")
                                  : tr("That is too little for a hop, and the ball cannot slide on, so it stops."));
    }
    return rows + vectorRow(tr("outgoing"), n.outgoing, inkOf(colors_.outgoing, true));
}

QString BounceSheet::outcome(const BounceNumbers& n) const {
    const auto degrees = [](std::optional<double> angle) { return angle ? figureNumber(*angle, 1) + "°" : "–"; };
    const QString energy = n.energyKept ? tr("%1%").arg(figureNumber(100 * *n.energyKept, 1)) : "–";
    return heading(tr("Result"), {tr("in"), tr("out")}) +
           sheetRow(tr("speed"), {figureNumber(length(n.incoming)), figureNumber(length(n.outgoing))}) +
           sheetRow(tr("angle to normal"), {degrees(n.angleIn), degrees(n.angleOut)}) +
           sheetRow(tr("energy kept"), {{}, energy}) +
           (n.otherIsBall || n.surfaceVelocity != Vec2{}
                ? remark(tr("Speed and energy are this ball’s own, so it can gain from what it hits. The angles are "
                            "relative."))
                : QString());
}

QString BounceSheet::frame(const Construction& construction) const {
    const BounceNumbers& n = construction.numbers;
    QString rows = heading(tr("Frame %1 to %2").arg(n.frame).arg(n.frame + 1), {"x", "y"}) +
                   vectorRow(tr("○ start"), construction.frameStart) +
                   vectorRow(tr("● impact, t = %1").arg(figureNumber(n.share, 3)), construction.impact.position);
    const QString rest = figureNumber(1 - n.share, 3);
    if (construction.leavesPlay) {
        return rows + remark(tr("The ball leaves play before the frame ends."));
    }
    constexpr double leastShownDifference = 0.005;
    if (distance(construction.straightEnd(), construction.frameEnd) < leastShownDifference) {
        return rows + vectorRow(tr("□ end, 1 − t = %1").arg(rest), construction.frameEnd) +
               remark(tr("The ball hits after the share t of the frame, and goes on for the remaining 1 − t."));
    }
    return rows + vectorRow(tr("straight on for %1").arg(rest), construction.straightEnd()) +
           vectorRow(tr("□ end"), construction.frameEnd) +
           remark(construction.isDiverted ? tr("A rule or a putt changes the ball’s course in this frame.")
                  : construction.hasOtherImpacts
                      ? tr("The ball has more than one impact in this frame. The dotted line is its way.")
                      : tr("Gravity, resistance or a slide changes the velocity in the remaining 1 − t. The dotted "
                           "line is the ball’s way."));
}

InspectorPanel::InspectorPanel(const Document& document, const Inspection& inspection, QWidget* parent)
    : QScrollArea(parent), document_(document), inspection_(inspection), label_(new QLabel) {
    label_->setTextFormat(Qt::RichText);
    label_->setWordWrap(true);
    label_->setAlignment(Qt::AlignTop);
    label_->setMargin(8);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setBackgroundRole(QPalette::Base);
    label_->setAutoFillBackground(true);
    setWidget(label_);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 36);
    connect(&inspection, &Inspection::changed, this, &InspectorPanel::refresh);
}

QString InspectorPanel::text() const {
    return label_->text();
}

void InspectorPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void InspectorPanel::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

void InspectorPanel::refresh() {
    if (isVisible()) {
        label_->setText(page());
    }
}

QString InspectorPanel::page() const {
    const auto paragraph = [](const QString& text) { return "<p>" + text + "</p>"; };
    if (!inspection_.isOpen()) {
        return paragraph(tr("Click an impact on a ball’s path, or step to one, to see how the bounce is worked out."));
    }
    const QString ball = nameOf(inspection_.ball(), tr("ball %1"));
    const QString number = inspection_.number() > 0 ? QString::number(inspection_.number()) : QStringLiteral("…");
    QString html = "<b>" + tr("Impact %1 of %2").arg(number, ball) + "</b><br>";
    const std::optional<Construction>& construction = inspection_.construction();
    if (!construction) {
        return html + tr("As the level is now, the ball does not make this impact.");
    }
    const Id other = construction->impact.other;
    html += tr("on %1, at %2 s")
                .arg(nameOf(other, construction->impact.otherIsBall ? tr("ball %1") : tr("wall %1")),
                     QString::number(construction->impact.time, 'f', 4));
    if (inspection_.isFromStart()) {
        html += paragraph("<i>" +
                          tr("This impact has already happened. It is shown as it would be in the edited level, "
                             "played from the start.") +
                          "</i>");
    }
    return html + BounceSheet(Theme::of(palette())).html(*construction);
}

QString InspectorPanel::nameOf(Id id, const QString& unnamed) const {
    const Object* object = document_.scene().findObject(id);
    if (!object && id >= document_.scene().nextId() && !document_.scene().launchers.empty()) {
        return tr("launched ball %1").arg(id);
    }
    return object && !object->name.empty() ? tr("“%1”").arg(QString::fromStdString(object->name).toHtmlEscaped())
                                           : unnamed.arg(id);
}

}  // namespace carom

#include "moc_inspector_panel.cpp"
