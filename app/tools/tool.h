#pragma once

#include <functional>
#include <memory>
#include <string>

#include <QCoreApplication>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/marks.h"
#include "app/tools/mirror.h"
#include "app/tools/snapper.h"
#include "core/scene/wall_edits.h"

namespace carom {

/// What the node tool has selected within one outline: some nodes, or one piece.
struct NodePicks {
    static NodePicks ofNodes(const Scene& scene, Id object, NodeSet nodes);
    static NodePicks ofPiece(const Scene& scene, Id object, std::size_t piece);

    bool isEmpty() const { return nodes.empty() && !piece; }
    /// False once an edit or an undo has given the indices another meaning.
    bool fits(const Outline& outline) const {
        return outline.nodes.size() == nodeCount && (!piece || *piece < outline.pieceCount());
    }

    Id object = 0;
    std::size_t nodeCount = 0;
    NodeSet nodes{};
    std::optional<std::size_t> piece{};
};

/// What all tools share.
struct ToolContext {
    explicit ToolContext(const CanvasState& shown) : canvas(shown), document(shown.document), snapper(shown, mirror) {}

    /// Whether two scene points are too near on screen to be meant as two.
    bool isSameSpot(Vec2 a, Vec2 b) const;

    /// Previews the committed scene with one more wall of the current material and its mirror image, and returns its
    /// id. Gives 0 and shows no new wall when the scene is full.
    Id previewNewWall(Outline outline);
    /// The same for a wall, a zone or art as it is given.
    template <class Shape>
    Id previewNew(Shape shape);
    /// Makes the preview an undo step that selects `object` and all that is new.
    void commit(const QString& undoText, Id object);

    /// The outline of `picks`, or null where nothing is picked or the picks no longer hold.
    const Outline* pickedOutline() const;
    /// The picked piece, where it is part of a wall, less than all of it, and nothing else is selected.
    std::optional<std::size_t> pickedPiece() const;

    void drawLabel(QPainter& painter, Vec2 point, const QString& text) const;
    void drawHandle(QPainter& painter, Vec2 point, HandleShape shape, bool hot = false) const;

    const CanvasState& canvas;
    Document& document;
    Mirror mirror;
    Snapper snapper;
    NodePicks picks;
    /// Lives while a ball that was in flight is in the hand.
    std::weak_ptr<const void> catching;
    /// Selects a launched ball, which the document cannot. 0 drops it.
    std::function<void(Id)> pickLaunched = [](Id) {};
    /// Lets the user type the words of the selected text.
    std::function<void()> askText = [] {};
    std::string material;
    /// The layer of new objects.
    std::string layer;
};

/// Few digits, for a label beside the mouse.
QString shortNumber(double value);
/// Such as "120  30°".
QString lengthAndAngle(Vec2 offset);

/// The stretch from the last point of a drawing to the next, for which the user may type numbers.
struct Lead {
    /// A drawing's first `Point` has no stretch. A `Piece` is a line that may bend, and a `Bend` has both ends placed.
    enum class Kind { Point, Line, Piece, Bend, Diagonal, Radius };

    Kind kind = Kind::Line;
    Vec2 from{};
    Vec2 to{};
    double bulge = 0;
};

/// One way of using the mouse. A gesture shows its result as the document's preview, and commits it once.
class Tool {
public:
    explicit Tool(ToolContext& context) : context_(context) {}
    virtual ~Tool() = default;

    /// The left button.
    virtual void press(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// Enter, a right click or a change of tool: commits what can be kept. The toolbox cancels the rest.
    virtual void finish() {}
    /// Backspace or Undo during a gesture. A gesture of one step is cancelled.
    virtual void stepBack() {
        context_.document.cancelPreview();
        reset();
    }

    /// Whether a gesture is under way.
    virtual bool isBusy() const = 0;
    /// Forgets the gesture without touching the document. Called whenever the committed scene changes or a preview
    /// ends, so also from within the tool's own commit.
    virtual void reset() = 0;
    /// What takes the gesture up again after reset(). Empty where it holds too little work to miss.
    virtual std::function<void()> resumption() { return {}; }

    virtual std::optional<Lead> lead() const { return {}; }
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// In viewport pixels.
    virtual void paint(QPainter& painter) const = 0;

protected:
    ToolContext& context() const { return context_; }

private:
    ToolContext& context_;
};

}  // namespace carom
