#include "app/exchange/svg/svg_decorations.h"

#include "app/exchange/likeness.h"
#include "app/exchange/svg/svg_shapes.h"

namespace carom::svg {
namespace {

constexpr std::size_t stepsPerComparison = 16;
/// Of a piece's length: the middle of a half circle follows from its rounded radius only to about this.
constexpr double bowShare = 0.01;

/// The surface of a wall's piece, where `object` is a wall and that piece has one.
const PieceSurface* ownSurfaceOf(const AnyObject& object, std::size_t piece) {
    const auto* wall = std::get_if<Wall>(&object);
    return wall != nullptr && wall->pieces.contains(piece) ? &wall->pieces.at(piece) : nullptr;
}

/// Whether the line is that piece as `toScene` shows it.
bool showsPiece(const Outline& line, const Piece& piece, const Affine& toScene) {
    const double rounding = roundingOf(line);
    const Outline middle{.nodes = {{toScene.map(piece.midpoint())}}};
    // A stretched arc is a fitted curve.
    const double bow = piece.isArc() ? bowShare * line.bounds().longerSide() + (toScene.keepsShapes() ? 0 : 0.1) : 0;
    return distance(line.nodes.front().point, toScene.map(piece.from)) <= rounding &&
           distance(line.nodes.back().point, toScene.map(piece.to)) <= rounding &&
           liesAlong(middle, line, rounding + bow);
}

/// The pieces whose middles a line covers, if all of it runs along the outline.
std::vector<std::size_t> piecesUnder(const Outline& line, const Outline& outline) {
    const double slack = roundingOf(line) + bowShare * line.bounds().longerSide();
    std::vector<std::size_t> covered;
    if (outline.circle || !liesAlong(line, outline, slack)) {
        return covered;
    }
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        const Piece piece = outline.piece(i);
        // A short neighbour is near the line too, but not by a small share of its own length.
        if (liesAlong({.nodes = {{piece.midpoint()}}}, line, std::min(slack, piece.length() / 8))) {
            covered.push_back(i);
        }
    }
    return covered;
}

/// From the end that is nearer to the launcher, since a line shows no direction of its own.
Piece aimOf(const Outline& line, Vec2 launcher) {
    const Piece chord{line.nodes.front().point, line.nodes.back().point};
    return distance(chord.to, launcher) + roundingOf(line) < distance(chord.from, launcher) ? chord.reversed() : chord;
}

/// By how many degrees a line is turned from a direction. Rounding turns nothing.
double turnOf(const Piece& line, Vec2 direction, double rounding) {
    const Vec2 span = line.to - line.from;
    return distance(span, length(span) * normalized(direction)) <= 2 * rounding
               ? 0
               : portable::degreesOf({dot(direction, span), cross(direction, span)});
}

}  // namespace

bool Decorations::isOwner(const AnyObject& carried) {
    const auto* wall = std::get_if<Wall>(&carried);
    return wall != nullptr ? !wall->pieces.empty() : std::holds_alternative<Launcher>(carried);
}

void Decorations::addOwner(AnyObject carried, ShownShape shape) {
    const Id id = commonOf(carried).id;
    using Key = std::pair<std::size_t, Id>;
    for (const Key& key : std::set<Key>{{shape.group, id}, {shape.group, 0}, {0, id}}) {
        places_[key].push_back(owners_.size());
    }
    Outline written = writtenOutline(shape.element);
    shape.element.budget().spend(sizeof(Owner));
    // Once the path is rewritten, only the pieces tell whether it was closed.
    written.closed = written.closed || (!written.nodes.empty() && shape.element.attribute("d") != pathData(written));
    owners_.push_back({std::move(carried), std::move(shape), std::move(written)});
}

void Decorations::addStroke(ShownShape shape) {
    const Element& element = shape.element;
    element.budget().spend(sizeof(Stroke) + shape.name.size());
    bool isNumber = false;
    const std::size_t piece = element.xml().attribute(mark::decoration).toUInt(&isNumber);
    std::vector<Outline> lines = outlinesOf(element, shape.appearance.toScene, shape.appearance.style.measures);
    strokes_.push_back({std::move(shape), isNumber ? std::optional(piece) : std::nullopt,
                        lines.size() == 1 ? std::move(lines[0]) : Outline()});
}

void Decorations::finish() {
    for (Stroke& stroke : strokes_) {
        if (stroke.piece && !stroke.line.nodes.empty()) {
            noteIfUnmoved(stroke, *stroke.piece);
        }
    }
    for (Owner& owner : owners_) {
        addToLevel(owner);
    }
    aimLaunchers();
    for (Stroke& stroke : strokes_) {
        if (stroke.piece && !stroke.isSettled && !stroke.line.nodes.empty()) {
            paintPiecesUnder(stroke, *stroke.piece);
        }
        if (!stroke.isSettled) {
            makeWalls(stroke);
        }
    }
}

const std::vector<std::size_t>& Decorations::ownersOf(const Stroke& stroke) const {
    static const std::vector<std::size_t> none;
    const Id id = stroke.shape.element.xml().attribute(mark::owner).toLongLong();
    auto found = places_.find({stroke.shape.group, id});
    found = found == places_.end() ? places_.find({0, id}) : found;
    const std::vector<std::size_t>& places = found == places_.end() ? none : found->second;
    stroke.shape.element.budget().spend(stepsPerComparison * places.size() * stroke.line.nodes.size());
    return places;
}

