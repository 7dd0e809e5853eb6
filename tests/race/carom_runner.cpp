#include "core/sim/executor.h"
#include "core/sim/simulation.h"
#include "tests/race/runner.h"

namespace carom::race {
namespace {

Scene withoutBalls(Scene scene) {
    scene.balls = {};
    return scene;
}

class CaromRunner : public Runner {
public:
    CaromRunner(const Scene& scene, const Setting& setting)
        : empty_(withoutBalls(scene)), running_(empty_), frameRate_(scene.world.frameRate) {
        empty_.setExecutor(std::make_shared<ThreadPool>(setting.threads));
        running_ = empty_;
    }

    void place(std::span<const Ball> balls) override {
        for (const Ball& ball : balls) {
            running_.addBall(ball);
        }
    }

    void step(int frame, std::vector<Vec2>& positions) override {
        running_.advanceTo(frame / frameRate_);
        running_.readPositions(positions);
    }

    std::vector<Vec2> velocities() const override {
        std::vector<Vec2> velocities;
        for (const BallSample& ball : running_.balls()) {
            velocities.push_back(ball.velocity);
        }
        return velocities;
    }

    void removeBalls() override { running_ = empty_; }

private:
    Simulation empty_;
    Simulation running_;
    double frameRate_;
};

}  // namespace

std::unique_ptr<Runner> caromRunner(const Scene& scene, const Setting& setting) {
    return std::make_unique<CaromRunner>(scene, setting);
}

}  // namespace carom::race
