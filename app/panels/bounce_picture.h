#pragma once

#include <QWidget>

#include "core/scene/scene.h"

namespace carom {

/// A small picture of a ball that meets a surface at 45 degrees, beside the dashed rebound that would lose nothing.
class BouncePicture : public QWidget {
    Q_OBJECT

public:
    explicit BouncePicture(QWidget* parent = nullptr);

    void display(const Scene& scene, const Surface& surface);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// For a ball that arrives with (1, 1). y runs down.
    QPointF rebound_{1, -1};
    QColor color_;
};

}  // namespace carom
