#include "app/exchange/svg/svg_carried.h"

#include <numeric>
#include <utility>

#include "app/exchange/likeness.h"
#include "app/exchange/redrawing.h"
#include "app/exchange/svg/svg_shapes.h"
#include "core/text/number_text.h"

namespace carom::svg {
namespace {

/// Of its radius: a circle that an editor has made of Béziers is no rounder.
constexpr double roundShare = 2e-3;

std::string pointText(Vec2 point) {
    return numberText(point.x) + ' ' + numberText(point.y);
}

/// A circle becomes quarters, since the rounded radius of a half circle says little about its bulge.
Outline asNodes(const Outline& outline) {
    if (!outline.circle) {
        return outline;
    }
    const auto [center, radius] = *outline.circle;
    if (radius == 0) {
        return {.nodes = {{center}}};
    }
    Outline quarters{.closed = true};
    for (const Vec2 spoke : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        quarters.nodes.push_back({center + radius * spoke, std::sqrt(2.0) - 1});
    }
    return quarters;
}

/// In the shape's own coordinates, with curves as fine as the scene needs them.
std::vector<Outline> drawnOutlines(const Element& shape, const Appearance& appearance) {
    const double stretch = std::max(length(appearance.toScene.xAxis), length(appearance.toScene.yAxis));
    // A power of two changes no digit.
    const double scale = std::exp2(std::ceil(std::log2(std::clamp(stretch, 1.0, 1e6))));
    std::vector<Outline> outlines = outlinesOf(shape, Affine::scaling({scale, scale}), appearance.style.measures);
    for (Outline& outline : outlines) {
        outline = mapped(std::move(outline), Affine::scaling({1 / scale, 1 / scale}));
    }
    return outlines;
}

/// The circle that an outline follows, if any.
std::optional<Outline> asRing(const Outline& outline) {
    const Box box = outline.bounds();
    const double radius = box.longerSide() / 2;
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        for (const Vec2 point : {outline.piece(i).from, outline.piece(i).midpoint()}) {
            if (std::abs(distance(point, box.center()) - radius) > roundShare * radius + roundingOf(outline)) {
                return std::nullopt;
            }
        }
    }
    return outline.closed || radius == 0 ? std::optional(Outline::ring(box.center(), radius)) : std::nullopt;
}

/// `drawn`, with the circle or the bulges that its rounded radii stand for.
Outline withExactArcs(Outline drawn, const Outline& written, const Likeness& likeness) {
    const bool isSimilar = likeness.isWhole && likeness.affine.keepsShapes();
    if (written.circle) {
        return isSimilar ? mapped(written, likeness.affine) : asRing(drawn).value_or(drawn);
    }
    for (std::size_t i = 0; isSimilar && i < drawn.nodes.size(); ++i) {
        drawn.nodes[i].bulge = likeness.affine.determinant() < 0 ? 0 - written.nodes[i].bulge : written.nodes[i].bulge;
    }
    return drawn;
}

/// `scale` is how much the wall's own coordinates have grown.
void followStroke(Wall& wall, const Element& shape, const Appearance& appearance, double scale) {
    const double width = appearance.style.strokeWidth;
    const double hairline = parseNumber(shape.attribute(mark::hairline)).value_or(infinity);
    const double growth = std::max({1.0, scale, appearance.pixel / appearance.toScene.meanScale()});
    const bool isEdited =
        wall.thickness > 0 ? std::abs(width / wall.thickness - 1) > 1e-5 : width > hairlineGrowth * growth * hairline;
    if (isEdited && !appearance.style.strokeColor().empty()) {
        wall.thickness = width;
    }
}

/// For a `drawn` of null, the path is untouched, and gives its nodes to the last digit.
DrawnObject redrawnObject(AnyObject object, Outline written, const Outline* drawn, const Element& shape,
                          const Appearance& appearance) {
    auto* wall = std::get_if<Wall>(&object);
    auto* ball = std::get_if<Ball>(&object);
    const bool isPoint = ball != nullptr && ball->radius == 0;
    Likeness likeness;
    if (drawn != nullptr && !written.circle) {
        written.closed = drawn->closed || (wall != nullptr && wall->pieces.contains(written.nodes.size() - 1));
    }
    setOutline(object, written.pieceCount() > 0 ? written : *drawn);
    const auto exported = commonOf(object).group == 0 ? nullptr : std::make_shared<AnyObject>(object);
    if (drawn != nullptr) {
        likeness = likenessOf(drawn->circle ? written : asNodes(written), *drawn);
        if (const Message loss = redraw(object, withExactArcs(*drawn, written, likeness), likeness.affine)) {
            shape.skip(loss);
        }
    }
    if (wall != nullptr) {
        const double size = written.bounds().longerSide();
        followStroke(*wall, shape, appearance,
                     std::max(likeness.affine.meanScale(), size > 0 ? wall->outline.bounds().longerSide() / size : 1));
    }
    if (auto* old = std::get_if<Wall>(exported.get()); old != nullptr && wall->thickness != old->thickness) {
        // An editor that scales a path's coordinates may scale its stroke too.
        const double width = wall->thickness / likeness.affine.meanScale();
        old->thickness = std::abs(width - old->thickness) > 1e-4 * width ? width : old->thickness;
    }
    // A point is drawn as a dot, so that it can be seen.
    if (isPoint) {
        ball->radius = 0;
        if (exported) {
            std::get<Ball>(*exported).radius = 0;
        }
    }
    transformAny(object, appearance.toScene);
    if (wall != nullptr && !appearance.toScene.keepsShapes()) {
        wall->thickness *= leastStrokeScale(wall->outline, appearance.toScene) / appearance.toScene.meanScale();
    }
    return {.object = std::move(object), .trace = {exported, appearance.toScene * likeness.affine}};
}

/// A wall is cut to what shows of it. Anything else stays whole if any of it shows.
void addClipped(DrawnObject drawn, const Element& shape, const Clips& clips, std::vector<DrawnObject>& objects) {
    const AnyObject& object = drawn.object;
    const Outline outline = outlineOfAny(object);
    const std::vector<Outline> parts = clips.clipLines({outline});
    if (parts.empty()) {
        shape.skip(clippedAway);
    } else if (parts.front() == outline || !std::holds_alternative<Wall>(object)) {
        objects.push_back(std::move(drawn));
    } else {
        for (const Outline& part : parts) {
            shape.budget().spend(sizeof(Node) * outline.nodes.size() + commonOf(object).properties.size());
            redraw(objects.emplace_back(drawn).object, part, {});
        }
    }
}

std::size_t carriedKind(const Element& shape) {
    const auto* const found =
        std::ranges::find_if(mark::kinds, [&shape](const char* name) { return shape.xml().has(name); });
    return static_cast<std::size_t>(found - mark::kinds.begin());
}

}  // namespace

