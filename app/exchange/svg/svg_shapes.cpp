#include "app/exchange/svg/svg_shapes.h"

#include "app/exchange/svg/svg_pen.h"

namespace carom::svg {
namespace {

/// Either of rx and ry stands in for the other.
Vec2 radiiOf(const Element& shape, const Measures& measures) {
    const double x = lengthOf(shape, "rx", measures.viewport.x, measures).value_or(-1);
    const double y = lengthOf(shape, "ry", measures.viewport.y, measures).value_or(-1);
    return {std::max(x < 0 ? y : x, 0.0), std::max(y < 0 ? x : y, 0.0)};
}

void drawRect(const Element& shape, const Measures& measures, Pen& pen) {
    const Vec2 low = pointOf(shape, "x", "y", measures);
    const Vec2 size = pointOf(shape, "width", "height", measures);
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    const Vec2 wish = radiiOf(shape, measures);
    const Vec2 radii =
        wish.x > 0 && wish.y > 0 ? Vec2{std::min(wish.x, size.x / 2), std::min(wish.y, size.y / 2)} : Vec2{};
    const auto corner = [&](Vec2 from, Vec2 to) {
        pen.lineTo(low + from);
        pen.arcTo(radii, 0, false, true, low + to);
    };
    pen.moveTo(low + Vec2{radii.x, 0});
    corner({size.x - radii.x, 0}, {size.x, radii.y});
    corner({size.x, size.y - radii.y}, {size.x - radii.x, size.y});
    corner({radii.x, size.y}, {0, size.y - radii.y});
    corner({0, radii.y}, {radii.x, 0});
    pen.close();
}

void drawEllipse(const Element& shape, const Measures& measures, Pen& pen) {
    const double radius = lengthOf(shape, "r", measures.diagonal(), measures).value_or(0);
    const Vec2 radii = shape.is("circle") ? Vec2{radius, radius} : radiiOf(shape, measures);
    if (radii.x > 0 && radii.y > 0) {
        pen.ellipse(pointOf(shape, "cx", "cy", measures), radii);
    }
}

bool drawPoints(const Element& shape, Pen& pen) {
    const auto [numbers, isWhole] = parseNumbers(shape.attribute("points"));
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        if (i == 0) {
            pen.moveTo({numbers[0], numbers[1]});
        }
        pen.lineTo({numbers[i], numbers[i + 1]});
    }
    if (shape.is("polygon")) {
        pen.close();
    }
    return isWhole && numbers.size() % 2 == 0;
}

/// A style rule gives it as path("...").
std::string pathDataOf(const Element& path) {
    std::string data = path.property("d");
    const std::size_t quote = data.find_first_of("\"'");
    if (data.starts_with("path(") && quote != std::string::npos) {
        return data.substr(quote + 1, data.find_last_of("\"'") - quote - 1);
    }
    return data;
}

/// What `transform-origin` and percentages in a transform refer to.
Box referenceBox(const Element& element, const Measures& measures) {
    Box box;
    if (const std::string kind = element.keyword("transform-box"); kind.ends_with("-box") && kind != "view-box") {
        if (isShape(element)) {
            for (const Outline& outline : outlinesOf(element, {}, measures)) {
                box = box.with(outline.bounds());
            }
        } else {
            element.skip(translate("Files", "transform-box is followed for single shapes only"));
        }
    }
    return box.isEmpty() ? Box{{}, measures.viewport} : box;
}

}  // namespace

bool isShape(const Element& element) {
    constexpr std::array types{"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"};
    return std::ranges::any_of(types, [&element](const char* type) { return element.is(type); });
}

std::optional<double> lengthOf(const Element& element, const char* name, double whole, const Measures& measures) {
    const auto value =
        element.parsed(name, [&](const std::string& text) { return parseLength(text, whole, measures); });
    if (const std::string text = value ? "" : element.keyword(name); !text.empty() && text != "auto") {
        element.skip(translate("Files", "its %1 is not a length, and is ignored").arg(name));
    }
    return value;
}

Vec2 pointOf(const Element& element, const char* x, const char* y, const Measures& measures) {
    return {lengthOf(element, x, measures.viewport.x, measures).value_or(0),
            lengthOf(element, y, measures.viewport.y, measures).value_or(0)};
}

std::vector<Outline> outlinesOf(const Element& shape, const Affine& toScene, const Measures& measures) {
    Pen pen(toScene, shape.budget());
    if (shape.is("rect")) {
        drawRect(shape, measures, pen);
    } else if (shape.is("circle") || shape.is("ellipse")) {
        drawEllipse(shape, measures, pen);
    } else if (shape.is("line")) {
        pen.moveTo(pointOf(shape, "x1", "y1", measures));
        pen.lineTo(pointOf(shape, "x2", "y2", measures));
    } else if (!(shape.is("path") ? drawPathData(pathDataOf(shape), pen) : drawPoints(shape, pen))) {
        shape.skip(translate("Files", "its outline has an error, and is drawn up to there"));
    }
    return pen.finish();
}

Affine ownTransform(const Element& element, const Measures& measures) {
    // Outermost first.
    constexpr std::array names{"translate", "rotate", "scale", "transform"};
    if (std::ranges::all_of(names, [&element](const char* name) { return element.property(name).empty(); })) {
        return {};
    }
    const Box box = referenceBox(element, measures);
    Measures inBox = measures;
    inBox.viewport = box.size();
    Affine affine;
    for (const char* name : names) {
        const auto next = element.parsed(name, [&](const std::string& text) {
            return name == names.back() ? parseTransform(lowerCase(text), inBox)
                                        : parseSingleTransform(name, lowerCase(text), inBox);
        });
        if (!next && !element.property(name).empty()) {
            element.skip(translate("Files", "its transform is not understood, and is ignored"));
        }
        affine = affine * next.value_or(Affine());
    }
    const std::string origin = element.keyword("transform-origin");
    const Vec2 center = box.low + (origin.empty() ? Vec2{} : parseTransformOrigin(origin, inBox).value_or(Vec2{}));
    return Affine::translation(center) * affine * Affine::translation(-center);
}

}  // namespace carom::svg
