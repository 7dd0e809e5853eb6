#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// The Help menu.
class HelpActions : public QObject {
    Q_OBJECT

public:
    HelpActions(const EditorParts& parts, QObject* parent);
};

}  // namespace carom
