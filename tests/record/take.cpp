#include "tests/record/take.h"

#include <algorithm>

namespace carom::record {

bool Take::isAtRest() const {
    return std::ranges::all_of(run_.balls(), [](const BallSample& ball) { return ball.resting && !ball.held; });
}

std::vector<Impact> Take::impactsOn(std::string_view wallName) const {
    std::vector<Impact> impacts = wallImpacts_;
    std::erase_if(impacts,
                  [&](const Impact& impact) { return !scene_->walls.find(impact.other)->name.ends_with(wallName); });
    return impacts;
}

void Take::wait(double seconds) {
    const double end = test::longestGameOf(*scene_);
    run_.advanceTo(std::min(std::round(1000 * (time() + seconds)) / 1000, end), [&](const Impact& impact) {
        if (!impact.otherIsBall) {
            wallImpacts_.push_back(impact);
        }
    });
}

void Take::settle() {
    do {
        wait(0.5);
    } while (!isOver() && !isAtRest());
}

void Take::hold(Control control, double seconds) {
    give({.control = control, .down = true});
    wait(seconds);
    give({.control = control, .down = false});
}

void Take::aim(Id launcher, double degrees) {
    give({.launcher = launcher, .angle = degrees});
}

void Take::putt(Id ball, double degrees, double speed) {
    const Vec2 velocity = speed * portable::direction(degrees);
    // Adding zero turns a minus zero, which the file would not keep, into a plain one.
    give({.ball = ball, .velocity = {std::round(velocity.x) + 0.0, std::round(velocity.y) + 0.0}});
}

void Take::give(Input input) {
    input.time = time();
    run_.apply(input);
    inputs_.push_back(input);
}

}  // namespace carom::record
