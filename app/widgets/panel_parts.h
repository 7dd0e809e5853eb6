#pragma once

#include <functional>

#include <QIcon>

class QLabel;
class QLayout;
class QTableView;
class QToolButton;

/// Small pieces that several panels share.
namespace carom {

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

}  // namespace carom
