#include "app/features/view/deck_menu.h"

#include <bit>

#include <QActionGroup>

#include "app/shell/shell.h"

namespace carom {
namespace {

/// The next that is in use, and after the last all of them.
std::optional<int> nextDeckToShow(const CanvasState& state) {
    for (int deck = state.shownDeck.value_or(-1) + 1; deck < Decks::count; ++deck) {
        if (state.index.decks().meets(Decks::only(deck))) {
            return deck;
        }
    }
    return std::nullopt;
}

}  // namespace

void addDeckMenu(Shell& shell) {
    CanvasView* canvas = &shell.canvas;
    QMenu& menu = *shell.menu(Menu::View, 190).addMenu(QObject::tr("Decks"));
    const auto show = [&shell](std::optional<int> deck) {
        shell.toolbox.finishGesture();
        shell.canvas.showDeck(deck);
    };
    addCommand(menu, "view-next-deck", QObject::tr("Show &Next Deck"), {Qt::Key_D}, canvas,
               [=] { show(nextDeckToShow(canvas->state())); });
    menu.addSeparator();
    auto* choices = new QActionGroup(&menu);
    QAction* all = choices->addAction(asSwitch(addCommand(menu, "view-all-decks", QObject::tr("Show &All Decks"),
                                                          {Qt::SHIFT | Qt::Key_D}, canvas, [=] { show({}); })));
    for (int deck = 0; deck < Decks::count; ++deck) {
        choices->addAction(
            asSwitch(addCommand(menu, "view-deck-" + QString::number(deck), QObject::tr("Show Deck %1").arg(deck), {},
                                canvas, [=] { show(deck); })));
    }
    const auto follow = [canvas, actions = choices->actions()] {
        const CanvasState& state = canvas->state();
        const int chosen = state.shownDeck.value_or(-1);
        // Up to one above the highest, on which to begin a new deck.
        const int last = std::max({Decks::count - std::countl_zero(state.index.decks().bits), chosen, 1});
        for (int deck = 0; deck < Decks::count; ++deck) {
            actions[deck + 1]->setVisible(deck <= last);
        }
        actions[chosen + 1]->setChecked(true);
    };
    QObject::connect(canvas, &CanvasView::shownDeckChanged, choices, follow);
    QObject::connect(&shell.document, &Document::sceneChanged, choices, follow);
    QObject::connect(&shell.document, &Document::sceneReset, choices, follow);
    follow();

    canvas->addLayer(CanvasLayer::Depth::Annotations,
                     [keys = commandKeys(*all)](QPainter& painter, const CanvasState& state) {
                         if (const std::optional<int> deck = state.shownDeck) {
                             state.labels.addNotice(
                                 painter, state.theme,
                                 QObject::tr("Deck %1: new objects go here. %2 shows all decks.").arg(*deck).arg(keys));
                         }
                     });
}

}  // namespace carom
