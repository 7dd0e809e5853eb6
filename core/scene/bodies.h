#pragma once

#include "core/scene/scene.h"

/// What of a level is seen, on which decks, and which of its closed walls are solid things.
namespace carom {

/// Of a wall, a zone, a ball or its sample, or of a launcher's balls.
template <class T>
Decks decksOf(const T& object) {
    if constexpr (requires { object.decks; }) {
        return object.decks;
    } else if constexpr (requires { object.deck; }) {
        return Decks::only(object.deck);
    } else {
        return decksOf(object.ball);
    }
}

/// False on a hidden layer.
bool isShown(const Scene& scene, const Object& object);

/// The shown walls that are solid things, such as bumpers, bricks and flippers, in the list's order. They are closed,
/// and are no room: they hold no ball, launcher or zone of their decks, and are not a plain outline round the `level`.
std::vector<Id> solidWalls(const Scene& scene, const ObjectList<Wall>& among, const Box& level,
                           std::size_t mostPieces = std::numeric_limits<std::size_t>::max());

}  // namespace carom
