
#include "core/analysis/check/barriers.h"
#include "core/analysis/check/groups.h"
#include "core/analysis/check/regions.h"
#include "core/geometry/lists.h"

namespace carom::check {
namespace {

/// The large groups of walls are tried alone first, since the many ways between pegs are no holes in a room.
constexpr std::array groupShares{1.0 / 8, 0.0};
/// Doors are sought up to these shares of the level's size in turn, since narrow ones are cheap to find.
constexpr std::array doorShares{1.0 / 256, 1.0 / 64, 1.0 / 16, 1.0 / 4, 1.0};
/// In each turn, this many pairs of stretches are tried, and this many doors looked through.
constexpr std::size_t mostPairsOfDoors = 200'000;
constexpr std::size_t mostViews = 3000;

class DoorFinder {
public:
    DoorFinder(const Survey& survey, const Regions& regions, Vec2 viewpoint)
        : survey_(survey), outlook_(survey), viewpoint_(viewpoint), bearings_(regions.bearingsFrom(viewpoint)) {
        std::vector<Box> boxes(bearings_.size());
        for (const Stretch& stretch : survey.stretches) {
            Box& box = boxes[bearingOf(stretch).group];
            box = box.with(stretch.bounds);
        }
        extents_ =
            valuesOf(survey.stretches, [&](const auto& each) { return boxes[bearingOf(each).group].longerSide(); });
    }

    /// Leaves only the groups of walls that have this share of the largest one's extent. False if that adds none.
    bool takeGroupsFrom(double share) {
        const double least = extents_.empty() ? 0 : share * std::ranges::max(extents_);
        const std::size_t before = seeds_.size();
        seeds_.clear();
        std::vector<Box> boxes(extents_.size());
        for (std::size_t i = 0; i < extents_.size(); ++i) {
            if (extents_[i] >= least) {
                seeds_.push_back(i);
                boxes[i] = survey_.stretches[i].bounds;
            }
        }
        tree_ = Bvh(std::move(boxes));
        // A hole is most likely in the largest group, and at the end of a wall.
        std::ranges::stable_sort(seeds_, {}, [&](std::size_t seed) {
            return std::pair(-extents_[seed], !endsWall(survey_, survey_.stretches[seed]));
        });
        return seeds_.size() > before;
    }

    /// Joins the groups of walls by ever wider doors, until one closes a ring round the viewpoint.
    std::vector<Link> ringOf(double widest) {
        Groups groups(bearings_.size());
        std::vector<Link> doors;
        std::size_t views = 0;
        for (const Link& link : linksUpTo(widest)) {
            const auto [first, firstIsOdd] = groups.rootOf(bearingOf(*link.first).group);
            const auto [second, secondIsOdd] = groups.rootOf(bearingOf(*link.second).group);
            const bool isOdd = isOddLink(link) != (firstIsOdd != secondIsOdd);
            if (first == second && !isOdd) {
                continue;
            }
            if (++views > mostViews || survey_.isStopped()) {
                break;
            }
            if (outlook_.seesOutside(link.middle(), link.line.to - link.line.from)) {
                doors.push_back(link);
                if (!groups.join(first, second, isOdd)) {
                    return doors;
                }
            }
        }
        return {};
    }

private:
    const Regions::Bearing& bearingOf(const Stretch& stretch) const {
        return bearings_[static_cast<std::size_t>(&stretch - survey_.stretches.data())];
    }

    bool isOddAt(const Stretch& stretch, Vec2 point) const {
        const Piece way{stretch.from, point, stretch.line.part(0, stretch.line.closestShare(point)).bulge};
        return bearingOf(stretch).isOdd != way.crossesRayFrom(viewpoint_);
    }

    bool isOddLink(const Link& link) const {
        return link.line.crossesRayFrom(viewpoint_) !=
               (isOddAt(*link.first, link.line.from) != isOddAt(*link.second, link.line.to));
    }

    /// The mouth of a funnel is no place where walls come nearest.
    static void appendEndLinks(const Stretch& a, const Stretch& b, double longest, std::vector<Link>& links) {
        const auto endsOf = [](const Stretch& each) {
            return std::array{each.isFirst ? each.from : each.to, each.isLast ? each.to : each.from};
        };
        for (const Vec2 from : endsOf(a)) {
            for (const Vec2 to : endsOf(b)) {
                if (distance(from, to) <= longest) {
                    links.push_back({&a, &b, {from, to}});
                }
            }
        }
    }

    /// Narrowest first.
    std::vector<Link> linksUpTo(double longest) const {
        std::vector<Link> links;
        std::vector<bool> isDone(extents_.size());
        std::size_t pairs = 0;
        for (auto seed = seeds_.begin(); seed != seeds_.end() && pairs < mostPairsOfDoors; ++seed) {
            const Stretch& stretch = survey_.stretches[*seed];
            tree_.query(stretch.bounds.widened(longest), [&](std::uint32_t index) {
                const Stretch& other = survey_.stretches[index];
                ++pairs;
                if (!isDone[index] && moveAsOne(survey_, stretch, other)) {
                    appendLinks(survey_, stretch, other, longest, links);
                    if (endsWall(survey_, stretch) && endsWall(survey_, other)) {
                        appendEndLinks(stretch, other, longest, links);
                    }
                }
            });
            isDone[*seed] = true;
        }
        std::erase_if(links, [&](const Link& link) { return link.width() <= survey_.skin; });
        // Widths that differ by rounding alone must sort alike at every scale.
        std::ranges::sort(links, {}, [&](const Link& link) {
            return std::tuple(std::round(link.width() / survey_.skin), link.first, link.second, link.line.from.x,
                              link.line.from.y, link.line.to.x, link.line.to.y);
        });
        return links;
    }

    const Survey& survey_;
    Outlook outlook_;
    Vec2 viewpoint_;
    std::vector<Regions::Bearing> bearings_;
    /// By stretch: the longer side of its group.
    std::vector<double> extents_;
    /// The stretches that a door may join, the likeliest first.
    std::vector<std::size_t> seeds_;
    Bvh tree_;
};

}  // namespace

std::vector<Link> findDoors(const Survey& survey, const Regions& regions, Vec2 viewpoint) {
    DoorFinder finder(survey, regions, viewpoint);
    for (const double groupShare : groupShares) {
        if (!finder.takeGroupsFrom(groupShare)) {
            continue;
        }
        for (const double share : doorShares) {
            if (std::vector<Link> doors = finder.ringOf(share * survey.size); !doors.empty() || survey.isStopped()) {
                return doors;
            }
        }
    }
    return {};
}

}  // namespace carom::check
