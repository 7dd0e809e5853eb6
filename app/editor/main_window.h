#pragma once

#include <memory>

#include <QMainWindow>

namespace carom {

class CanvasView;
class Document;
class Playback;
class SceneFiles;
class Toolbox;
struct EditorParts;
struct OpenScene;

/// One scene's window. It only makes the parts and hands them to the features, which add their own actions.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    /// Carries on with the scene of a window that is gone.
    explicit MainWindow(std::shared_ptr<OpenScene> scene, QWidget* parent = nullptr);
    ~MainWindow() override;

    const std::shared_ptr<OpenScene>& openScene() const { return scene_; }
    Document& document() const { return *document_; }
    SceneFiles& files() const { return *files_; }
    Playback& playback() const { return *playback_; }
    CanvasView& canvas() const { return *canvas_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    EditorParts makeParts();
    QToolBar& makeToolBar(const QString& name, const QString& title, Qt::ToolBarArea area);
    void addPropertyPanel(const EditorParts& parts);

    // Each is destroyed before those above it, which it uses.
    std::shared_ptr<OpenScene> scene_;
    Document* document_;
    std::unique_ptr<SceneFiles> files_;
    std::unique_ptr<Playback> playback_;
    std::unique_ptr<CanvasView> canvas_;
    std::unique_ptr<Toolbox> toolbox_;
    /// The parent of the features.
    std::unique_ptr<QObject> features_;
};

}  // namespace carom
