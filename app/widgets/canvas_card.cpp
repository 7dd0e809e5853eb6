#include "app/widgets/canvas_card.h"

#include <QEvent>
#include <QStyle>

namespace carom {

CanvasCard::CanvasCard(QWidget& canvas, Qt::Alignment alignment, int preferredWidth)
    : QFrame(&canvas), alignment_(alignment), preferredWidth_(preferredWidth) {
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    setCursor(Qt::ArrowCursor);
    canvas.installEventFilter(this);
}

bool CanvasCard::event(QEvent* event) {
    const bool handled = QFrame::event(event);
    if (event->type() == QEvent::Show || event->type() == QEvent::LayoutRequest) {
        place();
    }
    return handled;
}

bool CanvasCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void CanvasCard::place() {
    const QRect room = parentWidget()->rect().marginsRemoved({8, 8, 8, 8});
    const int wide = std::max(minimumSizeHint().width(), std::min(preferredWidth_, room.width()));
    const int high = hasHeightForWidth() ? heightForWidth(wide) : sizeHint().height();
    setGeometry(QStyle::alignedRect(layoutDirection(), alignment_, {wide, high}, room));
}

}  // namespace carom
