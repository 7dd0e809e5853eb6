#pragma once

#include <QObject>

namespace carom {

class LivePath;
class LivePathLayer;
struct EditorParts;

/// Puts the live path on the canvas, with its switch and its length, both of which are remembered.
class LivePathActions : public QObject {
    Q_OBJECT

public:
    LivePathActions(const EditorParts& parts, QObject* parent);

    LivePathLayer& layer() const { return *layer_; }

private:
    void addSwitch(const EditorParts& parts);
    void addLength(const EditorParts& parts);

    LivePath* path_;
    LivePathLayer* layer_ = nullptr;
};

}  // namespace carom
