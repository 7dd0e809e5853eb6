#include "app/exchange/redrawing.h"

#include <utility>

#include "app/exchange/likeness.h"
#include "core/scene/parts.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

/// Of old and new pieces, which are compared each with each.
constexpr std::size_t mostPiecePairs = 4'000'000;

bool keepsOrder(const Outline& before, const Outline& after) {
    if (before.nodes.size() != after.nodes.size() || before.closed != after.closed) {
        return false;
    }
    const double rounding = roundingOf(after);
    std::size_t same = 0;
    std::size_t elsewhere = 0;
    for (std::size_t i = 0; i < before.nodes.size(); ++i) {
        const auto isAt = [&](std::size_t j) {
            return distance(after.nodes[i].point, before.nodes[j % before.nodes.size()].point) <= rounding;
        };
        const std::size_t back = before.nodes.size() - i;
        // Reversing a path, or starting it at the next node, puts other nodes in a node's place.
        if (isAt(i)) {
            ++same;
        } else if (isAt(back) || isAt(back - 1) || isAt(i + 1)) {
            ++elsewhere;
        }
    }
    return elsewhere == 0 && 2 * same >= before.nodes.size();
}

std::size_t nearestPiece(const Outline& outline, Vec2 point) {
    std::pair<double, std::size_t> nearest{infinity, 0};
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        nearest = std::min(nearest, {distance(outline.piece(i).closestPoint(point), point), i});
    }
    return nearest.second;
}

/// Each drawn piece gets the surface of the piece that was there. Returns false where there are too many.
bool handOverPieces(Wall& wall, const Outline& drawn) {
    if (wall.pieces.empty() || (drawn.circle && wall.outline.circle) ||
        (!drawn.circle && keepsOrder(wall.outline, drawn))) {
        return true;
    }
    const auto old = std::exchange(wall.pieces, {});
    if (wall.outline.pieceCount() * drawn.pieceCount() > mostPiecePairs) {
        return false;
    }
    for (std::size_t i = 0; !wall.outline.circle && i < drawn.pieceCount(); ++i) {
        if (const auto found = old.find(nearestPiece(wall.outline, drawn.piece(i).midpoint())); found != old.end()) {
            wall.pieces[i] = found->second;
        }
    }
    return true;
}

}  // namespace

Outline outlineOfAny(const AnyObject& object) {
    if (const auto* ball = std::get_if<Ball>(&object)) {
        return Outline::ring(ball->position, ball->radius);
    }
    if (const auto* launcher = std::get_if<Launcher>(&object)) {
        return Outline::ring(launcher->position, 0);
    }
    if (const auto* art = std::get_if<Art>(&object)) {
        return art->outline;
    }
    const auto* zone = std::get_if<Zone>(&object);
    return zone ? zone->outline : std::get<Wall>(object).outline;
}

void setOutline(AnyObject& object, Outline outline) {
    const Box box = outline.bounds();
    const Circle circle = outline.circle.value_or(Circle{box.center(), (box.size().x + box.size().y) / 4});
    if (auto* ball = std::get_if<Ball>(&object)) {
        ball->position = circle.center;
        ball->radius = circle.radius;
    } else if (auto* launcher = std::get_if<Launcher>(&object)) {
        launcher->position = circle.center;
    } else if (auto* zone = std::get_if<Zone>(&object)) {
        outline.closed = !outline.nodes.empty();
        zone->outline = std::move(outline);
    } else if (auto* art = std::get_if<Art>(&object)) {
        art->outline = std::move(outline);
    } else {
        std::get<Wall>(object).outline = std::move(outline);
    }
}

void transformAny(AnyObject& object, const Affine& affine) {
    if (affine != Affine()) {
        std::visit([&affine](auto& kind) { transform(kind, affine); }, object);
    }
}

Outline mapped(Outline outline, const Affine& affine) {
    Zone zone;
    zone.outline = std::move(outline);
    transform(zone, affine);
    return std::move(zone.outline);
}

Message redraw(AnyObject& object, const Outline& drawn, const Affine& edit) {
    auto* wall = std::get_if<Wall>(&object);
    if (!wall) {
        transformAny(object, edit);
        setOutline(object, drawn);
        return nullptr;
    }
    // The drawn nodes are in their old order, so a one-way wall is turned round only once it has them.
    const bool isOneWay = std::exchange(wall->oneWay, false);
    const double thickness = wall->thickness;
    transformAny(object, edit);
    const bool keepsPieces = handOverPieces(*wall, drawn);
    wall->outline = drawn;
    wall->thickness = thickness;
    wall->oneWay = isOneWay;
    if (isOneWay && edit.determinant() < 0 && !drawn.circle) {
        runBackwards(*wall);
    }
    return keepsPieces
               ? nullptr
               : translate("Files",
                           "it has too many pieces to match them with its new shape, so they lose their surfaces");
}

}  // namespace carom
