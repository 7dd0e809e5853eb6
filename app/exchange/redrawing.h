#pragma once

#include "app/exchange/carried_keys.h"
#include "core/geometry/affine.h"
#include "core/text/message.h"

/// Gives an exported object the shape that another program shows for it now.
namespace carom {

/// A ball or a launcher is a circle.
Outline outlineOfAny(const AnyObject& object);
/// A ball or a launcher takes the circle that is nearest to the outline.
void setOutline(AnyObject& object, Outline outline);
/// The identity changes no digit.
void transformAny(AnyObject& object, const Affine& affine);
Outline mapped(Outline outline, const Affine& affine);

/// `object` has the outline that was written, and gets `drawn`. Its pivot, directions, one-way side and pieces follow
/// `edit`, and its thickness stays. Returns null, or what was lost.
Message redraw(AnyObject& object, const Outline& drawn, const Affine& edit);

}  // namespace carom
