#pragma once

#include <QList>
#include <QObject>

class QAction;

namespace carom {

class CanvasView;
class Document;

/// The mouse tools and the commands that edit the selection, with their actions.
class Toolbox : public QObject {
    Q_OBJECT

public:
    /// The document must outlive the toolbox.
    Toolbox(Document& document, CanvasView& view, QObject* parent = nullptr);
    ~Toolbox() override;

    /// Checkable and exclusive, in toolbar order. Each is named as its icon: "tool-select", "tool-wall" and so on.
    QList<QAction*> toolActions() const;
    /// For the Edit menu: duplicate, delete, select all.
    QList<QAction*> editActions() const;
    /// Checkable.
    QAction* snapAction() const;

    /// What new walls are made of. Empty, or a name that the scene lacks, means no material.
    void setCurrentMaterial(const QString& name);
    QString currentMaterial() const;

    /// What the mouse and modifiers do now, for the status bar.
    QString hint() const;

Q_SIGNALS:
    void hintChanged(const QString& hint);
};

}  // namespace carom
