#pragma once

#include <QWidget>

#include "app/picture/picture.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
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

}  // namespace carom
