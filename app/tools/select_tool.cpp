#include "app/tools/select_tool.h"

#include "core/scene/groups.h"

namespace carom {
namespace {

/// The one after the first selected, so that repeated clicks go round all that lies under the mouse.
Id nextUnder(const std::vector<Id>& under, const Selection& selection) {
    const auto selected = std::find_if(under.begin(), under.end(), [&](Id id) { return selection.contains(id); });
    const auto index = static_cast<std::size_t>(selected == under.end() ? 0 : selected - under.begin());
    return under[(index + 1) % under.size()];
}

}  // namespace

std::unique_ptr<Drag> SelectTool::grab(const Pointer& pointer) {
    Document& document = context().document;
    const Selection before = document.selection();
    const bool adds = pointer.holds(Qt::ShiftModifier);
    const std::vector<Id> under = objectsUnder(pointer);
    const auto handle = handleAt(context().canvas, pointer.position, handles_);
    hot_.reset();
    hotGrip_ = gripAt(pointer.position);
    if (const Id launched = launchedBallUnder(pointer); launched != 0) {
        document.select({});
        context().pickLaunched(launched);
        return nullptr;
    }
    if (under.empty() && !handle) {
        afterClick_ = adds ? before : Selection();
        if (hotGrip_) {
            return frame_.drag(*hotGrip_, pointer.position);
        }
        if (pointer.holds(Qt::AltModifier) && document.scene().background) {
            return dragBackground(context(), pointer.position);
        }
        document.select(afterClick_);
        context().pickLaunched(0);
        return dragBand(context(), pointer.position);
    }

    const Id nearest = handle ? handle->object : under.front();
    const bool reaches = pointer.holds(Qt::AltModifier) && !under.empty();
    const Id clicked = reaches ? nextUnder(under, before) : nearest;
    // A handle, Alt and the node tool reach into a group.
    const auto pick = [&](Id id) {
        const bool isExact = handle || reaches || handles_ != HandleSet::Few;
        const Selection unit = isExact ? Selection::of(id) : document.withGroups({id});
        return adds ? before.toggled(unit) : unit;
    };
    afterClick_ = pick(clicked);
    if (hotGrip_) {
        return frame_.drag(*hotGrip_, pointer.position);
    }

    // Alt drags the covered object that an Alt+click has selected.
    const auto covered = std::find_if(under.begin(), under.end(), [&](Id id) { return before.contains(id); });
    const Id held = reaches && !handle && covered != under.end() ? *covered : nearest;
    if (!before.contains(held)) {
        document.select(pick(held));
    }
    return handle ? dragHandle(context(), *handle, pointer) : dragSelection(context(), held, pointer.position);
}

std::vector<Id> SelectTool::objectsUnder(const Pointer& pointer) const {
    // A band round nodes may start inside their own outline.
    return objectsAt(context().canvas, pointer.position, handles_ == HandleSet::Few ? Insides::Small : Insides::None);
}

std::optional<TransformFrame::Grip> SelectTool::gripAt(Vec2 point) const {
    const auto grip = handles_ == HandleSet::Few ? frame_.gripAt(point) : std::nullopt;
    return grip && !handleAt(context().canvas, point, handles_) ? grip : std::nullopt;
}

Id SelectTool::launchedBallUnder(const Pointer& pointer) const {
    const bool isFree = handles_ == HandleSet::Few && !hotGrip_ && !pointer.holds(Qt::ShiftModifier) &&
                        !pointer.holds(Qt::AltModifier) && !handleAt(context().canvas, pointer.position, handles_);
    return isFree ? launchedBallAt(context().canvas, pointer.position) : 0;
}

void SelectTool::click(const Pointer& /*pointer*/, Drag& /*drag*/) {
    context().document.select(afterClick_);
}

void SelectTool::doubleClick(const Pointer& pointer) {
    Document& document = context().document;
    const Scene& scene = document.scene();
    const std::vector<Id> under = objectsUnder(pointer);
    const Id outermost = under.empty() ? 0 : outermostOf(scene, under.front(), document.openGroup());
    if (handles_ == HandleSet::Few && scene.groups.find(outermost)) {
        document.setOpenGroup(outermost);
        document.select(document.withGroups({under.front()}));
    } else if (under.empty() && !gripAt(pointer.position)) {
        document.setOpenGroup(groupOf(scene, document.openGroup()));
    }
    press(pointer);
}

void SelectTool::hover(const Pointer& pointer) {
    hot_ = handleAt(context().canvas, pointer.position, handles_);
    hotGrip_ = gripAt(pointer.position);
    overObject_ = !objectsUnder(pointer).empty();
    overLaunchedBall_ = launchedBallUnder(pointer) != 0;
}

void SelectTool::reset() {
    DragTool::reset();
    hot_.reset();
    hotGrip_.reset();
    overObject_ = overLaunchedBall_ = false;
}

QString SelectTool::idleHint() const {
    if (hotGrip_) {
        return hotGrip_->hint();
    }
    if (!hot_) {
        return tr("Click to select, drag to move. Shift+click adds or removes. Alt+click reaches what is covered.");
    }
    switch (hot_->kind) {
        case Handle::Kind::Node:
            return tr("Drag to move this node. Alt+drag parts it from joined walls.");
        case Handle::Kind::Radius:
            return tr("Drag to change the radius.");
        case Handle::Kind::Velocity:
            return tr("Drag to change the velocity.");
        case Handle::Kind::Part:
            return hot_->part.hint();
    }
    return {};
}

Qt::CursorShape SelectTool::cursor() const {
    if (hotGrip_) {
        return hotGrip_->cursor();
    }
    if (hot_) {
        return Qt::CrossCursor;
    }
    if (overLaunchedBall_) {
        return Qt::PointingHandCursor;
    }
    return overObject_ ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

void SelectTool::paint(QPainter& painter) const {
    if (handles_ == HandleSet::Few && !isBusy()) {
        frame_.paint(painter, hotGrip_);
    }
    drawHandles(painter, context().canvas, handles_, hot_);
    DragTool::paint(painter);
}

}  // namespace carom
