#pragma once

#include <QAction>
#include <QDockWidget>

namespace carom {

/// A dock that `toggle` shows and hides, and whose panel is active while it can be seen.
template <class Panel>
QDockWidget* dockPanel(Panel* panel, const QString& name, const QString& title, QAction* toggle) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(panel);
    // Unlike the dock's own action, this one brings a covered tab to the front instead of closing it.
    toggle->setCheckable(true);
    QObject::connect(toggle, &QAction::triggered, dock, [dock](bool shown) {
        dock->setVisible(shown);
        if (shown) {
            dock->raise();
        }
    });
    QObject::connect(dock, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    QObject::connect(toggle, &QAction::toggled, panel, &Panel::setActive);
    return dock;
}

inline void bringForward(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

}  // namespace carom
