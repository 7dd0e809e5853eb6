#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// The Materials dock, tied to the tools' current material.
class MaterialDock : public QObject {
    Q_OBJECT

public:
    MaterialDock(const EditorParts& parts, QObject* parent);
};

}  // namespace carom
