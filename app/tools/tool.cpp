#include "app/tools/tool.h"

#include "app/canvas/marks.h"
#include "app/tools/edit_commands.h"
#include "app/tools/outlines.h"
#include "core/geometry/portable_math.h"
#include "core/scene/groups.h"

namespace carom {

NodePicks NodePicks::ofNodes(const Scene& scene, Id object, NodeSet nodes) {
    return {object, outlineOf(scene, object)->nodes.size(), std::move(nodes)};
}

NodePicks NodePicks::ofPiece(const Scene& scene, Id object, std::size_t piece) {
    return {object, outlineOf(scene, object)->nodes.size(), {}, piece};
}

bool ToolContext::isSameSpot(Vec2 a, Vec2 b) const {
    constexpr double trembleOfHandPixels = 4;
    return snapper.pinned() ? a == b : distance(a, b) * canvas.camera.zoom < trembleOfHandPixels;
}

template <class Shape>
Id ToolContext::previewNew(Shape shape) {
    Scene scene = document.committedScene();
    Id id = 0;
    const std::optional<Outline> twin = mirror.twinOf(shape.outline);
    if (hasIdsFor(scene, twin ? 2 : 1)) {
        id = scene.add(shape);
        if (twin) {
            shape.outline = *twin;
            if constexpr (std::is_same_v<Shape, Zone>) {
                shape.gravity = shape.gravity ? std::optional(mirror.imageOfVector(*shape.gravity)) : std::nullopt;
            }
            scene.add(std::move(shape));
        }
    }
    document.preview(scene);
    return id;
}

template Id ToolContext::previewNew(Zone);
template Id ToolContext::previewNew(Art);

Id ToolContext::previewNewWall(Outline outline) {
    for (Node& node : outline.nodes) {
        node.point = clampedToLimits(node.point);
    }
    Wall wall;
    wall.outline = std::move(outline);
    wall.layer = layer;
    wall.decks = Decks::only(canvas.groundDeck());
    wall.surface.material = document.committedScene().findMaterial(material) ? material : std::string();
    return previewNew(std::move(wall));
}

void ToolContext::commit(const QString& undoText, Id object) {
    std::vector<Id> ids{object};
    for (Id id = document.committedScene().freeId(); id <= document.scene().largestId(); ++id) {
        // Other copies of a prefab that is open have gained one too.
        if (isWithin(document.scene(), id, document.openGroup())) {
            ids.push_back(id);
        }
    }
    document.apply(undoText, document.scene(), Selection(std::move(ids)));
}

const Outline* ToolContext::pickedOutline() const {
    const Outline* outline = picks.isEmpty() ? nullptr : editableOutlineOf(document.scene(), picks.object);
    return outline && picks.fits(*outline) && document.selection().contains(picks.object) ? outline : nullptr;
}

std::optional<std::size_t> ToolContext::pickedPiece() const {
    const Wall* wall = pickedOutline() ? document.scene().walls.find(picks.object) : nullptr;
    return wall && wall->outline.pieceCount() > 1 && document.selection().size() == 1 ? picks.piece : std::nullopt;
}

void ToolContext::drawLabel(QPainter& painter, Vec2 point, const QString& text) const {
    canvas.labels.addTag(painter, Labels::Rank::Tool, canvas.theme, canvas.camera.toPixel(point), text);
}

void ToolContext::drawHandle(QPainter& painter, Vec2 point, HandleShape shape, bool hot) const {
    carom::drawHandle(painter, canvas.theme, canvas.camera.toPixel(point), shape, hot);
}

QString shortNumber(double value) {
    return std::abs(value) >= 1000 ? QString::number(value, 'f', 0) : QString::number(value, 'g', 4);
}

QString lengthAndAngle(Vec2 offset) {
    return QStringLiteral("%1   %2°").arg(shortNumber(length(offset)), shortNumber(portable::degreesOf(offset)));
}

}  // namespace carom
