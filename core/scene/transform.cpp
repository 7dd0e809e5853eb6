#include "core/scene/transform.h"

#include <utility>

#include "core/geometry/arc_fitting.h"
#include "core/scene/capacity.h"
#include "core/scene/parts.h"

namespace carom {
namespace {

/// Of an outline's size: under a pixel while the whole outline is on screen.
constexpr double fittingShare = 2e-4;
/// A turn's scale differs from 1 by rounding alone, which must not creep into radii.
constexpr double unitScaleSlack = 1e-12;
/// Below this a shape has lost too many digits to be scaled back.
constexpr double leastScale = 1e-6;

/// Adding 0 turns -0 into 0, for the file's sake.
Vec2 tidy(Vec2 vector) {
    return vector + Vec2{};
}

bool mirrors(const Affine& affine) {
    return affine.determinant() < 0;
}

double sizeFactor(const Affine& affine) {
    return std::abs(affine.meanScale() - 1) < unitScaleSlack ? 1 : affine.meanScale();
}

Vec2 redirected(Vec2 vector, const Affine& affine) {
    const Vec2 image = affine.mapVector(vector);
    return tidy(length(image) > 0 ? (length(vector) / length(image)) * image : image);
}

/// Continuous in `degrees`, so that a range keeps its extent.
double redirectedDegrees(double degrees, const Affine& affine) {
    const double even = portable::degreesOf(affine.xAxis) + (mirrors(affine) ? -degrees : degrees);
    if (affine.keepsShapes()) {
        return even;
    }
    return even + std::remainder(portable::degreesOf(affine.mapVector(portable::direction(degrees))) - even, 360);
}

/// Returns where each old piece begins among the new ones, with one more for the end; nothing where they are the same.
std::vector<std::size_t> transformOutline(Outline& outline, const Affine& affine) {
    const bool curved = outline.circle ? outline.circle->radius > 0
                                       : std::ranges::any_of(outline.nodes, [](const Node& n) { return n.bulge != 0; });
    if (affine.keepsShapes() || !curved) {
        for (Node& node : outline.nodes) {
            node = {tidy(affine.map(node.point)), mirrors(affine) ? 0 - node.bulge : node.bulge};
        }
        if (outline.circle) {
            outline.circle = {tidy(affine.map(outline.circle->center)), sizeFactor(affine) * outline.circle->radius};
        }
        return {};
    }
    const Vec2 size = outline.bounds().size();
    const double tolerance = fittingShare * std::max(size.x * length(affine.xAxis), size.y * length(affine.yAxis));
    Outline image{.closed = outline.closed || outline.circle};
    std::vector<std::size_t> starts{0};
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        const std::vector<Node> nodes = transformed(outline.piece(i), affine, tolerance);
        image.nodes.insert(image.nodes.end(), nodes.begin(), nodes.end() - 1);
        starts.push_back(image.nodes.size());
    }
    if (!image.closed && outline.nodes.size() > 1) {
        image.nodes.push_back({tidy(affine.map(outline.nodes.back().point))});
    }
    outline = std::move(image);
    return starts;
}

void spreadPieces(Wall& wall, const std::vector<std::size_t>& starts) {
    for (const auto& [old, surface] : std::exchange(wall.pieces, {})) {
        if (old < starts.size() - 1) {
            for (std::size_t piece = starts[old]; piece < starts[old + 1]; ++piece) {
                wall.pieces[piece] = surface;
            }
        }
    }
}

void transformMotion(Motion& motion, const Affine& affine) {
    if (!turnsOnPivot(motion)) {
        motion.offset = tidy(affine.mapVector(motion.offset));
        return;
    }
    motion.pivot = tidy(affine.map(motion.pivot));
    if (!mirrors(affine)) {
        return;
    }
    if (motion.kind == Motion::Kind::Spin) {
        motion.speed = 0 - motion.speed;
        return;
    }
    motion.angle = 0 - motion.angle;
    if (affine.xAxis.x < 0 && motion.control != Control::Launch) {
        motion.control = motion.control == Control::Left ? Control::Right : Control::Left;
    }
}

Box boxOf(const Wall& wall) {
    return wall.outline.bounds();
}

Box boxOf(const Zone& zone) {
    return zone.outline.bounds();
}

Box boxOf(const Ball& ball) {
    return Box::around(ball.position, ball.radius);
}

Box boxOf(const Launcher& launcher) {
    return Box::around(launcher.position);
}

}  // namespace

void transform(Wall& wall, const Affine& affine) {
    const bool wasCircle = wall.outline.circle.has_value();
    if (const auto starts = transformOutline(wall.outline, affine); !starts.empty()) {
        // A circle takes no notice of its pieces' materials, so its ellipse must not either.
        spreadPieces(wall, wasCircle ? std::vector<std::size_t>{0} : starts);
    }
    if (wall.oneWay && mirrors(affine) && !wall.outline.circle) {
        runBackwards(wall);
    }
    wall.thickness *= sizeFactor(affine);
    if (wall.motion) {
        transformMotion(*wall.motion, affine);
    }
}

void transform(Ball& ball, const Affine& affine) {
    ball.position = tidy(affine.map(ball.position));
    ball.velocity = redirected(ball.velocity, affine);
    ball.radius *= sizeFactor(affine);
}

void transform(Zone& zone, const Affine& affine) {
    transformOutline(zone.outline, affine);
    if (zone.gravity) {
        zone.gravity = redirected(*zone.gravity, affine);
    }
}

void transform(Launcher& launcher, const Affine& affine) {
    launcher.position = tidy(affine.map(launcher.position));
    launcher.ball.radius *= sizeFactor(affine);
    const double from = redirectedDegrees(launcher.angle.low, affine);
    const double to = redirectedDegrees(launcher.angle.high, affine);
    const Range angle{std::min(from, to), std::max(from, to)};
    if (angle != launcher.angle) {
        const double turns = 360 * std::round((angle.low + angle.high) / 720);
        launcher.angle = {angle.low - turns, angle.high - turns};
    }
}

Box boundsOf(const Scene& scene, std::span<const Id> ids) {
    Box box;
    forEachObject(scene, ids, [&](auto, const auto& object) { box = box.with(boxOf(object)); });
    return box;
}

std::optional<Scene> withTransformed(const Scene& scene, std::span<const Id> ids, const Affine& affine) {
    if (!(affine.meanScale() >= leastScale && std::isfinite(affine.meanScale()))) {
        return {};
    }
    Scene changed = scene;
    bool fits = true;
    forEachObject(scene, ids, [&](auto list, const Object& object) {
        if (fits) {
            auto& image = (changed.*list).edit(object.id);
            transform(image, affine);
            fits = isWithinLimits(image);
        }
    });
    if (!fits || (!affine.keepsShapes() && !loadOf(changed).fits())) {
        return {};
    }
    return changed;
}

}  // namespace carom
