#pragma once

#include <memory>

#include <QObject>

class QWidget;

namespace carom {

class Document;
class RecoveryCopy;
struct OpenScene;
struct Scene;

/// Moves scenes between files and a document, with the questions and messages that go with it.
/// Each function that returns a bool says whether it went through; where not, the document is as it was.
class SceneFiles : public QObject {
    Q_OBJECT

public:
    SceneFiles(OpenScene& scene, QWidget& window);

    const OpenScene& openScene() const { return scene_; }

    /// Whether the file is a drawing or a map rather than a scene.
    static bool needsImport(const QString& path);

    void startNew(Scene scene);
    void chooseAndOpen();
    void chooseAndImport();
    /// A drawing or a map is only offered for import, so it never becomes the file that Save writes.
    bool open(const QString& path);
    /// Opens a copy that has no file yet. Throws FileError for an unknown name.
    bool openExample(const QString& name);
    /// Gives a blank level the name of a drawing or a map and lets Save start in its folder. It still has no file.
    void nameAfter(const QString& importedFile);
    /// Reads the file again, as a step that can be undone.
    void reload();
    /// Opens what a crash left, as unsaved changes to the file that it came from.
    bool recover(const std::shared_ptr<RecoveryCopy>& copy);
    bool save();
    bool saveAs();
    /// Offers to save what no file holds. False when the user would rather keep working, or the save failed.
    bool mayDiscard();

Q_SIGNALS:
    /// The last chance for a value that is still being typed to reach the document.
    void aboutToReadDocument();
    void importChosen(const QString& path);
    /// open() was given a drawing or a map.
    void foreignFileOpened(const QString& path);
    /// The user wants to trace over this picture.
    void pictureChosen(const QString& path);
    /// The user has dropped this picture at a pixel of the window, to have it as art.
    void artDropped(const QString& path, QPoint pixel);

private:
    bool saveTo(const QString& path);
    bool write(const QString& path);
    QString startFolder() const;
    void showError(const QString& summary, const QString& cause);
    void showWarnings(const std::vector<std::string>& warnings);

    OpenScene& scene_;
    Document& document_;
    QWidget& window_;
    QString importedFile_;
};

}  // namespace carom
