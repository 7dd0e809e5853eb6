#include "app/exchange/tiled/shapes.h"

#include <algorithm>

#include "core/geometry/arc_fitting.h"
#include "core/scene/limits.h"

namespace carom::tiled {
namespace {

constexpr double fittingTolerance = 0.08;
constexpr double flatteningTolerance = 0.05;

Outline capsuleOutline(Vec2 size) {
    const double radius = std::min(size.x, size.y) / 2;
    if (size.x > size.y) {
        return {{{{radius, 0}}, {{size.x - radius, 0}, 1}, {{size.x - radius, size.y}}, {{radius, size.y}, 1}}, true};
    }
    return {{{{0, radius}, 1}, {{size.x, radius}}, {{size.x, size.y - radius}, 1}, {{0, size.y - radius}}}, true};
}

/// An ellipse comes as a circle, and changes `placement` to stretch it.
Outline ownOutline(const Figure& figure, Affine& placement) {
    if (isLine(figure.shape)) {
        Outline line{.closed = figure.shape == Shape::Polygon && figure.points.size() > 2};
        for (const Vec2 point : figure.points) {
            line.nodes.push_back({point});
        }
        return line;
    }
    if (figure.size.x == 0 || figure.size.y == 0) {
        return {.nodes = {Node{}, Node{figure.size}}};
    }
    const Box box = Box::spanning({}, figure.size);
    const Vec2 size = box.size();
    placement = placement * Affine::translation(box.low);
    if (figure.shape == Shape::Rectangle) {
        return Outline::rectangle({{}, size});
    }
    if (figure.shape == Shape::Capsule && size.x != size.y) {
        return capsuleOutline(size);
    }
    const double width = std::max(size.x, size.y);
    placement = placement * Affine::scaling(size / width);
    return Outline::ring({width / 2, width / 2}, width / 2);
}

bool staysNearLimits(const Box& box, const Affine& affine) {
    return std::ranges::all_of(Outline::rectangle(box).nodes, [&affine](const Node& corner) {
        return length(affine.map(corner.point)) <= 4 * limits::coordinate;
    });
}

int segmentsFor(const Piece& piece) {
    if (!piece.isArc()) {
        return 1;
    }
    // A chord of length c lies at most c^2 / 8r from its arc. The second bound keeps a tiny arc round.
    const double needed = std::max(piece.length() / std::sqrt(8 * piece.radius() * flatteningTolerance),
                                   std::abs(piece.sweepDegrees()) / 22.5);
    return needed > 1 ? static_cast<int>(std::ceil(std::min(needed, 1e4))) : 1;
}

}  // namespace

Message whyNoOutline(const Figure& figure) {
    switch (figure.shape) {
        case Shape::Text:
            return translate("Files", "text has no outline");
        case Shape::Tile:
            return translate("Files", "its tile is in no tileset");
        case Shape::Unknown:
            return translate("Files", "its shape is in a template that could not be read");
        default:
            const bool isPoint = isLine(figure.shape) ? figure.points.size() < 2 : figure.size == Vec2{};
            return isPoint || figure.shape == Shape::Point ? translate("Files", "a point has no outline") : nullptr;
    }
}

Affine placementOf(const Figure& figure) {
    return Affine::translation(figure.position) * Affine::rotation(figure.rotation);
}

std::optional<Outline> outlineOf(const Figure& figure, const Affine& outer) {
    Affine affine = outer * placementOf(figure);
    const Outline own = ownOutline(figure, affine);
    if ((own.circle || figure.shape == Shape::Capsule) && !staysNearLimits(own.bounds(), affine)) {
        return std::nullopt;
    }
    if (own.circle && affine.keepsShapes()) {
        return Outline::ring(affine.map(own.circle->center), own.circle->radius * affine.meanScale());
    }
    Outline outline{.closed = own.closed || own.circle};
    for (std::size_t i = 0; i < own.pieceCount(); ++i) {
        const std::vector<Node> nodes = transformed(own.piece(i), affine, fittingTolerance);
        const bool isLast = !outline.closed && i + 1 == own.pieceCount();
        outline.nodes.insert(outline.nodes.end(), nodes.begin(), nodes.end() - (isLast ? 0 : 1));
    }
    return outline.nodes.empty() ? Outline{.nodes = {Node{affine.origin}}} : outline;
}

const Tile* tileOf(const Cell& cell) {
    if (!cell.tileset) {
        return nullptr;
    }
    const auto found = cell.tileset->tiles.find(cell.id);
    return found == cell.tileset->tiles.end() ? nullptr : &found->second;
}

Vec2 imageSizeOf(const Cell& cell, Vec2 otherwise) {
    const Tile* tile = tileOf(cell);
    for (const Vec2 size : {tile ? tile->size : Vec2{}, cell.tileset->tileSize, otherwise}) {
        if (size.x > 0 && size.y > 0) {
            return size;
        }
    }
    return {1, 1};
}

Affine tileInBox(const Cell& cell, Vec2 imageSize, Vec2 size) {
    Vec2 scale{size.x / imageSize.x, size.y / imageSize.y};
    if (cell.tileset->keepsAspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    Vec2 center = 0.5 * size + Vec2{cell.tileset->offset.x * scale.x, cell.tileset->offset.y * scale.y};
    Affine aboutCenter = Affine::scaling(scale) * Affine::translation(-0.5 * imageSize);
    if ((cell.flips & Cell::flippedDiagonally) != 0) {
        // Width and height change places, and the bottom left corner stays.
        aboutCenter = Affine{{0, 1}, {1, 0}} * aboutCenter;
        center += (size.y - size.x) / 2 * Vec2{1, 1};
    }
    const auto sign = [&cell](std::uint32_t flip) { return (cell.flips & flip) != 0 ? -1.0 : 1.0; };
    return Affine::translation(center) * Affine::scaling({sign(Cell::flippedX), sign(Cell::flippedY)}) * aboutCenter;
}

Figure figureOf(const Outline& outline, std::size_t mostPoints) {
    if (outline.circle) {
        const Vec2 reach{outline.circle->radius, outline.circle->radius};
        return {reach.x > 0 ? Shape::Ellipse : Shape::Point, outline.circle->center - reach, 2 * reach};
    }
    Figure figure{outline.closed ? Shape::Polygon : Shape::Polyline};
    if (outline.nodes.empty()) {
        return figure;
    }
    figure.position = outline.nodes.front().point;
    for (std::size_t i = 0; i < outline.pieceCount() && figure.points.size() <= mostPoints; ++i) {
        const Piece piece = outline.piece(i);
        const int segments = segmentsFor(piece);
        figure.points.push_back(piece.from - figure.position);
        for (int step = 1; step < segments; ++step) {
            figure.points.push_back(piece.pointAt(static_cast<double>(step) / segments) - figure.position);
        }
    }
    if (!outline.closed) {
        figure.points.push_back(outline.nodes.back().point - figure.position);
    }
    return figure;
}

}  // namespace carom::tiled
