#include <QActionGroup>
#include <QCoreApplication>
#include <QTimer>

#include "app/features/view/appearance.h"
#include "app/features/view/deck_menu.h"
#include "app/shell/shell.h"

namespace carom {

namespace {

/// The View menu's zoom and switches.
void addViewCommands(Shell& shell) {
    const Section mainBar = shell.bar(Bar::Main, 400);
    const Section menu = shell.menu(Menu::View, 100);
    CanvasView* canvas = &shell.canvas;
    addCommand(menu, "view-zoom-in", QObject::tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
               canvas, &CanvasView::zoomIn);
    addCommand(menu, "view-zoom-out", QObject::tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, canvas,
               &CanvasView::zoomOut);
    addCommand(menu, "view-actual-size", QObject::tr("&Actual Size"), {Qt::CTRL | Qt::Key_0}, canvas,
               &CanvasView::resetZoom);
    mainBar.addSeparator();
    addButton(mainBar, addCommand(menu, "view-fit", QObject::tr("&Fit Scene"), {Qt::CTRL | Qt::Key_Slash}, canvas,
                                  &CanvasView::zoomToFit));
    menu.addSeparator();

    const auto addSwitch = [&](const QString& name, const QString& text, const QKeySequence& key, bool on,
                               auto setter) {
        return asSwitch(addCommand(menu, name, text, {key}, canvas, setter), on);
    };
    addButton(mainBar, addSwitch("view-look", QObject::tr("Finishe&d Look"), Qt::Key_K, canvas->state().lookVisible,
                                 &CanvasView::setLookVisible));
    addButton(mainBar, addSwitch("view-grid", QObject::tr("&Grid"), Qt::Key_NumberSign, canvas->state().gridVisible,
                                 &CanvasView::setGridVisible));
    addSwitch("view-trails", QObject::tr("&Trails"), Qt::Key_T, canvas->state().trailsVisible,
              &CanvasView::setTrailsVisible);
    addSwitch("view-velocities", QObject::tr("&Velocity Arrows"), Qt::Key_V, canvas->state().velocitiesVisible,
              &CanvasView::setVelocitiesVisible);
    menu.addSeparator();
}

/// Fills `menu` with one choice for each pair of a setting's value and its text.
void addSettingChoices(QMenu& menu, const QString& name, const QList<std::pair<QString, QString>>& choices,
                       QString (*current)(), void (*choose)(const QString&)) {
    auto* group = new QActionGroup(&menu);
    for (const auto& choice : choices) {
        const QString value = choice.first;
        QAction* action = addCommand(menu, name + '-' + (value.isEmpty() ? "system" : value), choice.second, {}, &menu,
                                     [choose, value] { choose(value); });
        action->setCheckable(true);
        group->addAction(action);
        // Another window may have changed the setting.
        QObject::connect(&menu, &QMenu::aboutToShow, action,
                         [action, current, value] { action->setChecked(current() == value); });
    }
}

void switchLanguage(const QString& code) {
    appearance::setLanguage(code);
    // Later, because the menu that asks is about to be deleted.
    QTimer::singleShot(0, QCoreApplication::instance(), &remakeWindows);
}

/// The Theme and Language menus.
void addAppearanceMenus(Shell& shell) {
    const Section viewMenu = shell.menu(Menu::View, 800);
    viewMenu.addSeparator();
    addSettingChoices(*viewMenu.addMenu(QObject::tr("Theme")), "theme",
                      {{"", QObject::tr("&System")}, {"light", QObject::tr("&Light")}, {"dark", QObject::tr("&Dark")}},
                      &appearance::theme, &appearance::setTheme);
    // Each language goes by its own name, so that its speakers find it.
    addSettingChoices(*viewMenu.addMenu(QObject::tr("Language")), "language",
                      {{"", QObject::tr("&System")}, {"en", "English"}, {"ko", "한국어"}}, &appearance::language,
                      &switchLanguage);
}

}  // namespace

void addViewFeature(Shell& shell) {
    addViewCommands(shell);
    addDeckMenu(shell);
    addAppearanceMenus(shell);
}

}  // namespace carom
