#include "tests/core/audit/crush_audit.h"

#include <numbers>

#include "core/geometry/portable_math.h"

namespace carom::test {
namespace {

/// Surfaces that face each other within this angle in radians pinch a ball.
constexpr long double pinchAngle = 0.02;

bool leavesAWayOut(const std::vector<Surveyor::Point>& normals) {
    constexpr long double halfTurn = std::numbers::pi_v<long double>;
    std::vector<long double> angles(normals.size());
    std::ranges::transform(normals, angles.begin(), [](Surveyor::Point normal) { return std::arg(normal); });
    std::ranges::sort(angles);
    for (std::size_t i = 0; i < angles.size(); ++i) {
        const long double next = i + 1 < angles.size() ? angles[i + 1] : angles[0] + 2 * halfTurn;
        if (next - angles[i] > halfTurn + pinchAngle) {
            return true;
        }
    }
    return angles.empty();
}

std::vector<Surveyor::Point> normalsOn(const BallSample& ball, const RoomSurvey& survey, const Moment& moment) {
    std::vector<Surveyor::Point> normals;
    for (std::size_t wall = 0; wall < survey.room().scene.walls.size(); ++wall) {
        // A cup of the ball's own radius touches it all round, which shows only from just off its centre.
        for (int degrees = 0; degrees < 360; degrees += 30) {
            BallSample nudged = ball;
            nudged.position += 1e-6 * ball.radius * portable::direction(degrees);
            std::ranges::copy(survey.normalsNear(wall, moment, nudged, survey.pinchGap()), std::back_inserter(normals));
        }
    }
    for (const BallSample& other : moment.balls) {
        const double reach = ball.radius + other.radius;
        if (survey.room().scene.world.ballsCollide && other.id != ball.id && reach > 0 &&
            distance(ball.position, other.position) < reach + survey.pinchGap()) {
            normals.push_back(Surveyor::pointOf(ball.position - other.position));
        }
    }
    return normals;
}

}  // namespace

std::string faultOfCrush(const RoomSurvey& survey, Moment moment, const Crush& crush) {
    const ObjectList<Wall>& walls = survey.room().scene.walls;
    const Wall* wall = walls.find(crush.wall);
    if (!wall || !wall->motion || !survey.room().moves) {
        return "the wall does not move";
    }
    if (walls.size() == 1) {
        return "a lone rigid room never gets tighter";
    }
    for (BallSample& ball : moment.balls) {
        ball.position = ball.id == crush.ball ? crush.position : ball.position;
    }
    // A ball with a way out pinches no other. Those that are left when all such are gone form chains between walls.
    const auto isLoose = [&](const BallSample& ball) { return leavesAWayOut(normalsOn(ball, survey, moment)); };
    for (auto loose = std::ranges::find_if(moment.balls, isLoose); loose != moment.balls.end();
         loose = std::ranges::find_if(moment.balls, isLoose)) {
        moment.balls.erase(loose);
    }
    if (!moment.find(crush.ball)) {
        return "the ball has a way out";
    }
    const auto touchesWall = [&](const BallSample& ball) {
        return !survey.normalsNear(walls.positionOf(crush.wall), moment, ball, survey.pinchGap()).empty();
    };
    return std::ranges::any_of(moment.balls, touchesWall) ? "" : "the wall touches no pinched ball";
}

}  // namespace carom::test
