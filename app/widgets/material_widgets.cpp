#include "app/widgets/material_widgets.h"

#include <algorithm>

#include <QPainter>

#include "app/base/typed_number.h"
#include "app/canvas/theme.h"
#include "app/document/examples.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/scene.h"

namespace carom {

MaterialChooser::MaterialChooser(QWidget* parent) : ChoiceBox(parent) {
    connect(this, &ChoiceBox::indexChosen, this,
            [this](int index) { Q_EMIT chosen(itemData(index).toString().toStdString()); });
}

void MaterialChooser::display(const Scene& scene, const std::optional<std::string>& name) {
    if (count() == 0 || materials_ != scene.materials) {
        list(scene);
    }
    setCurrentIndex(name ? std::max(0, findData(QString::fromStdString(*name))) : -1);
}

void MaterialChooser::list(const Scene& scene) {
    materials_ = scene.materials;
    clear();
    addItem(swatch({}), tr("(none)"), QString(""));
    for (const Material& material : materials_) {
        const QString name = QString::fromStdString(material.name);
        addItem(swatch(surfaceColor(scene, {.material = material.name})), shownMaterialName(material.name), name);
        setItemData(
            count() - 1,
            tr("Bounce %1, friction %2 (share kept)").arg(shownNumber(material.bounce), shownNumber(material.friction)),
            Qt::ToolTipRole);
    }
}

namespace {

/// A kick is a speed and not a share, so the picture needs one to compare it with.
constexpr double picturedSpeed = 500;

void drawPictureArrow(QPainter& painter, const QLineF& shaft) {
    painter.drawLine(shaft);
    for (const double turn : {-155.0, 155.0}) {
        painter.drawLine(
            QLineF::fromPolar(std::min(7.0, shaft.length() / 2), shaft.angle() + turn).translated(shaft.p2()));
    }
}

}  // namespace

BouncePicture::BouncePicture(QWidget* parent) : QWidget(parent) {
    setFixedHeight(52);
    setAccessibleName(tr("Picture of the bounce"));
    setToolTip(tr("A ball arrives at 45°. The dashed line is a rebound that loses nothing."));
}

void BouncePicture::display(const Scene& scene, const Surface& surface) {
    const Coefficients values = scene.coefficients(surface);
    rebound_ = {values.friction, -values.bounce - values.kick / picturedSpeed};
    color_ = surfaceColor(scene, surface);
    update();
}

void BouncePicture::paintEvent(QPaintEvent* /*event*/) {
    constexpr double margin = 5;
    constexpr double ballRadius = 4;
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.background);
    painter.drawRoundedRect(rect(), 4, 4);

    const double floor = height() - margin - 2;
    const QPointF contact(width() / 2.0, floor - ballRadius - 1.5);
    const double unit = (contact.y() - margin) / std::max(1.0, -rebound_.y());
    painter.setPen(QPen(theme.legible(color_), 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(2 * margin, floor, width() - 2 * margin, floor));
    painter.setPen(QPen(faded(theme.foreground, 0.4F), 1, Qt::DashLine));
    painter.drawLine(contact, contact + unit * QPointF(1, -1));
    painter.setPen(QPen(theme.foreground, 1.5, Qt::SolidLine, Qt::RoundCap));
    drawPictureArrow(painter, {contact - unit * QPointF(1, 1), contact - QPointF(ballRadius, ballRadius)});
    painter.setPen(QPen(theme.velocity, 2, Qt::SolidLine, Qt::RoundCap));
    drawPictureArrow(painter, {contact, contact + unit * rebound_});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ball);
    painter.drawEllipse(contact, ballRadius, ballRadius);
}

}  // namespace carom

#include "moc_material_widgets.cpp"
