#pragma once

#include <QDialog>

#include "app/editor/export_files.h"
#include "app/editor/picture_form.h"
#include "app/playback/worker.h"

class QLabel;

namespace carom {

class PicturePreview;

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
