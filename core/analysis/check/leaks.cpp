#include <set>

#include "core/analysis/check/barriers.h"
#include "core/analysis/check/escapes.h"
#include "core/analysis/check/faults.h"
#include "core/analysis/check/regions.h"

namespace carom::check {
namespace {

/// The way out is sought for this many balls. Those that the same doors would shut in count as one.
constexpr int mostWaysOut = 6;
/// It is sought for this many, where moving walls turn out to hold them.
constexpr int mostDoubts = 64;
/// Of the doors of one room, the widest are listed.
constexpr std::size_t mostDoorsListed = 4;
/// Moving walls are looked at after this many even steps along their tracks.
constexpr int poseSteps = 12;
/// The regions on both sides of an opening are taken this share of its width from its middle.
constexpr double asideShare = 1e-3;

/// Barriers as a ball of one radius meets them.
struct Layout {
    Layout(Scene barriers, double radius, const std::stop_token& stop)
        : scene(std::move(barriers)), survey(scene, stop), regions(survey, radius) {}

    bool isOpenAt(Vec2 point) const { return regions.leadsOutside(regions.at(point)); }

    /// The region that a shut opening parts from a way outside, if it does.
    std::optional<Regions::Name> regionBehind(const Piece& span, Vec2 middle) const {
        const Vec2 step = asideShare * leftNormal(span.to - span.from);
        const Regions::Name left = regions.at(middle + step);
        const Regions::Name right = regions.at(middle - step);
        if (left == right || (!regions.leadsOutside(left) && !regions.leadsOutside(right))) {
            return std::nullopt;
        }
        return left == 0 || !regions.leadsOutside(right) ? right : left;
    }

    Scene scene;
    Survey survey;
    Regions regions;
};

/// The part of an opening's span that lies between the surfaces.
Piece clearPart(const Piece& span, Vec2 middle, double width) {
    const Vec2 half = width / 2 * normalized(span.to - span.from);
    return {middle - half, middle + half};
}

bool hasMotion(const Wall& wall) {
    return wall.motion.has_value();
}

/// Of a wall or a zone.
const Outline& outlineOf(const Scene& scene, Id id) {
    const Wall* wall = scene.walls.find(id);
    return wall ? wall->outline : scene.zones.find(id)->outline;
}

/// The nearest of some walls and zones, if it is `within` that distance.
Id barrierNear(const Scene& scene, const std::set<Id>& ids, Vec2 point, double within) {
    Id nearest = 0;
    for (const Id id : ids) {
        const Outline& outline = outlineOf(scene, id);
        for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
            if (const double away = distance(point, outline.piece(i).closestPoint(point)); away <= within) {
                within = away;
                nearest = id;
            }
        }
    }
    return nearest;
}

Scene withoutWalls(Scene scene, const std::set<Id>& ids) {
    if (!ids.empty()) {
        scene.walls.removeIf([&](const Wall& wall) { return ids.contains(wall.id); });
    }
    return scene;
}

/// It first lets all stand that may stop a ball, so that the geometry alone shows a leak. Beyond that it takes a shot.
class LeakFinder {
public:
    LeakFinder(const Survey& survey, std::vector<Start> starts, Findings& findings)
        : survey_(survey),
          view_(*survey.view),
          findings_(findings),
          escapes_(survey),
          barriers_(withoutWalls(barriersOf(survey.scene), view_.opened)),
          starts_(std::move(starts)) {
        std::ranges::stable_sort(starts_, {}, &Start::radius);
        unenclosed_ = starts_;
        std::erase_if(starts_, [](const Start& start) { return !start.isSure; });
    }

