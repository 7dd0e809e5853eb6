#pragma once

#include <QObject>

namespace carom {

class ReferenceImageActions;
struct EditorParts;

/// Opens the scenes that are dropped on the window: here if it is blank, or else in windows of their own.
/// A drawing or a map is offered for import, and any other picture becomes the reference image.
class FileDrops : public QObject {
    Q_OBJECT

public:
    FileDrops(const EditorParts& parts, ReferenceImageActions& reference, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ReferenceImageActions& reference_;
};

}  // namespace carom
