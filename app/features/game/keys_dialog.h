#pragma once

#include <vector>

#include <QCoreApplication>
#include <QDialog>

#include "app/shell/game_keys.h"

class QLabel;
class QPushButton;

namespace carom {

/// Changes the game's keys, and remembers them when it is accepted.
class GameKeysDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(carom::GameKeysDialog)

public:
    explicit GameKeysDialog(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Cell {
        GameKeys::Use use{};
        std::size_t place = 0;
        QPushButton* button = nullptr;
    };

    QPushButton* addCell(GameKeys::Use use, std::size_t place);
    /// Shows the keys, with `listener` waiting for one unless it is null.
    void listenAt(const QPushButton* listener);

    GameKeys keys_ = GameKeys::remembered();
    std::vector<Cell> cells_;
    QLabel* refusal_;
};

}  // namespace carom
