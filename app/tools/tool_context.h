#pragma once

#include <memory>
#include <string>

#include "app/canvas/canvas_state.h"
#include "app/tools/mirror.h"
#include "app/tools/node_picks.h"
#include "app/tools/snapper.h"

namespace carom {

/// What all tools share.
struct ToolContext {
    explicit ToolContext(const CanvasState& shown) : canvas(shown), document(shown.document), snapper(shown, mirror) {}

    /// Whether two scene points are too near on screen to be meant as two.
    bool isSameSpot(Vec2 a, Vec2 b) const;

    /// Previews the committed scene with one more wall of the current material and its mirror image, and returns its
    /// id. Gives 0 and shows no new wall when the scene is full.
    Id previewNewWall(Outline outline);
    /// Makes the preview an undo step that selects `object` and all that is new.
    void commit(const QString& undoText, Id object);

    /// The wall of `picks`, or null where nothing is picked or the picks no longer hold.
    const Wall* pickedWall() const;
    /// The picked piece, where it is less than all of its wall and nothing else is selected.
    std::optional<std::size_t> pickedPiece() const;

    void drawLabel(QPainter& painter, Vec2 point, const QString& text) const;

    const CanvasState& canvas;
    Document& document;
    Mirror mirror;
    Snapper snapper;
    NodePicks picks;
    /// Lives while a ball that was in flight is in the hand.
    std::weak_ptr<const void> catching;
    std::string material;
    /// The layer of new objects.
    std::string layer;
};

/// Few digits, for a label beside the mouse.
QString shortNumber(double value);
/// Such as "120  30°".
QString lengthAndAngle(Vec2 offset);

}  // namespace carom
