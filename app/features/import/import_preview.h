#pragma once

#include <QImage>
#include <QWidget>

#include "app/base/worker.h"
#include "core/scene/scene.h"

namespace carom {

/// A scene fitted to the widget, with its switched-off layers faint. It is drawn on a thread.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ImportPreview(QWidget* parent = nullptr);

    /// `message` is written across the picture.
    void display(const Scene& scene, const QString& message);
    bool isDrawing() const { return worker_.isBusy(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void startDrawing();

    Scene scene_;
    QString message_;
    QImage picture_;
    Worker worker_;
};

}  // namespace carom