std::string pathData(const Outline& shape) {
    const Outline outline = asNodes(shape);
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

Vec2 middleAimOf(const Launcher& launcher) {
    return portable::direction(std::midpoint(launcher.angle.low, launcher.angle.high));
}

std::string elementIdOf(Id id) {
    return "carom-" + std::to_string(id);
}

std::string labelOf(const std::string& name) {
    QString label = QString::fromStdString(name);
    for (QChar& letter : label) {
        letter = letter.unicode() < 0x20 || letter.unicode() >= 0xfffe ? QChar(' ') : letter;
    }
    return label.toStdString();
}

const std::string& titleOf(const Group& group) {
    return group.name.empty() ? group.prefab : group.name;
}

std::string relabelled(const std::string& name, const Element& element) {
    const std::string label = element.attribute("inkscape:label");
    return label.empty() || label == labelOf(name) ? name : label;
}

bool carriesObject(const Element& shape) {
    return carriedKind(shape) < mark::kinds.size();
}

Outline writtenOutline(const Element& shape) {
    if (const std::vector<double> ring = parseNumbers(shape.attribute(mark::circle)).numbers; ring.size() == 3) {
        return Outline::ring({ring[0], ring[1]}, std::abs(ring[2]));
    }
    const std::vector<double> numbers = parseNumbers(shape.attribute(mark::points)).numbers;
    Outline outline{.closed = shape.attribute("d").ends_with('Z')};
    for (std::size_t i = 0; i + 2 < numbers.size(); i += 3) {
        outline.nodes.push_back({{numbers[i], numbers[i + 1]}, numbers[i + 2]});
    }
    return outline;
}

AnyObject carriedObject(const Element& shape, CarriedKeysReader& keys) {
    const std::size_t kind = carriedKind(shape);
    AnyObject object = std::array<AnyObject, mark::kinds.size()>{Wall{}, Ball{}, Zone{}, Launcher{}, Art{}}.at(kind);
    keys.read(shape.attribute(mark::kinds.at(kind)), object, shape.description());
    return object;
}

std::vector<DrawnObject> redrawnObjects(const AnyObject& carried, const Element& shape, const Appearance& appearance) {
    constexpr std::size_t stepsPerLetter = 8;
    const Outline written = writtenOutline(shape);
    const std::size_t letters = shape.attribute(mark::kinds.at(carried.index())).size() + written.nodes.size();
    std::vector<DrawnObject> objects;
    const auto add = [&](const Outline* drawn) {
        shape.budget().spend(stepsPerLetter * letters + shape.name().size());
        addClipped(redrawnObject(carried, written, drawn, shape, appearance), shape, appearance.clips, objects);
    };
    const bool isUntouched = written.pieceCount() > 0 && shape.attribute("d") == pathData(written);
    const std::vector<Outline> drawn = isUntouched ? std::vector<Outline>() : drawnOutlines(shape, appearance);
    for (const Outline& outline : drawn) {
        add(&outline);
    }
    if (isUntouched || (drawn.empty() && written.nodes.size() == 1)) {
        add(nullptr);
    } else if (drawn.empty()) {
        shape.skip(translate("Files", "it has no size"));
    }
    for (auto& [object, claim, trace] : objects) {
        Object& common = commonOf(object);
        const std::string name = std::exchange(common.name, relabelled(common.name, shape));
        const Box box = outlineOfAny(object).bounds();
        claim = {!appearance.isCopy && shape.attribute("id") == elementIdOf(common.id), common.name == name,
                 shiftBetween(written.bounds(), {box.low / appearance.pixel, box.high / appearance.pixel})};
    }
    return objects;
}

}  // namespace carom::svg
