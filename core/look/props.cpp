#include "core/look/props.h"

#include <utility>

#include "core/geometry/lists.h"
#include "core/look/scenery.h"
#include "core/scene/parts.h"

namespace carom::look {
namespace {

constexpr double disabledOpacity = 0.16;

Box commonPart(const Box& a, const Box& b) {
    return {a.nearestTo(b.low), a.nearestTo(b.high)};
}

double areaOfBox(const Box& box) {
    return box.size().x * box.size().y;
}

/// Round all the places that a motion takes a box to.
Box sweptBox(const Box& box, const Motion& motion) {
    if (!turnsOnPivot(motion)) {
        return box.with(Box{box.low + motion.offset, box.high + motion.offset});
    }
    constexpr int steps = 24;
    const double turn = motion.kind == Motion::Kind::Spin ? 360 : motion.angle;
    Box swept;
    for (int step = 0; step <= steps; ++step) {
        swept = swept.with(boxAround(Affine::rotation(turn * step / steps, motion.pivot), box));
    }
    return swept;
}

}  // namespace

Situation::Situation(const GameState& game) : game_(game), broken_(valuesOf(game.brokenWalls, &WallBreak::wall)) {
    std::ranges::sort(broken_);
}

int Situation::hitsTaken(Id wall) const {
    const DamagedWall* damaged = findSorted(game_.damagedWalls, wall, &DamagedWall::wall);
    return damaged ? damaged->hitsTaken : 0;
}

Affine Situation::poseOf(Id id) const {
    if (const WallPose* pose = findSorted(game_.movingWalls, id, &WallPose::wall)) {
        return pose->placement;
    }
    const auto zone = std::ranges::find(game_.movingZones, id, &WallPose::wall);
    return zone == game_.movingZones.end() ? Affine{} : zone->placement;
}

bool Prop::showsCounters() const {
    return std::ranges::any_of(marks, [](const Mark& mark) {
        const auto* words = std::get_if<Words>(&mark);
        return words && words->text.find('{') != std::string::npos;
    });
}

Box Prop::range(const Scene& scene) const {
    Box box = boundsOf(marks);
    const Wall* wall = scene.walls.find(follows);
    const Zone* zone = scene.zones.find(follows);
    if (wall && wall->motion) {
        box = sweptBox(box, *wall->motion);
    } else if (zone && zone->motion) {
        box = sweptBox(box, *zone->motion);
    }
    return boxAround(Affine::translation(offset), box);
}

void Prop::refresh(const std::array<double, 3>& now, const GameState& game) {
    if (redraw && now != drawnState_) {
        marks = redraw(now);
        drawnState_ = now;
        drawing_.reset();
    }
    if (drawing_ && (!drawnCounters_ || *drawnCounters_ == game.counters)) {
        return;
    }
    Marks shown = marks;
    if (showsCounters()) {
        drawnCounters_ = game.counters;
        for (Mark& mark : shown) {
            if (auto* words = std::get_if<Words>(&mark)) {
                words->text = withCounters(words->text, game.counters);
            }
        }
    }
    if (!drawing_ || shown != drawing_->marks) {
        bounds_ = boundsOf(shown);
        drawing_ = staysSharp ? Drawing::passing(std::move(shown)) : Drawing::lasting(std::move(shown), bounds_);
        part_.reset();
    }
}

std::shared_ptr<const Drawing> Prop::partInView(const View& view) {
    const Box seen = view.visible();
    const Box roomy{seen.low - 0.25 * seen.size(), seen.high + 0.25 * seen.size()};
    if (drawing_->key == 0 ||
        (areaOfBox(bounds_) <= areaOfBox(roomy) && bounds_.longerSide() <= 2 * seen.longerSide())) {
        return drawing_;
    }
    if (!part_ || !part_->bounds.contains(commonPart(bounds_, seen)) ||
        areaOfBox(part_->bounds) > 1.01 * areaOfBox(roomy)) {
        Marks near;
        std::ranges::copy_if(drawing_->marks, std::back_inserter(near),
                             [&](const Mark& mark) { return boundsOf(mark).overlaps(roomy); });
        for (Mark& mark : near) {
            auto* shape = std::get_if<Shape>(&mark);
            if (shape && (shape->fill.isClear() || shape->path.verbs.back() == Path::Verb::Close)) {
                shape->path = shape->path.confinedTo(roomy.widened(shape->width + roomy.longerSide() / 64));
            }
        }
        part_ = Drawing::lasting(std::move(near), commonPart(bounds_, roomy));
    }
    return part_;
}

void Prop::draw(DisplayList& list, const View& view, const Situation& situation) {
    const State now = state ? state(situation) : State(drawnState_);
    if (!now) {
        return;
    }
    refresh(*now, situation.game());
    const Affine pose = follows == 0 ? Affine{} : situation.poseOf(follows);
    const View own{view.placement * Affine::translation(offset) * pose, view.size};
    if (boxAround(own.placement, bounds_).overlaps({{}, view.size})) {
        list.sprites.push_back(
            {partInView(own), own.placement, situation.isDisabled(fadesWith) ? disabledOpacity * opacity : opacity});
    }
}

void PropStack::add(const Scene& scene, Prop prop) {
    constexpr std::size_t mostSearched = 200;
    if (prop.opacity <= 0 || prop.marks.empty()) {
        return;
    }
    // A lone mark needs no bitmap of its own to be seen through.
    if (prop.marks.size() == 1 && !prop.redraw) {
        fadeAll(prop.marks, std::exchange(prop.opacity, 1));
    }
    const Box range = prop.range(scene);
    bounds_ = bounds_.with(range);
    if (!prop.isFixed()) {
        covered_.push_back(range);
    } else if (fixed_ && covered_.size() <= mostSearched &&
               std::ranges::none_of(covered_, [&](const Box& box) { return box.overlaps(range); })) {
        append(props_[*fixed_].marks, std::move(prop.marks));
        return;
    } else {
        fixed_ = props_.size();
        covered_.clear();
    }
    props_.push_back(std::move(prop));
}

void PropStack::draw(DisplayList& list, const View& view, const Situation& situation) {
    for (Prop& prop : props_) {
        prop.draw(list, view, situation);
    }
}

}  // namespace carom::look
