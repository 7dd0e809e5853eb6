#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// The Objects dock with its layers, and the History dock, as tabs behind the Materials dock.
class OrderDocks : public QObject {
    Q_OBJECT

public:
    OrderDocks(const EditorParts& parts, QObject* parent);
};

}  // namespace carom
