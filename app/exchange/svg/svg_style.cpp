#include "app/exchange/svg/svg_style.h"

#include <QColor>

#include "app/exchange/svg/svg_values.h"
#include "core/io/text.h"

namespace carom::svg {
namespace {

constexpr int longestGradientChain = 16;

Paint paintOf(const QColor& color, bool isClear) {
    return isClear ? Paint{} : Paint{Paint::Kind::Color, color.name().toStdString()};
}

/// rgb(), rgba(), hsl() or hsla(), with commas or with spaces.
std::optional<Paint> parseColorFunction(const std::string& text) {
    Scanner scanner(text);
    const bool isHsl = scanner.unit().starts_with("hsl");
    scanner.take('(');
    std::vector<float> shares;
    while (const auto number = scanner.number()) {
        const std::string unit = scanner.unit();
        const double plainWhole = isHsl ? 100 : 255;
        double share = *number / (shares.size() == 3 ? 1 : plainWhole);
        if (isHsl && shares.empty()) {
            share = std::fmod(*number, 360) * parseLength("1" + unit, 0, 0).value_or(1) / 360;
            share -= std::floor(share);
        } else if (unit == "%") {
            share = *number / 100;
        }
        shares.push_back(static_cast<float>(std::clamp(share, 0.0, 1.0)));
        if (!scanner.take(',')) {
            scanner.take('/');
        }
    }
    if (!scanner.take(')') || shares.size() < 3 || shares.size() > 4) {
        return {};
    }
    return paintOf(
        isHsl ? QColor::fromHslF(shares[0], shares[1], shares[2]) : QColor::fromRgbF(shares[0], shares[1], shares[2]),
        shares.size() == 4 && shares[3] == 0);
}

std::optional<Paint> parseColor(std::string_view written) {
    // An ICC colour may follow the plain one.
    std::string text = lowerCase(trimmed(written.substr(0, written.find("icc-color"))));
    if (text == "none" || text == "currentcolor") {
        return Paint{text == "none" ? Paint::Kind::None : Paint::Kind::CurrentColor};
    }
    if (text.starts_with("rgb") || text.starts_with("hsl")) {
        return parseColorFunction(text);
    }
    bool isClear = text == "transparent";
    // CSS has the alpha last, where QColor would read it first.
    if (text.starts_with('#') && (text.size() == 5 || text.size() == 9)) {
        const std::size_t alpha = text.size() - text.size() / 4;
        isClear = text.find_first_not_of('0', alpha) == std::string::npos;
        text.resize(alpha);
    }
    const QColor color = QColor::fromString(QString::fromStdString(text == "rebeccapurple" ? "#639" : text));
    return color.isValid() ? std::optional(paintOf(color, isClear)) : std::nullopt;
}

/// The first stop that shows, of the gradient or of one that it takes its stops from.
Paint gradientPaint(const Document& document, const XmlElement* gradient) {
    for (int links = 0; gradient != nullptr && links < longestGradientChain; ++links) {
        const std::string link = Element(document, *gradient).link();
        for (const XmlElement& child : gradient->children) {
            const Element stop(document, child);
            Paint paint = parseColor(stop.property("stop-color")).value_or(Style{}.fill);
            if (stop.is("stop") && paint.kind != Paint::Kind::None &&
                parseOpacity(stop.property("stop-opacity")).value_or(1) > 0) {
                return paint;
            }
        }
        gradient =
            gradient->child("stop") == nullptr && link.starts_with('#') ? document.find(link.substr(1)) : nullptr;
    }
    return {};
}

/// url(#id), and after it the colour for when there is no such thing.
Paint linkedPaint(const Element& element, std::string_view text) {
    const std::size_t end = std::min(text.find(')'), text.size());
    std::string link(trimmed(text.substr(4, end - 4)));
    std::erase_if(link, [](char letter) { return letter == '"' || letter == '\''; });
    const XmlElement* server = link.starts_with('#') ? element.document().find(link.substr(1)) : nullptr;
    if (server == nullptr) {
        element.skip("its paint is not in this file, and no other file is opened");
        return parseColor(text.substr(std::min(end + 1, text.size()))).value_or(Paint{});
    }
    if (server->name.endsWith("Gradient")) {
        return gradientPaint(element.document(), server);
    }
    element.skip("a pattern has no single colour, so it counts as grey");
    return {Paint::Kind::Color, "#808080"};
}

Paint paintProperty(const Element& element, const char* name, const Paint& inherited, const Paint& initial) {
    const std::string text = element.property(name);
    const std::string word = lowerCase(text);
    if (word.empty() || word == "inherit" || word == "unset") {
        return inherited;
    }
    if (word.starts_with("url(")) {
        return linkedPaint(element, text);
    }
    const auto paint = word == "initial" ? initial : parseColor(text);
    if (!paint) {
        element.skip("a colour is not understood, so the inherited one is used");
    }
    return paint.value_or(inherited);
}

std::string shownColor(const Paint& paint, const Paint& current, bool shows) {
    if (!shows) {
        return {};
    }
    return paint.kind == Paint::Kind::CurrentColor ? current.color : paint.color;
}

}  // namespace

Style Style::inheritedBy(const Element& element) const {
    const Style initial;
    Style own = *this;
    own.fill = paintProperty(element, "fill", fill, initial.fill);
    own.stroke = paintProperty(element, "stroke", stroke, initial.stroke);
    if (Paint paint = paintProperty(element, "color", color, initial.color); paint.kind != Paint::Kind::CurrentColor) {
        own.color = std::move(paint);
    }
    own.fillOpacity = parseOpacity(element.property("fill-opacity")).value_or(fillOpacity);
    own.strokeOpacity = parseOpacity(element.property("stroke-opacity")).value_or(strokeOpacity);
    own.strokeWidth = parseLength(element.property("stroke-width"), 100, 1).value_or(strokeWidth);
    own.fontSize = parseLength(element.property("font-size"), fontSize, fontSize).value_or(fontSize);
    const std::string visibility = element.keyword("visibility");
    own.isVisible = visibility == "visible" || visibility == "initial" ||
                    (isVisible && visibility != "hidden" && visibility != "collapse");
    for (const char* name : {"marker", "marker-start", "marker-mid", "marker-end"}) {
        own.hasMarkers = own.hasMarkers || element.keyword(name).starts_with("url(");
    }
    return own;
}

std::string Style::fillColor() const {
    return shownColor(fill, color, isVisible && fillOpacity > 0);
}

std::string Style::strokeColor() const {
    return shownColor(stroke, color, isVisible && strokeOpacity > 0 && strokeWidth != 0);
}

bool isHiddenWithContents(const Element& element) {
    return element.keyword("display") == "none" || parseOpacity(element.property("opacity")).value_or(1) <= 0;
}

}  // namespace carom::svg
