#pragma once

#include <functional>
#include <vector>

#include <QObject>

#include "app/editor/editor_parts.h"
#include "core/scene/arrangement.h"

class QKeySequence;

namespace carom {

/// The Arrange menu: transforming, lining up and repeating the selection.
class ArrangeActions : public QObject {
    Q_OBJECT

public:
    ArrangeActions(const EditorParts& parts, QObject* parent);

private:
    using Change = std::function<std::optional<Scene>(const Scene&, std::span<const Id>)>;

    void addTransforms(QMenu& menu);
    void addAlignments(QMenu& menu);
    /// A command that is on offer while at least `least` objects are selected.
    void add(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys, std::size_t least,
             const std::function<void()>& command);
    void apply(const QString& undoText, const Change& change);
    /// `affine` is given about the origin, and acts about the middle of the selection.
    void applyAboutCenter(const QString& undoText, const Affine& affine);

    EditorParts parts_;
};

}  // namespace carom
