#include "app/exchange/svg/svg_paint.h"

#include <numeric>
#include <utility>

#include "app/exchange/svg/svg_shapes.h"

namespace carom::svg {
namespace {

/// In pixels of the page. A stroke up to this wide is a line, drawn so that it can be seen.
constexpr double widestHairline = 2;
/// In units: as fine as curves are followed.
constexpr double narrowestDashGap = 0.1;
constexpr std::size_t stepsPerDash = 200;

bool hasArea(const Outline& outline) {
    const std::vector<Node>& nodes = outline.nodes;
    if (outline.circle) {
        return true;
    }
    const Vec2 start = nodes.front().point;
    const Vec2 span =
        std::ranges::max(nodes, {}, [start](const Node& it) { return distance(it.point, start); }).point - start;
    return std::ranges::any_of(nodes, [&](const Node& node) {
        return node.bulge != 0 || std::abs(cross(node.point - start, span)) > 1e-9 * lengthSquared(span);
    });
}

/// In the shape's own units, in which dashes are measured.
double ownLength(const Piece& piece, const Affine& toScene) {
    const Vec2 along = normalized(piece.to - piece.from);
    return piece.length() * length({cross(along, toScene.yAxis), cross(along, toScene.xAxis)}) /
           std::abs(toScene.determinant());
}

/// `pattern` has an even number of lengths, whose sum is above 0. A dash without length is a lone node.
void addDashes(const Outline& line, const std::vector<double>& pattern, double offset, const Affine& toScene,
               Budget& budget, std::vector<Outline>& dashes) {
    const double period = std::accumulate(pattern.begin(), pattern.end(), 0.0);
    std::size_t step = 0;
    // Where this step of the pattern ends, from the start of the piece.
    double end = pattern[0] - std::fmod(std::fmod(offset, period) + period, period);
    while (end < 0 || (end == 0 && pattern[step % pattern.size()] > 0)) {
        end += pattern[++step % pattern.size()];
    }
    bool isOpen = false;
    for (std::size_t i = 0; i < line.pieceCount(); ++i) {
        const Piece piece = line.piece(i);
        const double size = ownLength(piece, toScene);
        for (double at = 0; at < size; end += pattern[++step % pattern.size()], isOpen = false) {
            budget.spend(stepsPerDash);
            const double stop = std::min(end, size);
            if (step % 2 == 0 && !std::exchange(isOpen, true)) {
                dashes.push_back({.nodes = {{piece.pointAt(at / size)}}});
            }
            if (step % 2 == 0 && stop > at) {
                const Piece part = piece.part(at / size, stop / size);
                dashes.back().nodes.back().bulge = part.bulge;
                dashes.back().nodes.push_back({part.to});
            }
            at = stop;
            if (end > size) {
                break;
            }
        }
        end -= size;
    }
}

std::vector<Outline> dashed(std::vector<Outline> lines, const Element& shape, const Appearance& appearance) {
    const Style& style = appearance.style;
    std::vector<double> pattern = style.dashes;
    if (pattern.size() % 2 != 0) {
        pattern.insert(pattern.end(), style.dashes.begin(), style.dashes.end());
    }
    double factor = 1;
    if (const double stated = lengthOf(shape, "pathLength", 0, {}).value_or(0); stated > 0 && !pattern.empty()) {
        factor = 0;
        for (const Outline& line : lines) {
            for (std::size_t i = 0; i < line.pieceCount(); ++i) {
                factor += ownLength(line.piece(i), appearance.toScene) / stated;
            }
        }
    }
    const double caps = style.lineCap == "round" || style.lineCap == "square" ? style.strokeWidth : 0;
    bool hasGaps = false;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        pattern[i] *= factor;
        hasGaps = hasGaps || (i % 2 != 0 && (pattern[i] - caps) * appearance.toScene.meanScale() >= narrowestDashGap);
    }
    if (!hasGaps || !std::isfinite(std::accumulate(pattern.begin(), pattern.end(), factor * style.dashOffset))) {
        return lines;
    }
    std::vector<Outline> dashes;
    for (const Outline& line : lines) {
        if (line.nodes.size() == 1) {
            dashes.push_back(line);
        } else {
            addDashes(line, pattern, factor * style.dashOffset, appearance.toScene, shape.document().budget(), dashes);
        }
    }
    return dashes;
}

/// The caps are all that shows of a stroke without length.
std::optional<Outline> dotAt(Vec2 point, const std::string& lineCap, double width) {
    if (lineCap == "round") {
        return Outline::ring(point, width / 2);
    }
    return lineCap == "square" ? std::optional(Outline::rectangle(Box::around(point, width / 2))) : std::nullopt;
}

}  // namespace

std::vector<PaintedOutline> paintedOutlines(const Element& shape, const Appearance& appearance) {
    const Style& style = appearance.style;
    const std::string fill = style.fillColor();
    const std::string stroke = style.strokeColor();
    const bool scales = shape.keyword("vector-effect") != "non-scaling-stroke";
    const double width =
        stroke.empty() ? 0 : style.strokeWidth * (scales ? appearance.toScene.meanScale() : appearance.pixel);
    const double thickness = width > widestHairline * appearance.pixel * (1 + 1e-4) ? width : 0;
    std::vector<Outline> areas;
    std::vector<Outline> lines;
    for (Outline& outline : outlinesOf(shape, appearance.toScene, style.measures)) {
        const bool isArea = hasArea(outline);
        // A fill shows an edge from the end back to the start.
        outline.closed = (outline.closed || !fill.empty()) && isArea && !outline.circle;
        if (isArea && !fill.empty()) {
            areas.push_back(std::move(outline));
        } else if (!stroke.empty()) {
            lines.push_back(std::move(outline));
        }
    }
    lines = dashed(std::move(lines), shape, appearance);
    std::vector<Outline> dots;
    for (const Outline& line : lines) {
        if (auto dot = line.nodes.size() == 1 ? dotAt(line.nodes[0].point, style.lineCap, width) : std::nullopt) {
            dots.push_back(std::move(*dot));
        }
    }
    std::erase_if(lines, [](const Outline& line) { return line.nodes.size() == 1; });
    const bool paints = !areas.empty() || !lines.empty() || !dots.empty();
    std::vector<PaintedOutline> painted;
    const auto add = [&painted](std::vector<Outline> outlines, const std::string& color, double across) {
        for (Outline& outline : outlines) {
            painted.push_back({std::move(outline), color, across});
        }
    };
    add(appearance.clips.clipArea(std::move(areas), style.fillsEvenOdd), fill, thickness);
    add(appearance.clips.clipLines(std::move(lines)), stroke, thickness);
    add(appearance.clips.clipArea(std::move(dots), false), stroke, 0);
    if (painted.empty()) {
        shape.skip(paints ? clippedAway : "it has no size");
    }
    return painted;
}

}  // namespace carom::svg
