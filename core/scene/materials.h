#pragma once

#include "core/scene/scene.h"

/// Changes to materials that keep every reference valid. An empty name means no material.
namespace carom {

/// Calls visit(surface) for each surface of an object, const or not.
template <class T, class Visit>
void forEachSurface(T& object, Visit visit) {
    if constexpr (requires { object.surface; }) {
        visit(object.surface);
    }
    if constexpr (requires { object.ball.surface; }) {
        visit(object.ball.surface);
    }
    if constexpr (requires { object.pieces; }) {
        for (auto& piece : object.pieces) {
            visit(piece.second);
        }
    }
}

/// How many objects name the material, whether as a whole or on one piece.
std::size_t countMaterialUsers(const Scene& scene, const std::string& name);
/// `to` must not be empty or taken.
void renameMaterial(Scene& scene, const std::string& from, const std::string& to);
/// A piece that gets no replacement falls back on its wall's material.
void removeMaterial(Scene& scene, const std::string& name, const std::string& replacement);

/// Makes all of a wall, a ball or a launcher's balls of the material, dropping the own values that would hide it.
void paintObject(Scene& scene, Id id, const std::string& name);
/// The same for one piece of a wall. With no material, the piece follows its wall again.
void paintPiece(Scene& scene, Id wall, std::size_t piece, const std::string& name);
/// Makes surfaceOfPiece() give `surface`, with the fewest values of the piece's own. Where it names no material, the
/// piece follows its wall in all that it leaves out.
void setSurfaceOfPiece(Wall& wall, std::size_t piece, const Surface& surface);

}  // namespace carom
