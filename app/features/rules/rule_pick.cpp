#include "app/features/rules/rule_pick.h"

#include <utility>

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include "app/base/rule_words.h"
#include "app/features/rules/rule_arrows.h"
#include "app/shell/shell.h"
#include "app/tools/picking.h"
#include "app/tools/tool.h"
#include "core/scene/groups.h"
#include "core/scene/rule_references.h"

namespace carom {

RulePick::RulePick(Shell& shell, QObject* parent) : QObject(parent), shell_(shell) {
    // Another tool, a part or a game begins by ending the toolbox's gesture, and then takes the mouse.
    connect(&shell.toolbox, &Toolbox::stateChanged, this, [this] {
        if (tools_ && !isEditing_) {
            Q_EMIT cancelled();
        }
    });
}

bool RulePick::start(unsigned kinds, std::optional<Vec2> arrowStart) {
    constexpr unsigned onCanvas =
        Subjects::Walls | Subjects::Balls | Subjects::Zones | Subjects::Launchers | Subjects::Groups | Subjects::Points;
    stop();
    if ((kinds & onCanvas) == 0 && !arrowStart) {
        return false;
    }
    kinds_ = kinds;
    arrowStart_ = arrowStart;
    tools_ = shell_.canvas.state().input;
    shell_.canvas.setInput(this);
    shell_.setModeHint(
        arrowStart ? tr("Click to set the velocity. Shift locks the angle. Ctrl inverts snapping. Esc cancels.")
        : (kinds & Subjects::Points) != 0 ? tr("Click a zone or a point. With Shift it is always a point. Esc cancels.")
                                          : tr("Click an object for the rule. Esc cancels."));
    return true;
}

void RulePick::stop() {
    if (CanvasInput* tools = std::exchange(tools_, nullptr)) {
        leave();
        dropMenu();
        shell_.setModeHint({});
        if (shell_.canvas.state().input == this) {
            shell_.canvas.setInput(tools);
        }
    }
}

void RulePick::point(Id object) {
    if (hovered_ != Subject{object}) {
        hovered_ = {object};
        hoveredPlace_ = placeOfSubject(shell_.document.scene(), hovered_);
        shell_.canvas.viewport()->update();
    }
}

std::vector<Id> RulePick::candidatesAt(Vec2 position) const {
    const Scene& scene = shell_.document.scene();
    // Where a point will do, most of a zone is left to it.
    std::vector<Id> under =
        objectsAt(shell_.canvas.state(), position, (kinds_ & Subjects::Points) != 0 ? Insides::Small : Insides::All);
    const auto fits = [&](Id id) { return (Subjects::of(scene, {id}) & kinds_) != 0; };
    std::ranges::stable_partition(under, fits);
    std::vector<Id> candidates;
    for (auto object = under.begin(); candidates.empty() && object != under.end(); ++object) {
        for (Id id = *object; id != 0; id = groupOf(scene, id)) {
            if (fits(id)) {
                candidates.push_back(id);
            }
        }
    }
    return candidates;
}

void RulePick::move(const Pointer& pointer) {
    if (menu_ && menu_->isVisible()) {
        return;
    }
    Snapper& snapper = shell_.toolbox.context().snapper;
    snapper.clearMarker();
    mouse_ = pointer.position;
    const bool takesPoints = (kinds_ & Subjects::Points) != 0;
    const bool wantsPoint = arrowStart_ || (takesPoints && pointer.holds(Qt::ShiftModifier));
    const std::vector<Id> candidates = wantsPoint ? std::vector<Id>() : candidatesAt(pointer.position);
    point(candidates.empty() ? 0 : candidates.front());
    if (arrowStart_) {
        hovered_.point = snapper.snapOffset(pointer, *arrowStart_) / arrowSeconds;
    } else if (takesPoints && candidates.empty()) {
        hovered_.point = snapper.snap(pointer);
    }
}

void RulePick::release(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton) {
        Q_EMIT cancelled();
        return;
    }
    move(pointer);
    if (const std::vector<Id> candidates = candidatesAt(pointer.position); hovered_.id != 0 && candidates.size() > 1) {
        offer(candidates, pointer.position);
    } else if (const Subject subject = hovered_; subject.isSet()) {
        Q_EMIT picked(subject);
    }
}

void RulePick::dropMenu() {
    if (menu_) {
        // It lives on for a moment, and its entries answer a question that is over.
        for (QAction* entry : menu_->actions()) {
            entry->disconnect(this);
        }
        menu_->close();
    }
}

void RulePick::offer(const std::vector<Id>& candidates, Vec2 position) {
    const Scene& scene = shell_.document.scene();
    dropMenu();
    menu_ = new QMenu(&shell_.window);
    menu_->setAttribute(Qt::WA_DeleteOnClose);
    for (const Id id : candidates) {
        const QString name = RuleWords::nameOf(scene, {id}).replace('&', "&&");
        const QAction* entry = menu_->addAction(scene.groups.find(id) ? tr("All of %1").arg(name) : name, this,
                                                [this, id] { Q_EMIT picked(Subject{id}); });
        connect(entry, &QAction::hovered, this, [this, id] { point(id); });
    }
    mouse_.reset();
    menu_->popup(shell_.canvas.viewport()->mapToGlobal(shell_.canvas.toViewport(position).toPoint()));
}

void RulePick::leave() {
    shell_.toolbox.context().snapper.clearMarker();
    mouse_.reset();
    point(0);
}

bool RulePick::keyPress(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        Q_EMIT cancelled();
    }
    return event.key() == Qt::Key_Escape;
}

Qt::CursorShape RulePick::cursor() const {
    return hovered_.id != 0 ? Qt::PointingHandCursor : Qt::CrossCursor;
}

void RulePick::paint(QPainter& painter) const {
    const ToolContext& context = shell_.toolbox.context();
    const CanvasState& state = context.canvas;
    context.snapper.paint(painter);
    markRuleSubject(painter, state, hovered_.id, hoveredPlace_);
    if (arrowStart_ && hovered_.point) {
        drawArrow(painter, state.camera, *arrowStart_, *arrowStart_ + arrowSeconds * *hovered_.point,
                  ruleColor(state.theme), 2);
    }
    if (mouse_ && hovered_.isSet()) {
        context.drawLabel(painter, *mouse_, RuleWords::nameOf(state.document.scene(), hovered_));
    }
}

}  // namespace carom

#include "moc_rule_pick.cpp"
