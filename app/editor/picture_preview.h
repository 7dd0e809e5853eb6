#pragma once

#include <QImage>
#include <QWidget>

namespace carom {

/// Shows a picture as large as it fits, with a chequered ground where it is transparent.
class PicturePreview : public QWidget {
    Q_OBJECT

public:
    explicit PicturePreview(QWidget* parent = nullptr);

    const QImage& image() const { return image_; }
    void setImage(const QImage& image);

    QSize sizeHint() const override { return {620, 500}; }
    QSize minimumSizeHint() const override { return {240, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
};

}  // namespace carom
