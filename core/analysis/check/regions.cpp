#include "core/analysis/check/regions.h"

#include <array>

#include "core/analysis/check/groups.h"
#include "core/geometry/lists.h"
#include "core/sim/scramble.h"

namespace carom::check {
namespace {

/// These bound the time and the memory where thousands of walls lie within a ball's width of each other.
constexpr std::size_t mostPairsToLink = 30'000'000;
constexpr std::size_t mostLinks = 1'000'000;
/// A run of wall that turns by less than this in radians never comes back to itself.
constexpr double mostTurnOfRun = 1.5;
/// A one-way wall is tried at these shares of each edge, until a ball has room at one.
constexpr std::array gateShares{0.5, 0.25, 0.75, 0.375, 0.625, 0.125, 0.875, 0.02, 0.98};
/// Directions count as the same, or as opposed, from this cosine on.
constexpr double gateCosine = 0.5;
/// A point this many skins from a centre line is beyond all that are joined to it.
constexpr double skinsAside = 4;

Box rayFrom(Vec2 point) {
    return {point, {infinity, point.y}};
}

/// For each stretch, at least how far the walls have turned before its start and its end.
std::vector<std::pair<double, double>> turnsOf(const Survey& survey) {
    std::vector<std::pair<double, double>> turns;
    turns.reserve(survey.stretches.size());
    double turn = 0;
    const Stretch* previous = nullptr;
    for (const Stretch& stretch : survey.stretches) {
        // An angle is at most pi / 2 times its chord.
        turn += previous && previous->owner == stretch.owner ? 1.6 * length(previous->intoTo + stretch.intoFrom)
                                                             : 2 * mostTurnOfRun;
        turns.emplace_back(turn, turn + stretch.length * stretch.face.curvature);
        turn = turns.back().second;
        previous = &stretch;
    }
    return turns;
}

}  // namespace

bool isInClosedWall(const Survey& survey, Vec2 point) {
    Regions::Name crossed = 0;
    survey.tree.query(rayFrom(point), [&](std::uint32_t index) {
        const Stretch& stretch = survey.stretches[index];
        const SurveyedWall& wall = survey.walls[stretch.owner];
        if (wall.isLoop && !stretch.oneWay && !wall.wall->hits && !stretch.isSwitched &&
            stretch.line.crossesRayFrom(point)) {
            crossed ^= scrambled(stretch.owner + 1);
        }
    });
    return crossed != 0;
}

Regions::Regions(const Survey& survey, double radius) : survey_(survey), radius_(radius) {
    isBorder_ =
        valuesOf(survey.walls, [&](const auto& wall) { return survey.scene.zones.find(wall.wall->id) != nullptr; });
    buildGraph(findLinks());
    nameCycles();
    findExits();
}

double Regions::reachOf(const Stretch& stretch) const {
    return survey_.reachOf(stretch, isBorder_[stretch.owner] ? 0 : radius_);
}

std::vector<Link> Regions::findLinks() {
    const auto turns = turnsOf(survey_);
    std::vector<Link> links;
    std::size_t pairs = 0;
    for (std::size_t i = 0; i < survey_.stretches.size() && isComplete_; ++i) {
        const Stretch& stretch = survey_.stretches[i];
        if (survey_.walls[stretch.owner].isBuried) {
            continue;
        }
        survey_.tree.query(stretch.bounds.widened(reachOf(stretch) + radius_ + survey_.skin), [&](std::uint32_t index) {
            if (index < i || turns[index].second - turns[i].first < mostTurnOfRun) {
                return;
            }
            ++pairs;
            const Stretch& other = survey_.stretches[index];
            if (moveAsOne(survey_, stretch, other)) {
                // A ball passes between walls that it only touches, but not between a wall and a zone.
                const bool hasBorder = isBorder_[stretch.owner] || isBorder_[other.owner];
                const double longest = reachOf(stretch) + reachOf(other) - (hasBorder ? 0 : survey_.touch);
                appendLinks(survey_, stretch, other, longest, links);
            }
        });
        isComplete_ = pairs < mostPairsToLink && links.size() < mostLinks && !survey_.isStopped();
    }
    return links;
}

void Regions::buildGraph(const std::vector<Link>& links) {
    struct Stop {
        const Stretch* on = nullptr;
        double share = 0;
        Vec2 point{};
        std::uint32_t node = 0;
    };
    // After the starts of the stretches come the ends of the walls, and then those of the links.
    nodeCount_ = static_cast<std::uint32_t>(survey_.stretches.size() + survey_.walls.size());
    std::vector<Stop> stops;
    stops.reserve(2 * links.size());
    edges_.reserve(survey_.stretches.size() + 3 * links.size());
    for (const auto& [first, second, line] : links) {
        stops.push_back({first, first->line.closestShare(line.from), line.from, nodeCount_});
        stops.push_back({second, second->line.closestShare(line.to), line.to, nodeCount_ + 1});
        edges_.push_back({line, nodeCount_, nodeCount_ + 1, 0,
                          first->oneWay    ? first
                          : second->oneWay ? second
                                           : nullptr});
        nodeCount_ += 2;
    }
    std::ranges::sort(stops, {}, [](const Stop& stop) { return std::tuple(stop.on, stop.share, stop.node); });
    auto next = stops.begin();
    for (std::uint32_t i = 0; i < survey_.stretches.size(); ++i) {
        const Stretch& stretch = survey_.stretches[i];
        const SurveyedWall& wall = survey_.walls[stretch.owner];
        Stop last{&stretch, 0, stretch.from, i};
        const auto runTo = [&](const Stop& stop) {
            const double bulge = stretch.line.isArc() ? stretch.line.part(last.share, stop.share).bulge : 0;
            edges_.push_back(
                {{last.point, stop.point, bulge}, last.node, stop.node, 0, stretch.oneWay ? &stretch : nullptr});
            last = stop;
        };
        for (; next != stops.end() && next->on == &stretch; ++next) {
            runTo(*next);
        }
        const bool goesOn = i != wall.last || wall.isLoop;
        const std::size_t end = i != wall.last ? i + 1 : goesOn ? wall.first : survey_.stretches.size() + stretch.owner;
        if (!wall.isBuried) {
            runTo({&stretch, 1, goesOn ? survey_.stretches[end].from : stretch.to, static_cast<std::uint32_t>(end)});
        }
    }
}

void Regions::nameCycles() {
    struct Junction {
        std::uint32_t degree = 0;
        /// The XOR of its forest edges' numbers, which names the last one that is left.
        std::uint32_t edges = 0;
        Name cycles = 0;
    };
    std::vector<Junction> junctions(nodeCount_);
    Groups groups(nodeCount_);
    for (std::uint32_t i = 0; i < edges_.size(); ++i) {
        Edge& edge = edges_[i];
        const bool isInForest = groups.join(edge.from, edge.to);
        edge.cycles = isInForest ? 0 : scrambled(i + 1);
        for (const std::uint32_t node : {edge.from, edge.to}) {
            junctions[node].degree += isInForest ? 1 : 0;
            junctions[node].edges ^= isInForest ? i : 0;
            junctions[node].cycles ^= edge.cycles;
        }
    }
    // Each cycle that enters a leaf of the forest leaves by the leaf's one edge.
    for (std::uint32_t start = 0; start < nodeCount_; ++start) {
        for (std::uint32_t node = start; junctions[node].degree == 1;) {
            const Junction leaf = std::exchange(junctions[node], {});
            Edge& edge = edges_[leaf.edges];
            edge.cycles = leaf.cycles;
            forest_.emplace_back(node, leaf.edges);
            node = edge.from == node ? edge.to : edge.from;
            Junction& parent = junctions[node];
            parent = {parent.degree - 1, parent.edges ^ leaf.edges, parent.cycles ^ leaf.cycles};
        }
    }
    tree_ = Bvh(valuesOf(edges_, [](const Edge& edge) {
        return edge.cycles != 0 && edge.line.from != edge.line.to ? edge.line.bounds() : Box{};
    }));
}

Regions::Name Regions::at(Vec2 point) const {
    Name name = 0;
    tree_.query(rayFrom(point), [&](std::uint32_t index) {
        name ^= edges_[index].line.crossesRayFrom(point) ? edges_[index].cycles : 0;
    });
    return name;
}

bool Regions::letsThrough(const Stretch& gate, Vec2 point, Vec2 heading) const {
    bool hasRoom = true;
    survey_.tree.query(Box::around(point, radius_ + survey_.skin), [&](std::uint32_t index) {
        const Stretch& other = survey_.stretches[index];
        hasRoom = hasRoom && (!moveAsOne(survey_, gate, other) ||
                              (other.oneWay && dot(other.leftNormalAt(point), heading) > -gateCosine) ||
                              other.nearest(point).distance >= reachOf(other) - survey_.touch);
    });
    return hasRoom;
}

void Regions::findExits() {
    std::multimap<Name, Passage> passagesInto;
    for (const Edge& edge : edges_) {
        if (!edge.gate || edge.cycles == 0 || distance(edge.line.from, edge.line.to) <= 2 * survey_.skin ||
            survey_.isStopped()) {
            continue;
        }
        for (const double share : gateShares) {
            const Vec2 point = edge.line.pointAt(share);
            const Vec2 normal = leftNormal(edge.line.directionAt(share));
            const double cosine = dot(normal, edge.gate->leftNormalAt(point));
            const Vec2 heading = std::copysign(1.0, cosine) * normal;
            if (std::abs(cosine) >= gateCosine && letsThrough(*edge.gate, point, heading)) {
                const Vec2 step = skinsAside * survey_.skin * heading;
                passagesInto.emplace(at(point + step), Passage{edge.gate->wall, point + step, at(point - step)});
                break;
            }
        }
    }
    std::vector<Name> open{0};
    for (std::size_t i = 0; i < open.size(); ++i) {
        const auto [first, end] = passagesInto.equal_range(open[i]);
        for (auto each = first; each != end; ++each) {
            if (!leadsOutside(each->second.from)) {
                exits_.emplace(each->second.from, i == 0 ? each->second : exits_.at(open[i]));
                open.push_back(each->second.from);
            }
        }
    }
}

const Regions::Passage* Regions::exitOf(Name region) const {
    const auto found = exits_.find(region);
    return found != exits_.end() ? &found->second : nullptr;
}

std::vector<Regions::Bearing> Regions::bearingsFrom(Vec2 viewpoint) const {
    std::vector<Bearing> bearings(nodeCount_);
    for (std::uint32_t node = 0; node < nodeCount_; ++node) {
        bearings[node].group = node;
    }
    std::for_each(forest_.rbegin(), forest_.rend(), [&](const auto& nodeAndEdge) {
        const Edge& edge = edges_[nodeAndEdge.second];
        const Bearing parent = bearings[edge.from == nodeAndEdge.first ? edge.to : edge.from];
        bearings[nodeAndEdge.first] = {parent.group, parent.isOdd != edge.line.crossesRayFrom(viewpoint)};
    });
    return bearings;
}

}  // namespace carom::check
