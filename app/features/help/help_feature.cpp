#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

#include "app/features/help/command_search.h"
#include "app/shell/shell.h"
#include "app/widgets/panel_parts.h"

namespace carom {

/// The Help menu.
class HelpActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::HelpActions)

public:
    explicit HelpActions(Shell& shell);
};

HelpActions::HelpActions(Shell& shell) : QObject(&shell) {
    const Section helpMenu = shell.menu(Menu::Help, 100);
    addCommand(helpMenu, "help-find-command", tr("&Find Command..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, this,
               [window = &shell.window] { (new CommandSearch(*window))->open(); });
    addCommand(helpMenu, "help-about", tr("&About Carom"), {}, this, [window = &shell.window] {
        QMessageBox::about(
            window, tr("About Carom"),
            tr("Carom %1\n\nA level editor and exact simulator for 2D bounce games.").arg(CAROM_VERSION));
    });
}

/// Tells a newcomer what to do, on the canvas of a blank scene. It leaves when a drawing tool is chosen.
class FirstScreen : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::FirstScreen)

public:
    explicit FirstScreen(Shell& shell);
};

namespace {

QLayout* firstSteps(Shell& shell) {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(12);
    int row = 0;
    for (const auto& [name, text] :
         {std::pair("tool-rectangle", FirstScreen::tr("Drag out a table.")),
          std::pair("tool-wall", FirstScreen::tr("Click the points of a slope.")),
          std::pair("tool-ball", FirstScreen::tr("Place a ball, then tap Space to play.")),
          std::pair("file-import", FirstScreen::tr("Bring in an SVG drawing or a Tiled map."))}) {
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

}  // namespace

FirstScreen::FirstScreen(Shell& shell) : QObject(&shell) {
    auto* card = new CanvasCard(shell.canvas, Qt::AlignCenter, 460);
    card->setObjectName("first-screen");
    QLabel* title = makeNote({}, tr("Draw walls, add a ball, watch it bounce"));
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
    column->addWidget(makeNote({}, tr("Or start from an example:")));
    column->addLayout(exampleButtons(shell.menu(Menu::Examples)));
    column->addSpacing(6);
    column->addWidget(makeNote({}, tr("Ctrl+Shift+P finds any command.")));

    const QAction* select = shell.command("tool-select");
    const auto refresh = [card, select, &document = shell.document, &canvas = shell.canvas] {
        const bool wanted = document.isBlank() && select->isChecked();
        if (!wanted && card->isAncestorOf(canvas.window()->focusWidget())) {
            canvas.setFocus();
        }
        card->setVisible(wanted);
    };
    connect(select, &QAction::toggled, this, refresh);
    connect(&shell.document, &Document::sceneChanged, this, refresh);
    connect(&shell.document, &Document::fileStateChanged, this, refresh);
    refresh();
}

void addHelpFeature(Shell& shell) {
    new HelpActions(shell);
    // Its buttons are the commands of other features.
    QObject::connect(&shell, &Shell::assembled, &shell, [&shell] { new FirstScreen(shell); });
}

}  // namespace carom
