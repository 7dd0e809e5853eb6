#pragma once

#include <map>
#include <set>

#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>
#include <QUndoStack>

#include "app/document/document.h"
#include "core/scene/excerpt.h"
#include "core/scene/schema.h"

namespace carom::test {

/// Follows a document, and notes an id that is given twice or a reference that changes its target.
class IdAudit : public QObject {
public:
    explicit IdAudit(const Document& document) : document_(document), last_(document.committedScene()) {
        connect(document.undoStack(), &QUndoStack::indexChanged, this, &IdAudit::follow);
        const std::vector<Id> ids = idsOf(last_);
        seen_.insert(ids.begin(), ids.end());
    }

    const QStringList& faults() const { return faults_; }
    std::size_t idsSeen() const { return seen_.size(); }

private:
    void follow(int index) {
        const Scene& scene = document_.committedScene();
        const QUndoStack& history = *document_.undoStack();
        // Undo and redo bring objects back, and only a new step gives ids out.
        const bool isNewStep = scene != scenes_[index];
        for (const Id id : idsOf(scene)) {
            const bool isBack = !seen_.insert(id).second && !last_.findObject(id);
            if (isBack && isNewStep && !isPasted(id)) {
                faults_ << QStringLiteral("%1 gave id %2 again").arg(history.undoText()).arg(id);
            }
            if (id >= scene.nextId()) {
                faults_ << QStringLiteral("id %1 is not below the next").arg(id);
            }
        }
        checkReferences(scene);
        for (const Rule& rule : last_.rules) {
            rules_.emplace(rule.id, rule.when);
        }
        scenes_[index] = last_ = scene;
    }

    bool isPasted(Id id) const {
        // The clipboard's text lacks a rule that names what was not copied.
        const Rule* rule = document_.committedScene().rules.find(id);
        const QRegularExpression inText(QStringLiteral(R"(\{"id": %1[,}])").arg(id));
        return document_.undoStack()->undoText() == "Paste" &&
               (QApplication::clipboard()->text().contains(inText) || (rule && rules_.contains({id, rule->when})));
    }

    /// With no id given twice, a reference holds as long as it names the same id, and that is an object's.
    void checkReferences(const Scene& scene) {
        forEachReference(scene, [&](Id id) {
            if (!seen_.contains(id)) {
                faults_ << QStringLiteral("a reference names %1, which is no object's id").arg(id);
            }
        });
        for (const Expectation& pin : scene.expect) {
            if (!pin.unknown.empty() && pins_.emplace(pin.unknown[0].json, pin).first->second != pin) {
                faults_ << QStringLiteral("%1 changed a pinned shot").arg(document_.undoStack()->undoText());
            }
        }
    }

    const Document& document_;
    Scene last_;
    /// By the place in the history.
    std::map<int, Scene> scenes_{{0, last_}};
    std::set<Id> seen_;
    std::set<std::pair<Id, Rule::When>> rules_;
    /// By the tag that each carries as an unknown key.
    std::map<std::string, Expectation> pins_;
    QStringList faults_;
};

}  // namespace carom::test
