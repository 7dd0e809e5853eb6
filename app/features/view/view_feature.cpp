#include <QActionGroup>
#include <QCoreApplication>
#include <QTimer>

#include "app/features/view/appearance.h"
#include "app/shell/shell.h"

namespace carom {

/// The View menu's zoom and switches.
class ViewActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::ViewActions)

public:
    explicit ViewActions(Shell& shell);
};

ViewActions::ViewActions(Shell& shell) : QObject(&shell) {
    const Section mainBar = shell.bar(Bar::Main, 400);
    const Section menu = shell.menu(Menu::View, 100);
    CanvasView* canvas = &shell.canvas;
    addCommand(menu, "view-zoom-in", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, canvas,
               &CanvasView::zoomIn);
    addCommand(menu, "view-zoom-out", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, canvas, &CanvasView::zoomOut);
    addCommand(menu, "view-actual-size", tr("&Actual Size"), {Qt::CTRL | Qt::Key_0}, canvas, &CanvasView::resetZoom);
    mainBar.addSeparator();
    addButton(mainBar, addCommand(menu, "view-fit", tr("&Fit Scene"), {Qt::CTRL | Qt::Key_Slash}, canvas,
                                  &CanvasView::zoomToFit));
    menu.addSeparator();

    const auto addSwitch = [&](const QString& name, const QString& text, const QKeySequence& key, bool on,
                               auto setter) {
        QAction* action = addCommand(menu, name, text, {key}, canvas, setter);
        action->setCheckable(true);
        action->setChecked(on);
        action->setIconVisibleInMenu(false);
        return action;
    };
    addButton(mainBar, addSwitch("view-grid", tr("&Grid"), Qt::CTRL | Qt::Key_G, canvas->isGridVisible(),
                                 &CanvasView::setGridVisible));
    addSwitch("view-trails", tr("&Trails"), Qt::Key_T, canvas->areTrailsVisible(), &CanvasView::setTrailsVisible);
    addSwitch("view-velocities", tr("&Velocity Arrows"), Qt::Key_V, canvas->areVelocitiesVisible(),
              &CanvasView::setVelocitiesVisible);
    menu.addSeparator();
}

/// The Theme and Language menus.
class AppearanceActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::AppearanceActions)

public:
    explicit AppearanceActions(Shell& shell);
};

namespace {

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

}  // namespace

AppearanceActions::AppearanceActions(Shell& shell) : QObject(&shell) {
    const Section viewMenu = shell.menu(Menu::View, 800);
    viewMenu.addSeparator();
    addSettingChoices(*viewMenu.addMenu(tr("Theme")), "theme",
                      {{"", tr("&System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}}, &appearance::theme,
                      &appearance::setTheme);
    // Each language goes by its own name, so that its speakers find it.
    addSettingChoices(*viewMenu.addMenu(tr("Language")), "language",
                      {{"", tr("&System")}, {"en", "English"}, {"ko", "한국어"}}, &appearance::language,
                      &switchLanguage);
}

void addViewFeature(Shell& shell) {
    new ViewActions(shell);
    new AppearanceActions(shell);
}

}  // namespace carom
