#pragma once

#include <QApplication>
#include <QDockWidget>
#include <QListWidget>
#include <QMouseEvent>

#include "app/canvas/canvas_view.h"
#include "app/shell/shell.h"

namespace carom::test {

/// Works the Parts palette with the mouse. As on a screen, the list gets every event until the button is up again.
class PaletteDriver {
public:
    explicit PaletteDriver(MainWindow& window) : window_(window) {}

    QListWidget& list() const { return *window_.findChild<QListWidget*>("parts-palette"); }
    bool has(const QString& caption) const { return !list().findItems(caption, Qt::MatchExactly).isEmpty(); }
    /// Without a change of tab or any scrolling.
    bool shows(const QString& caption) const {
        const QRect tile = list().visualItemRect(list().findItems(caption, Qt::MatchExactly).at(0));
        return list().viewport()->visibleRegion().contains(tile.center());
    }

    void open() const {
        bringForward(*window_.findChild<QDockWidget*>("parts"));
        QCoreApplication::processEvents();
    }
    void press(const QString& caption) const { send(QEvent::MouseButtonPress, tileOf(caption)); }
    void click(const QString& caption) const {
        press(caption);
        send(QEvent::MouseButtonRelease, tileOf(caption));
    }
    /// These three take a point of the scene.
    void moveTo(Vec2 point) const { send(QEvent::MouseMove, onScreen(point)); }
    void releaseAt(Vec2 point) const { send(QEvent::MouseButtonRelease, onScreen(point)); }
    void drag(const QString& caption, Vec2 to) const {
        press(caption);
        moveTo(to);
        releaseAt(to);
    }

private:
    QPointF tileOf(const QString& caption) const {
        const QListWidgetItem* tile = list().findItems(caption, Qt::MatchExactly).at(0);
        list().scrollToItem(tile);
        return list().viewport()->mapToGlobal(list().visualItemRect(tile).center());
    }
    QPointF onScreen(Vec2 point) const {
        return window_.canvas().viewport()->mapToGlobal(window_.canvas().toViewport(point));
    }
    void send(QEvent::Type type, QPointF at) const {
        QMouseEvent event(type, list().viewport()->mapFromGlobal(at), at,
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(list().viewport(), &event);
    }

    MainWindow& window_;
};

}  // namespace carom::test
