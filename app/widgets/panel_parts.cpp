#include "app/widgets/panel_parts.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyle>
#include <QTableView>
#include <QToolButton>
#include <QTreeWidget>

#include "app/canvas/canvas_view.h"
#include "app/canvas/labels.h"
#include "app/canvas/theme.h"

namespace carom {

namespace {

class KeyClaim : public QObject {
public:
    KeyClaim(QWidget& widget, Qt::Key key, std::function<void()> act)
        : QObject(&widget), key_(key), act_(std::move(act)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool answered = event->type() == QEvent::KeyPress && act_;
        if ((!answered && event->type() != QEvent::ShortcutOverride) || static_cast<QKeyEvent*>(event)->key() != key_) {
            return false;
        }
        if (answered) {
            act_();
        }
        event->accept();
        return true;
    }

private:
    Qt::Key key_;
    std::function<void()> act_;
};

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<BoxItem> items) {
    for (const BoxItem& item : items) {
        item.widget ? box->addWidget(item.widget, item.stretch) : box->addLayout(item.layout, item.stretch);
    }
    return box;
}

}  // namespace

QBoxLayout* makeRow(std::initializer_list<BoxItem> items, QWidget* parent) {
    return filled(new QHBoxLayout(parent), items);
}

QBoxLayout* makeColumn(std::initializer_list<BoxItem> items, QWidget* parent) {
    return filled(new QVBoxLayout(parent), items);
}

void fillPanel(QWidget* panel, const QMargins& margins, int spacing, std::initializer_list<BoxItem> items) {
    QBoxLayout* column = makeColumn(items, panel);
    column->setContentsMargins(margins);
    column->setSpacing(spacing);
}

QPushButton* makeTextButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* makeNote(const QString& name, const QString& text) {
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

void setUpPanelList(QTreeWidget& list, int columns, const QString& accessibleName) {
    list.setAccessibleName(accessibleName);
    list.setColumnCount(columns);
    list.setHeaderHidden(true);
    list.setRootIsDecorated(false);
    list.setUniformRowHeights(true);
    list.header()->setStretchLastSection(false);
    list.header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void claimKey(QWidget& widget, Qt::Key key, std::function<void()> act) {
    widget.installEventFilter(new KeyClaim(widget, key, std::move(act)));
}

QIcon swatch(const QColor& color) {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(color.isValid() ? QPen(Qt::NoPen) : QPen(Qt::gray, 4));
    painter.setBrush(color.isValid() ? QBrush(color) : QBrush());
    painter.drawRoundedRect(QRectF(6, 6, 52, 52), 12, 12);
    painter.end();
    QIcon icon(picture);
    // A selected row would tint the colour that it is there to show.
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QToolButton* makePanelButton(const QString& name, const QString& icon, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon.isEmpty() ? QIcon() : themedIcon(icon));
    button->setAutoRaise(true);
    button->setToolTip(text);
    button->setAccessibleName(text);
    claimKey(*button, Qt::Key_Space);
    return button;
}

QLayout* makeButtonRow(std::initializer_list<QToolButton*> buttons) {
    auto* row = new QHBoxLayout;
    for (QToolButton* button : buttons) {
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

void setUpPanelTable(QTableView& table, const QString& name, const QString& accessibleName) {
    const int rowHeight = table.fontMetrics().height() + 6;
    table.setObjectName(name);
    table.setAccessibleName(accessibleName);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    table.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(rowHeight);
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
    table.horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QLabel* makeRefusalLabel(QWidget* parent) {
    QLabel* label = makeNote("refusal");
    label->setParent(parent);
    label->setStyleSheet("color: #e0433a");
    label->hide();
    return label;
}

void showRefusal(QLabel& label, const QString& reason) {
    label.setText(reason);
    label.setVisible(!reason.isEmpty());
}

CanvasCard::CanvasCard(CanvasView& canvas, Qt::Alignment alignment, int preferredWidth)
    : QFrame(&canvas), canvas_(canvas), alignment_(alignment), preferredWidth_(preferredWidth) {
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
    // The canvas is asked for a layout when another card comes or goes, and by arrangeCards().
    if ((event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) && isVisible()) {
        place();
    }
    return false;
}

void CanvasCard::place() {
    const QRect room = canvas_.rect() - (QMargins() + CanvasView::cardMarginPixels);
    const int wide = std::max(minimumSizeHint().width(), std::min(preferredWidth_, room.width()));
    const int high = hasHeightForWidth() ? heightForWidth(wide) : sizeHint().height();
    placeCard(*this, canvas_.quietPlace(QStyle::alignedRect(layoutDirection(), alignment_, {wide, high}, room)));
}

}  // namespace carom
