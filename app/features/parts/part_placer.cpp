#include "app/features/parts/part_placer.h"

#include <utility>

#include <QKeyEvent>
#include <QScopedValueRollback>

#include "app/shell/shell.h"
#include "app/tools/edit_commands.h"
#include "app/tools/tool.h"
#include "app/widgets/messages.h"
#include "core/scene/transform.h"

namespace carom {

PartPlacer::PartPlacer(Shell& shell) : QObject(&shell), shell_(shell) {
    // Any other tool, edit, undo or game ends the toolbox's gesture, and so this one too.
    connect(&shell.toolbox, &Toolbox::stateChanged, this, [this] {
        if (!isEditing_) {
            putAway();
        }
    });
}

PartPlacer::~PartPlacer() {
    if (shell_.canvas.state().input == this) {
        shell_.canvas.setInput(tools_);
    }
}

void PartPlacer::pickUp(Part part) {
    putAway();
    if (!part.fault.isEmpty()) {
        showMessage(
            shell_.window, QMessageBox::Warning,
            tr("The part \"%1\" cannot be used. Mend its file, or remove it from your parts folder.").arg(part.title) +
                "\n\n" + part.fault);
        Q_EMIT handEmptied();
        return;
    }
    // Select is the tool for a part that has just been placed.
    shell_.toolbox.toolActions().constFirst()->trigger();
    bringToDeck(part.scene, shell_.canvas.state().shownDeck);
    const std::optional<Scene> fitted = fittedPart(shell_.document.committedScene(), part);
    if (!fitted) {
        shell_.notify(EditCommands::beyondLimits());
        Q_EMIT handEmptied();
        return;
    }
    measure(part.withoutStandIns(*fitted));
    shell_.setModeHint(tr("%1: click or press Enter to place it, with Shift to place more. Arrow keys move it. "
                          "Ctrl inverts snapping. Esc cancels.")
                           .arg(part.title));
    part_ = std::move(part);
    tools_ = shell_.canvas.state().input;
    shell_.canvas.setInput(this);
}

void PartPlacer::measure(const Scene& fitted) {
    constexpr std::size_t mostCorners = 32;
    constexpr double mostReachRadii = 12;
    bounds_ = boundsOf(fitted, idsOf(fitted));
    seatReach_ =
        std::min(bounds_.longerSide() / 3, mostReachRadii * usualBallOf(shell_.document.committedScene()).radius);
    corners_.clear();
    for (const Wall& wall : fitted.walls) {
        for (const Node& node : wall.outline.nodes) {
            if (!wall.outline.closed && !wall.motion && corners_.size() < mostCorners &&
                std::ranges::find(corners_, node.point) == corners_.end()) {
                corners_.push_back(node.point);
            }
        }
    }
}

void PartPlacer::show() {
    const QWidget& viewport = *shell_.canvas.viewport();
    const QPoint pixel = viewport.underMouse() ? viewport.mapFromGlobal(QCursor::pos()) : viewport.rect().center();
    move({shell_.canvas.toScene(pixel)});
}

void PartPlacer::putAway() {
    if (!part_) {
        return;
    }
    leave();
    part_.reset();
    shell_.setModeHint({});
    if (shell_.canvas.state().input == this) {
        shell_.canvas.setInput(tools_);
    }
    Q_EMIT handEmptied();
}

std::optional<Vec2> PartPlacer::seatNear(Vec2 point) const {
    const Scene& level = shell_.document.committedScene();
    const double slack = 1e-6 * seatReach_;
    const auto forEachCornerNear = [&](Vec2 center, double reach, auto visit) {
        shell_.canvas.state().index.queryStill(Box::around(center, reach), [&](const IndexedPiece& indexed) {
            const Wall* wall = distance(indexed.piece.from, center) <= reach ? level.walls.find(indexed.wall) : nullptr;
            if (wall && wall->outline.closed) {
                visit(indexed.piece.from);
            }
        });
    };
    std::optional<Vec2> best;
    for (std::size_t i = 0; seatReach_ > 0 && i + 1 < corners_.size(); ++i) {
        forEachCornerNear(point + corners_[i], best ? distance(*best, point) : seatReach_, [&](Vec2 corner) {
            const Vec2 seat = corner - corners_[i];
            for (std::size_t j = i + 1; j < corners_.size(); ++j) {
                forEachCornerNear(seat + corners_[j], slack, [&](Vec2 /*second*/) {
                    best = best && distance(*best, point) < distance(seat, point) ? *best : seat;
                });
            }
        });
    }
    return best;
}

Vec2 PartPlacer::snapped(const Pointer& pointer) {
    Snapper& snapper = shell_.toolbox.context().snapper;
    if (const std::optional<Vec2> seat = snapper.isOn(pointer) ? seatNear(pointer.position) : std::nullopt) {
        return snapper.snapTo(*seat);
    }
    return snapper.snap(pointer, {}, placed_ ? Selection(placed_->copies) : Selection());
}

void PartPlacer::move(const Pointer& pointer) {
    if (!part_) {
        return;
    }
    const QScopedValueRollback editing(isEditing_, true);
    const ToolContext& context = shell_.toolbox.context();
    pointer_ = pointer;
    const Vec2 at = snapped(pointer);
    std::vector placements{Affine::translation(at)};
    // A part across the mirror would lie on its own image, and one of mere rules has no side.
    if (const Mirror& mirror = context.mirror;
        mirror.isOn() && !bounds_.isEmpty() && !bounds_.contains(mirror.foot(at) - at)) {
        placements.push_back({mirror.imageOfVector({1, 0}), mirror.imageOfVector({0, 1}), mirror.image(at)});
    }
    const Scene& level = shell_.document.committedScene();
    placed_ = withPart(level, *part_, placements, context.layer);
    shell_.document.preview(placed_ ? placed_->scene : level);
    shell_.canvas.viewport()->update();
}

void PartPlacer::leave() {
    const QScopedValueRollback editing(isEditing_, true);
    placed_.reset();
    if (std::exchange(pointer_, std::nullopt)) {
        shell_.document.cancelPreview();
    }
}

void PartPlacer::press(const Pointer& pointer) {
    move(pointer);
}

void PartPlacer::release(const Pointer& pointer) {
    if (part_ && pointer.button == Qt::LeftButton) {
        move(pointer);
        place(pointer.holds(Qt::ShiftModifier));
    } else {
        putAway();
    }
}

void PartPlacer::place(bool keepsHolding) {
    if (std::optional<SceneWithCopies> placed = std::exchange(placed_, std::nullopt)) {
        const QScopedValueRollback editing(isEditing_, true);
        numberNames(*placed);
        shell_.document.apply(tr("Add %1").arg(part_->title), placed->scene, Selection(placed->copies));
    } else {
        shell_.notify(EditCommands::beyondLimits());
    }
    if (!keepsHolding) {
        putAway();
    }
}

bool PartPlacer::keyPress(const QKeyEvent& event) {
    static const std::map<int, Vec2> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const bool places = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_Escape) {
        putAway();
        return true;
    }
    if (!part_ || (!places && !arrows.contains(event.key()))) {
        return false;
    }
    if (!pointer_) {
        show();
    }
    const double step = (shifted ? 5 : 1) * shell_.canvas.state().camera.gridStep();
    move(
        {pointer_.value_or(Pointer()).position + (places ? Vec2{} : step * arrows.at(event.key())), event.modifiers()});
    if (places) {
        place(shifted);
    }
    return true;
}

void PartPlacer::paint(QPainter& painter) const {
    const ToolContext& context = shell_.toolbox.context();
    context.mirror.paint(painter, context.canvas);
    context.snapper.paint(painter);
}

}  // namespace carom

#include "moc_part_placer.cpp"
