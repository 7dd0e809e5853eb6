#include "app/features/parts/new_menu.h"

#include <QProxyStyle>
#include <QToolButton>

#include "app/document/examples.h"
#include "app/features/parts/part_library.h"
#include "app/picture/thumbnail.h"
#include "app/shell/shell.h"

namespace carom {
namespace {

/// Native styles keep a menu's icons small, and ignore the theme.
class PictureMenuStyle : public QProxyStyle {
public:
    explicit PictureMenuStyle(QMenu& menu) : QProxyStyle("fusion") { setParent(&menu); }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_SmallIconSize ? 72 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

}  // namespace

void addNewMenu(Shell& shell) {
    QMenu& menu = *shell.menu(Menu::File, 50).addMenu(QObject::tr("&New"));
    menu.setStyle(new PictureMenuStyle(menu));
    addCommand(menu, "new-empty", QObject::tr("&Empty Level"), {QKeySequence::New}, &shell,
               [&shell] { shell.files.startNew(newScene()); });
    for (const auto& entry : {std::pair<QString, QString>{"pinball", QObject::tr("&Pinball Cabinet")},
                              {"breakout", QObject::tr("&Breakout Court")},
                              {"minigolf", QObject::tr("&Minigolf Hole")},
                              {"pool", QObject::tr("P&ool Table")},
                              {"pachinko", QObject::tr("P&achinko Board")}}) {
        const auto load = [name = entry.first] { return loadStarter(name); };
        addCommand(menu, "new-" + entry.first, entry.second, {}, &shell, [&shell, load] {
            shell.files.startNew(load());
        })->setIcon(thumbnailIcon(load));
    }

    QAction* whole = menu.menuAction();
    whole->setObjectName("file-new");
    whole->setIcon(themedIcon("file-new"));
    addButton(shell.bar(Bar::Main, 50), whole);
    for (QObject* shown : whole->associatedObjects()) {
        if (auto* button = qobject_cast<QToolButton*>(shown)) {
            button->setPopupMode(QToolButton::InstantPopup);
        }
    }
}

}  // namespace carom
