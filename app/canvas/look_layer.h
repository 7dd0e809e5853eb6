#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

/// Shows the level in its finished look, in place of the plain layers, and marks what is selected over it.
class LookLayer : public CanvasLayer {
public:
    LookLayer();
    ~LookLayer() override;

    /// After an edit.
    void outdate();
    /// Also lets go of the bitmaps, and reads the pictures again.
    void reset();
    void draw(QPainter& painter, const CanvasState& state) override;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

/// Whether the aids to editing need the dark theme's colours to show over the scene's look.
bool hasDarkLook(const Scene& scene);

}  // namespace carom
