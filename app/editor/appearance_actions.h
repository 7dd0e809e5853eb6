#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// The Theme and Language menus.
class AppearanceActions : public QObject {
    Q_OBJECT

public:
    AppearanceActions(const EditorParts& parts, QObject* parent);
};

}  // namespace carom
