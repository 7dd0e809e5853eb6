#pragma once

#include "app/exchange/svg/svg_document.h"

namespace carom::svg {

/// Whether its children show where they stand, unlike those of `defs` or `symbol`.
bool isGroup(const XmlElement& element);

/// Throws Refusal if the `use` elements, hidden or not, would copy or nest more than import_limits.h allows.
/// It reads no style or outline, so it is far quicker than drawing up to the limit.
void checkCopies(const Document& document);

}  // namespace carom::svg
