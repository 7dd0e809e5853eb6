#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// Tells a newcomer what to do, on the canvas of a blank scene. It leaves when a drawing tool is chosen.
class FirstScreen : public QObject {
    Q_OBJECT

public:
    FirstScreen(const EditorParts& parts, QObject* parent);
};

}  // namespace carom
