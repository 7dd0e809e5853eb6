#include "tests/core/audit/room_survey.h"

#include "tests/core/audit/random_rules.h"

namespace carom::test {

const BallSample* Moment::find(Id ball) const {
    const auto found = std::ranges::find(balls, ball, &BallSample::id);
    return found == balls.end() ? nullptr : &*found;
}

double Moment::brokeAt(Id wall) const {
    const auto found = std::ranges::find(game.brokenWalls, wall, &WallBreak::wall);
    return found == game.brokenWalls.end() ? infinity : found->time;
}

bool Moment::witnesses(Id wall, const Moment& before) const {
    const auto found = std::ranges::find(game.counters, witnessOf(wall), &Counter::name);
    return found != game.counters.end() && std::ranges::count(before.game.counters, *found) == 0;
}

Simulation carriedOn(Simulation run, double time) {
    run.advanceTo(time);
    return run;
}

RoomSurvey::RoomSurvey(const Room& room) : room_(room) {
    for (const Wall& wall : room.scene.walls) {
        surveyors_.emplace_back(wall.outline);
    }
    // The level is at least as large as the outline. Obstacles and tracks may make it four times the room's size.
    constexpr double fullSkin = 1e-6;
    const Outline& outline = room.scene.walls[0].outline;
    const double offOrigin = length(outline.circle ? outline.circle->center : outline.nodes[0].point);
    leastSkin_ = fullSkin * std::min(1.0, surveyors_[0].extent() / 128);
    mostSkin_ = fullSkin * std::min(1.0, std::max(4 * room.size / 64, 2 * (offOrigin + 4 * room.size) / 1e6));
}

Affine RoomSurvey::placement(std::size_t wall, const Moment& moment) const {
    const auto pose = std::ranges::find(moment.game.movingWalls, room_.scene.walls[wall].id, &WallPose::wall);
    return pose == moment.game.movingWalls.end() ? Affine{} : pose->placement;
}

Surveyor::Point RoomSurvey::asDrawn(std::size_t wall, const Moment& moment, Vec2 point) const {
    const Affine placed = placement(wall, moment);
    return (Surveyor::pointOf(point) - Surveyor::pointOf(placed.origin)) / Surveyor::pointOf(placed.xAxis);
}

std::vector<Surveyor::Point> RoomSurvey::normalsNear(std::size_t wall, const Moment& moment, const BallSample& ball,
                                                     double gap) const {
    const Wall& drawn = room_.scene.walls[wall];
    std::vector<Surveyor::Point> normals;
    if (moment.brokeAt(drawn.id) < moment.time || moment.isDisabled(drawn.id) ||
        !drawn.decks.meets(Decks::only(ball.deck))) {
        return normals;
    }
    const double reach = std::max(ball.radius + drawn.thickness / 2, mostSkin_) + gap;
    for (const Surveyor::Foot& foot : surveyors_[wall].feetWithin(asDrawn(wall, moment, ball.position), reach)) {
        normals.push_back(foot.normal * Surveyor::pointOf(placement(wall, moment).xAxis));
    }
    return normals;
}

double RoomSurvey::leastDistance(std::size_t wall, double radius) const {
    // An overlap of a tenth of the skin is allowed.
    return std::max(radius + room_.scene.walls[wall].thickness / 2 - mostSkin_ / 10, 0.9 * leastSkin_);
}

}  // namespace carom::test
