#include "app/features/help/first_screen.h"

#include <algorithm>
#include <climits>

#include <QDir>
#include <QDragEnterEvent>
#include <QGridLayout>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QTextDocument>
#include <QToolButton>

#include "app/document/examples.h"
#include "app/document/open_scene.h"
#include "app/document/recent_files.h"
#include "app/features/help/level_tile.h"
#include "app/shell/shell.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/capacity.h"

namespace carom {
namespace {

constexpr int firstScreenColumns = 6;
constexpr int firstScreenGap = 10;

/// A level, or else why it gets no picture.
struct TilePreview {
    std::optional<Scene> level{};
    QString note{};
};

/// The limits keep each file to a moment's reading, for which closing waits, and a moment's painting.
TilePreview tilePreviewOf(const QString& path) {
    constexpr qint64 mostBytes = 2 << 20;
    constexpr double mostShapes = 20'000;
    const QFileInfo file(path);
    if (!file.isFile()) {
        return {.note = FirstScreen::tr("Not found")};
    }
    try {
        if (file.size() <= mostBytes) {
            Scene level = loadScene(path.toStdU16String()).scene;
            if (countsOf(level).points + static_cast<double>(level.balls.size() + level.launchers.size()) <=
                mostShapes) {
                return {.level = std::move(level)};
            }
        }
        return {.note = FirstScreen::tr("Large level")};
    } catch (const FileError&) {
        return {.note = FirstScreen::tr("Cannot be read")};
    }
}

QLabel* makeFirstScreenHeading(const QString& text, double scale) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

}  // namespace

FirstScreen::FirstScreen(Shell& shell) : QScrollArea(&shell.canvas), shell_(shell) {
    setObjectName("first-screen");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoFillBackground(true);
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    setAcceptDrops(true);
    setCursor(Qt::ArrowCursor);
    hide();
    shell.canvas.installEventFilter(this);
    // Its buttons are the commands of other features.
    connect(&shell, &Shell::assembled, this, &FirstScreen::followEditor);
}

void FirstScreen::followEditor() {
    for (const QAction* tool : shell_.toolbox.toolActions()) {
        connect(tool, &QAction::triggered, this, &FirstScreen::giveWay);
    }
    connect(&shell_.document, &Document::fileStateChanged, this, &FirstScreen::giveWay);
    connect(&shell_.document, &Document::sceneChanged, this, &FirstScreen::giveWay);
    connect(&shell_, &Shell::gameStarted, this, &FirstScreen::giveWay);
    connect(&shell_.playback, &Playback::playingChanged, this, [this](bool playing) {
        if (playing) {
            giveWay();
        }
    });
    if (shell_.window.openScene()->isAtFirstScreen) {
        // After the new window has given the canvas the focus.
        QTimer::singleShot(0, this, &FirstScreen::present);
    }
}

void FirstScreen::present() {
    shell_.toolbox.finishGesture();
    shell_.playback.pauseIfPlaying();
    shell_.window.openScene()->isAtFirstScreen = true;
    fill();
    setGeometry(shell_.canvas.rect());
    arrange();
    show();
    raise();
    shelves_.front().tiles.front()->setFocus();
}

void FirstScreen::giveWay() {
    if (isHidden()) {
        return;
    }
    shell_.window.openScene()->isAtFirstScreen = false;
    worker_.cancel();
    if (isAncestorOf(window()->focusWidget())) {
        shell_.canvas.setFocus();
    }
    hide();
}

void FirstScreen::fill() {
    std::vector<LevelTile*> starters;
    for (const char* id : {"new-empty", "new-pinball", "new-breakout", "new-minigolf", "new-pool", "new-pachinko"}) {
        if (QAction* command = shell_.command(id)) {
            starters.push_back(new LevelTile(*command));
        }
    }
    if (starters.empty()) {
        starters.push_back(new LevelTile(*shell_.command("file-new")));
    }
    std::vector<WantedPicture> wanted;
    std::vector<LevelTile*> samples;
    for (const Example& example : examples()) {
        samples.push_back(new LevelTile(*shell_.command("example-" + example.name)));
        wanted.push_back({.tile = samples.back(), .example = example.name});
    }
    // Last, so that a slow drive holds up no other picture.
    std::vector<LevelTile*> recent;
    for (const QString& path : recent_files::list().mid(0, firstScreenColumns)) {
        auto* tile = recent.emplace_back(new LevelTile("recent-tile", QFileInfo(path).completeBaseName()));
        tile->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(path)));
        connect(tile, &LevelTile::clicked, this, [this, path] { shell_.files.open(path); });
        wanted.push_back({.tile = tile, .path = path});
    }

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(4);
    column->addLayout(makeHeader());
    column->addSpacing(4);
    shelves_.clear();
    addShelf(*column, tr("New level"), starters, false);
    addShelf(*column, tr("Recent files"), recent, true);
    addShelf(*column, tr("Examples"), samples, false);
    column->addStretch();
    for (QAbstractButton* button : page->findChildren<QAbstractButton*>()) {
        button->setFocusPolicy(Qt::StrongFocus);
        button->installEventFilter(this);
        claimKey(*button, Qt::Key_Space);
    }
    setWidget(page);
    loadPictures(wanted);
}

