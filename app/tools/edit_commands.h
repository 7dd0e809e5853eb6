#pragma once

#include <QCoreApplication>

#include "app/document/selection.h"
#include "core/geometry/vec2.h"
#include "core/scene/scene.h"

namespace carom {

class Document;
struct CanvasState;
struct Scene;

/// Changes to a scene that keep it within core/scene/limits.h.

/// Every point that a tool places passes here, so it also drops the noise of the arithmetic that led to it.
Vec2 clampedToLimits(Vec2 point);
/// How much a scene may hold is the document's to mind, which names the limit.
bool hasIdsFor(const Scene& scene, std::size_t objects);

/// Without what is on a hidden or locked layer. All objects of a linked copy stand for the copy.
Selection editableSelection(const Document& document);

/// Moves the objects as one, by as much of `offset` as the limits allow.
void translateObjects(Scene& scene, const Selection& objects, Vec2 offset);
/// Returns the copies, or nothing when the scene has no room for them.
Selection duplicateObjects(Scene& scene, const Selection& objects, Vec2 offset);
/// References to them stay, so that a paste mends them, and the check reports the pinned shots that are broken.
void removeObjects(Scene& scene, const Selection& objects);

/// Raises or lowers objects that are about to be added, with the decks that their rules name, so that the lowest is on
/// `deck`. They stay where one of them is on it already, where they would pass the highest, and where they hold a
/// linked copy, which must stay like the others.
void bringToDeck(Scene& objects, std::optional<int> deck);

/// Commands on the selection. Each is one undo step from the committed scene, so it overtakes a gesture.
class EditCommands {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)

public:
    static void remove(Document& document);
    /// False where the scene has no room for the copies.
    static bool duplicate(Document& document, Vec2 offset);
    static void nudge(Document& document, Vec2 offset);
    static void selectAll(const CanvasState& canvas);

    /// Why an edit that would break a limit was not made.
    static QString beyondLimits();
    /// The same for `copies` of `added` that cannot join `scene`, by the limit's name where it is one on how many.
    static QString beyondLimits(const Scene& scene, const Scene& added, std::size_t copies = 1);
};

}  // namespace carom
