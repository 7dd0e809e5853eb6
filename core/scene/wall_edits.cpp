#include "core/scene/wall_edits.h"

#include "core/geometry/piece.h"
#include "core/scene/scene.h"

namespace carom {
namespace {

/// A node with the surface of the piece that starts there, so that the two move together.
struct Link : Node {
    std::optional<PieceSurface> surface{};
};
using Links = std::vector<Link>;

Links linksOf(const Wall& wall) {
    Links links;
    links.reserve(wall.outline.nodes.size());
    for (const Node& node : wall.outline.nodes) {
        links.push_back({node});
    }
    for (const auto& [index, surface] : wall.pieces) {
        if (index < wall.outline.pieceCount()) {
            links[index].surface = surface;
        }
    }
    return links;
}

void setLinks(Wall& wall, Links links) {
    if (!wall.outline.closed) {
        links.back() = {{links.back().point}};
    }
    wall.outline.nodes.assign(links.begin(), links.end());
    wall.pieces.clear();
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (const auto& surface = links[i].surface) {
            wall.pieces.emplace(i, *surface);
        }
    }
}

/// For an open chain.
Links reversedLinks(const Links& links) {
    Links turned;
    for (std::size_t i = links.size() - 1; i > 0; --i) {
        turned.push_back({{links[i].point, 0 - links[i - 1].bulge}, links[i - 1].surface});
    }
    turned.push_back({{links.front().point}});
    return turned;
}

/// The bulge of one piece in place of two: their arc where they share a circle, else straight.
double mergedBulge(const Piece& first, const Piece& second) {
    // As a share of the radius; far above what cutting an arc in two leaves.
    constexpr double sameCircle = 1e-6;
    if (first.isArc() && second.isArc() && first.bulge * second.bulge > 0 &&
        distance(first.center(), second.center()) <= sameCircle * first.radius()) {
        return Piece::through(first.from, first.to, second.to).bulge;
    }
    return 0;
}

/// The links of `guest`, with whatever overrides keep their surfaces within `host`.
Links adoptedLinks(const Wall& host, const Wall& guest) {
    Links links = linksOf(guest);
    if (guest.surface == host.surface) {
        return links;
    }
    for (std::size_t i = 0; i + 1 < links.size(); ++i) {
        Surface surface = surfaceOfPiece(guest, i);
        if (surface.material.empty()) {
            const Coefficients plain;
            surface = {{},
                       surface.bounce.value_or(plain.bounce),
                       surface.friction.value_or(plain.friction),
                       surface.kick.value_or(plain.kick)};
        }
        links[i].surface = PieceSurface{surface, links[i].surface.value_or(PieceSurface{}).unknown};
    }
    return links;
}

double gapToEnds(Vec2 point, const Wall& wall) {
    return std::min(distance(point, wall.outline.nodes.front().point),
                    distance(point, wall.outline.nodes.back().point));
}

}  // namespace

std::size_t insertNode(Wall& wall, std::size_t piece, double share) {
    const Piece whole = wall.outline.piece(piece);
    const Piece tail = whole.part(share, 1);
    Links links = linksOf(wall);
    links[piece].bulge = whole.part(0, share).bulge;
    links.insert(links.begin() + static_cast<std::ptrdiff_t>(piece) + 1,
                 {{tail.from, tail.bulge}, links[piece].surface});
    setLinks(wall, std::move(links));
    return piece + 1;
}

bool removeNodes(Wall& wall, const NodeSet& nodes) {
    const Links links = linksOf(wall);
    Links kept;
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (nodes.contains(i)) {
            continue;
        }
        Piece merged = wall.outline.piece(i);
        for (std::size_t next = (i + 1) % links.size(); nodes.contains(next); next = (next + 1) % links.size()) {
            const Piece following = wall.outline.piece(next);
            merged = {merged.from, following.to, mergedBulge(merged, following)};
        }
        kept.push_back({{merged.from, merged.bulge}, links[i].surface});
    }
    if (kept.size() < 2) {
        return false;
    }
    // Two straight pieces there and back enclose nothing.
    if (kept.size() == 2 && kept[0].bulge == 0 && kept[1].bulge == 0) {
        wall.outline.closed = false;
    }
    setLinks(wall, std::move(kept));
    return true;
}

