#include "tests/core/audit/room_audit.h"

#include <sstream>

#include "tests/core/audit/crush_audit.h"
#include "tests/core/audit/wall_audit.h"

namespace carom::test {
namespace {

constexpr int sampleCount = 200;
/// Far more than any honest room needs between two samples.
constexpr std::uint64_t eventsInAHang = 1'000'000;
/// Of the radius: the height that a piled ball may give back.
constexpr double allowedSinking = 0.02;
/// Of the smaller radius: the overlap of two balls at rest.
constexpr double allowedSquash = 0.03;

class Audit {
public:
    explicit Audit(const Room& room) : room_(room), gravity_(room.scene.world.gravity), survey_(room) {}

    std::string run() {
        Simulation simulation(room_.scene);
        WallAudit walls(survey_);
        for (int sample = 1; sample <= sampleCount && fault_.empty(); ++sample) {
            const Simulation earlier = simulation;
            std::vector<Crush> crushes;
            const auto note = [&](const Crush& crush) { crushes.push_back(crush); };
            if (!simulation.advanceTo(room_.seconds * sample / sampleCount, note, eventsInAHang)) {
                return "hang at t = " + std::to_string(simulation.time());
            }
            const Moment before(earlier);
            const Moment now(simulation);
            checkCrushes(earlier, crushes);
            time_ = now.time;
            checkBalls(before, now);
            fault_ = fault_.empty() ? walls.check(earlier, before, now, crushes) : fault_;
        }
        return fault_.empty() && !room_.scene.rules.empty() ? faultOfOtherRoute(simulation) : fault_;
    }

private:
    /// One leap without a listener, in bursts of events, each on a copy.
    std::string faultOfOtherRoute(const Simulation& stepped) const {
        Simulation other(room_.scene);
        while (!other.advanceTo(stepped.time(), {}, 1009)) {
            other = Simulation(other);
        }
        return other.balls() == stepped.balls() && other.game() == stepped.game() ? "" : "other bits by another route";
    }

    void complain(Id ball, const std::string& what, double amount) {
        std::ostringstream text;
        text << what << ' ' << amount << " for ball " << ball << " at t = ";
        text.precision(12);
        text << time_;
        fault_ = fault_.empty() ? text.str() : fault_;
    }

    void checkCrushes(Simulation run, const std::vector<Crush>& crushes) {
        for (const Crush& crush : crushes) {
            time_ = crush.time;
            run.advanceTo(crush.time);
            if (const std::string why = faultOfCrush(survey_, Moment(run), crush); !why.empty()) {
                complain(crush.ball, "false crush (" + why + ") by wall", static_cast<double>(crush.wall));
            }
        }
    }

    void checkBalls(const Moment& before, const Moment& now) {
        const World& world = room_.scene.world;
        const bool onlyWallsHold = !room_.moves && world.resistance == 0 && room_.scene.zones.empty();
        for (const BallSample& ball : now.balls) {
            const BallSample* was = before.find(ball.id);
            if (world.ballsCollide) {
                checkSquash(now, ball);
            } else if (was) {
                checkEnergy(*was, ball);
                if (onlyWallsHold && (ball.resting || (ball.position == was->position && ball.velocity == Vec2{}))) {
                    checkCarried(now, ball);
                }
            }
        }
        checkTotalEnergy(before, now);
    }

    void checkSquash(const Moment& now, const BallSample& ball) {
        for (const BallSample& other : now.balls) {
            // Rules may put one ball onto another.
            if (room_.scene.rules.empty() && ball.resting && other.resting && ball.id < other.id &&
                ball.radius + other.radius > 0) {
                const double smaller = std::min(ball.radius, other.radius);
                const double share = (ball.radius + other.radius - distance(ball.position, other.position)) /
                                     (smaller > 0 ? smaller : ball.radius + other.radius);
                if (share >= allowedSquash) {
                    complain(ball.id, "share of the radius sunk at rest into ball " + std::to_string(other.id) + ":",
                             share);
                }
            }
        }
    }

    void checkCarried(const Moment& now, const BallSample& ball) {
        const Ball* placed = room_.scene.balls.find(ball.id);
        bool glued = (placed ? *placed : room_.scene.launchers[0].ball).surface.friction == 0.0;
        std::vector<Surveyor::Point> normals;
        for (std::size_t i = 0; i < room_.scene.walls.size(); ++i) {
            for (const Surveyor::Point normal : survey_.normalsNear(i, now, ball, survey_.mostSkin() / 10)) {
                normals.push_back(normal);
                glued = glued || hasGlue(room_.scene.walls[i]);
            }
        }
        if (gravity_ != Vec2{} && !carries(normals, glued)) {
            complain(ball.id, "frozen, with contacts:", static_cast<double>(normals.size()));
        }
    }

    /// For each unit of mass.
    double gainOf(const BallSample& before, const BallSample& now) const {
        return (lengthSquared(now.velocity) - lengthSquared(before.velocity)) / 2 -
               dot(gravity_, now.position - before.position);
    }

    void checkEnergy(const BallSample& before, const BallSample& now) {
        const double kinetic = lengthSquared(before.velocity) / 2;
        const double gain = gainOf(before, now);
        const double allowed = 1e-9 * kinetic + length(gravity_) * (1e-9 * room_.size + survey_.mostSkin());
        if (!std::isfinite(gain) || (!room_.driven && gain > allowed)) {
            complain(now.id, "energy gain of", gain);
        }
    }

    /// Balls in a pile are slightly soft, and may give back the height that they have sunk.
    void checkTotalEnergy(const Moment& before, const Moment& now) {
        double gain = 0;
        double allowed = 0;
        for (const BallSample& ball : now.balls) {
            if (const BallSample* was = before.find(ball.id)) {
                const double kinetic = lengthSquared(was->velocity) / 2;
                gain += ball.mass * gainOf(*was, ball);
                allowed += ball.mass *
                           (1e-9 * kinetic + length(gravity_) * (allowedSinking * ball.radius + survey_.mostSkin()));
            }
        }
        // A ball that has left may first have passed its energy on.
        if (!std::isfinite(gain) || (!room_.driven && now.balls.size() == before.balls.size() && gain > allowed)) {
            complain(now.balls.front().id, "total energy gain, as a multiple of the allowed:", gain / allowed);
        }
    }

    static bool hasGlue(const Wall& wall) {
        return wall.surface.friction == 0.0 || std::any_of(wall.pieces.begin(), wall.pieces.end(),
                                                           [](const auto& own) { return own.second.friction == 0.0; });
    }

    /// Whether walls that only push can hold up a ball: one lies under it, or one lies on each side of straight down.
    bool carries(const std::vector<Surveyor::Point>& normals, bool glued) const {
        constexpr long double level = 1e-3;
        const Surveyor::Point up(-gravity_.x, -gravity_.y);
        long double left = 9;
        long double right = 9;
        for (const Surveyor::Point normal : normals) {
            const long double angle = std::arg(normal / up);
            left = angle <= level ? std::min(left, -angle) : left;
            right = angle >= -level ? std::min(right, angle) : right;
        }
        constexpr long double halfTurn = 3.1415927L;
        return left + right < halfTurn + level || (glued && std::min(left, right) < halfTurn / 2);
    }

    const Room& room_;
    Vec2 gravity_;
    RoomSurvey survey_;
    double time_ = 0;
    std::string fault_;
};

}  // namespace

std::string firstFault(const Room& room) {
    return Audit(room).run();
}

}  // namespace carom::test
