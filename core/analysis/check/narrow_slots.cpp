#include <array>

#include "core/analysis/check/faults.h"
#include "core/analysis/check/search.h"
#include "core/analysis/check/throats.h"
#include "core/geometry/portable_math.h"

namespace carom::check {
namespace {

/// A walk along a slot takes steps of this share of the ball's radius ...
constexpr double strideShare = 0.5;
/// ... and is at a dead end with less than this share of the radius to a wall.
constexpr double deadEndShare = 0.6;
/// The steps of one walk, and of all, which bound the work in a maze of slots.
constexpr int mostStrides = 20'000;
constexpr int mostStridesInAll = 1'000'000;

Bvh treeOfThroats(const std::vector<Throat>& throats) {
    std::vector<Box> boxes;
    boxes.reserve(throats.size());
    for (const Throat& throat : throats) {
        boxes.push_back(Box::around(throat.middle));
    }
    return Bvh(std::move(boxes));
}

/// Follows each slot from its narrowest throat, to learn whether a ball can come up to it and which throats it has.
class SlotWalker {
public:
    SlotWalker(const Survey& survey, const std::vector<Throat>& throats)
        : survey_(survey),
          throats_(throats),
          throatTree_(treeOfThroats(throats)),
          walls_(survey.tree, survey.skin),
          passed_(throats.size()) {}

    /// True for the first throat that is asked about of each slot which a ball can reach.
    bool isNewSlot(std::size_t index) {
        const Throat& throat = throats_[index];
        if (passed_[index] || stridesLeft_ <= 0) {
            return false;
        }
        const bool opensAhead = leadsToRoom(throat, throat.heading);
        const bool opensBehind = leadsToRoom(throat, -throat.heading);
        return (opensAhead || opensBehind) && !isSealedIn(*throat.first, throat.middle) &&
               !isSealedIn(*throat.second, throat.middle);
    }

private:
    bool gatherWalls(Vec2 point, double reach) {
        near_.clear();
        return walls_.around(point, reach, [&](std::uint32_t index) {
            near_.push_back(&survey_.stretches[index]);
            return true;
        });
    }

    double clearanceAt(Vec2 point) const {
        double clearance = infinity;
        for (const Stretch* stretch : near_) {
            clearance = std::min(clearance, clearanceTo(*stretch, point));
        }
        return clearance;
    }

    /// Keeps to the middle of the slot until the ball fits.
    bool leadsToRoom(const Throat& throat, Vec2 heading) {
        static const std::array<Vec2, 7> turns{
            portable::direction(0),   portable::direction(10), portable::direction(-10), portable::direction(30),
            portable::direction(-30), portable::direction(60), portable::direction(-60)};
        const double stride = strideShare * throat.radius;
        Vec2 point = throat.middle;
        for (int strides = 0; strides < mostStrides && !survey_.isStopped(); ++strides, --stridesLeft_) {
            throatTree_.query(Box::around(point, stride), [&](std::uint32_t index) { passed_[index] = true; });
            const bool cameFullCircle = strides > 2 && distance(point, throat.middle) < stride;
            if (cameFullCircle || !gatherWalls(point, throat.radius + stride)) {
                return false;
            }
            double best = -infinity;
            Vec2 bestHeading = heading;
            for (const Vec2 turn : turns) {
                const double clearance = clearanceAt(point + stride * turned(heading, turn));
                if (clearance > best) {
                    best = clearance;
                    bestHeading = turned(heading, turn);
                }
            }
            if (best >= throat.radius || best < deadEndShare * throat.radius) {
                return best >= throat.radius;
            }
            heading = bestHeading;
            point += stride * heading;
        }
        return false;
    }

    /// Whether the point is inside the stretch's wall, which no ball starts in or can enter.
    bool isSealedIn(const Stretch& stretch, Vec2 point) {
        const Wall& wall = *survey_.walls[stretch.owner].wall;
        if (!survey_.walls[stretch.owner].isLoop || wall.oneWay || wall.hits) {
            return false;
        }
        const auto known = holdsBall_.find(wall.id);
        if ((known != holdsBall_.end() && known->second) || !wall.outline.encloses(point)) {
            return false;
        }
        if (known != holdsBall_.end()) {
            return true;
        }
        const Box bounds = wall.outline.bounds();
        const bool holdsBall = std::ranges::any_of(survey_.starts, [&](const Start& start) {
            return bounds.contains(start.position) && !survey_.isStopped() && wall.outline.encloses(start.position);
        });
        holdsBall_[wall.id] = holdsBall;
        return !holdsBall;
    }

    const Survey& survey_;
    const std::vector<Throat>& throats_;
    Bvh throatTree_;
    Search walls_;
    std::vector<bool> passed_;
    std::vector<const Stretch*> near_;
    std::map<Id, bool> holdsBall_;
    int stridesLeft_ = mostStridesInAll;
};

}  // namespace

void findNarrowSlots(const Survey& survey, Findings& findings) {
    const std::vector<Throat> throats = findThroats(survey);
    SlotWalker walker(survey, throats);
    for (std::size_t i = 0; i < throats.size() && !survey.isStopped(); ++i) {
        if (walker.isNewSlot(i)) {
            const Throat& throat = throats[i];
            const auto [first, second] = std::minmax(throat.first->wall, throat.second->wall);
            const Box area = Box::around(throat.middle, 6 * throat.radius);
            findings.add(
                {Problem::Kind::NarrowSlot, first, second, throat.middle, area, throat.width, 2 * throat.radius},
                [] { return Fix{}; });
        }
    }
}

}  // namespace carom::check