QBoxLayout* FirstScreen::makeHeader() {
    QBoxLayout* row = makeRow({{makeFirstScreenHeading(QStringLiteral("Carom"), 1.7), 1}});
    row->setSpacing(6);
    for (const char* id : {"file-open", "learn", "help-manual"}) {
        if (QAction* command = shell_.command(id)) {
            row->addWidget(buttonFor(command, commandName(*command)));
        }
    }
    QToolButton* dismiss = makePanelButton("first-screen-close", "close", tr("Go to the canvas (Esc)"));
    connect(dismiss, &QToolButton::clicked, this, &FirstScreen::giveWay);
    row->addWidget(dismiss);
    return row;
}

void FirstScreen::addShelf(QBoxLayout& column, const QString& title, const std::vector<LevelTile*>& tiles,
                           bool isOneRow) {
    if (tiles.empty()) {
        return;
    }
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(firstScreenGap);
    grid->setVerticalSpacing(0);
    grid->setAlignment(Qt::AlignLeft);
    column.addWidget(makeFirstScreenHeading(title, 1.1));
    column.addLayout(grid);
    for (LevelTile* tile : tiles) {
        grid->addWidget(tile);
    }
    shelves_.push_back({grid, tiles, isOneRow});
}

void FirstScreen::loadPictures(const std::vector<WantedPicture>& wanted) {
    // The tiles last until the next fill(), whose job drops the replies of this one.
    worker_.start([wanted](const Worker::Link& link) {
        for (const WantedPicture& picture : wanted) {
            if (link.stop().stop_requested()) {
                return;
            }
            const TilePreview preview = picture.example.isEmpty()
                                            ? tilePreviewOf(picture.path)
                                            : TilePreview{.level = loadExample(picture.example).scene};
            link.send([preview, tile = picture.tile] {
                preview.level ? tile->setLevel(*preview.level) : tile->setNote(preview.note);
            });
        }
    });
}

void FirstScreen::arrange() {
    constexpr int narrowestTile = 80;
    constexpr int widestTile = 240;
    constexpr int leastMargin = 12;
    if (shelves_.empty()) {
        return;
    }
    // As if the scroll bar were there, so that its coming changes nothing.
    const int room = width() - verticalScrollBar()->sizeHint().width();
    const int forTiles = room - 2 * std::max(leastMargin, room / 40) + firstScreenGap;
    const int columns = std::clamp(forTiles / (narrowestTile + firstScreenGap), 1, firstScreenColumns);
    const int tileWidth = std::clamp(forTiles / columns - firstScreenGap, narrowestTile, widestTile);
    const int side = std::max(0, (room - columns * (tileWidth + firstScreenGap) + firstScreenGap) / 2);
    widget()->layout()->setContentsMargins(side, std::max(leastMargin / 2, height() / 40), side, 0);

    int rows = 0;
    for (const Shelf& shelf : shelves_) {
        rows += shelf.isOneRow ? 1 : (static_cast<int>(shelf.tiles.size()) + columns - 1) / columns;
    }
    // The pictures get lower, within reason, to keep all in view.
    const int caption = shelves_.front().tiles.front()->captionHeight();
    const int headings = height() / 40 + (static_cast<int>(shelves_.size()) + 2) * (fontMetrics().height() + 8);
    const int pictureHeight = std::clamp((height() - headings) / rows - caption, tileWidth * 3 / 5, tileWidth);
    for (const Shelf& shelf : shelves_) {
        int place = 0;
        for (LevelTile* tile : shelf.tiles) {
            shelf.grid->removeWidget(tile);
            shelf.grid->addWidget(tile, place / columns, place % columns);
            tile->setFixedSize(tileWidth, pictureHeight + caption);
            tile->setVisible(!shelf.isOneRow || place < columns);
            ++place;
        }
    }
}

bool FirstScreen::answerKey(QAbstractButton& button, int key) {
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        button.click();
        return true;
    }
    const QPoint way(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                     int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    QAbstractButton* nearest = &button;
    std::pair<int, int> least(INT_MAX, INT_MAX);
    for (QAbstractButton* other : widget()->findChildren<QAbstractButton*>()) {
        const QPoint apart = other->geometry().center() - button.geometry().center();
        const bool isInRow = std::abs(apart.y()) < button.height() / 2;
        // The nearest row, and in it the nearest button.
        const std::pair distance(std::abs(apart.y()) / button.height(), std::abs(apart.x()));
        if (other->isVisible() && QPoint::dotProduct(apart, way) > 0 && isInRow == (way.y() == 0) && distance < least) {
            least = distance;
            nearest = other;
        }
    }
    if (!way.isNull()) {
        nearest->setFocus(Qt::TabFocusReason);
        ensureWidgetVisible(nearest);
    }
    return !way.isNull();
}

bool FirstScreen::eventFilter(QObject* watched, QEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(watched);
    if (button && event->type() == QEvent::KeyPress) {
        return answerKey(*button, static_cast<QKeyEvent*>(event)->key());
    }
    if (watched == parent() && event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return QScrollArea::eventFilter(watched, event);
}

void FirstScreen::resizeEvent(QResizeEvent* event) {
    arrange();
    QScrollArea::resizeEvent(event);
}

void FirstScreen::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? giveWay() : QScrollArea::keyPressEvent(event);
    // The canvas would act on a level that cannot be seen.
    event->accept();
}

void FirstScreen::dragEnterEvent(QDragEnterEvent* event) {
    // A file is for the window. Anything else, such as a part, is on its way to the canvas.
    if (!event->mimeData()->hasUrls()) {
        giveWay();
    }
    event->ignore();
}

}  // namespace carom

#include "moc_first_screen.cpp"
