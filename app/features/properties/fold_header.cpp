#include "app/features/properties/fold_header.h"

#include <QPainter>
#include <QSettings>

#include "app/canvas/theme.h"
#include "app/widgets/panel_parts.h"

namespace carom {

FoldHeader::FoldHeader(const QString& name, const QString& title) {
    const QString key = "folds/" + name;
    setObjectName(name);
    setText(title);
    setCheckable(true);
    setChecked(QSettings().value(key).toBool());
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    claimKey(*this, Qt::Key_Space);
    connect(this, &QAbstractButton::clicked, this, [key](bool open) { QSettings().setValue(key, open); });
}

void FoldHeader::setSummary(const QString& summary) {
    if (summary != accessibleDescription()) {
        setAccessibleDescription(summary);
        update();
    }
}

QSize FoldHeader::sizeHint() const {
    return {fontMetrics().horizontalAdvance(text()) + 2 * fontMetrics().height(), fontMetrics().height() + 6};
}

void FoldHeader::paintEvent(QPaintEvent* /*event*/) {
    const QColor ink = palette().color(QPalette::WindowText);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().color(QPalette::Highlight)) : QPen(Qt::NoPen));
    painter.setBrush(faded(ink, underMouse() ? 0.13F : 0.07F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);

    painter.setPen(QPen(ink, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const QTransform toArrow = QTransform::fromTranslate(height() / 2.0, height() / 2.0).rotate(isChecked() ? 90 : 0);
    painter.drawPolyline(toArrow.map(QPolygonF(QList<QPointF>{{-2, -4}, {2, 0}, {-2, 4}})));
    QRect room = rect().adjusted(height(), 0, -6, 0);
    painter.drawText(room, Qt::AlignVCenter, text());
    if (!isChecked()) {
        room.setLeft(room.left() + fontMetrics().horizontalAdvance(text()) + height() / 2);
        painter.setPen(faded(ink, 0.7F));
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight,
                         fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, room.width()));
    }
}

}  // namespace carom
