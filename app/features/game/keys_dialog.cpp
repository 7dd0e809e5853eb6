#include "app/features/game/keys_dialog.h"

#include <algorithm>

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

#include "app/widgets/panel_parts.h"

namespace carom {

GameKeysDialog::GameKeysDialog(QWidget& window) : QDialog(&window), refusal_(makeRefusalLabel()) {
    setWindowTitle(tr("Game Keys"));
    auto* grid = new QGridLayout;
    grid->addWidget(new QLabel(tr("Key")), 0, 1, Qt::AlignHCenter);
    grid->addWidget(new QLabel(tr("Second key")), 0, 2, Qt::AlignHCenter);
    for (const GameKeys::Use use : GameKeys::uses) {
        const int row = grid->rowCount();
        grid->addWidget(new QLabel(GameKeys::titleOf(use)), row, 0);
        grid->addWidget(addCell(use, 0), row, 1);
        grid->addWidget(addCell(use, 1), row, 2);
    }
    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    makeColumn({makeNote("keys.note", tr("Click a button, then press its new key. Delete removes a second key.")), grid,
                refusal_, buttons},
               this)
        ->setSizeConstraint(QLayout::SetFixedSize);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        keys_ = {};
        listenAt(nullptr);
    });
    connect(this, &QDialog::accepted, this, [this] { keys_.remember(); });
    listenAt(nullptr);
}

QPushButton* GameKeysDialog::addCell(GameKeys::Use use, std::size_t place) {
    auto* button = new QPushButton;
    button->setObjectName(QStringLiteral("keys.%1.%2").arg(static_cast<int>(use)).arg(place));
    button->setAccessibleDescription(GameKeys::titleOf(use));
    button->setCheckable(true);
    button->setAutoDefault(false);
    button->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Press a key")) + 32);
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, [this, button](bool on) {
        button->setFocus();
        listenAt(on ? button : nullptr);
    });
    cells_.push_back({use, place, button});
    return button;
}

void GameKeysDialog::listenAt(const QPushButton* listener) {
    for (const auto& [use, place, button] : cells_) {
        const int key = keys_.keysOf(use).at(place);
        button->setChecked(button == listener);
        button->setText(button == listener ? tr("Press a key")
                        : key == 0         ? QString()
                                           : GameKeys::nameOfKey(key).replace('&', "&&"));
    }
    showRefusal(*refusal_, {});
}

bool GameKeysDialog::eventFilter(QObject* watched, QEvent* event) {
    const auto cell = std::ranges::find_if(cells_, [&](const Cell& each) { return each.button == watched; });
    if (event->type() != QEvent::KeyPress || cell == cells_.end() || !cell->button->isChecked()) {
        return QDialog::eventFilter(watched, event);
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool removes = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    const QString reason = key == Qt::Key_Escape ? QString() : keys_.assign(cell->use, cell->place, removes ? 0 : key);
    if (reason.isEmpty()) {
        listenAt(nullptr);
    } else {
        showRefusal(*refusal_, reason);
    }
    return true;
}

}  // namespace carom
