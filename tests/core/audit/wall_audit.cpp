#include "tests/core/audit/wall_audit.h"

#include <sstream>

namespace carom::test {
namespace {

/// After so many halvings a step is far shorter than a point's skin.
constexpr int mostHalvings = 46;
/// After so many, the side of a one-way wall that a ball is on is taken to be the side that it comes from.
constexpr int halvingsToTellSides = 3;

}  // namespace

std::string WallAudit::check(const Simulation& earlier, const Moment& before, const Moment& now,
                             const std::vector<Crush>& crushes) {
    const ObjectList<Wall>& walls = survey_.room().scene.walls;
    std::vector<Pair> pairs;
    const bool ballsJumped = now.witnesses(0, before);
    for (const BallSample& ball : now.balls) {
        const BallSample* was = before.find(ball.id);
        for (std::size_t i = 0; i < walls.size(); ++i) {
            const Wall& wall = walls[i];
            const Pair pair{ball.id, i};
            if (!was && wall.motion && survey_.room().moves) {
                excused_[pair] = true;
            }
            if (ballsJumped || ball.held) {
                excused_.try_emplace(pair, true);
            }
            const bool wasAway = before.isDisabled(wall.id) || now.witnesses(wall.id, before) ||
                                 !wall.decks.meets(Decks::only(ball.deck));
            const auto isOfPair = [&](const Crush& each) { return each.ball == ball.id && each.wall == wall.id; };
            const auto crush = std::ranges::find_if(crushes, isOfPair);
            const double solidUntil = std::min(now.brokeAt(wall.id), crush == crushes.end() ? infinity : crush->time);
            if (solidUntil > before.time && !wasAway && !excused_.contains(pair)) {
                if (solidUntil < infinity) {
                    follow(earlier, before, Moment(carriedOn(earlier, std::nextafter(solidUntil, 0))), {pair}, 0);
                } else if (!was || was->position != ball.position || wall.motion) {
                    pairs.push_back(pair);
                }
            }
            if (const auto last = std::find_if(crushes.rbegin(), crushes.rend(), isOfPair); last != crushes.rend()) {
                excused_[pair] = isInside(i, Moment(carriedOn(earlier, last->time)), last->position);
            }
            // A closed wall passes over a ball whole, rather than keep it inside.
            if (excused_.contains(pair) && survey_.normalsNear(i, now, ball, survey_.pinchGap()).empty() &&
                (excused_[pair] || !isInside(i, now, ball.position))) {
                excused_.erase(pair);
            }
        }
    }
    follow(earlier, before, now, pairs, 0);
    return fault_;
}

bool WallAudit::isInside(std::size_t wall, const Moment& moment, Vec2 point) const {
    return survey_.surveyor(wall).winding(survey_.asDrawn(wall, moment, point)) % 2 != 0;
}

void WallAudit::follow(const Simulation& earlier, const Moment& from, const Moment& to, std::vector<Pair> pairs,
                       int depth) {
    std::erase_if(pairs, [&](Pair pair) { return !isInDoubt(pair, from, to, depth); });
    if (pairs.empty() || !fault_.empty()) {
        return;
    }
    if (depth == mostHalvings) {
        const bool oneWay = survey_.room().scene.walls[pairs[0].wall].oneWay;
        complain(pairs[0], to, oneWay ? "entry from the solid side of" : "jump through");
        return;
    }
    const Simulation halfway = carriedOn(earlier, (from.time + to.time) / 2);
    const Moment middle(halfway);
    follow(earlier, from, middle, pairs, depth + 1);
    follow(halfway, middle, to, pairs, depth + 1);
}

bool WallAudit::isInDoubt(Pair pair, const Moment& from, const Moment& to, int depth) {
    const BallSample* ball = to.find(pair.ball);
    if (!ball) {
        return false;
    }
    const Scene& scene = survey_.room().scene;
    const Surveyor& surveyor = survey_.surveyor(pair.wall);
    const BallSample* was = from.find(pair.ball);
    const Surveyor::Point start = survey_.asDrawn(pair.wall, from, was ? was->position : scene.launchers[0].position);
    const Surveyor::Point end = survey_.asDrawn(pair.wall, to, ball->position);
    const double least = survey_.leastDistance(pair.wall, ball->radius);
    const std::vector<Surveyor::Foot> overlaps = surveyor.feetWithin(end, least);
    const int crossings = surveyor.crossings(start, end);
    if (overlaps.empty() && crossings == 0) {
        return false;
    }
    const bool oneWay = scene.walls[pair.wall].oneWay;
    if (oneWay && !surveyor.feetWithin(start, least).empty()) {
        // It may be on its way through from the open side, and is then free to turn back.
        return false;
    }
    // A room's own outline is a plain wall to a ball inside it.
    if (!oneWay || (pair.wall == 0 && surveyor.winding(start) != 0)) {
        if (!overlaps.empty()) {
            std::ostringstream what;
            what << "overlap of " << least - std::ranges::min(overlaps, {}, &Surveyor::Foot::distance).distance
                 << " with";
            complain(pair, to, what.str());
        }
        return true;
    }
    if (overlaps.empty() && crossings < 0) {
        return false;
    }
    return depth < halvingsToTellSides ||
           std::ranges::min(surveyor.feetWithin(start, infinity), {}, &Surveyor::Foot::distance).onLeft;
}

void WallAudit::complain(Pair pair, const Moment& moment, const std::string& what) {
    const Wall& wall = survey_.room().scene.walls[pair.wall];
    std::ostringstream text;
    text.precision(12);
    text << what << (wall.motion ? " moving" : "") << (wall.oneWay ? " one-way" : "") << (wall.hits ? " breakable" : "")
         << " wall " << wall.id << " for ball " << pair.ball << " at t = " << moment.time;
    fault_ = fault_.empty() ? text.str() : fault_;
}

}  // namespace carom::test
