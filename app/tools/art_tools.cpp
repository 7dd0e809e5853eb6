#include "app/tools/art_tools.h"

namespace carom {
namespace {

/// It takes after the selected art, if that is as much a text as it is to be.
Art artLikeSelection(const ToolContext& context, const Outline& outline, bool isText) {
    Art art = newArt(context, outline);
    const Art* model = context.document.committedScene().art.find(context.document.selection().only());
    if (model && model->look->picture.empty() && model->look->text.empty() != isText) {
        art.over = model->over;
        art.look = model->look;
        art.look->angle = 0;
    }
    return art;
}

}  // namespace

Art newArt(const ToolContext& context, Outline outline) {
    Art art;
    art.layer = context.layer;
    art.outline = std::move(outline);
    art.decks = Decks::only(context.canvas.groundDeck());
    return art;
}

QString ArtTool::hint() const {
    return isBusy() ? tr("Place the opposite corner, or type the size. Shift makes a circle. Esc cancels.")
                    : tr("Drag out a shape that nothing collides with, or with Shift a circle.");
}

std::optional<ShapeTool::Shape> ArtTool::shapeAt(const Pointer& pointer) const {
    return pointer.holds(Qt::ShiftModifier) ? circleAt(pointer) : RectangleTool::shapeAt(pointer);
}

Id ArtTool::preview(const Outline& outline) {
    return context().previewNew(artLikeSelection(context(), outline, false));
}

QString TextTool::hint() const {
    return isBusy() ? RectangleTool::hint() : tr("Drag out the box that the text will fill, and then type it.");
}

Id TextTool::preview(const Outline& outline) {
    Art art = artLikeSelection(context(), outline, true);
    art.look->text = tr("Text").toStdString();
    return context().previewNew(std::move(art));
}

}  // namespace carom
