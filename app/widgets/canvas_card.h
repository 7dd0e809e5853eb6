#pragma once

#include <QFrame>

namespace carom {

/// A panel that floats over the canvas, at its top or in its middle, without taking room from it.
class CanvasCard : public QFrame {
public:
    CanvasCard(QWidget& canvas, Qt::Alignment alignment, int preferredWidth);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Qt::Alignment alignment_;
    int preferredWidth_;
};

}  // namespace carom
