#pragma once

#include <functional>

#include <QBoxLayout>
#include <QFrame>
#include <QIcon>

class QLabel;
class QPushButton;
class QTableView;
class QToolButton;
class QTreeWidget;

/// Small pieces that several panels share.
namespace carom {

class CanvasView;

/// A widget or a layout, with its share of the spare room.
struct BoxItem {
    BoxItem(QWidget* item, int share = 0) : widget(item), stretch(share) {}
    BoxItem(QLayout* item, int share = 0) : layout(item), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

QBoxLayout* makeRow(std::initializer_list<BoxItem> items, QWidget* parent = nullptr);
QBoxLayout* makeColumn(std::initializer_list<BoxItem> items, QWidget* parent = nullptr);
/// Lays `panel` out as a column. A spacing of -1 is the style's.
void fillPanel(QWidget* panel, const QMargins& margins, int spacing, std::initializer_list<BoxItem> items);

/// A button that a click does not focus, so that the keys stay with the canvas.
QPushButton* makeTextButton(const QString& name, const QString& text, const QString& tip = {});
/// A wrapping label of plain text.
QLabel* makeNote(const QString& name, const QString& text = {});
/// A flat list without a header, whose first column takes the spare width.
void setUpPanelList(QTreeWidget& list, int columns, const QString& accessibleName);

/// An invalid colour gives an empty frame.
QIcon swatch(const QColor& color);
/// A flat button whose text is its tooltip and its accessible name.
QToolButton* makePanelButton(const QString& name, const QString& icon, const QString& text);
QLayout* makeButtonRow(std::initializer_list<QToolButton*> buttons);
/// Gives a table low, even rows and a first column that takes the spare width. Tab leaves it; F2 edits a cell.
void setUpPanelTable(QTableView& table, const QString& name, const QString& accessibleName);
/// Keeps a key from the window's shortcuts while `widget` has the focus. `act`, if given, answers it.
void claimKey(QWidget& widget, Qt::Key key, std::function<void()> act = {});
/// A hidden label for the reason why an edit was refused.
QLabel* makeRefusalLabel(QWidget* parent = nullptr);
/// Hides the label when there is no reason.
void showRefusal(QLabel& label, const QString& reason);

/// A panel that floats over the canvas without taking room from it. It leaves its place for a corner that hides less.
class CanvasCard : public QFrame {
public:
    CanvasCard(CanvasView& canvas, Qt::Alignment alignment, int preferredWidth);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    const CanvasView& canvas_;
    Qt::Alignment alignment_;
    int preferredWidth_;
};

}  // namespace carom
