#pragma once

#include <map>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/playback/playback.h"
#include "app/shell/commands.h"
#include "app/shell/main_window.h"
#include "app/shell/panels.h"
#include "app/shell/scene_files.h"
#include "app/tools/toolbox.h"

class QLabel;

namespace carom {

enum class Menu { File, Edit, View, Tools, Play, Check, Examples, Help };
enum class Bar { Main, Tools, Play };

/// What a feature gets: the window's parts, and the places for its commands and docks. The parts outlive the shell, so
/// it is the parent for a feature's objects.
class Shell : public QObject {
    Q_OBJECT

public:
    explicit Shell(MainWindow& owner);

    /// Adds the features, and then lays the window out as it was last left.
    void assemble(const Features& features);
    /// Stores the layout for the windows that open from now on.
    void rememberLayout() const;

    QMenu& menu(Menu which) const { return *menus_.at(which); }
    Section menu(Menu which, int rank) const { return {menu(which), rank}; }
    Section bar(Bar which, int rank) const;
    /// The shell's own menus have the ranks 100, 200 and so on.
    Section menuBar(int rank) const;
    /// The command or submenu with this id in any menu, or null. Those of other features exist from assembled() on.
    QAction* command(const QString& id) const;

    /// A dock that is open at first, and listed in the View menu.
    QDockWidget* addDock(QWidget* panel, const Dock& dock);
    /// A dock that is closed until `toggle` shows it, and whose panel is active while it can be seen.
    template <class Panel>
    QDockWidget* addDock(Panel* panel, const Dock& dock, QAction* toggle) {
        if constexpr (requires { &Panel::setActive; }) {
            connect(toggle, &QAction::toggled, panel, &Panel::setActive);
        }
        return panels_.add(panel, dock, toggle);
    }
    /// Brings an analysis to the front of its tabs, or takes it back, unless the user is reading another.
    void offerDock(QDockWidget& dock, bool wanted) const { panels_.offer(dock, wanted); }

    /// Says in the status bar, for a while, what a command did or why it did nothing. Empty text is ignored.
    void notify(const QString& text) const;
    /// Stands in the status bar in place of the tool's hint, until it is empty again.
    void setModeHint(const QString& text);

    MainWindow& window;
    Document& document;
    SceneFiles& files;
    Playback& playback;
    Inspection& inspection;
    CanvasView& canvas;
    Toolbox& toolbox;

Q_SIGNALS:
    /// Every feature has added its commands and docks.
    void assembled();
    /// The stage has covered the window, and the run will be another once it has gone.
    void gameStarted();

private:
    void addLayoutCommands();
    void fillStatusBar();
    void showHint();

    std::map<Menu, QMenu*> menus_;
    std::map<Bar, QToolBar*> bars_;
    Panels panels_;
    QLabel* hint_;
    QString modeHint_;
};

}  // namespace carom
