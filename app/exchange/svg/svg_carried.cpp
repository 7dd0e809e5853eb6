#include "app/exchange/svg/svg_carried.h"

#include "app/exchange/svg/svg_shapes.h"
#include "core/io/number_text.h"
#include "core/scene/parts.h"
#include "core/scene/transform.h"

namespace carom::svg {
namespace {

/// Editors round coordinates when they move a shape.
constexpr double sameSize = 0.01;

std::string pointText(Vec2 point) {
    return numberText(point.x) + ' ' + numberText(point.y);
}

/// How an object's shape was written, and how it is drawn now, in the scene's coordinates.
struct Redrawing {
    const Element& shape;
    Affine toScene;
    Outline written;
    Outline drawn;
};

Outline writtenOutline(const Element& shape) {
    const std::vector<double> numbers = parseNumbers(shape.attribute(mark::points)).numbers;
    Outline outline{.closed = shape.attribute("d").ends_with('Z')};
    for (std::size_t i = 0; i + 2 < numbers.size(); i += 3) {
        outline.nodes.push_back({{numbers[i], numbers[i + 1]}, numbers[i + 2]});
    }
    return outline;
}

Outline mapped(Outline outline, const Affine& affine) {
    Wall wall;
    wall.outline = std::move(outline);
    transform(wall, affine);
    return std::move(wall.outline);
}

/// An untouched path gives its nodes to the last digit, which the radii of its arcs could not.
std::vector<Outline> drawnOutlines(const Element& shape, const Outline& written, const Affine& toScene,
                                   const Measures& measures) {
    if (toScene.keepsShapes() && !written.nodes.empty() && shape.attribute("d") == pathData(written)) {
        return {mapped(written, toScene)};
    }
    if (shape.is("circle") && shape.attribute("r") == "0") {
        return {Outline::ring(toScene.map(pointOf(shape, "cx", "cy", measures)), 0)};
    }
    return outlinesOf(shape, toScene, measures);
}

/// How far an editor moved the shape by rewriting its coordinates. Zero if it was reshaped.
Vec2 shiftOf(const Redrawing& now) {
    if (now.written.nodes.empty() || !now.toScene.keepsShapes()) {
        return {};
    }
    const Box before = mapped(now.written, now.toScene).bounds();
    const Box after = now.drawn.bounds();
    const bool isSame = now.drawn.circle || distance(before.size(), after.size()) < sameSize;
    const Vec2 center = now.drawn.circle ? now.drawn.circle->center : after.center();
    return isSame ? center - before.center() : Vec2{};
}

void redraw(Wall& wall, const Redrawing& now) {
    wall.outline = Outline::ring({}, 0);
    transform(wall, now.toScene);
    wall.outline = now.drawn;
    if (wall.motion && turnsOnPivot(*wall.motion)) {
        wall.motion->pivot += shiftOf(now);
    }
    if (!wall.pieces.empty() && !wall.outline.circle && wall.outline.pieceCount() != now.written.pieceCount()) {
        wall.pieces.clear();
        now.shape.skip("it has another number of pieces now, so they lose their own materials");
    }
    if (wall.oneWay && now.toScene.determinant() < 0 && !wall.outline.circle) {
        runBackwards(wall);
    }
}

void redraw(Zone& zone, const Redrawing& now) {
    zone.outline = Outline::ring({}, 0);
    transform(zone, now.toScene);
    zone.outline = now.drawn;
    zone.outline.closed = !zone.outline.circle;
}

Circle circleAround(const Outline& outline) {
    const Box box = outline.bounds();
    return outline.circle.value_or(Circle{box.center(), (box.size().x + box.size().y) / 4});
}

void redraw(Ball& ball, const Redrawing& now) {
    const Circle circle = circleAround(now.drawn);
    transform(ball, now.toScene);
    ball.position = circle.center;
    // A point is drawn as a dot, so that it can be seen.
    ball.radius = ball.radius > 0 ? circle.radius : 0;
}

void redraw(Launcher& launcher, const Redrawing& now) {
    if (now.toScene != Affine{}) {
        transform(launcher, now.toScene);
    }
    launcher.position = circleAround(now.drawn).center;
}

std::size_t carriedKind(const Element& shape) {
    const auto* const found =
        std::ranges::find_if(mark::kinds, [&shape](const char* name) { return shape.xml().has(name); });
    return static_cast<std::size_t>(found - mark::kinds.begin());
}

}  // namespace

std::string pathData(const Outline& outline) {
    std::string data = "M " + pointText(outline.nodes.front().point);
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        const Piece piece = outline.piece(i);
        if (piece.isArc()) {
            data += " A " + pointText({piece.radius(), piece.radius()});
            data += std::abs(piece.bulge) > 1 ? " 0 1" : " 0 0";
            data += (piece.bulge > 0 ? " 1 " : " 0 ") + pointText(piece.to);
        } else if (!outline.closed || i + 1 < outline.pieceCount()) {
            data += " L " + pointText(piece.to);
        }
    }
    return outline.closed ? data + " Z" : data;
}

std::string labelOf(const std::string& name) {
    QString label = QString::fromStdString(name);
    for (QChar& letter : label) {
        letter = letter.unicode() < 0x20 || letter.unicode() >= 0xfffe ? QChar(' ') : letter;
    }
    return label.toStdString();
}

std::string relabelled(const std::string& name, const Element& element) {
    const std::string label = element.attribute("inkscape:label");
    return label.empty() || label == labelOf(name) ? name : label;
}

bool carriesObject(const Element& shape) {
    return carriedKind(shape) < mark::kinds.size();
}

std::vector<AnyObject> carriedObjects(const Element& shape, const Affine& toScene, const Measures& measures,
                                      CarriedKeysReader& keys) {
    constexpr std::size_t stepsPerLetter = 8;
    const std::size_t kind = carriedKind(shape);
    AnyObject pattern = std::array<AnyObject, 4>{Wall{}, Ball{}, Zone{}, Launcher{}}.at(kind);
    const std::string json = shape.attribute(mark::kinds.at(kind));
    keys.read(json, pattern, shape.description());
    std::visit([&shape](Object& object) { object.name = relabelled(object.name, shape); }, pattern);
    Redrawing now{shape, toScene, writtenOutline(shape), {}};
    std::vector<AnyObject> objects;
    for (Outline& outline : drawnOutlines(shape, now.written, toScene, measures)) {
        shape.document().budget().spend(stepsPerLetter * (json.size() + now.written.nodes.size()) +
                                        shape.name().size());
        now.drawn = std::move(outline);
        std::visit([&now](auto& object) { redraw(object, now); }, objects.emplace_back(pattern));
    }
    return objects;
}

}  // namespace carom::svg
