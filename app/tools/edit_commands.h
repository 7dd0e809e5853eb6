#pragma once

#include <QCoreApplication>

#include "core/geometry/vec2.h"

namespace carom {

class Document;

/// Commands on the selection. Each is one undo step from the committed scene, so it overtakes a gesture.
class EditCommands {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)

public:
    static void remove(Document& document);
    static void duplicate(Document& document, Vec2 offset);
    static void nudge(Document& document, Vec2 offset);
    static void selectAll(Document& document);
};

}  // namespace carom
