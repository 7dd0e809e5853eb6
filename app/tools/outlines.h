#pragma once

#include "app/canvas/canvas_layer.h"

/// Reaches the outline of an object of any kind that has one.
namespace carom {

/// Calls visit(&Scene::walls) and so on for each such kind.
template <class Visit>
void forEachOutlineList(Visit visit) {
    forEachObjectList([&]<class T>(ObjectList<T> Scene::*list) {
        if constexpr (hasOutline<T>) {
            visit(list);
        }
    });
}

/// The same without the walls, which alone are in the canvas's index.
template <class Visit>
void forEachUnindexedList(Visit visit) {
    forEachOutlineList([&]<class T>(ObjectList<T> Scene::*list) {
        if constexpr (!std::is_same_v<T, Wall>) {
            visit(list);
        }
    });
}

/// Calls visit(object) for each object of those lists that the mouse can take hold of.
template <class Visit>
void forEachUnindexed(const CanvasState& canvas, Visit visit) {
    forEachUnindexedList([&](auto list) {
        for (const auto& object : canvas.document.scene().*list) {
            if (canvas.isPickable(object)) {
                visit(object);
            }
        }
    });
}

/// Like SceneIndex::query, with the pieces of the other kinds that can be picked.
template <class Visit>
void queryOutlines(const CanvasState& canvas, const Box& region, Visit visit) {
    canvas.index.query(region, visit);
    forEachUnindexed(canvas, [&](const auto& object) {
        for (std::uint32_t i = 0; i < object.outline.pieceCount(); ++i) {
            if (const IndexedPiece piece{object.outline.piece(i), object.id, 0, i}; piece.bounds().overlaps(region)) {
                visit(piece);
            }
        }
    });
}

/// Null where there is no such object, or it has none.
const Outline* outlineOf(const Scene& scene, Id id);
/// The same, and null on a hidden or locked layer.
const Outline* editableOutlineOf(const Scene& scene, Id id);
/// The object must have one.
Outline& editOutline(Scene& scene, Id id);

/// The object as core/scene/wall_edits.h takes it: a wall as it is, and another kind as a plain wall of its shape.
Wall asWall(const Scene& scene, Id id);
/// Gives the object with the id of `shape` what those edits have made of it.
void reshape(Scene& scene, const Wall& shape);

/// Whether the object is of a kind that is an area, and so cannot be cut open.
bool isArea(const Scene& scene, Id id);
/// True for such an object whose outline is open or flat.
bool lacksItsArea(const Scene& scene, Id id);

}  // namespace carom
