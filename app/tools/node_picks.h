#pragma once

#include "core/scene/wall_edits.h"

namespace carom {

/// What the node tool has selected within one wall: some nodes, or one piece.
struct NodePicks {
    static NodePicks ofNodes(const Wall& wall, NodeSet nodes) {
        return {wall.id, wall.outline.nodes.size(), std::move(nodes)};
    }
    static NodePicks ofPiece(const Wall& wall, std::size_t piece) {
        return {wall.id, wall.outline.nodes.size(), {}, piece};
    }

    bool isEmpty() const { return nodes.empty() && !piece; }
    /// False once an edit or an undo has given the indices another meaning.
    bool fits(const Outline& outline) const {
        return outline.nodes.size() == nodeCount && (!piece || *piece < outline.pieceCount());
    }

    Id wall = 0;
    std::size_t nodeCount = 0;
    NodeSet nodes{};
    std::optional<std::size_t> piece{};
};

}  // namespace carom
