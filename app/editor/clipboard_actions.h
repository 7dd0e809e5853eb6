#pragma once

#include <optional>

#include <QObject>

#include "app/editor/editor_parts.h"
#include "core/geometry/box.h"

namespace carom {

/// Cut, copy and paste. The clipboard holds the text of a scene, so it works between windows and with a text editor.
class ClipboardActions : public QObject {
    Q_OBJECT

public:
    ClipboardActions(const EditorParts& parts, QObject* parent);

private:
    enum class Place { AtMouse, AsCopied };

    void copy();
    void cut();
    void paste(Place place);
    /// In whole grid cells, so that what was on the grid stays on it.
    Vec2 offsetToMouse(const Box& bounds) const;
    void notify(const QString& text) const;

    EditorParts parts_;
    std::optional<Vec2> mouse_;
    /// What was last copied from the open scene, whose ids are therefore its own.
    QString copied_;
};

}  // namespace carom
