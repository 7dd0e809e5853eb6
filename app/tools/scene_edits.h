#pragma once

#include "app/document/selection.h"
#include "core/scene/scene.h"

namespace carom {

class Document;

/// Changes to a scene that keep it within core/scene/limits.h.

Vec2 clampedToLimits(Vec2 point);
/// How much a scene may hold is the document's to mind, which names the limit.
bool hasIdsFor(const Scene& scene, std::size_t objects);

/// Without what is on a hidden or locked layer.
Selection editableSelection(const Document& document);

/// Moves the objects as one, by as much of `offset` as the limits allow.
void translateObjects(Scene& scene, const Selection& objects, Vec2 offset);
/// Returns the copies, or nothing when the scene has no room for them.
Selection duplicateObjects(Scene& scene, const Selection& objects, Vec2 offset);
/// References to them stay, so that a paste mends them, and the check reports the pinned shots that are broken.
void removeObjects(Scene& scene, const Selection& objects);

}  // namespace carom
