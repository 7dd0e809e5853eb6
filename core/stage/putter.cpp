#include "core/stage/putter.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom::stage {
namespace {

/// A small ball can be picked up from this far.
constexpr double puttReachPixels = 22;
constexpr double leastPullPixels = 6;
/// A drag of this length gives the hardest putt, where the view has room for it.
constexpr double fullPullPixels = 200;
constexpr double fullSwingSeconds = 1.6;
constexpr double softestSwing = 0.02;

/// The ball as the scene has it, or the pattern that it was launched from.
const Ball* patternOfSample(const Scene& scene, const BallSample& ball) {
    const Launcher* launcher = scene.launchers.find(ball.origin.launcher);
    return launcher ? &launcher->ball : scene.balls.find(ball.id);
}

void drawCue(Sketch& sketch, const Palette& palette, Vec2 tip, Vec2 back) {
    constexpr double cuePixels = 84;
    const Vec2 side = leftNormal(back);
    const auto part = [&](double from, double to, double margin, look::Rgba color) {
        const auto edge = [&](double at, double sign) {
            return tip + (at * cuePixels) * back + (sign * (1.6 + 1.8 * at + margin)) * side;
        };
        sketch.polygon(std::array{edge(from, 1), edge(to, 1), edge(to, -1), edge(from, -1)}, color);
    };
    part(-0.012, 1.012, 1, palette.dark.faded(0.6));
    part(0, 0.62, 0, palette.light);
    part(0.62, 1, 0, palette.accent);
}

}  // namespace

bool Putter::canBePutted(const BallSample& ball) const {
    if (ball.held || !ball.liesStill()) {
        return false;
    }
    const Ball* pattern = patternOfSample(take_.level(), ball);
    const auto puttsIt = [&](const Input& input) { return input == ball.putt(input.time, input.velocity); };
    return pattern && pattern->puttSpeed != 0.0 && std::ranges::none_of(take_.pending(), puttsIt);
}

const BallSample* Putter::cueBall() const {
    const BallSample* found = nullptr;
    for (const BallSample& ball : take_.balls()) {
        if ((!found || ball.id == chosen_) && canBePutted(ball)) {
            found = &ball;
        }
    }
    return found;
}

double Putter::hardestPuttOf(const BallSample& ball) const {
    // Without its own, it crosses the level in about half a second.
    const Ball* pattern = patternOfSample(take_.level(), ball);
    return std::min(pattern->puttSpeed.value_or(2 * reach_), take_.level().world.maxSpeed);
}

bool Putter::grab(Vec2 pixel, const look::View& view) {
    const Vec2 point = view.placement.inverse().map(pixel);
    const BallSample* nearest = nullptr;
    int candidates = 0;
    for (const BallSample& ball : take_.balls()) {
        if (canBePutted(ball)) {
            ++candidates;
            nearest = !nearest || distance(ball.position, point) < distance(nearest->position, point) ? &ball : nearest;
        }
    }
    // A drag from anywhere leaves room to pull back from a ball at the edge of the screen.
    const bool isPlain = candidates == 1 && parts_.isPutted() && !parts_.aims && !parts_.paddles && !parts_.hasHalves();
    // A ball that lies on a flipper is not meant to be putted.
    if (!nearest || (parts_.hasHalves() && !parts_.putts) ||
        (!isPlain && distance(nearest->position, point) >
                         std::max(nearest->radius, puttReachPixels / view.placement.meanScale()))) {
        return false;
    }
    drop();
    chosen_ = nearest->id;
    grabbedAt_ = pixel;
    usesKeys_ = false;
    return true;
}

void Putter::drag(Vec2 pixel, const look::View& view) {
    const Vec2 pixels = grabbedAt_.value_or(pixel) - pixel;
    const double full = std::min(fullPullPixels, 0.4 * std::min(view.size.x, view.size.y));
    pull_ = length(pixels) < leastPullPixels ? Vec2{} : pixels / std::max(length(pixels), full);
}

