#pragma once

#include <QDialog>
#include <QImage>
#include <QWidget>

#include "app/base/worker.h"
#include "app/features/export/export_files.h"
#include "app/features/export/picture_form.h"

class QLabel;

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

/// Previews a picture of the level, and saves or copies it. It deletes itself when it closes.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    PictureDialog(const PictureSource& source, ExportFiles files, QWidget* parent);

    /// The preview is that of the choices as they are now, and nothing is being saved or copied.
    bool isSettled() const { return !previewer_.isBusy() && !maker_.isBusy(); }

Q_SIGNALS:
    void saved(const QString& path);

private:
    void updatePreview();
    void save();
    void copy();
    void setWorking(bool working);
    void enableButtons();

    ExportFiles files_;
    PictureForm* form_;
    PicturePreview* preview_;
    QLabel* notes_;
    QPushButton* save_ = nullptr;
    QPushButton* copy_ = nullptr;
    bool hasFault_ = false;
    Worker previewer_;
    Worker maker_;
};

}  // namespace carom
