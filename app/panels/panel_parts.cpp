#include "app/panels/panel_parts.h"

#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include "app/canvas/theme.h"

namespace carom {

QIcon swatch(const QColor& color) {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(color.isValid() ? QPen(Qt::NoPen) : QPen(Qt::gray, 4));
    painter.setBrush(color.isValid() ? QBrush(color) : QBrush());
    painter.drawRoundedRect(QRectF(6, 6, 52, 52), 12, 12);
    painter.end();
    return picture;
}

QToolButton* makePanelButton(const QString& name, const QString& icon, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon.isEmpty() ? QIcon() : themedIcon(icon));
    button->setAutoRaise(true);
    button->setToolTip(text);
    button->setAccessibleName(text);
    return button;
}

QLabel* makeRefusalLabel(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setObjectName("refusal");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setStyleSheet("color: #e0433a");
    label->hide();
    return label;
}

void showRefusal(QLabel& label, const QString& reason) {
    label.setText(reason);
    label.setVisible(!reason.isEmpty());
}

}  // namespace carom