Vec2 Putter::wayOf(const BallSample& ball) const {
    if (way_) {
        return *way_;
    }
    std::optional<Vec2> nearest;
    const auto consider = [&](Vec2 point) {
        if (point != ball.position &&
            (!nearest || distance(point, ball.position) < distance(*nearest, ball.position))) {
            nearest = point;
        }
    };
    for (const BallSample& other : take_.balls()) {
        if (!other.held && patternOfSample(take_.level(), other)->puttSpeed == 0.0) {
            consider(other.position);
        }
    }
    const bool hasObjectBall = nearest.has_value();
    for (const Zone& zone : take_.level().zones) {
        if (!hasObjectBall && zone.kind == Zone::Kind::Goal && take_.level().isSimulated(zone)) {
            consider(zone.outline.bounds().center());
        }
    }
    return nearest ? normalized(*nearest - ball.position) : Vec2{1, 0};
}

void Putter::turn(double degrees) {
    if (const BallSample* ball = degrees != 0 && !grabbedAt_ && isReady() ? cueBall() : nullptr) {
        way_ = normalized(turned(wayOf(*ball), portable::direction(degrees)));
        usesKeys_ = true;
    }
}

void Putter::takeNextBall() {
    if (const BallSample* ball = isReady() && !grabbedAt_ ? cueBall() : nullptr) {
        const auto next = std::ranges::find_if(
            take_.balls(), [&](const BallSample& other) { return other.id > ball->id && canBePutted(other); });
        chosen_ = next == take_.balls().end() ? 0 : next->id;
        drop();
        way_.reset();
        usesKeys_ = true;
    }
}

void Putter::startSwing() {
    if (isReady() && !grabbedAt_) {
        chosen_ = cueBall()->id;
        swing_ = 0;
        usesKeys_ = true;
    }
}

Vec2 Putter::strengthOf(const BallSample& ball) const {
    if (!swing_) {
        return pull_;
    }
    const double share = std::abs(std::remainder(*swing_ / fullSwingSeconds, 2));
    return std::max(share, softestSwing) * wayOf(ball);
}

void Putter::release() {
    if (const BallSample* ball = cueBall(); ball && strengthOf(*ball) != Vec2{}) {
        take_.record(ball->putt(0, hardestPuttOf(*ball) * strengthOf(*ball)));
        way_.reset();
    }
    drop();
}

bool Putter::drop() {
    const bool wasPutting = grabbedAt_ || swing_;
    grabbedAt_.reset();
    swing_.reset();
    pull_ = {};
    return wasPutting;
}

void Putter::advance(double seconds) {
    if (const BallSample* ball = grabbedAt_ || swing_ ? cueBall() : nullptr; !ball || ball->id != chosen_) {
        drop();
    } else if (swing_) {
        *swing_ += seconds;
    }
}

std::optional<Vec2> Putter::focus() const {
    const auto isStill = [](const BallSample& ball) { return ball.held || ball.resting; };
    return isReady() && (grabbedAt_ || swing_ || std::ranges::all_of(take_.balls(), isStill))
               ? std::optional(cueBall()->position)
               : std::nullopt;
}

void Putter::draw(Sketch& sketch, const Palette& palette, const Affine& placement) const {
    const BallSample* ball = grabbedAt_ || parts_.isPutted() ? cueBall() : nullptr;
    if (!ball) {
        return;
    }
    const Vec2 center = placement.map(ball->position);
    const double radius = std::max(ball->radius * placement.meanScale(), 3.0);
    const Vec2 strength = strengthOf(*ball);
    if (strength == Vec2{} && !usesKeys_) {
        // It is the player's turn.
        sketch.disc(center, radius + 7, {}, palette.dark.faded(0.3), 4);
        sketch.disc(center, radius + 7, {}, palette.light.faded(0.8), 2);
        return;
    }
    const Vec2 way = strength == Vec2{} ? wayOf(*ball) : normalized(strength);
    const Input putt = ball->putt(0, hardestPuttOf(*ball) * (strength == Vec2{} ? 0.4 * way : strength));
    drawPreview(sketch, palette, placement, previewOf(take_, std::array{putt}, ball->id));
    drawGauge(sketch, palette, center, radius + 8, length(strength));
    drawCue(sketch, palette, center - (radius + 15 + 36 * length(strength)) * way, -way);
}

}  // namespace carom::stage
