#pragma once

class QMainWindow;
class QMenu;
class QToolBar;

namespace carom {

class CanvasView;
class Document;
class Playback;
class SceneFiles;
class Toolbox;

/// What a window is made of, and the places where a feature puts its actions. All live as long as the window.
struct EditorParts {
    QMainWindow& window;
    Document& document;
    SceneFiles& files;
    Playback& playback;
    CanvasView& canvas;
    Toolbox& toolbox;

    QMenu& fileMenu;
    QMenu& editMenu;
    QMenu& viewMenu;
    QMenu& toolsMenu;
    QMenu& playMenu;
    QMenu& checkMenu;
    QMenu& examplesMenu;
    QMenu& helpMenu;
    QToolBar& mainBar;
    QToolBar& toolsBar;
    QToolBar& playBar;
};

}  // namespace carom