bool isCorner(const Piece& before, const Piece& after) {
    constexpr double cosineOfOneDegree = 0.9998476951563913;
    return dot(before.directionAt(1), after.directionAt(0)) <= cosineOfOneDegree;
}

std::size_t roundCorners(Wall& wall, const NodeSet& nodes, double radius) {
    const Links links = linksOf(wall);
    const std::size_t count = links.size();
    std::vector<Piece> pieces;
    pieces.reserve(wall.outline.pieceCount());
    for (std::size_t i = 0; i < wall.outline.pieceCount(); ++i) {
        pieces.push_back(wall.outline.piece(i));
    }
    // By the piece that each follows.
    std::map<std::size_t, Piece> arcs;
    for (const std::size_t node : nodes) {
        if (node >= pieces.size() || (node == 0 && !wall.outline.closed)) {
            continue;
        }
        const std::size_t previous = (node + count - 1) % count;
        if (!isCorner(pieces[previous], pieces[node])) {
            continue;
        }
        if (const auto fillet = filletBetween(pieces[previous], pieces[node], radius)) {
            pieces[previous] = fillet->before;
            pieces[node] = fillet->after;
            arcs[previous] = fillet->arc;
        }
    }
    if (arcs.empty()) {
        return 0;
    }
    Links rounded;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (pieces[i].from != pieces[i].to) {
            rounded.push_back({{pieces[i].from, pieces[i].bulge}, links[i].surface});
        }
        if (const auto arc = arcs.find(i); arc != arcs.end()) {
            rounded.push_back({{arc->second.from, arc->second.bulge}, links[i].surface});
        }
    }
    if (!wall.outline.closed) {
        rounded.push_back(links.back());
    }
    setLinks(wall, std::move(rounded));
    return arcs.size();
}

std::vector<Wall> splitWall(const Wall& wall, const NodeSet& cuts) {
    if (cuts.empty()) {
        return {wall};
    }
    const Links links = linksOf(wall);
    Wall pattern = wall;
    pattern.outline = {};
    pattern.pieces.clear();
    const std::size_t first = wall.outline.closed ? *cuts.begin() : 0;
    const std::size_t last = first + wall.outline.pieceCount();
    std::vector<Wall> parts;
    Links part{links[first]};
    for (std::size_t i = first + 1; i <= last; ++i) {
        const std::size_t node = i % links.size();
        part.push_back(links[node]);
        if (i == last || cuts.contains(node)) {
            setLinks(parts.emplace_back(pattern), part);
            part = {links[node]};
        }
    }
    return parts;
}

double gapBetween(const Wall& first, const Wall& second) {
    return std::min(gapToEnds(first.outline.nodes.front().point, second),
                    gapToEnds(first.outline.nodes.back().point, second));
}

void joinWalls(Wall& wall, const Wall& other) {
    Links head = linksOf(wall);
    Links tail = adoptedLinks(wall, other);
    const bool atStart = gapToEnds(head.front().point, other) < gapToEnds(head.back().point, other);
    const Vec2 joint = atStart ? head.front().point : head.back().point;
    if ((distance(joint, tail.front().point) <= distance(joint, tail.back().point)) == atStart) {
        tail = reversedLinks(tail);
    }
    if (atStart) {
        std::swap(head, tail);
    }
    head.back() = {{head.back().point}};
    if (distance(head.back().point, tail.front().point) <= jointGap) {
        head.pop_back();
    }
    head.insert(head.end(), tail.begin(), tail.end());
    setLinks(wall, std::move(head));
}

bool closeWall(Wall& wall) {
    Links links = linksOf(wall);
    if (wall.outline.closed || links.size() < 2 || (links.size() == 2 && !wall.outline.piece(0).isArc())) {
        return false;
    }
    links.back().bulge = 0;
    if (distance(links.front().point, links.back().point) <= jointGap) {
        links.pop_back();
    }
    wall.outline.closed = true;
    setLinks(wall, std::move(links));
    return true;
}

}  // namespace carom
