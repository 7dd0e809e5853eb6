#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry/affine.h"
#include "core/geometry/box.h"

/// The small languages of SVG's attributes. Each parser gives nothing for text that it does not understand.
namespace carom::svg {

/// Reads numbers and words from the front of a text, passing over the spaces before them.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    bool atEnd();
    /// Takes the letter if it comes next.
    bool take(char letter);
    /// The next letter, or 0 at the end.
    char peek();
    std::optional<double> number();
    /// The letters or percent sign that follow at once, in lower case.
    std::string unit();

private:
    std::string_view rest_;
};

std::string lowerCase(std::string_view text);

/// The numbers up to the first error, after which `isWhole` is false.
struct NumberList {
    std::vector<double> numbers{};
    bool isWhole = true;
};
NumberList parseNumbers(std::string_view text);

/// What relative lengths refer to.
struct Measures {
    Vec2 viewport{};
    double fontSize = 16;
    double rootFontSize = 16;

    /// What 100% is for a length that runs along neither axis.
    double diagonal() const { return length(viewport) / std::sqrt(2.0); }
};

/// In user units, also from `calc()`. `whole` is what 100% stands for.
std::optional<double> parseLength(std::string_view text, double whole, const Measures& measures = {});
/// A number or a percentage.
std::optional<double> parseOpacity(std::string_view text);
/// In the syntax of the attribute or of the CSS property.
std::optional<Affine> parseTransform(std::string_view text, const Measures& measures);
/// The value of the CSS property `translate`, `rotate` or `scale`.
std::optional<Affine> parseSingleTransform(const std::string& name, std::string_view text, const Measures& measures);
/// Lengths between commas or spaces.
std::optional<std::vector<double>> parseLengths(std::string_view text, double whole, const Measures& measures);
/// From the corner of a box whose size is `measures.viewport`.
std::optional<Vec2> parseTransformOrigin(std::string_view text, const Measures& measures);
std::optional<Box> parseViewBox(std::string_view text);
/// Places `viewBox` in a viewport of `size` at the origin.
Affine fitViewBox(const Box& viewBox, Vec2 size, std::string_view preserveAspectRatio);

}  // namespace carom::svg
