#include "app/exchange/svg/svg_paint.h"

#include <numeric>
#include <utility>

#include "app/exchange/painted_region.h"
#include "app/exchange/svg/svg_document.h"
#include "app/exchange/svg/svg_shapes.h"
#include "core/geometry/outline.h"

namespace carom::svg {
namespace {

using Cluster = std::vector<std::size_t>;

/// Parts clusters of boxes at each gap along an axis. A box on its own is dropped.
std::vector<Cluster> partedAlong(double Vec2::*axis, std::vector<Cluster> clusters, const std::vector<Box>& boxes) {
    std::vector<Cluster> parted;
    for (Cluster& cluster : clusters) {
        std::ranges::sort(cluster, {}, [&](std::size_t i) { return boxes[i].low.*axis; });
        double reach = -infinity;
        for (const std::size_t i : cluster) {
            if (boxes[i].low.*axis > reach) {
                parted.emplace_back();
            }
            parted.back().push_back(i);
            reach = std::max(reach, boxes[i].high.*axis);
        }
    }
    std::erase_if(parted, [](const Cluster& cluster) { return cluster.size() < 2; });
    return parted;
}

/// Leaves of a fill's subpaths what shows as a border. Returns whether any changed: those may run either way round.
bool dropBuriedEdges(std::vector<Outline>& subpaths, bool isEvenOdd, const Element& shape) {
    constexpr std::size_t stepsPerPiecePair = 4;
    std::vector<Box> boxes;
    std::ranges::transform(subpaths, std::back_inserter(boxes), &Outline::bounds);
    Cluster all(subpaths.size());
    std::iota(all.begin(), all.end(), 0);
    std::erase_if(all, [&](std::size_t i) { return !std::isfinite(length(boxes[i].size())); });
    Budget& budget = shape.budget();
    bool isChanged = false;
    for (Cluster& cluster : partedAlong(&Vec2::x, partedAlong(&Vec2::y, {all}, boxes), boxes)) {
        std::ranges::sort(cluster);
        std::vector<Outline> loops;
        std::size_t pieces = 0;
        for (const std::size_t i : cluster) {
            loops.push_back(subpaths[i]);
            pieces += subpaths[i].pieceCount();
        }
        if (!budget.affords(stepsPerPiecePair * pieces * pieces)) {
            shape.skip(translate(
                "Files", "it is too intricate to find the edges that its fill hides, so all its subpaths come in"));
            continue;
        }
        // The estimate covers about one probe for each piece. Subpaths that cross very often pay for the rest.
        PaintedRegion region([&budget, paid = stepsPerPiecePair * pieces * pieces](std::size_t steps) mutable {
            const std::size_t covered = std::min(paid, steps);
            paid -= covered;
            budget.spend(steps - covered);
        });
        region.paint(loops, isEvenOdd);
        if (std::vector<Outline> borders = region.borders(); borders != loops) {
            for (const std::size_t i : cluster) {
                subpaths[i] = {};
            }
            std::ranges::move(borders, std::back_inserter(subpaths));
            isChanged = true;
        }
    }
    std::erase_if(subpaths, [](const Outline& outline) { return outline.pieceCount() == 0; });
    return isChanged;
}

/// In pixels of the page. A stroke up to this wide is a line, drawn so that it can be seen.
constexpr double widestHairline = 2;
/// In units: as fine as curves are followed.
constexpr double narrowestDashGap = 0.1;
constexpr double muchWider = 1.25;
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

/// What `toScene` has done to the width of a stroke that runs along a unit vector of the scene.
double scaleAcross(Vec2 along, const Affine& toScene) {
    return length({cross(along, toScene.yAxis), cross(along, toScene.xAxis)});
}

/// In the shape's own units, in which dashes are measured.
double ownLength(const Piece& piece, const Affine& toScene) {
    return piece.length() * scaleAcross(normalized(piece.to - piece.from), toScene) / std::abs(toScene.determinant());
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
            addDashes(line, pattern, factor * style.dashOffset, appearance.toScene, shape.budget(), dashes);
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

/// Gives the outlines of one shape the width and the caps of its stroke.
class Stroker {
public:
    Stroker(const Element& shape, const Appearance& appearance)
        : appearance_(appearance),
          width_(appearance.style.strokeColor().empty() ? 0 : appearance.style.strokeWidth),
          toScene_(shape.keyword("vector-effect") == "non-scaling-stroke"
                       ? Affine::scaling({appearance.pixel, appearance.pixel})
                       : appearance.toScene) {}

    double meanWidth() const { return width_ * toScene_.meanScale(); }

    void add(Outline outline, const std::string& color, bool isFilled, std::vector<PaintedOutline>& painted) const {
        const double thickness = thicknessAt(leastStrokeScale(outline, toScene_));
        const std::array caps{capAt(outline.piece(0).directionAt(0)),
                              capAt(outline.piece(outline.pieceCount() - 1).directionAt(1))};
        // A wall has one thickness, so a side that a stretch has made much wider gets a wall of its own over it.
        std::vector<PaintedOutline> wider;
        for (std::size_t i = 0; !toScene_.keepsShapes() && i < outline.pieceCount(); ++i) {
            const Piece piece = outline.piece(i);
            const double own = thicknessAt(scaleAcross(piece.directionAt(0), toScene_));
            if (!piece.isArc() && own > muchWider * thickness) {
                wider.push_back({{.nodes = {{piece.from}, {piece.to}}}, color, own, false, {0, 0}});
            }
        }
        painted.push_back({std::move(outline), color, thickness, isFilled, caps});
        std::ranges::move(wider, std::back_inserter(painted));
    }

private:
    double thicknessAt(double scale) const {
        return width_ * scale > widestHairline * appearance_.pixel * (1 + 1e-4) ? width_ * scale : 0;
    }

    double capAt(Vec2 along) const {
        const std::string& cap = appearance_.style.lineCap;
        return cap == "round" || cap == "square" ? width_ / 2 * scaleAcross(leftNormal(along), toScene_) : 0;
    }

    const Appearance& appearance_;
    double width_;
    Affine toScene_;
};

}  // namespace

double leastStrokeScale(const Outline& outline, const Affine& toScene) {
    if (toScene.keepsShapes()) {
        return toScene.meanScale();
    }
    double least = infinity;
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        for (const double share : {0.0, 0.5, 1.0}) {
            const double scale = scaleAcross(outline.piece(i).directionAt(share), toScene);
            least = scale > 0 ? std::min(least, scale) : least;
        }
    }
    return least < infinity ? least : toScene.meanScale();
}

std::vector<PaintedOutline> paintedOutlines(const Element& shape, const Appearance& appearance) {
    const Style& style = appearance.style;
    const std::string fill = style.fillColor();
    const std::string stroke = style.strokeColor();
    const Stroker stroker(shape, appearance);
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
        if (auto dot = line.nodes.size() == 1 ? dotAt(line.nodes[0].point, style.lineCap, stroker.meanWidth())
                                              : std::nullopt) {
            dots.push_back(std::move(*dot));
        }
    }
    std::erase_if(lines, [](const Outline& line) { return line.nodes.size() == 1; });
    const bool paints = !areas.empty() || !lines.empty() || !dots.empty();
    std::vector<PaintedOutline> painted;
    // A stroke shows every subpath, also within the fill.
    const bool isRejoined = stroke.empty() && areas.size() > 1 && dropBuriedEdges(areas, style.fillsEvenOdd, shape);
    for (Outline& area : appearance.clips.clipArea(std::move(areas), style.fillsEvenOdd || isRejoined)) {
        stroker.add(std::move(area), fill, true, painted);
    }
    for (Outline& line : appearance.clips.clipLines(std::move(lines))) {
        stroker.add(std::move(line), stroke, false, painted);
    }
    for (Outline& dot : appearance.clips.clipArea(std::move(dots), false)) {
        painted.push_back({std::move(dot), stroke, 0, true});
    }
    if (painted.empty()) {
        shape.skip(paints ? clippedAway : translate("Files", "it has no size"));
    }
    return painted;
}

}  // namespace carom::svg
