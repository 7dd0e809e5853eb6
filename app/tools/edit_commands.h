#pragma once

#include <QCoreApplication>

#include "core/geometry/vec2.h"

namespace carom {

class Document;
struct Scene;

/// Commands on the selection. Each is one undo step from the committed scene, so it overtakes a gesture.
class EditCommands {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)

public:
    static void remove(Document& document);
    /// False where the scene has no room for the copies.
    static bool duplicate(Document& document, Vec2 offset);
    static void nudge(Document& document, Vec2 offset);
    static void selectAll(Document& document);

    /// Why an edit that would break a limit was not made.
    static QString beyondLimits();
    /// The same for `copies` of `added` that cannot join `scene`, by the limit's name where it is one on how many.
    static QString beyondLimits(const Scene& scene, const Scene& added, std::size_t copies = 1);
};

}  // namespace carom
