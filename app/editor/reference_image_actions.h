#pragma once

#include <QObject>

#include "app/editor/editor_parts.h"

class QAction;

namespace carom {

class ReferenceLayer;

/// The picture to trace over, and its commands.
class ReferenceImageActions : public QObject {
    Q_OBJECT

public:
    ReferenceImageActions(const EditorParts& parts, QObject* parent);

private:
    void choose();
    void adjust();
    void remove();
    /// Loads the picture that the scene names, where that is another one.
    void follow();
    void explain(const QString& fault) const;

    EditorParts parts_;
    ReferenceLayer* layer_ = nullptr;
    QList<QAction*> needingImage_;
    QString shownPath_;
};

}  // namespace carom
