#include "app/editor/appearance_actions.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QTimer>

#include "app/editor/actions.h"
#include "app/editor/appearance.h"
#include "app/editor/editor_parts.h"
#include "app/editor/windows.h"

namespace carom {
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

AppearanceActions::AppearanceActions(const EditorParts& parts, QObject* parent) : QObject(parent) {
    parts.viewMenu.addSeparator();
    addSettingChoices(*parts.viewMenu.addMenu(tr("Theme")), "theme",
                      {{"", tr("&System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}}, &appearance::theme,
                      &appearance::setTheme);
    // Each language goes by its own name, so that its speakers find it.
    addSettingChoices(*parts.viewMenu.addMenu(tr("Language")), "language",
                      {{"", tr("&System")}, {"en", "English"}, {"ko", "한국어"}}, &appearance::language,
                      &switchLanguage);
}

}  // namespace carom
