#pragma once

#include <QObject>

namespace carom {

class ShotCard;
struct EditorParts;

/// The Problems dock, its commands, and the count of problems in the status bar.
class ProblemActions : public QObject {
    Q_OBJECT

public:
    ProblemActions(const EditorParts& parts, ShotCard& card, QObject* parent);
};

}  // namespace carom
