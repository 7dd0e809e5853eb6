#include "app/features/help/level_tile.h"

#include <utility>

#include <QAction>
#include <QEvent>
#include <QFile>
#include <QPainter>
#include <QStyle>

#include "app/canvas/theme.h"
#include "app/picture/thumbnail.h"
#include "app/shell/commands.h"

namespace carom {

LevelTile::LevelTile(const QString& name, const QString& title) {
    setObjectName(name);
    // An ampersand would make a mnemonic of a letter in a file's name.
    setText(QString(title).replace('&', "&&"));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

LevelTile::LevelTile(QAction& command) : LevelTile(command.objectName() + "-tile", commandName(command)) {
    isSymbol_ = QFile::exists(":/icons/" + command.objectName() + ".svg");
    setIcon(command.icon());
    connect(this, &LevelTile::clicked, &command, &QAction::trigger);
}

void LevelTile::setLevel(Scene level) {
    level_ = std::move(level);
    update();
}

void LevelTile::setNote(const QString& note) {
    setAccessibleDescription(note);
    update();
}

int LevelTile::captionHeight() const {
    return 2 * fontMetrics().height() + 8;
}

void LevelTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QColor ground = Theme::of(palette()).background;
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const QColor edge = blended(palette().color(QPalette::Window), palette().color(QPalette::WindowText), 0.2F);
    const QRect frame = rect().adjusted(1, 1, -1, -captionHeight());
    painter.setPen(hasFocus() ? QPen(accent, 2) : QPen(underMouse() ? accent : edge, 1));
    painter.setBrush(blended(ground, accent, isDown() ? 0.2F : underMouse() ? 0.08F : 0));
    painter.drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    paintPicture(painter, frame.adjusted(4, 4, -4, -4));

    const QRect caption = rect().adjusted(0, frame.bottom() + 4, 0, 0);
    QString title = text().replace("&&", "&");
    int wrapped = int{Qt::AlignHCenter} | int{Qt::TextWordWrap};
    if (!caption.contains(fontMetrics().boundingRect(caption, wrapped, title))) {
        // The end of a long name often tells it from its neighbours.
        title = fontMetrics().elidedText(title, Qt::ElideMiddle, 2 * caption.width() - 2 * fontMetrics().height());
        wrapped = int{Qt::AlignHCenter} | int{Qt::TextWrapAnywhere};
    }
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(caption, wrapped, title);
}

void LevelTile::paintPicture(QPainter& painter, const QRect& room) {
    if (level_) {
        if (picture_.size() != room.size() * devicePixelRatioF()) {
            picture_ = thumbnailOf(*level_, room.size(), devicePixelRatioF());
        }
        painter.drawImage(room.topLeft(), picture_);
    } else if (accessibleDescription().isEmpty()) {
        icon().paint(&painter,
                     isSymbol_ ? QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, {36, 36}, room) : room);
    } else {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(room, int{Qt::AlignCenter} | int{Qt::TextWordWrap}, accessibleDescription());
    }
}

void LevelTile::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        picture_ = {};
    }
    QAbstractButton::changeEvent(event);
}

}  // namespace carom
