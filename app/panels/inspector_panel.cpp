#include "app/panels/inspector_panel.h"

#include <QEvent>
#include <QLabel>

#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/panels/bounce_sheet.h"
#include "app/playback/inspection.h"

namespace carom {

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
