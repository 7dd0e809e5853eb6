#pragma once

#include <QUndoStack>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/tools/toolbox.h"
#include "tests/app/support/canvas_driver.h"

namespace carom::test {

/// A document, a canvas and its tools without the window. It shows 100%, so grid cells are 10 units.
struct CanvasRig {
    explicit CanvasRig(const Scene& start = {}) {
        view.resize(800, 600);
        if (!user.activate()) {
            qFatal("The canvas did not get the focus.");
        }
        document.reset(start);
        view.resetZoom();
        view.panBy(QPointF(40, 40) - view.toViewport({}));
    }

    const Scene& scene() const { return document.scene(); }
    const Outline& outline(std::size_t position) const { return scene().walls[position].outline; }
    int steps() const { return document.undoStack()->count(); }

    Document document;
    CanvasView view{document};
    Toolbox toolbox{document, view};
    CanvasDriver user{view};
};

inline Outline chain(std::initializer_list<Vec2> points, bool closed = false) {
    Outline outline{.closed = closed};
    for (const Vec2 point : points) {
        outline.nodes.push_back({point});
    }
    return outline;
}

/// The walls get the ids 1, 2 and so on.
inline Scene sceneOfWalls(std::initializer_list<Outline> outlines) {
    Scene scene;
    for (const Outline& outline : outlines) {
        Wall wall;
        wall.outline = outline;
        scene.add(wall);
    }
    return scene;
}

}  // namespace carom::test
