#include "app/exchange/svg/svg_style.h"

#include <QColor>
#include <QColorSpace>

#include "core/text/text.h"

namespace carom::svg {
namespace {

constexpr int longestGradientChain = 16;
/// For a paint that shows, but has no colour that an import can tell.
constexpr const char* unknownPaintColor = "#808080";

Paint paintOf(const QColor& color, bool isClear) {
    return isClear ? Paint{} : Paint{Paint::Kind::Color, color.name().toStdString()};
}

/// rgb(), rgba(), hsl(), hsla() or color(), with commas or with spaces.
std::optional<Paint> parseColorFunction(const std::string& text) {
    static const std::map<std::string, QColorSpace> spaces{{"color(srgb", QColorSpace::SRgb},
                                                           {"color(srgb-linear", QColorSpace::SRgbLinear},
                                                           {"color(display-p3", QColorSpace::DisplayP3},
                                                           {"color(a98-rgb", QColorSpace::AdobeRgb}};
    const auto space = spaces.find(text.substr(0, text.find(' ')));
    const bool isInSpace = space != spaces.end();
    const bool isHsl = text.starts_with("hsl");
    Scanner scanner(std::string_view(text).substr(text.find(isInSpace ? ' ' : '(') + 1));
    std::vector<float> shares;
    while (const auto number = scanner.number()) {
        const std::string unit = scanner.unit();
        const double plainWhole = isHsl ? 100 : 255;
        double share = *number / (shares.size() == 3 || isInSpace ? 1 : plainWhole);
        if (isHsl && shares.empty()) {
            share = std::fmod(*number, 360) * parseLength("1" + unit, 0).value_or(1) / 360;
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
    const QColor color =
        isHsl ? QColor::fromHslF(shares[0], shares[1], shares[2]) : QColor::fromRgbF(shares[0], shares[1], shares[2]);
    return paintOf(isInSpace ? space->second.transformationToColorSpace(QColorSpace::SRgb).map(color) : color,
                   shares.size() == 4 && shares[3] == 0);
}

std::optional<Paint> parseColor(std::string_view written) {
    // An ICC colour may follow the plain one.
    std::string text = lowerCase(trimmed(written.substr(0, written.find("icc-color"))));
    if (text == "none" || text == "currentcolor") {
        return Paint{text == "none" ? Paint::Kind::None : Paint::Kind::CurrentColor};
    }
    if (text.starts_with("rgb") || text.starts_with("hsl") || text.starts_with("color(")) {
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
        for (const XmlElement& child : gradient->children) {
            const Element stop(document, child);
            Paint paint = stop.parsed("stop-color", parseColor).value_or(Style{}.fill);
            if (stop.is("stop") && paint.kind != Paint::Kind::None &&
                stop.parsed("stop-opacity", parseOpacity).value_or(1) > 0) {
                paint.isEven = false;
                return paint;
            }
        }
        gradient = gradient->child("stop") == nullptr ? Element(document, *gradient).linked() : nullptr;
    }
    return {};
}

/// url(#id), and after it the colour for when there is no such thing.
Paint linkedPaint(const Element& element, std::string_view text) {
    const std::size_t end = std::min(text.find(')'), text.size());
    const XmlElement* server = element.named(text);
    if (server == nullptr) {
        element.skip(translate("Files", "its paint is not in this file, and no other file is opened"));
        return parseColor(text.substr(std::min(end + 1, text.size()))).value_or(Paint{});
    }
    if (server->name.endsWith("Gradient")) {
        return gradientPaint(element.document(), server);
    }
    element.skip(translate("Files", "a pattern has no single colour, so it counts as grey"));
    return {Paint::Kind::Color, unknownPaintColor, false};
}

Paint paintProperty(const Element& element, const char* name, const Paint& inherited, const Paint& initial) {
    const std::optional<Paint> paint = element.parsed(name, [&](const std::string& text) -> std::optional<Paint> {
        const std::string word = lowerCase(text);
        if (word == "inherit" || word == "unset" || word == "initial") {
            return word == "initial" ? initial : inherited;
        }
        return word.starts_with("url(") ? linkedPaint(element, text) : parseColor(text);
    });
    const std::string text = paint ? "" : element.keyword(name);
    if (text.empty()) {
        return paint.value_or(inherited);
    }
    // A browser paints with these, so the shape must not vanish with an inherited `none`.
    constexpr std::array newerFunctions{"color", "hwb(", "lab(", "lch(", "oklab(", "oklch(", "light-dark("};
    if (std::ranges::any_of(newerFunctions, [&text](const char* start) { return text.starts_with(start); })) {
        element.skip(translate("Files", "its colour is in a form that an import does not read, so it counts as grey"));
        return {Paint::Kind::Color, unknownPaintColor};
    }
    element.skip(translate("Files", "a colour is not understood, so the inherited one is used"));
    return inherited;
}

/// Whether it shows.
std::optional<bool> parseDisplay(const std::string& text) {
    const std::string word = lowerCase(text);
    constexpr std::array shown{"inline", "block", "inherit", "initial", "unset", "contents", "flex", "grid", "table"};
    const bool shows = std::ranges::any_of(shown, [&word](const char* start) { return word.starts_with(start); });
    return shows || word == "none" ? std::optional(shows) : std::nullopt;
}

/// The value of a property that has a few words to choose from.
std::optional<std::string> wordOf(const Element& element, const char* name, std::initializer_list<std::string> words) {
    return element.parsed(name, [words](const std::string& text) {
        const std::string word = lowerCase(text);
        return std::ranges::find(words, word) != words.end() ? std::optional(word) : std::nullopt;
    });
}

void readStroke(const Element& element, Style& style) {
    const auto lengthOfText = [&style](const std::string& text) {
        return parseLength(text, style.measures.diagonal(), style.measures);
    };
    const auto dashesOfText = [&style](const std::string& text) -> std::optional<std::vector<double>> {
        auto lengths = parseLengths(lowerCase(text) == "none" ? "" : text, style.measures.diagonal(), style.measures);
        return lengths && std::ranges::all_of(*lengths, [](double size) { return size >= 0; }) ? lengths : std::nullopt;
    };
    style.strokeOpacity = element.parsed("stroke-opacity", parseOpacity).value_or(style.strokeOpacity);
    style.strokeWidth = element.parsed("stroke-width", lengthOfText).value_or(style.strokeWidth);
    style.dashes = element.parsed("stroke-dasharray", dashesOfText).value_or(style.dashes);
    style.dashOffset = element.parsed("stroke-dashoffset", lengthOfText).value_or(style.dashOffset);
    style.lineCap = wordOf(element, "stroke-linecap", {"butt", "round", "square"}).value_or(style.lineCap);
    element.budget().spend(stepsPerCssTest * style.dashes.size());
}

std::string shownColor(const Paint& paint, const Paint& current) {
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
    own.fillOpacity = element.parsed("fill-opacity", parseOpacity).value_or(fillOpacity);
    const auto fontSizeOf = [this](const std::string& text) { return parseLength(text, measures.fontSize, measures); };
    own.measures.fontSize = element.parsed("font-size", fontSizeOf).value_or(measures.fontSize);
    if (&element.xml() == &element.document().root()) {
        own.measures.rootFontSize = own.measures.fontSize;
    }
    readStroke(element, own);
    for (const auto& [name, flag] : {std::pair{"fill-rule", &own.fillsEvenOdd}, {"clip-rule", &own.clipsEvenOdd}}) {
        const std::optional<std::string> rule = wordOf(element, name, {"evenodd", "nonzero"});
        *flag = rule ? *rule == "evenodd" : *flag;
    }
    const std::optional<std::string> visibility =
        wordOf(element, "visibility", {"visible", "initial", "hidden", "collapse", "inherit", "unset"});
    own.isVisible = visibility == "visible" || visibility == "initial" ||
                    (isVisible && visibility != "hidden" && visibility != "collapse");
    for (const char* name : {"marker", "marker-start", "marker-mid", "marker-end"}) {
        own.hasMarkers = own.hasMarkers || element.keyword(name).starts_with("url(");
    }
    return own;
}

std::string Style::fillColor() const {
    return isVisible && fillOpacity > 0 ? shownColor(fill, color) : "";
}

std::string Style::strokeColor() const {
    return isVisible && strokeOpacity > 0 && strokeWidth != 0 ? shownColor(stroke, color) : "";
}

bool isHiddenWithContents(const Element& element, bool opacityCounts) {
    return element.parsed("display", parseDisplay) == false ||
           (opacityCounts && element.parsed("opacity", parseOpacity).value_or(1) <= 0);
}

}  // namespace carom::svg
