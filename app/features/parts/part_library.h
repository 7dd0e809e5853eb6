#pragma once

#include "app/features/parts/part.h"

/// The files of parts and starters: those that are built into the program, and the user's own.
namespace carom {

/// From resources/parts, in the order of the palette and in the user's language.
std::vector<Part> shippedParts();
/// From resources/starters/NAME.carom, in the user's language.
Scene loadStarter(const QString& name);

/// It may not exist yet.
QString ownPartsFolder();
/// By name. A file that cannot be used gives a part with a fault.
std::vector<Part> ownParts();

}  // namespace carom
