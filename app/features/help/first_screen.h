#pragma once

#include <vector>

#include <QScrollArea>

#include "app/base/worker.h"

class QAbstractButton;
class QBoxLayout;
class QGridLayout;

namespace carom {

class LevelTile;
class Shell;

/// Covers the canvas with the ways to begin: a new level, a recent file, an example or the lesson.
class FirstScreen : public QScrollArea {
    Q_OBJECT

public:
    /// It is a hidden child of the canvas.
    explicit FirstScreen(Shell& shell);

    void present();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;

private:
    struct Shelf {
        QGridLayout* grid = nullptr;
        std::vector<LevelTile*> tiles{};
        /// The tiles that do not fit it are left out.
        bool isOneRow = false;
    };
    struct WantedPicture {
        LevelTile* tile = nullptr;
        /// An example's name, or else a file's path.
        QString example{};
        QString path{};
    };

    void followEditor();
    void giveWay();
    void fill();
    QBoxLayout* makeHeader();
    void addShelf(QBoxLayout& column, const QString& title, const std::vector<LevelTile*>& tiles, bool isOneRow);
    void loadPictures(const std::vector<WantedPicture>& wanted);
    void arrange();
    bool answerKey(QAbstractButton& button, int key);

    Shell& shell_;
    std::vector<Shelf> shelves_;
    Worker worker_;
};

}  // namespace carom