void Decorations::noteIfUnmoved(Stroke& stroke, std::size_t piece) {
    for (const std::size_t place : ownersOf(stroke)) {
        Owner& owner = owners_[place];
        if (ownSurfaceOf(owner.carried, piece) != nullptr && piece < owner.written.pieceCount() &&
            showsPiece(stroke.line, owner.written.piece(piece), owner.shape.appearance.toScene)) {
            owner.colors[piece] = stroke.shape.appearance.style.strokeColor();
            stroke.isSettled = true;
        }
    }
}

void Decorations::addToLevel(Owner& owner) {
    AnyObject object = owner.carried;
    if (auto* wall = std::get_if<Wall>(&object)) {
        const std::size_t stroked = owner.written.circle ? 0 : owner.written.pieceCount();
        std::erase_if(wall->pieces, [&](const auto& entry) {
            return entry.first < stroked && !entry.second.material.empty() && !owner.colors.contains(entry.first);
        });
        for (const auto& [piece, color] : owner.colors) {
            level_.paint(wall->pieces[piece], color, plainWallColor);
        }
    }
    for (DrawnObject& drawn : redrawnObjects(object, owner.shape.element, owner.shape.appearance)) {
        if (AnyObject* added = level_.add(std::move(drawn), owner.shape.layer, owner.shape.element)) {
            owner.added.push_back(added);
        }
    }
}

void Decorations::paintPiecesUnder(Stroke& stroke, std::size_t piece) {
    Budget& budget = stroke.shape.element.budget();
    for (const std::size_t place : ownersOf(stroke)) {
        const PieceSurface* surface = ownSurfaceOf(owners_[place].carried, piece);
        for (std::size_t i = 0; surface != nullptr && i < owners_[place].added.size(); ++i) {
            Wall& wall = std::get<Wall>(*owners_[place].added[i]);
            budget.spend(stepsPerComparison * wall.outline.pieceCount() * stroke.line.pieceCount());
            for (const std::size_t covered : piecesUnder(stroke.line, wall.outline)) {
                wall.pieces[covered] = *surface;
                level_.paint(wall.pieces[covered], stroke.shape.appearance.style.strokeColor(), plainWallColor);
                stroke.isSettled = true;
            }
        }
    }
}

void Decorations::aimLaunchers() {
    struct Aim {
        double gap = infinity;
        double turn = 0;
        Stroke* stroke = nullptr;
    };
    std::map<Launcher*, Aim> aims;
    for (Stroke& stroke : strokes_) {
        if (stroke.piece || stroke.line.nodes.size() < 2) {
            continue;
        }
        const double rounding = roundingOf(stroke.line);
        std::pair<Launcher*, Aim> nearest{};
        for (const std::size_t place : ownersOf(stroke)) {
            const Owner& owner = owners_[place];
            auto* launcher = owner.added.empty() ? nullptr : std::get_if<Launcher>(owner.added.front());
            if (launcher == nullptr) {
                continue;
            }
            const Affine& toScene = owner.shape.appearance.toScene;
            const Vec2 oldPlace = toScene.map(owner.written.bounds().center());
            const Vec2 oldAim = toScene.mapVector(middleAimOf(std::get<Launcher>(owner.carried)));
            const Piece old = aimOf(stroke.line, oldPlace);
            const bool isUnmoved = distance(old.from, oldPlace) <= rounding && turnOf(old, oldAim, rounding) == 0;
            const Piece aim = aimOf(stroke.line, launcher->position);
            const double gap = distance(aim.from, launcher->position);
            if (gap < nearest.second.gap && (isUnmoved || gap <= 2 * aim.length())) {
                nearest = {launcher, {gap, isUnmoved ? 0 : turnOf(aim, middleAimOf(*launcher), rounding), &stroke}};
            }
        }
        if (nearest.first != nullptr && nearest.second.gap < aims[nearest.first].gap) {
            aims[nearest.first] = nearest.second;
        }
    }
    for (const auto& [launcher, aim] : aims) {
        launcher->angle = {launcher->angle.low + aim.turn, launcher->angle.high + aim.turn};
        aim.stroke->isSettled = true;
    }
}

void Decorations::makeWalls(const Stroke& stroke) {
    const auto& [element, appearance, layer, group, name, drawnGroup] = stroke.shape;
    Wall wall;
    wall.name = name;
    wall.group = drawnGroup;
    std::optional<double> thickness;
    for (const std::size_t place : ownersOf(stroke)) {
        const Owner& owner = owners_[place];
        if (stroke.piece && ownSurfaceOf(owner.carried, *stroke.piece) != nullptr) {
            const Wall& source = std::get<Wall>(owner.carried);
            wall.surface = surfaceOfPiece(source, *stroke.piece);
            // The wall tells a thin wall from a line that is drawn wide to be seen.
            const double width = appearance.style.strokeWidth;
            const bool isLine =
                source.thickness == 0 && width <= hairlineGrowth * owner.shape.appearance.style.strokeWidth;
            thickness = isLine ? 0 : width;
            break;
        }
    }
    for (PaintedOutline& painted : paintedOutlines(element, appearance)) {
        if (thickness && !painted.isFilled) {
            painted.thickness = *thickness * leastStrokeScale(painted.outline, appearance.toScene);
        }
        plain_.add(std::move(painted), wall, layer, element);
    }
}

}  // namespace carom::svg
