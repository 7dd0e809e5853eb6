#pragma once

#include <QIcon>

class QLabel;
class QToolButton;

/// Small pieces that several panels share.
namespace carom {

/// An invalid colour gives an empty frame.
QIcon swatch(const QColor& color);
/// A flat button whose text is its tooltip and its accessible name.
QToolButton* makePanelButton(const QString& name, const QString& icon, const QString& text);
/// A hidden label for the reason why an edit was refused.
QLabel* makeRefusalLabel(QWidget* parent = nullptr);
/// Hides the label when there is no reason.
void showRefusal(QLabel& label, const QString& reason);

}  // namespace carom
