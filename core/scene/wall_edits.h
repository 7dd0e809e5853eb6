#pragma once

#include <set>

#include "core/scene/objects.h"

/// Changes to the nodes of a wall. Each piece keeps its surface through all of them. None takes a circle.
namespace carom {

using NodeSet = std::set<std::size_t>;

/// Cuts a piece in two without changing its shape, and returns the new node's index.
std::size_t insertNode(Wall& wall, std::size_t piece, double share);

/// Pieces that merge take the first one's surface, and stay an arc where they lay on one circle. False, with the wall
/// unchanged, when fewer than two nodes would be left.
bool removeNodes(Wall& wall, const NodeSet& nodes);

/// Replaces corners by arcs that touch both their pieces, each with the surface of the piece before it. Returns how
/// many it rounded: it leaves out ends, smooth nodes and corners that have no room for the radius.
std::size_t roundCorners(Wall& wall, const NodeSet& nodes, double radius);

/// The open walls between the cuts, all with the id of `wall`.
std::vector<Wall> splitWall(const Wall& wall, const NodeSet& cuts);

/// The distance between the nearest ends of two open walls.
double gapBetween(const Wall& first, const Wall& second);
/// Adds an open wall to another at their nearest ends, with a straight piece across any gap. `wall` keeps its
/// direction.
void joinWalls(Wall& wall, const Wall& other);
/// Ends that meet become one node. False where the wall is closed already, or is one straight piece.
bool closeWall(Wall& wall);

/// Ends this near are one joint: moving a wall onto another's end can leave them a rounding error apart.
inline constexpr double jointGap = 1e-8;
/// False for a join that turns by under a degree, where rounding would leave a sliver.
bool isCorner(const Piece& before, const Piece& after);

}  // namespace carom
