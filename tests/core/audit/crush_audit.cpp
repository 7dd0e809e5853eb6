#include "tests/core/audit/crush_audit.h"

#include <numbers>

#include "core/geometry/portable_math.h"

namespace carom::test {
namespace {

/// Surfaces that face each other within this angle in radians pinch a ball.
constexpr long double pinchAngle = 0.02;
/// Times the wall's speed. Up to this, the manual promises a way out among any balls.
constexpr double promisedSquirt = 200;

bool leavesAWayOut(const std::vector<Push>& pushes) {
    constexpr long double halfTurn = std::numbers::pi_v<long double>;
    std::vector<long double> angles(pushes.size());
    std::ranges::transform(pushes, angles.begin(), [](const Push& push) { return std::arg(push.normal); });
    std::ranges::sort(angles);
    for (std::size_t i = 0; i < angles.size(); ++i) {
        const long double next = i + 1 < angles.size() ? angles[i + 1] : angles[0] + 2 * halfTurn;
        if (next - angles[i] > halfTurn + pinchAngle) {
            return true;
        }
    }
    return angles.empty();
}

/// The ball is one of the moment's own.
std::vector<Push> pushesOn(const BallSample& ball, const RoomSurvey& survey, const Moment& moment) {
    const auto index = static_cast<std::size_t>(&ball - moment.balls.data());
    std::vector<Push> pushes;
    for (std::size_t wall = 0; wall < survey.room().scene.walls.size(); ++wall) {
        // A cup of the ball's own radius touches it all round, which shows only from just off its centre.
        for (int degrees = 0; degrees < 360; degrees += 30) {
            BallSample nudged = ball;
            nudged.position += 1e-6 * ball.radius * portable::direction(degrees);
            for (const Surveyor::Point normal : survey.normalsNear(wall, moment, nudged, survey.pinchGap())) {
                pushes.push_back({index, normal});
            }
        }
    }
    for (std::size_t i = 0; i < moment.balls.size(); ++i) {
        const BallSample& other = moment.balls[i];
        const double reach = ball.radius + other.radius;
        if (survey.room().scene.world.ballsCollide && i != index && reach > 0 &&
            distance(ball.position, other.position) < reach + survey.pinchGap()) {
            pushes.push_back({index, Surveyor::pointOf(normalized(ball.position - other.position)), i});
        }
    }
    return pushes;
}

/// Each of a chain of wedges multiplies the speed, so all may be open and yet leave no way out.
bool isWedged(const RoomSurvey& survey, const Moment& moment, const Crush& crush) {
    std::vector<Push> pushes;
    for (const BallSample& each : moment.balls) {
        std::ranges::copy(pushesOn(each, survey, moment), std::back_inserter(pushes));
    }
    const BallSample* ball = moment.find(crush.ball);
    const auto leavesNoWay = [&](Surveyor::Point normal) {
        const Push ram{static_cast<std::size_t>(ball - moment.balls.data()), normal};
        return leastSquirt(ram, pushes, moment.balls.size(), promisedSquirt) > promisedSquirt;
    };
    const std::size_t wall = survey.room().scene.walls.positionOf(crush.wall);
    return ball && std::ranges::any_of(survey.normalsNear(wall, moment, *ball, survey.pinchGap()), leavesNoWay);
}

}  // namespace

// By virtual work: if a force of 1 from the ram and any others from the rest leave the net forces f, then each way out
// has a speed of at least 1 / |f|. The search only looks for small f, so it cannot prove too much.
double leastSquirt(const Push& ram, std::span<const Push> others, std::size_t ballCount, double enough) {
    std::vector<Surveyor::Point> net(ballCount);
    net[ram.ball] = ram.normal;
    std::vector<long double> forces(others.size());
    double proven = 1;
    for (int sweep = 0; sweep < 200'000 && proven <= enough; ++sweep) {
        for (std::size_t i = 0; i < others.size(); ++i) {
            const auto& [ball, normal, other] = others[i];
            const Surveyor::Point excess = other ? (net[ball] - net[*other]) / 2.0L : net[ball];
            const long double more = std::max(-(excess * std::conj(normal)).real(), -forces[i]);
            forces[i] += more;
            net[ball] += more * normal;
            if (other) {
                net[*other] -= more * normal;
            }
        }
        long double squares = 0;
        for (const Surveyor::Point force : net) {
            squares += std::norm(force);
        }
        proven = static_cast<double>(1 / std::sqrt(squares));
    }
    return proven;
}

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
    Moment pinched = moment;
    const auto isLoose = [&](const BallSample& ball) { return leavesAWayOut(pushesOn(ball, survey, pinched)); };
    for (auto loose = std::ranges::find_if(pinched.balls, isLoose); loose != pinched.balls.end();
         loose = std::ranges::find_if(pinched.balls, isLoose)) {
        pinched.balls.erase(loose);
    }
    if (!pinched.find(crush.ball)) {
        return isWedged(survey, moment, crush) ? "" : "the ball has a way out";
    }
    const auto touchesWall = [&](const BallSample& ball) {
        return !survey.normalsNear(walls.positionOf(crush.wall), moment, ball, survey.pinchGap()).empty();
    };
    return std::ranges::any_of(pinched.balls, touchesWall) ? "" : "the wall touches no pinched ball";
}

}  // namespace carom::test
