#pragma once

#include <memory>
#include <vector>

#include <QMainWindow>

namespace carom {

class CanvasView;
class Document;
class Inspection;
class Playback;
class SceneFiles;
class Shell;
class Toolbox;
struct OpenScene;

/// Each adds one feature to a window. Their order does not matter.
using Features = std::vector<void (*)(Shell&)>;

/// One scene's window. It only makes the parts and hands them to the features, which add their own actions.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Features features);
    /// Carries on with the scene of a window that is gone.
    MainWindow(Features features, std::shared_ptr<OpenScene> scene);
    ~MainWindow() override;

    const std::shared_ptr<OpenScene>& openScene() const { return scene_; }
    Document& document() const { return *document_; }
    SceneFiles& files() const { return *files_; }
    Playback& playback() const { return *playback_; }
    Inspection& inspection() const { return *inspection_; }
    CanvasView& canvas() const { return *canvas_; }
    Toolbox& toolbox() const { return *toolbox_; }
    const Features& features() const { return features_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    Features features_;
    // Each is destroyed before those above it, which it uses.
    std::shared_ptr<OpenScene> scene_;
    Document* document_;
    std::unique_ptr<SceneFiles> files_;
    std::unique_ptr<Playback> playback_;
    std::unique_ptr<Inspection> inspection_;
    std::unique_ptr<CanvasView> canvas_;
    std::unique_ptr<Toolbox> toolbox_;
    std::unique_ptr<Shell> shell_;
};

/// Shows a new window, which deletes itself when it is closed.
MainWindow& showWindow(const Features& features);
/// `window` where it holds nothing yet, or else a new one.
MainWindow& vacantWindow(MainWindow& window);
/// Replaces each window from showWindow() by one in the current language, with the same scene, history and view.
void remakeWindows();
/// Asks, for each scene that a crash left unsaved, whether to recover it, discard it or keep it for later.
void offerRecovery(MainWindow& window);

}  // namespace carom