    void run(Findings& gaps) {
        Scene withoutDoors = barriers_;
        if (!starts_.empty()) {
            findWaysOut(gaps);
        }
        const auto leadsOut = [](const Finding& gap) { return gap.problem.escape.has_value(); };
        const auto isTight = [&] {
            return findings_.listed.empty() && std::ranges::none_of(gaps.listed, leadsOut) && !survey_.isStopped();
        };
        if (isTight()) {
            findLapse(withoutDoors);
        }
        if (isTight()) {
            findCrushOutOfRoom(std::move(withoutDoors));
        }
    }

private:
    void findWaysOut(Findings& gaps) {
        for (const Finding& gap : gaps.listed) {
            shut(gap.span, gap.problem.first);
        }
        layOut(starts_.front().radius);
        std::vector<std::pair<Finding*, Start>> leakyGaps = gapsThatLeadOut(gaps);
        // What holds a ball holds each larger one, so the smallest that is left settles most.
        for (int ways = 0, doubts = 0; ways < mostWaysOut && doubts < mostDoubts && dropEnclosed();) {
            const Start start = starts_.front();
            if (start.radius != radius_) {
                layOut(start.radius);
            } else {
                const std::size_t listed = findings_.listed.size();
                reportWayOut(start);
                ++(findings_.listed.size() > listed ? ways : doubts);
            }
        }
        layout_.reset();
        for (auto& [gap, start] : leakyGaps) {
            gap->problem.escape = escapes_.find(start, clearPart(gap->span, gap->problem.position, gap->problem.size));
        }
    }

    /// Looks for a shot that gets past a barrier which is not always one, or leaves from where a rule may put it.
    void findLapse(const Scene& barriers) {
        std::set<Id> fickle;
        for (const Wall& wall : barriers.walls) {
            if (view_.isFickle(wall.id)) {
                fickle.insert(wall.id);
            }
        }
        std::erase_if(unenclosed_, [&](const Start& start) { return fickle.empty() && start.isSure; });
        if (unenclosed_.empty()) {
            return;
        }
        const Layout weakest(withoutWalls(barriers, fickle), unenclosed_.front().radius, survey_.stop);
        escapes_.refill();
        std::set<Id> tried;
        for (const Start& start : unenclosed_) {
            if (survey_.isStopped() || !weakest.isOpenAt(start.position) || !tried.insert(start.id).second) {
                continue;
            }
            if (const std::optional<Shot> shot = escapes_.find(start, {})) {
                findings_.listed.push_back(
                    {lapseOf(*shot, start, Layout(barriers, start.radius, survey_.stop), fickle)});
                return;
            }
        }
    }

    /// Blames the last rule that put the ball out in the open, or else the barrier at which it got there.
    Problem lapseOf(const Shot& shot, Start start, const Layout& strongest, const std::set<Id>& fickle) {
        start.rule = 0;
        std::vector<Vec2> path;
        const auto noteRule = [&](Id rule) {
            const auto arrival = std::ranges::find(view_.arrivals, rule, &Start::rule);
            if (arrival != view_.arrivals.end() && strongest.isOpenAt(arrival->position)) {
                start.rule = rule;
                start.position = arrival->position;
            }
        };
        escapes_.follow(shot, {.sample = [&](Vec2 point) { path.push_back(point); }, .fired = noteRule});
        Problem leak = leakAt(start.position, start, start.id);
        const auto inside =
            std::find_if(path.rbegin(), path.rend(), [&](Vec2 point) { return !strongest.isOpenAt(point); });
        if (start.rule == 0 && inside != path.rend() && inside != path.rbegin()) {
            leak = leakAt(*inside, start, start.id);
            leak.gate =
                barrierNear(view_.scene, fickle, *inside, 2 * distance(*inside, *std::prev(inside)) + start.radius);
        }
        const Zone* zone = view_.scene.zones.find(leak.gate);
        const bool isSwitched = view_.switched.contains(leak.gate);
        const bool isSensor = zone && zone->kind == Zone::Kind::Sensor;
        const bool isChoosy = zone && zone->captureSpeed;
        leak.reason = isSensor || isSwitched == isChoosy ? Problem::Reason::NotStopped
                      : isSwitched                       ? Problem::Reason::SwitchedOff
                                                         : Problem::Reason::TooFast;
        leak.hasFix = true;
        leak.escape = shot;
        return leak;
    }

    /// A moving wall passes over a ball that it crushes, so a room that moves can lose one to another wall. Only a shot
    /// tells.
    void findCrushOutOfRoom(Scene still) {
        if (std::none_of(still.walls.begin(), still.walls.end(), hasMotion) || survey_.walls.size() < 2) {
            return;
        }
        still.walls.removeIf(hasMotion);
        const Layout layout(std::move(still), survey_.radii.front(), survey_.stop);
        // The balls that moving walls hold may have used up all shots.
        escapes_.refill();
        for (const Start& start : survey_.starts) {
            if (const auto shot =
                    start.isSure && layout.isOpenAt(start.position) ? escapes_.find(start, {}) : std::nullopt) {
                Problem leak = leakAt(start.position, start, start.id);
                leak.hasFix = leak.isByCrush = true;
                leak.escape = shot;
                findings_.listed.push_back({leak});
                return;
            }
        }
    }

