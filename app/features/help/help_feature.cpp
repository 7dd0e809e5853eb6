#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

#include "app/features/help/command_search.h"
#include "app/shell/shell.h"
#include "app/widgets/panel_parts.h"

namespace carom {

namespace {

/// The Help menu.
void addHelpMenu(Shell& shell) {
    const Section helpMenu = shell.menu(Menu::Help, 100);
    addCommand(helpMenu, "help-find-command", QObject::tr("&Find Command..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
               &shell, [window = &shell.window] { (new CommandSearch(*window))->open(); });
    addCommand(helpMenu, "help-about", QObject::tr("&About Carom"), {}, &shell, [window = &shell.window] {
        QMessageBox::about(
            window, QObject::tr("About Carom"),
            QObject::tr("Carom %1\n\nA level editor and exact simulator for 2D bounce games.").arg(CAROM_VERSION));
    });
}

QLayout* firstSteps(Shell& shell) {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(12);
    int row = 0;
    for (const auto& [name, text] :
         {std::pair("tool-rectangle", QObject::tr("Drag out a table.")),
          std::pair("tool-wall", QObject::tr("Click the points of a slope.")),
          std::pair("tool-ball", QObject::tr("Place a ball, then tap Space to play.")),
          std::pair("file-import", QObject::tr("Bring in an SVG drawing or a Tiled map."))}) {
        QAction* tool = shell.command(name);
        grid->addWidget(buttonFor(tool, nameWithKeys(*tool)), row, 0);
        grid->addWidget(makeNote({}, text), row++, 1);
    }
    return grid;
}

QLayout* exampleButtons(const QMenu& examples) {
    auto* grid = new QGridLayout;
    int place = 0;
    for (QAction* example : commandsOf(examples)) {
        grid->addWidget(buttonFor(example, example->text()), place / 2, place % 2);
        ++place;
    }
    return grid;
}

/// Tells a newcomer what to do, on the canvas of a blank scene. It leaves when a drawing tool is chosen.
void addFirstScreen(Shell& shell) {
    auto* card = new CanvasCard(shell.canvas, Qt::AlignCenter, 460);
    card->setObjectName("first-screen");
    QLabel* title = makeNote({}, QObject::tr("Draw walls, add a ball, watch it bounce"));
    QFont font = title->font();
    font.setPointSizeF(font.pointSizeF() * 1.3);
    font.setBold(true);
    title->setFont(font);

    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(22, 18, 22, 18);
    column->setSpacing(8);
    column->addWidget(title);
    column->addLayout(firstSteps(shell));
    column->addSpacing(6);
    column->addWidget(makeNote({}, QObject::tr("Or start from an example:")));
    column->addLayout(exampleButtons(shell.menu(Menu::Examples)));
    column->addSpacing(6);
    column->addWidget(makeNote({}, QObject::tr("Ctrl+Shift+P finds any command.")));

    const QAction* select = shell.command("tool-select");
    const auto refresh = [card, select, &document = shell.document, &canvas = shell.canvas] {
        const bool wanted = document.isBlank() && select->isChecked();
        if (!wanted && card->isAncestorOf(canvas.window()->focusWidget())) {
            canvas.setFocus();
        }
        card->setVisible(wanted);
    };
    QObject::connect(select, &QAction::toggled, &shell, refresh);
    QObject::connect(&shell.document, &Document::sceneChanged, &shell, refresh);
    QObject::connect(&shell.document, &Document::fileStateChanged, &shell, refresh);
    refresh();
}

}  // namespace

void addHelpFeature(Shell& shell) {
    addHelpMenu(shell);
    // Its buttons are the commands of other features.
    QObject::connect(&shell, &Shell::assembled, &shell, [&shell] { addFirstScreen(shell); });
}

}  // namespace carom
