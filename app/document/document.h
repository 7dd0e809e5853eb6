#pragma once

#include <QObject>
#include <QString>

#include "app/document/selection.h"
#include "core/scene/capacity.h"
#include "core/scene/edit.h"

class QUndoStack;

namespace carom {

/// The open scene, its selection and its undo history. To change the scene, hand in a changed copy of it.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// What the user sees, with any preview.
    const Scene& scene() const { return scene_; }
    /// The scene without the preview: what a gesture started from, and what a save writes.
    const Scene& committedScene() const { return committed_; }

    /// Replaces everything and forgets the history. An empty path is a scene without a file, which goes by `name`.
    void reset(Scene scene, const QString& path = {}, const QString& name = {});

    /// Makes one undo step from the committed scene to `changed`, or none when they are equal or `changed` holds more
    /// than a level may. A change within a linked copy is made in the others too. Ends any preview.
    void apply(const QString& undoText, const Scene& changed);
    /// The same, and selects `selection` as part of the step.
    void apply(const QString& undoText, const Scene& changed, const Selection& selection);

    /// Shows a gesture's current result without an undo step.
    void preview(const Scene& changed);
    void commitPreview(const QString& undoText);
    void cancelPreview();
    bool isPreviewing() const { return previewing_; }

    const Selection& selection() const { return selection_; }
    /// A group brings all that it holds, and ids that the scene lacks are dropped.
    void select(const Selection& selection);

    /// The group whose members a click picks one by one, and which new objects join. 0 is the whole level.
    Id openGroup() const { return openGroup_; }
    /// It closes by itself when something outside it is selected.
    void setOpenGroup(Id group);
    /// What picking these objects selects: the groups that they are in, short of the open one.
    Selection withGroups(std::vector<Id> ids) const;

    QUndoStack* undoStack() const { return undoStack_; }
    const QString& path() const { return path_; }
    /// What the game's `next` is relative to: the file, or a built-in example's resource. Else empty.
    QString home() const;
    /// The file's name, or what a scene without a file goes by.
    QString displayName() const;
    bool isModified() const;
    /// No file, no objects and no history: there is nothing to keep.
    bool isBlank() const;
    /// The game's `next` goes on naming the same file.
    void markSaved(const QString& path);

Q_SIGNALS:
    /// After reset(); no other signal describes that change of scene.
    void sceneReset();
    /// scene() changed by `edit`, whether by a step, an undo or a preview.
    void sceneChanged(const carom::Edit& edit);
    /// An edit was dropped. The reason names the limit that it would pass.
    void editRefused(const QString& reason);
    /// The step just made took rules or their actions along with what they named, as `notice` says.
    void rulesLost(const QString& notice);
    void previewStarted();
    /// The preview was committed, cancelled, or overtaken by an undo or another edit. A gesture must end here.
    void previewEnded();
    void selectionChanged();
    void openGroupChanged();
    /// The path or isModified() changed.
    void fileStateChanged();

private:
    class Step;

    struct Completion {
        Scene scene;
        /// Those that went, or lost an action.
        std::vector<Id> touchedRules{};
    };

    /// With what follows from the change for groups, linked copies and rules. Nothing where that would break a limit.
    std::optional<Completion> completed(Scene changed) const;
    QString noticeOfLostRules(const Completion& completion) const;
    void closeGroupsOutsideSelection();
    void settle(const Edit& edit, const Selection& selection);
    void show(const Scene& scene, const Selection& selection);
    Selection existing(const Selection& selection) const;

    Scene committed_;
    Scene scene_;
    /// An id that a file has had is spent, whatever is undone.
    Id savedNextId_ = 1;
    Id openGroup_ = 0;
    bool previewing_ = false;
    Selection selection_;
    QUndoStack* undoStack_;
    QString path_;
    QString name_;
};

/// Names the limit that a level of this load would be past. Empty where it fits.
QString limitRefusal(const Load& load);

}  // namespace carom
