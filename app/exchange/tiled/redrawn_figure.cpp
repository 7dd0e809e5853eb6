#include "app/exchange/tiled/redrawn_figure.h"

#include <algorithm>

#include "app/exchange/likeness.h"
#include "app/exchange/redrawing.h"
#include "app/exchange/tiled/shapes.h"

namespace carom::tiled {
namespace {

/// Of old pieces and drawn nodes, which are compared each with each.
constexpr std::size_t mostArcSearches = 16'000'000;

/// Tiled saves places with six digits.
bool isResaved(Vec2 ours, Vec2 theirs) {
    const auto agree = [](double a, double b) { return std::abs(a - b) <= 5.1e-6 * std::abs(a) + 1e-9; };
    return agree(ours.x, theirs.x) && agree(ours.y, theirs.y);
}

bool hasSameShape(const Figure& ours, const Figure& theirs) {
    return ours.shape == theirs.shape &&
           (isLine(ours.shape) ? std::ranges::equal(ours.points, theirs.points, isResaved)
                               : ours.shape == Shape::Point || isResaved(ours.size, theirs.size));
}

/// `drawn` with one arc for each run of segments that stands for an arc of `old`, which is seen through `edit`.
Outline withArcsOf(const Outline& old, const Affine& edit, const Outline& drawn) {
    const std::vector<Node>& nodes = drawn.nodes;
    if (old.circle || !edit.keepsShapes() || old.pieceCount() * nodes.size() > mostArcSearches) {
        return drawn;
    }
    const double rounding = roundingOf(drawn);
    Outline result{.closed = drawn.closed};
    std::size_t next = 0;
    for (std::size_t i = 0; i < old.pieceCount(); ++i) {
        const Piece arc = old.piece(i);
        const std::vector<Vec2> run = figureOf({.nodes = {{arc.from, arc.bulge}, {arc.to}}}).points;
        const auto startsAt = [&](std::size_t place) {
            return std::ranges::all_of(run, [&](Vec2 point) {
                return distance(edit.map(arc.from + point), nodes[place++ % nodes.size()].point) <= rounding;
            });
        };
        for (std::size_t start = next; arc.isArc() && start + run.size() - 1 <= drawn.pieceCount(); ++start) {
            if (startsAt(start)) {
                while (next <= start) {
                    result.nodes.push_back(nodes[next++]);
                }
                result.nodes.back().bulge = edit.determinant() < 0 ? -arc.bulge : arc.bulge;
                next = start + run.size() - 1;
                break;
            }
        }
    }
    result.nodes.insert(result.nodes.end(), nodes.begin() + static_cast<std::ptrdiff_t>(next), nodes.end());
    return result;
}

}  // namespace

const char* followFigure(AnyObject& object, const Figure& figure, const Outline& drawn) {
    const Outline old = outlineOfAny(object);
    // Far more points than the map has cannot be the same shape, and are not worth making.
    const Figure written = figureOf(old, 2 * figure.points.size() + 1000);
    if (hasSameShape(written, figure)) {
        if (figure.rotation != 0 || !isResaved(written.position, figure.position)) {
            transformAny(object, placementOf(figure) * Affine::translation(-written.position));
        }
        return nullptr;
    }
    if (old.circle) {
        const Affine turn = Affine::rotation(figure.rotation, old.circle->center);
        return redraw(object, drawn, likenessOf(old, drawn).affine * turn);
    }
    const Likeness likeness = likenessOf(outlineOf(written, {}).value_or(Outline()), drawn);
    if (drawn.circle || !isLine(figure.shape)) {
        return redraw(object, drawn, likeness.affine);
    }
    const bool isStretched = likeness.isWhole && !likeness.affine.keepsShapes();
    return redraw(object, isStretched ? mapped(old, likeness.affine) : withArcsOf(old, likeness.affine, drawn),
                  likeness.affine);
}

}  // namespace carom::tiled
