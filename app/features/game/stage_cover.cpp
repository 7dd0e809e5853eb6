#include "app/features/game/stage_cover.h"

#include <QDockWidget>
#include <QEvent>
#include <QLayout>
#include <QToolBar>

namespace carom {

StageCover::StageCover(QWidget& window)
    : StageView({}, &window), window_(window), wasFullScreen_(window.isFullScreen()) {
    // Else a change of size would share the room out anew, and raise the docks' tabs.
    window.layout()->setEnabled(false);
    for (QWidget* child : window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isWindow() && child->isVisible() &&
            (qobject_cast<QDockWidget*>(child) || qobject_cast<QToolBar*>(child))) {
            floating_ << child;
            child->hide();
        }
    }
    window.installEventFilter(this);
    setGeometry(window.rect());
    show();
    raise();
    setFocus();
}

void StageCover::lift() {
    window_.removeEventFilter(this);
    hide();
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, wasFullScreen_));
    window_.layout()->setEnabled(true);
    window_.layout()->invalidate();
    for (const QPointer<QWidget>& child : std::as_const(floating_)) {
        if (child) {
            child->show();
        }
    }
    // It may be in the middle of the event that ends the game.
    setParent(nullptr);
    deleteLater();
}

bool StageCover::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(window_.rect());
    } else if (event->type() == QEvent::Close) {
        // The window remembers its size as it closes, which must not be the stage's full screen.
        Q_EMIT leaveWanted();
    }
    return false;
}

}  // namespace carom
