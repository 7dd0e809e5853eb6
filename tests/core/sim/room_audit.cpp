#include "tests/core/sim/room_audit.h"

#include <sstream>
#include <utility>

#include "core/sim/simulation.h"
#include "tests/core/sim/surveyor.h"

namespace carom::test {
namespace {

constexpr int sampleCount = 200;
/// Far more than any honest room needs between two samples.
constexpr std::uint64_t eventsInAHang = 1'000'000;
/// A tenth of a point's skin.
constexpr double allowedOverlap = 1e-7;
constexpr double pointSkin = 1e-6;
/// Of the radius: the overlap that a pile may have.
constexpr double allowedSinking = 0.02;
constexpr double pileTick = 1.0 / 240;

class Audit {
public:
    explicit Audit(const Room& room) : room_(room), gravity_(room.scene.world.gravity) {
        for (const Wall& wall : room.scene.walls) {
            surveyors_.emplace_back(wall.outline);
        }
    }

    std::string run() {
        Simulation simulation(room_.scene);
        std::vector<BallSample> before = simulation.balls();
        for (int sample = 1; sample <= sampleCount && fault_.empty(); ++sample) {
            if (!simulation.advanceTo(room_.seconds * sample / sampleCount, {}, eventsInAHang)) {
                return "hang at t = " + std::to_string(simulation.time());
            }
            time_ = simulation.time();
            const std::vector<BallSample> now = simulation.balls();
            for (const BallSample& ball : now) {
                const auto was = std::ranges::find(before, ball.id, &BallSample::id);
                if (was == before.end() || sample == 1 || *was != ball || !ball.resting) {
                    check(was == before.end() ? ball : *was, ball);
                }
            }
            checkTotalEnergy(before, now);
            before = now;
        }
        return fault_;
    }

private:
    void complain(const BallSample& ball, const char* what, double amount) {
        std::ostringstream text;
        text << what << ' ' << amount << " for ball " << ball.id << " at t = " << time_;
        fault_ = fault_.empty() ? text.str() : fault_;
    }

    void check(const BallSample& before, const BallSample& now) {
        const Ball* placed = room_.scene.balls.find(now.id);
        const Ball& start = placed ? *placed : room_.scene.launchers[0].ball;
        std::vector<Surveyor::Point> normals;
        bool glued = false;
        for (std::size_t i = 0; i < surveyors_.size(); ++i) {
            const Wall& wall = room_.scene.walls[i];
            if (wall.motion || wall.oneWay || wall.hits) {
                continue;
            }
            if (surveyors_[i].winding(now.position) != surveyors_[i].winding(start.position)) {
                complain(now, "escape through wall", static_cast<double>(wall.id));
            }
            const double reach = std::max(now.radius + wall.thickness / 2, pointSkin);
            for (const Surveyor::Foot& foot : surveyors_[i].feetWithin(now.position, reach + allowedOverlap)) {
                if (foot.distance < reach - allowedOverlap) {
                    complain(now, "overlap of", static_cast<double>(reach - foot.distance));
                }
                normals.push_back(foot.normal);
                glued = glued || start.surface.friction == 0.0 || hasGlue(wall);
            }
        }
        if (!room_.busy || !room_.scene.world.ballsCollide) {
            checkEnergy(before, now);
        }
        if (!room_.busy && (now.resting || (now.position == before.position && now.velocity == Vec2{})) &&
            gravity_ != Vec2{} && !carries(normals, glued)) {
            complain(now, "frozen, with contacts:", static_cast<double>(normals.size()));
        }
    }

    void checkEnergy(const BallSample& before, const BallSample& now) {
        const double kinetic = lengthSquared(before.velocity) / 2;
        const double gain = lengthSquared(now.velocity) / 2 - kinetic - dot(gravity_, now.position - before.position);
        const double allowed = 1e-9 * (kinetic + length(gravity_) * room_.size) + length(gravity_) * pointSkin;
        if (!std::isfinite(gain) || (!room_.driven && gain > allowed)) {
            complain(now, "energy gain of", gain);
        }
    }

    /// Balls in a pile are slightly soft, and may give back the height that they have sunk. Their motion is also only
    /// resolved to a tick, which may show as a rise from one sample to the next, but never over the start.
    void checkTotalEnergy(const std::vector<BallSample>& before, const std::vector<BallSample>& now) {
        // A ball that has left may first have passed its energy on.
        hasLostBalls_ = hasLostBalls_ || now.size() != before.size();
        if (room_.driven || now.size() != before.size()) {
            return;
        }
        const bool piles = room_.scene.world.ballsCollide;
        const double fall = length(gravity_) * pileTick;
        double gain = 0;
        double sunk = 0;
        double unresolved = 0;
        for (std::size_t i = 0; i < now.size(); ++i) {
            const double kinetic = lengthSquared(before[i].velocity) / 2;
            const Vec2 moved = now[i].position - before[i].position;
            gain += now[i].mass * (lengthSquared(now[i].velocity) / 2 - kinetic - dot(gravity_, moved));
            sunk += now[i].mass *
                    (1e-9 * kinetic + length(gravity_) * ((piles ? allowedSinking * now[i].radius : 0) + pointSkin));
            unresolved += piles ? now[i].mass * fall * (fall + length(before[i].velocity)) : 0;
        }
        // A piled ball that turns is a little slower between two ticks than at either.
        const double dip = piles ? std::max(-std::exchange(lastGain_, gain), 0.0) : 0;
        gainSinceStart_ += gain;
        mostSunk_ = std::max(mostSunk_, sunk);
        if (!std::isfinite(gain) || gain - dip > sunk + unresolved || (!hasLostBalls_ && gainSinceStart_ > mostSunk_)) {
            complain(now.front(), "total energy gain of", gain);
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
    std::vector<Surveyor> surveyors_;
    double time_ = 0;
    double lastGain_ = 0;
    double gainSinceStart_ = 0;
    double mostSunk_ = 0;
    bool hasLostBalls_ = false;
    std::string fault_;
};

}  // namespace

std::string firstFault(const Room& room) {
    return Audit(room).run();
}

}  // namespace carom::test
