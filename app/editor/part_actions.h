#pragma once

#include <functional>

#include <QObject>

#include "app/editor/editor_parts.h"

namespace carom {

struct Scene;
struct Wall;

/// The commands that turn the selected walls into flippers, zones and other parts.
class PartActions : public QObject {
    Q_OBJECT

public:
    PartActions(const EditorParts& parts, QObject* parent);

private:
    /// Changes the scene for one wall. False where the command does not apply to that wall.
    using WallChange = std::function<bool(Scene&, const Wall&)>;

    void addMotions(QMenu& menu);
    void add(QMenu& menu, const QString& name, const QString& text, const QString& refusal, const WallChange& change);

    EditorParts parts_;
};

}  // namespace carom
