#pragma once

#include <QObject>

namespace carom {

class ShotCard;
struct EditorParts;

/// The Sweep dock, its commands, and its picture over the level.
class SweepActions : public QObject {
    Q_OBJECT

public:
    SweepActions(const EditorParts& parts, ShotCard& card, QObject* parent);
};

}  // namespace carom
