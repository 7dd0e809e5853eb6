#include "app/exchange/shared_move.h"

#include "app/exchange/likeness.h"
#include "app/exchange/redrawing.h"

namespace carom {
namespace {

/// Enough to tell a turn or a mirror image. A circle shows neither.
std::vector<Vec2> landmarksOf(const Outline& outline) {
    if (outline.circle) {
        return {outline.circle->center};
    }
    const std::size_t count = std::min<std::size_t>(outline.nodes.size(), 3);
    std::vector<Vec2> points(count);
    for (std::size_t i = 0; i < count; ++i) {
        points[i] = outline.nodes[i * outline.nodes.size() / count].point;
    }
    return points;
}

}  // namespace

Affine sharedMoveOf(const Scene& scene, std::span<const Id> ids, const std::map<Id, Trace>& traces,
                    const Affine& plain) {
    std::map<Id, Id> speakers;
    for (const Id id : ids) {
        if (const auto trace = traces.find(id); trace != traces.end()) {
            Id& speaker = speakers.try_emplace(trace->second.exportedId, id).first->second;
            speaker = id == trace->second.exportedId ? id : speaker;
        }
    }
    if (std::ranges::all_of(speakers, [&](const auto& speaker) { return traces.at(speaker.second).edit == plain; })) {
        return plain;
    }
    Outline before;
    Outline after;
    std::pair<std::size_t, Affine> richest{0, plain};
    for (const auto& speaker : speakers) {
        const Affine& edit = traces.at(speaker.second).edit;
        if (!std::isnormal(edit.determinant())) {
            return plain;
        }
        forEachObject(scene, {&speaker.second, 1}, [&](auto, const auto& object) {
            const std::vector<Vec2> points = landmarksOf(outlineOfAny(object));
            for (const Vec2 point : points) {
                before.nodes.push_back({edit.inverse().map(point)});
                after.nodes.push_back({point});
            }
            richest = points.size() > richest.first ? std::pair(points.size(), edit) : richest;
        });
    }
    const double slack = 4 * roundingOf(after);
    for (const Affine& move : {plain, richest.second, likenessOf(before, after).affine}) {
        if (std::ranges::equal(before.nodes, after.nodes, [&](const Node& from, const Node& to) {
                return distance(move.map(from.point), to.point) <= slack;
            })) {
            return move;
        }
    }
    return plain;
}

}  // namespace carom
