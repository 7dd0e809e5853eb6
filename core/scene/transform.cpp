#include "core/scene/transform.h"

#include <utility>

#include "core/geometry/arc_fitting.h"
#include "core/geometry/noise.h"
#include "core/scene/capacity.h"
#include "core/scene/rule_references.h"
#include "core/scene/schema.h"
#include "core/scene/validation.h"

namespace carom {
namespace {

/// Of an outline's size: under a pixel while the whole outline is on screen.
constexpr double fittingShare = 2e-4;
/// A turn's scale differs from 1 by rounding alone, which must not creep into radii.
constexpr double unitScaleSlack = 1e-12;
/// Below this a shape has lost too many digits to be scaled back.
constexpr double leastScale = 1e-6;

bool mirrors(const Affine& affine) {
    return affine.determinant() < 0;
}

double sizeFactor(const Affine& affine) {
    return std::abs(affine.meanScale() - 1) < unitScaleSlack ? 1 : affine.meanScale();
}

Vec2 redirected(Vec2 vector, const Affine& affine) {
    const Vec2 image = affine.mapVector(vector);
    return withoutNoise(length(image) > 0 ? (length(vector) / length(image)) * image : image);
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
            node = {withoutNoise(affine.map(node.point)), mirrors(affine) ? 0 - node.bulge : node.bulge};
        }
        if (outline.circle) {
            outline.circle = {withoutNoise(affine.map(outline.circle->center)),
                              sizeWithoutNoise(sizeFactor(affine) * outline.circle->radius)};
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
        image.nodes.push_back({withoutNoise(affine.map(outline.nodes.back().point))});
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

/// Moves one value of each type of the schema.
struct Follower {
    const Affine& affine;

    void move(const auto&, auto&) const {}

    void move(const schema::Number& number, double& value) const {
        if (number.follows == schema::Follows::Size) {
            value = sizeWithoutNoise(value * sizeFactor(affine));
        } else if (number.follows == schema::Follows::Turn && mirrors(affine)) {
            value = 0 - value;
        } else if (number.follows == schema::Follows::Lettering) {
            const double along = redirectedDegrees(value, affine);
            // Mirrored, it would read backwards or stand on its head, so it takes the more upright way along its line.
            value = std::remainder(along, mirrors(affine) ? 180 : 360) + 0.0;
        }
    }

    void move(const schema::Vector& vector, Vec2& value) const {
        if (vector.follows == schema::Follows::Point) {
            value = withoutNoise(affine.map(value));
        } else if (vector.follows == schema::Follows::Offset) {
            value = withoutNoise(affine.mapVector(value));
        } else if (vector.follows == schema::Follows::Direction) {
            value = redirected(value, affine);
        }
    }

    void move(const schema::Interval& ends, Range& value) const {
        if (ends.follows != schema::Follows::Heading) {
            move(schema::Number(ends), value.low);
            move(schema::Number(ends), value.high);
            return;
        }
        const double from = redirectedDegrees(value.low, affine);
        const double to = redirectedDegrees(value.high, affine);
        if (const Range angle{std::min(from, to), std::max(from, to)}; angle != value) {
            const double turns = 360 * std::round((angle.low + angle.high) / 720);
            value = {withoutNoise(angle.low - turns), withoutNoise(angle.high - turns)};
        }
    }

    void move(const schema::Naming& naming, Subject& subject) const {
        if (subject.point) {
            move(naming.point, *subject.point);
        }
    }

    void move(const schema::List&, std::vector<Action>& actions) const {
        for (Action& action : actions) {
            move(schema::Record<Action>{}, action);
        }
    }

    template <class Tag, class T>
    void move(const schema::Record<Tag>& tag, T& record) const {
        describe(tag, [&](const auto& part) {
            // An outline changes as a whole.
            if (auto* value = part.find(record); value && part.applies(record) && !(hasOutline<T> && part.isShape)) {
                this->move(part.type, *value);
            }
        });
    }
};

void transformShape(Wall& wall, const Affine& affine) {
    const bool wasCircle = wall.outline.circle.has_value();
    if (const auto starts = transformOutline(wall.outline, affine); !starts.empty()) {
        // A circle takes no notice of its pieces' materials, so its ellipse must not either.
        spreadPieces(wall, wasCircle ? std::vector<std::size_t>{0} : starts);
    }
    if (wall.oneWay && mirrors(affine) && !wall.outline.circle) {
        runBackwards(wall);
    }
    if (wall.outline.circle && mirrors(affine)) {
        wall.surfaceSpeed = 0 - wall.surfaceSpeed;
    }
}

Control mirroredControl(Control control, const Affine& affine) {
    constexpr std::array images{Control::Right,      Control::Left,      Control::Launch,
                                Control::NudgeRight, Control::NudgeLeft, Control::Action};
    return mirrors(affine) && affine.xAxis.x < 0 ? images.at(static_cast<std::size_t>(control)) : control;
}

void swapSidesOfFlipper(std::optional<Motion>& motion, const Affine& affine) {
    if (motion && motion->kind == Motion::Kind::Flipper) {
        motion->control = mirroredControl(motion->control, affine);
    }
}

void swapSidesOfRule(Rule& rule, const Affine& affine) {
    forEachSubject(rule, [&](Subject& subject) {
        const bool isCounter = &subject == &rule.of && rule.when == Rule::When::Change;
        if (const std::optional<Control> control = controlNamed(subject.word); control && !isCounter) {
            subject.word = controlNames.at(static_cast<std::size_t>(mirroredControl(*control, affine)));
        }
    });
}

template <class T>
Box boxOf(const T& object) {
    if constexpr (hasOutline<T>) {
        return object.outline.bounds();
    } else if constexpr (std::is_same_v<T, Ball>) {
        return Box::around(object.position, object.radius);
    } else {
        return Box::around(object.position);
    }
}

}  // namespace

template <class T>
void transform(T& object, const Affine& affine) {
    if constexpr (std::is_same_v<T, Wall>) {
        transformShape(object, affine);
    } else if constexpr (hasOutline<T>) {
        transformOutline(object.outline, affine);
    }
    if constexpr (requires { object.motion; }) {
        swapSidesOfFlipper(object.motion, affine);
    } else if constexpr (std::is_same_v<T, Rule>) {
        swapSidesOfRule(object, affine);
    }
    Follower{affine}.move(schema::Record<T>{}, object);
}

template void transform(Wall&, const Affine&);
template void transform(Ball&, const Affine&);
template void transform(Zone&, const Affine&);
template void transform(Launcher&, const Affine&);
template void transform(Art&, const Affine&);
template void transform(Group&, const Affine&);
template void transform(Rule&, const Affine&);

Box boundsOf(const Scene& scene, std::span<const Id> ids) {
    Box box;
    forEachObject(scene, ids, [&](auto, const auto& object) { box = box.with(boxOf(object)); });
    return box;
}

bool transformAll(Scene& scene, std::span<const Id> ids, const Affine& affine) {
    bool fits = std::isfinite(affine.meanScale()) && affine.meanScale() >= leastScale;
    for (std::size_t i = 0; fits && i < ids.size(); ++i) {
        forEachList([&](auto list) {
            if ((scene.*list).find(ids[i])) {
                auto& image = (scene.*list).edit(ids[i]);
                transform(image, affine);
                fits = isWithinLimits(image);
            }
        });
    }
    return fits;
}

std::optional<Scene> withTransformed(const Scene& scene, std::span<const Id> ids, const Affine& affine) {
    Scene changed = scene;
    if (!transformAll(changed, ids, affine) || (!affine.keepsShapes() && !loadOf(changed).fits())) {
        return {};
    }
    return changed;
}

}  // namespace carom