    /// One that has no opening to show.
    Problem leakAt(Vec2 place, const Start& start, Id by) const {
        Problem leak{Problem::Kind::Leak, start.id, by, place, Box::around(place, survey_.size / 4)};
        leak.rule = start.rule;
        return leak;
    }

    /// A door that is as good as reported. It goes by the name of the wall beside it.
    void shut(const Piece& span, Id beside) {
        Wall door;
        door.outline.nodes = {{span.from}, {span.to}};
        const Wall* wall = barriers_.walls.find(beside);
        door.motion = wall ? wall->motion : std::nullopt;
        names_[barriers_.add(std::move(door))] = nameOf(beside);
    }

    Id nameOf(Id wall) const { return names_.contains(wall) ? names_.at(wall) : wall; }

    void layOut(double radius) {
        layout_.reset();
        layout_ = std::make_unique<Layout>(barriers_, radius, survey_.stop);
        radius_ = radius;
    }

    /// Returns whether any start is left.
    bool dropEnclosed() {
        std::erase_if(starts_,
                      [&](const Start& start) { return survey_.isStopped() || !layout_->isOpenAt(start.position); });
        return !starts_.empty();
    }

    /// Each with the smallest ball that starts right behind it, or else the smallest of all.
    std::vector<std::pair<Finding*, Start>> gapsThatLeadOut(Findings& gaps) const {
        std::map<Regions::Name, Start> startsByRegion;
        for (std::size_t i = 0; i < starts_.size() && !gaps.listed.empty() && !survey_.isStopped(); ++i) {
            startsByRegion.emplace(layout_->regions.at(starts_[i].position), starts_[i]);
        }
        std::vector<std::pair<Finding*, Start>> found;
        for (Finding& gap : gaps.listed) {
            if (const auto region = layout_->regionBehind(gap.span, gap.problem.position)) {
                found.emplace_back(&gap, startsByRegion.try_emplace(*region, starts_.front()).first->second);
            }
        }
        return found;
    }

    /// Whether still and moving walls together enclose the start in every pose, as a piston in its shaft does.
    bool isHeldByMovingWalls(const Start& start) const {
        std::set<std::optional<Control>> idleControls{std::nullopt};
        for (const Wall& wall : barriers_.walls) {
            if (wall.motion && wall.motion->kind == Motion::Kind::Flipper) {
                idleControls.insert(wall.motion->control);
            }
        }
        return std::ranges::all_of(idleControls, [&](auto idle) { return isHeldInEveryPose(start, idle); });
    }

    bool isHeldInEveryPose(const Start& start, std::optional<Control> idle) const {
        const Survey& survey = layout_->survey;
        const Stretch* nearest = nullptr;
        for (const Stretch& stretch : survey.stretches) {
            if (stretch.moves &&
                (!nearest || stretch.nearest(start.position).distance < nearest->nearest(start.position).distance)) {
                nearest = &stretch;
            }
        }
        const Motion motion = nearest ? survey.walls[nearest->owner].wall->motion.value_or(Motion{}) : Motion{};
        Vec2 ball = start.position;
        for (int step = 0; nearest && step <= poseSteps; ++step) {
            const Layout pose(frozenAt(barriers_, 1.0 * step / poseSteps, idle), start.radius, survey_.stop);
            // A wall that has come over the ball would have taken it along.
            ball = step > 0 && pose.isOpenAt(ball) ? placementAt(motion, 1.0 / poseSteps).map(ball) : ball;
            if (pose.isOpenAt(ball)) {
                return false;
            }
        }
        return nearest != nullptr;
    }

    void reportWayOut(const Start& start) {
        const Regions& regions = layout_->regions;
        needsProof_ = !regions.isComplete() || isHeldByMovingWalls(start);
        const Regions::Passage* exit = regions.exitOf(regions.at(start.position));
        const std::vector<Link> doors = findDoors(layout_->survey, regions, exit ? exit->beyond : start.position);
        if (!doors.empty()) {
            reportDoors(start, doors);
        } else if (exit) {
            report(leakAt(exit->beyond, start, exit->wall), start, Piece{exit->beyond, exit->beyond});
            std::erase_if(starts_, [&](const Start& other) {
                const Regions::Passage* own = regions.exitOf(regions.at(other.position));
                return own && own->wall == exit->wall;
            });
        } else {
            report(leakAt(start.position, start, start.id), start, {});
            starts_.erase(starts_.begin());
        }
    }

