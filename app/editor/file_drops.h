#pragma once

#include <QObject>

namespace carom {

struct EditorParts;

/// Opens the scenes that are dropped on the window: here if it is blank, or else in windows of their own.
class FileDrops : public QObject {
    Q_OBJECT

public:
    FileDrops(const EditorParts& parts, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

}  // namespace carom
