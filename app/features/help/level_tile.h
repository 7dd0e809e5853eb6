#pragma once

#include <optional>

#include <QAbstractButton>
#include <QImage>

#include "core/scene/scene.h"

namespace carom {

/// A button that shows a level's picture over its name. Until it is given a level, it shows its icon.
class LevelTile : public QAbstractButton {
public:
    LevelTile(const QString& name, const QString& title);
    explicit LevelTile(QAction& command);

    void setLevel(Scene level);
    /// Says why there is no picture.
    void setNote(const QString& note);
    /// The room under the picture: two lines of text.
    int captionHeight() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void paintPicture(QPainter& painter, const QRect& room);

    std::optional<Scene> level_;
    QImage picture_;
    /// The icon is a small sign, not a picture of a level.
    bool isSymbol_ = false;
};

}  // namespace carom
