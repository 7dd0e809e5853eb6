#include "app/tools/node_commands.h"

#include <algorithm>
#include <utility>

#include "app/document/rule_edits.h"
#include "app/tools/edit_commands.h"
#include "app/tools/outlines.h"
#include "core/scene/prefabs.h"

namespace carom {
namespace {

/// Ends any gesture first, so that the canvas finds nodes where the committed scene has them.
/// Gives the object of the picks, or 0.
Id settledPick(ToolContext& context) {
    context.document.cancelPreview();
    return context.pickedOutline() ? context.picks.object : 0;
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
        if (const Outline* outline = editableOutlineOf(document.committedScene(), id);
            outline && outline->nodes.size() >= 2) {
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

/// The selected open chains of the first kind that has any.
std::vector<Wall> joinableChains(const Document& document) {
    const Scene& scene = document.committedScene();
    const std::vector<Id> ids = selectedChains(document);
    std::vector<Wall> chains;
    forEachOutlineList([&](auto list) {
        if (!chains.empty()) {
            return;
        }
        for (const Id id : ids) {
            if (const auto* object = (scene.*list).find(id); object && !object->outline.closed) {
                chains.push_back(asWall(scene, id));
            }
        }
    });
    return chains;
}

/// The first part takes the object's place, and the others are of its kind. Returns them all.
Selection replaceByParts(Scene& scene, Id object, const std::vector<Wall>& parts) {
    if (parts.empty()) {
        removeObjects(scene, Selection::of(object));
        return {};
    }
    std::vector<Id> ids{object};
    reshape(scene, parts.front());
    for (std::size_t i = 1; i < parts.size(); ++i) {
        Wall part = parts[i];
        forEachOutlineList([&](auto list) {
            if (const auto* first = (scene.*list).find(object)) {
                part.id = scene.add(*first);
            }
        });
        reshape(scene, part);
        ids.push_back(part.id);
    }
    spreadRules(scene, object, ids);
    return Selection(std::move(ids));
}

}  // namespace

std::vector<NodeRef> jointsOf(const CanvasState& canvas, Id object, const NodeSet& nodes) {
    const Scene& scene = canvas.document.scene();
    const bool isWall = scene.walls.find(object) != nullptr;
    std::vector<NodeRef> joints;
    for (const std::size_t node : nodes) {
        const Vec2 point = outlineOf(scene, object)->nodes[node].point;
        const std::vector<NodeRef> here =
            isWall ? nodesNear(canvas, point, jointGap) : std::vector{NodeRef{object, node, point}};
        joints.insert(joints.end(), here.begin(), here.end());
    }
    // To pull a linked copy along would change all the others.
    std::erase_if(joints, [&](const NodeRef& joint) {
        const Id copy = copyAround(scene, joint.object);
        return (isWall && !scene.walls.find(joint.object)) || (copy != 0 && copy != copyAround(scene, object));
    });
    return joints;
}

QString NodeCommands::areaRefusal() {
    return tr("A zone must stay closed round an area.");
}

QString NodeCommands::apply(ToolContext& context, const QString& undoText, const Scene& scene, Id object) {
    if (lacksItsArea(scene, object)) {
        return areaRefusal();
    }
    context.document.apply(undoText, scene);
    return {};
}

void NodeCommands::insert(ToolContext& context, Id object, std::size_t piece, double share) {
    Scene scene = context.document.committedScene();
    Wall changed = asWall(scene, object);
    const std::size_t node = insertNode(changed, piece, share);
    changed.outline.nodes[node].point = clampedToLimits(changed.outline.nodes[node].point);
    reshape(scene, changed);
    context.picks = NodePicks::ofNodes(scene, object, {node});
    context.document.apply(tr("Add Node"), scene, Selection::of(object));
}

QString NodeCommands::halvePiece(ToolContext& context) {
    const Id object = settledPick(context);
    const auto piece = context.picks.piece;
    if (object == 0 || !piece) {
        return tr("Click a piece with the Nodes tool first.");
    }
    insert(context, object, *piece, 0.5);
    return {};
}

QString NodeCommands::remove(ToolContext& context) {
    const Id object = settledPick(context);
    if (object == 0) {
        return {};
    }
    const NodePicks picks = context.picks;
    Scene scene = context.document.committedScene();
    Wall wall = asWall(scene, object);
    if (picks.piece) {
        if (isArea(scene, object)) {
            return areaRefusal();
        }
        std::vector<Wall> parts = splitWall(wall, pickedOrEndNodes(picks));
        const Piece unwanted = wall.outline.piece(*picks.piece);
        std::erase_if(parts, [&](const Wall& part) {
            return part.outline.pieceCount() == 1 && part.outline.piece(0) == unwanted;
        });
        const Selection left = replaceByParts(scene, object, parts);
        context.picks = {};
        context.document.apply(tr("Delete Piece"), scene, left);
        return {};
    }
    const bool stays = removeNodes(wall, picks.nodes);
    reshape(scene, wall);
    if (stays ? lacksItsArea(scene, object) : isArea(scene, object) && picks.nodes.size() < picks.nodeCount) {
        return areaRefusal();
    }
    if (!stays) {
        removeObjects(scene, Selection::of(object));
    }
    context.picks = {};
    context.document.apply(tr("Delete Nodes"), scene);
    return {};
}

QString NodeCommands::round(ToolContext& context, double radius) {
    const Id picked = settledPick(context);
    Scene scene = context.document.committedScene();
    std::size_t corners = 0;
    std::size_t rounded = 0;
    for (const Id id : picked != 0 ? std::vector{picked} : selectedChains(context.document)) {
        Wall wall = asWall(scene, id);
        const NodeSet nodes = picked != 0 ? pickedOrEndNodes(context.picks) : allNodesOf(wall);
        corners += cornersAmong(wall.outline, nodes);
        rounded += roundCorners(wall, nodes, radius);
        for (Node& node : wall.outline.nodes) {
            node.point = clampedToLimits(node.point);
        }
        reshape(scene, wall);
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
    const Id object = settledPick(context);
    Scene scene = context.document.committedScene();
    if (isArea(scene, object)) {
        return areaRefusal();
    }
    const std::vector<Wall> parts =
        object != 0 ? splitWall(asWall(scene, object), pickedOrEndNodes(context.picks)) : std::vector<Wall>{};
    if (object == 0 || (parts.size() == 1 && !outlineOf(scene, object)->closed)) {
        return tr("With the Nodes tool, click a node between two pieces first.");
    }
    if (!hasIdsFor(scene, parts.size())) {
        return tr("The scene has no room for more nodes.");
    }
    const Selection all = replaceByParts(scene, object, parts);
    context.picks = {};
    context.document.apply(scene.art.find(object) ? tr("Split Art") : tr("Split Wall"), scene, all);
    return {};
}

QString NodeCommands::join(ToolContext& context) {
    // Each joint looks at every wall that is left.
    constexpr std::size_t mostJoinedWalls = 5000;
    Scene scene = context.document.committedScene();
    const std::vector<Wall> chains = joinableChains(context.document);
    std::vector<const Wall*> rest;
    std::ranges::transform(chains, std::back_inserter(rest), [](const Wall& chain) { return &chain; });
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
    reshape(scene, joined);
    removeObjects(scene, Selection(absorbed));
    mergeRules(scene, absorbed, joined.id);
    context.picks = {};
    const QString ofWalls = absorbed.empty() ? tr("Close Wall") : tr("Join Walls");
    context.document.apply(scene.art.find(joined.id) ? tr("Join Art") : ofWalls, scene, Selection::of(joined.id));
    return {};
}

QString NodeCommands::nudge(ToolContext& context, Vec2 offset) {
    const Id object = settledPick(context);
    if (object == 0) {
        return {};
    }
    Scene scene = context.document.committedScene();
    shiftNodes(scene, jointsOf(context.canvas, object, pickedOrEndNodes(context.picks)), {}, offset);
    return apply(context, tr("Nudge"), scene, object);
}

QString NodeCommands::place(ToolContext& context, Id object, std::size_t node, Vec2 point) {
    context.document.cancelPreview();
    Scene scene = context.document.committedScene();
    shiftNodes(scene, jointsOf(context.canvas, object, {node}), outlineOf(scene, object)->nodes[node].point, point);
    return apply(context, tr("Move Node"), scene, object);
}

QString NodeCommands::bend(ToolContext& context, Id object, std::size_t piece, double bulge) {
    Scene scene = context.document.committedScene();
    editOutline(scene, object).nodes[piece].bulge = bulge;
    return apply(context, tr("Bend Piece"), scene, object);
}

void shiftNodes(Scene& scene, const std::vector<NodeRef>& nodes, Vec2 from, Vec2 to) {
    // Each object is copied once, however many of its nodes move.
    std::map<Id, Outline*> outlines;
    for (const NodeRef& node : nodes) {
        Outline*& outline = outlines[node.object];
        outline = outline ? outline : &editOutline(scene, node.object);
        outline->nodes[node.node].point =
            clampedToLimits(distance(node.point, from) <= jointGap ? to : node.point + (to - from));
    }
}

}  // namespace carom
