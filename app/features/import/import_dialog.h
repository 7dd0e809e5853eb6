#pragma once

#include <memory>

#include <QDialog>

#include "app/base/worker.h"
#include "app/exchange/import.h"
#include "core/scene/scene.h"

class QCheckBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace carom {

class ImportLayers;
class ImportPreview;
class ImportSize;

/// Shows what a drawing or a map would bring in, and reads it again, on a thread, whenever an option changes.
/// It changes no scene, and deletes itself once it is closed.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Target { OpenLevel, NewLevel };

    /// `level` is the open one, or nothing where the window is blank and there is no target to choose.
    ImportDialog(QString path, std::optional<Scene> level, Target target, QWidget& window);

    /// Waits for the read with the present options, and does nothing if that fails.
    void accept() override;
    void done(int result) override;
    bool isReading() const { return reading_; }

Q_SIGNALS:
    void chosen(const carom::Imported& imported, carom::ImportDialog::Target target);
    /// The user would rather have the drawing as a picture to trace.
    void tracingChosen();

private:
    struct Reading;

    static std::shared_ptr<const Reading> read(const QString& path, const ImportOptions& options, const Scene& level);

    QWidget* makeOptions();
    QLayout* makeFooter();
    void startReading();
    void display(std::shared_ptr<const Reading> reading);
    void listSkipped(const std::vector<Skipped>& skipped);
    QString refusal() const;
    void showState();

    QString path_;
    std::optional<Scene> level_;
    ImportPreview* preview_;
    ImportSize* size_;
    ImportLayers* layers_;
    QLabel* skippedTitle_;
    QListWidget* skipped_;
    QCheckBox* addToLevel_;
    QLabel* refusal_;
    QLabel* summary_;
    QPushButton* import_ = nullptr;
    std::shared_ptr<const Reading> latest_;
    bool reading_ = false;
    bool layersEdited_ = false;
    bool acceptWhenRead_ = false;
    Worker worker_;
};

}  // namespace carom
