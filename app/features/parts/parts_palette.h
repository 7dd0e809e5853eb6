#pragma once

#include <QFileSystemWatcher>
#include <QListWidget>

#include "app/features/parts/part.h"

namespace carom {

class PartPlacer;
class Section;
class Shell;

/// The pictures of the shipped parts, the user's own and the level's prefabs, and a command for each.
class PartsPalette : public QListWidget {
    Q_OBJECT

public:
    explicit PartsPalette(Shell& shell);

    QSize sizeHint() const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands();
    void addShippedParts();
    void addHeading(const QString& text);
    void readOwnParts();
    void followPrefabs();
    /// Puts `parts` in place of `count` rows.
    void replaceRows(int first, int count, const std::vector<Part>& parts, const Section& menu);
    QIcon pictureOf(const Part& part) const;
    QSize leastTileSize() const;
    int headingHeight() const { return fontMetrics().height() + 4; }
    void sizeRows();
    void paintHeading(QPainter& painter, int row) const;
    void pickUp(int row);
    /// False where the mouse is not over the canvas.
    bool passToCanvas(const QMouseEvent& event) const;
    /// Makes the user's folder. False where that fails.
    bool makeFolder();
    void saveSelection();

    Shell& shell_;
    PartPlacer* placer_;
    QMenu* menu_;
    QFileSystemWatcher watcher_;
    QIcon prefabBadge_;
    /// By row: the shipped parts, the user's and then the prefabs. A heading has only a title, and no command.
    std::vector<std::pair<Part, QAction*>> rows_;
    /// With all headings.
    int shippedCount_ = 0;
    int ownCount_ = 0;
    bool isDragging_ = false;
};

}  // namespace carom
