#include "app/editor/first_screen.h"

#include <QGridLayout>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/editor/actions.h"
#include "app/editor/canvas_card.h"
#include "app/editor/editor_parts.h"

namespace carom {
namespace {

QPushButton* buttonFor(QAction* action, const QString& text) {
    auto* button = new QPushButton(action->icon(), text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(nameWithKeys(*action));
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QAction* commandIn(const QMenu& menu, const QString& name) {
    const QList<QAction*> actions = commandsOf(menu);
    return *std::ranges::find(actions, name, &QObject::objectName);
}

QLabel* paragraph(const QString& text) {
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    return label;
}

QLayout* firstSteps(const EditorParts& parts) {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(12);
    int row = 0;
    for (const auto& [name, text] :
         {std::pair("tool-rectangle", FirstScreen::tr("Drag out a table.")),
          std::pair("tool-wall", FirstScreen::tr("Click the points of a slope.")),
          std::pair("tool-ball", FirstScreen::tr("Place a ball, then tap Space to play."))}) {
        QAction* tool = commandIn(parts.toolsMenu, name);
        grid->addWidget(buttonFor(tool, nameWithKeys(*tool)), row, 0);
        grid->addWidget(paragraph(text), row++, 1);
    }
    QAction* importing = commandIn(parts.fileMenu, "file-import");
    grid->addWidget(buttonFor(importing, nameWithKeys(*importing)), row, 0);
    grid->addWidget(paragraph(FirstScreen::tr("Bring in an SVG drawing or a Tiled map.")), row, 1);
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

FirstScreen::FirstScreen(const EditorParts& parts, QObject* parent) : QObject(parent) {
    auto* card = new CanvasCard(parts.canvas, Qt::AlignCenter, 460);
    card->setObjectName("first-screen");
    QLabel* title = paragraph(tr("Draw walls, add a ball, watch it bounce"));
    QFont font = title->font();
    font.setPointSizeF(font.pointSizeF() * 1.3);
    font.setBold(true);
    title->setFont(font);

    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(22, 18, 22, 18);
    column->setSpacing(8);
    column->addWidget(title);
    column->addLayout(firstSteps(parts));
    column->addSpacing(6);
    column->addWidget(paragraph(tr("Or start from an example:")));
    column->addLayout(exampleButtons(parts.examplesMenu));
    column->addSpacing(6);
    column->addWidget(paragraph(tr("Ctrl+Shift+P finds any command.")));

    const QAction* select = commandIn(parts.toolsMenu, "tool-select");
    const auto refresh = [card, select, &document = parts.document, &canvas = parts.canvas] {
        const bool wanted = document.isBlank() && select->isChecked();
        if (!wanted && card->isAncestorOf(canvas.window()->focusWidget())) {
            canvas.setFocus();
        }
        card->setVisible(wanted);
    };
    connect(select, &QAction::toggled, this, refresh);
    connect(&parts.document, &Document::sceneChanged, this, refresh);
    connect(&parts.document, &Document::fileStateChanged, this, refresh);
    refresh();
}

}  // namespace carom
