#pragma once

#include <QList>
#include <QPointer>

#include "app/features/game/stage_view.h"

namespace carom {

/// A stage that lies over all of a window. Nothing under it is moved or closed, so the workspace comes back as it was.
class StageCover : public StageView {
public:
    explicit StageCover(QWidget& window);

    /// Gives the window back, and deletes itself.
    void lift();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& window_;
    bool wasFullScreen_;
    /// Docks and bars that float, which it cannot cover.
    QList<QPointer<QWidget>> floating_;
};

}  // namespace carom
