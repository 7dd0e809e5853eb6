#include "app/tools/node_commands.h"

#include <algorithm>
#include <utility>

#include "app/document/rule_edits.h"
#include "app/tools/edit_commands.h"
#include "core/scene/prefabs.h"

namespace carom {
namespace {

/// Ends any gesture first, so that the canvas finds nodes where the committed scene has them.
const Wall* settledPickedWall(ToolContext& context) {
    context.document.cancelPreview();
    return context.pickedWall();
}

NodeSet pickedOrEndNodes(const NodePicks& picks) {
    return picks.piece ? NodeSet{*picks.piece, (*picks.piece + 1) % picks.nodeCount} : picks.nodes;
}

std::size_t cornersAmong(const Outline& outline, const NodeSet& nodes) {
    const std::size_t pieces = outline.pieceCount();
    return static_cast<std::size_t>(std::ranges::count_if(nodes, [&](std::size_t node) {
        return node < pieces && (node > 0 || outline.closed) &&
               isCorner(outline.piece((node + pieces - 1) % pieces), outline.piece(node));
    }));
}

std::vector<Id> selectedChains(const Document& document) {
    std::vector<Id> ids;
    for (const Id id : document.selection()) {
        const Wall* wall = document.committedScene().walls.find(id);
        if (wall && wall->outline.nodes.size() >= 2 && isEditable(document.committedScene(), *wall)) {
            ids.push_back(id);
        }
    }
    return ids;
}

NodeSet allNodesOf(const Wall& wall) {
    NodeSet nodes;
    for (std::size_t i = 0; i < wall.outline.nodes.size(); ++i) {
        nodes.insert(nodes.end(), i);
    }
    return nodes;
}

/// The first part takes the wall's place. Returns them all.
Selection replaceByParts(Scene& scene, Id wall, const std::vector<Wall>& parts) {
    if (parts.empty()) {
        removeObjects(scene, Selection::of(wall));
        return {};
    }
    std::vector<Id> ids{wall};
    scene.walls.edit(wall) = parts.front();
    for (std::size_t i = 1; i < parts.size(); ++i) {
        ids.push_back(scene.add(parts[i]));
    }
    spreadRules(scene, wall, ids);
    return Selection(std::move(ids));
}

}  // namespace

std::vector<NodeRef> jointsOf(const CanvasState& canvas, const Wall& wall, const NodeSet& nodes) {
    std::vector<NodeRef> joints;
    for (const std::size_t node : nodes) {
        const std::vector<NodeRef> here = nodesNear(canvas, wall.outline.nodes[node].point, jointGap);
        joints.insert(joints.end(), here.begin(), here.end());
    }
    // To pull a linked copy along would change all the others.
    const Scene& scene = canvas.document.scene();
    std::erase_if(joints, [&](const NodeRef& joint) {
        const Id copy = copyAround(scene, joint.wall);
        return copy != 0 && copy != copyAround(scene, wall.id);
    });
    return joints;
}

void NodeCommands::insert(ToolContext& context, Id wall, std::size_t piece, double share) {
    Scene scene = context.document.committedScene();
    Wall& changed = scene.walls.edit(wall);
    const std::size_t node = insertNode(changed, piece, share);
    changed.outline.nodes[node].point = clampedToLimits(changed.outline.nodes[node].point);
    context.picks = NodePicks::ofNodes(changed, {node});
    context.document.apply(tr("Add Node"), scene, Selection::of(wall));
}

QString NodeCommands::halvePiece(ToolContext& context) {
    const Wall* wall = settledPickedWall(context);
    const auto piece = context.picks.piece;
    if (!wall || !piece) {
        return tr("Click a piece with the Nodes tool first.");
    }
    insert(context, wall->id, *piece, 0.5);
    return {};
}

void NodeCommands::remove(ToolContext& context) {
    const Wall* wall = settledPickedWall(context);
    if (!wall) {
        return;
    }
    const NodePicks picks = std::exchange(context.picks, {});
    Scene scene = context.document.committedScene();
    if (picks.piece) {
        std::vector<Wall> parts = splitWall(*wall, pickedOrEndNodes(picks));
        const Piece unwanted = wall->outline.piece(*picks.piece);
        std::erase_if(parts, [&](const Wall& part) {
            return part.outline.pieceCount() == 1 && part.outline.piece(0) == unwanted;
        });
        const Selection left = replaceByParts(scene, picks.wall, parts);
        context.document.apply(tr("Delete Piece"), scene, left);
        return;
    }
    if (!removeNodes(scene.walls.edit(picks.wall), picks.nodes)) {
        removeObjects(scene, Selection::of(picks.wall));
    }
    context.document.apply(tr("Delete Nodes"), scene);
}

QString NodeCommands::round(ToolContext& context, double radius) {
    const Wall* picked = settledPickedWall(context);
    Scene scene = context.document.committedScene();
    std::size_t corners = 0;
    std::size_t rounded = 0;
    for (const Id id : picked ? std::vector{picked->id} : selectedChains(context.document)) {
        Wall& wall = scene.walls.edit(id);
        const NodeSet nodes = picked ? pickedOrEndNodes(context.picks) : allNodesOf(wall);
        corners += cornersAmong(wall.outline, nodes);
        rounded += roundCorners(wall, nodes, radius);
        for (Node& node : wall.outline.nodes) {
            node.point = clampedToLimits(node.point);
        }
    }
    if (rounded == 0) {
        return tr("No selected corner has room for a radius of %1.").arg(shortNumber(radius));
    }
    context.picks = {};
    context.document.apply(tr("Round Corners"), scene);
    if (rounded < corners) {
        return tr("Rounded %1 of %2 corners. The rest have no room for a radius of %3.")
            .arg(rounded)
            .arg(corners)
            .arg(shortNumber(radius));
    }
    return {};
}

QString NodeCommands::split(ToolContext& context) {
    const Wall* wall = settledPickedWall(context);
    const std::vector<Wall> parts = wall ? splitWall(*wall, pickedOrEndNodes(context.picks)) : std::vector<Wall>{};
    if (!wall || (parts.size() == 1 && !wall->outline.closed)) {
        return tr("With the Nodes tool, click a node between two pieces first.");
    }
    Scene scene = context.document.committedScene();
    if (!hasIdsFor(scene, parts.size())) {
        return tr("The scene has no room for more nodes.");
    }
    const Selection all = replaceByParts(scene, wall->id, parts);
    context.picks = {};
    context.document.apply(tr("Split Wall"), scene, all);
    return {};
}

QString NodeCommands::join(ToolContext& context) {
    // Each joint looks at every wall that is left.
    constexpr std::size_t mostJoinedWalls = 5000;
    Scene scene = context.document.committedScene();
    std::vector<const Wall*> rest;
    for (const Id id : selectedChains(context.document)) {
        if (const Wall* wall = scene.walls.find(id); !wall->outline.closed) {
            rest.push_back(wall);
        }
    }
    if (rest.empty() || rest.size() > mostJoinedWalls) {
        return tr("Select from 1 to %1 open walls to join.").arg(mostJoinedWalls);
    }
    Wall joined = *rest.front();
    if (std::ranges::any_of(rest, [&](const Wall* wall) { return wall->decks != joined.decks; })) {
        return tr("These walls are on different decks. Give them the same ones first.");
    }
    rest.erase(rest.begin());
    std::vector<Id> absorbed;
    while (!rest.empty()) {
        const auto next =
            std::ranges::min_element(rest, {}, [&](const Wall* wall) { return gapBetween(joined, *wall); });
        joinWalls(joined, **next);
        absorbed.push_back((*next)->id);
        rest.erase(next);
    }
    const bool endsMeet = distance(joined.outline.nodes.front().point, joined.outline.nodes.back().point) <= jointGap;
    if ((absorbed.empty() || endsMeet) && !closeWall(joined) && absorbed.empty()) {
        return tr("One straight piece cannot be closed. Select another wall to join it to.");
    }
    scene.walls.edit(joined.id) = joined;
    removeObjects(scene, Selection(absorbed));
    mergeRules(scene, absorbed, joined.id);
    context.picks = {};
    context.document.apply(absorbed.empty() ? tr("Close Wall") : tr("Join Walls"), scene, Selection::of(joined.id));
    return {};
}

void NodeCommands::nudge(ToolContext& context, Vec2 offset) {
    if (const Wall* wall = settledPickedWall(context)) {
        Scene scene = context.document.committedScene();
        shiftNodes(scene, jointsOf(context.canvas, *wall, pickedOrEndNodes(context.picks)), {}, offset);
        context.document.apply(tr("Nudge"), scene);
    }
}

void NodeCommands::place(ToolContext& context, Id wall, std::size_t node, Vec2 point) {
    context.document.cancelPreview();
    Scene scene = context.document.committedScene();
    const Wall& old = *context.document.committedScene().walls.find(wall);
    shiftNodes(scene, jointsOf(context.canvas, old, {node}), old.outline.nodes[node].point, point);
    context.document.apply(tr("Move Node"), scene);
}

void NodeCommands::bend(ToolContext& context, Id wall, std::size_t piece, double bulge) {
    Scene scene = context.document.committedScene();
    scene.walls.edit(wall).outline.nodes[piece].bulge = bulge;
    context.document.apply(tr("Bend Piece"), scene);
}

void shiftNodes(Scene& scene, const std::vector<NodeRef>& nodes, Vec2 from, Vec2 to) {
    // Each wall is copied once, however many of its nodes move.
    std::map<Id, Wall*> walls;
    for (const NodeRef& node : nodes) {
        Wall*& wall = walls[node.wall];
        wall = wall ? wall : &scene.walls.edit(node.wall);
        wall->outline.nodes[node.node].point =
            clampedToLimits(distance(node.point, from) <= jointGap ? to : node.point + (to - from));
    }
}

}  // namespace carom
