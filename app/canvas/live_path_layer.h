#pragma once

#include <optional>

#include <QCoreApplication>

#include "app/canvas/canvas_layer.h"
#include "core/sim/events.h"

namespace carom {

class LivePath;
struct Paths;

/// The stretch of the paths between two times, with a mark at each impact.
void drawPaths(QPainter& painter, const CanvasState& state, const Paths& paths, double from, double to);

/// The coming paths with a mark at each impact, over the ghost of those from before a drag.
class LivePathLayer : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(LivePathLayer)

public:
    /// `path` must live for as long as the layer is painted.
    explicit LivePathLayer(const LivePath& path) : CanvasLayer(Depth::Trails), path_(path) {}

    void draw(QPainter& painter, const CanvasState& state) override;

    /// The nearest impact that is marked at a scene point, on a coming path or by a ball's ghost.
    std::optional<Impact> impactAt(const CanvasState& state, Vec2 point) const;
    /// Rings the mark that a click would inspect.
    void setHot(std::optional<Vec2> position);

    /// Why there is less to see than the user asked for, or empty.
    QString notice() const;

private:
    const LivePath& path_;
    std::optional<Vec2> hot_;
};

}  // namespace carom