    void reportDoors(const Start& start, const std::vector<Link>& doors) {
        std::vector<std::pair<Problem, Piece>> leaks;
        std::for_each(doors.rbegin(), doors.rend(), [&](const Link& door) {
            // A wall is a better landmark than a zone.
            const Id beside = (barriers_.zones.find(door.first->wall) ? door.second : door.first)->wall;
            const Box way = Box::around(door.middle(), door.width()).with(start.position);
            const Box area = way.widened(way.longerSide() / 3);
            leaks.emplace_back(
                Problem{Problem::Kind::Leak, start.id, nameOf(beside), door.middle(), area, door.width()}, door.line);
            leaks.back().first.gate = gateAt(door.middle(), door.width() / 2);
            shut(door.line, beside);
        });
        layOut(start.radius);
        for (std::size_t i = 0, listed = 0; i < leaks.size() && listed < mostDoorsListed; ++i) {
            const auto& [problem, span] = leaks[i];
            if (i == 0 ||
                (problem.size >= 2 * start.radius - survey_.touch && layout_->regionBehind(span, problem.position))) {
                report(problem, start, clearPart(span, problem.position, problem.size));
                ++listed;
            }
        }
    }

    /// The moving wall that is drawn nearest to the middle of an opening, if one lies in it.
    Id gateAt(Vec2 middle, double within) const {
        Id gate = 0;
        for (const Stretch& stretch : layout_->survey.stretches) {
            if (stretch.moves && !names_.contains(stretch.wall) && stretch.nearest(middle).distance < within) {
                within = stretch.nearest(middle).distance;
                gate = stretch.wall;
            }
        }
        return gate;
    }

    /// What would shut the leak, if it were not switched off.
    Id openedAt(const Problem& leak) const {
        if (leak.second != leak.first) {
            return barrierNear(view_.scene, view_.opened, leak.position, leak.size);
        }
        if (view_.opened.empty() || Layout(barriersOf(view_.scene), radius_, survey_.stop).isOpenAt(leak.position)) {
            return 0;
        }
        const auto room = std::ranges::find_if(
            view_.opened, [&](Id id) { return outlineOf(view_.scene, id).encloses(leak.position); });
        return room != view_.opened.end() ? *room : barrierNear(view_.scene, view_.opened, leak.position, infinity);
    }

    void report(Problem problem, const Start& start, const std::optional<Piece>& opening) {
        problem.hasFix = true;
        problem.rule = start.rule;
        if (const Id off = problem.gate == 0 ? openedAt(problem) : 0; off != 0) {
            problem.gate = off;
            problem.reason = Problem::Reason::SwitchedOff;
        }
        problem.escape = escapes_.find(start, opening);
        if ((problem.escape || !needsProof_) && !survey_.isStopped()) {
            findings_.listed.push_back({problem});
        }
    }

    const Survey& survey_;
    const DeckView& view_;
    Findings& findings_;
    EscapeSearch escapes_;
    Scene barriers_;
    /// Those that may leak, the smallest first.
    std::vector<Start> starts_;
    /// All that no closed wall holds, sure or not.
    std::vector<Start> unenclosed_;
    std::map<Id, Id> names_;
    std::unique_ptr<Layout> layout_;
    double radius_ = 0;
    /// The geometry leaves a doubt about the present start, so only a shot makes it a leak.
    bool needsProof_ = false;
};

}  // namespace

void findLeaks(Survey survey, Findings& gaps, Findings& findings) {
    const Scene& scene = survey.scene;
    if (scene.world.open || survey.starts.empty()) {
        return;
    }
    std::vector<Start> starts = survey.starts;
    std::erase_if(starts,
                  [&](const Start& start) { return survey.isStopped() || isInClosedWall(survey, start.position); });
    if (!survey.isStopped() && (!starts.empty() || std::any_of(scene.walls.begin(), scene.walls.end(), hasMotion))) {
        // The barriers get a survey of their own, and two of a large level would take much memory.
        survey.stretches = std::vector<Stretch>();
        survey.tree = {};
        LeakFinder(survey, std::move(starts), findings).run(gaps);
    }
}

}  // namespace carom::check
