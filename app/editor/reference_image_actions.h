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

    /// Makes this file the reference image, or says why it cannot be.
    void use(const QString& path);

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
