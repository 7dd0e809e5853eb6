#pragma once

#include <QDialog>
#include <QImage>
#include <QWidget>

#include "app/base/worker.h"
#include "app/features/export/export_files.h"
#include "app/picture/picture.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace carom {

/// What the editor shows when a picture is asked for.
struct PictureSource {
    Scene scene{};
    Timeline timeline{};
    /// Of the playhead.
    double time = 0;
    Box view{};
    std::optional<Impact> inspected{};
    /// As Inspection::isFromStart().
    bool inspectedFromStart = false;
};

/// All that it takes to make one picture, on any thread.
struct PictureRecipe {
    /// The options with their run, which this simulates.
    PictureOptions complete(const std::stop_token& stop) const;

    Scene scene{};
    /// Empty for the scene's own run from the start.
    std::optional<Timeline> timeline{};
    PictureRunRequest request{};
    PictureOptions options{};
};

/// The controls of the picture dialog.
class PictureForm : public QWidget {
    Q_OBJECT

public:
    explicit PictureForm(PictureSource source, QWidget* parent = nullptr);

    PictureRecipe recipe() const;
    bool wantsSvg() const;
    /// Keeps the choices that are not about this level for the next picture.
    void remember() const;

Q_SIGNALS:
    void changed();

private:
    enum class Bounce { None, Numbered, Inspected };

    QComboBox* makeChoice(const QString& name, const QStringList& entries);
    QCheckBox* makeSwitch(const QString& name, const QString& text);
    QSpinBox* makeCount(const QString& name, int least, int most);
    void arrange();
    QList<QWidget*> rememberedControls() const;
    Bounce bounce() const;
    void follow();

    PictureSource source_;
    QComboBox* area_;
    QCheckBox* atPlayhead_;
    QCheckBox* paths_;
    QDoubleSpinBox* seconds_;
    QComboBox* bounce_;
    QSpinBox* impact_;
    QSpinBox* width_;
    QComboBox* theme_;
    QCheckBox* transparent_;
    QComboBox* format_;
};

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
