#include "app/features/game/cannons.h"

#include <algorithm>
#include <cmath>

#include <QPainter>

#include "app/canvas/part_shapes.h"
#include "app/features/game/game.h"
#include "app/playback/playback.h"
#include "core/geometry/portable_math.h"

namespace carom {
namespace {

constexpr double secondsBetweenAims = 0.1;
/// Finer than a hand, and short to read in a file.
constexpr double aimStepsInDegree = 100;
constexpr double barrelPixels = 26;

double nearestAimIn(const Range& range, double degrees) {
    return std::clamp(middleOf(range) + std::remainder(degrees - middleOf(range), 360), range.low, range.high);
}

double muzzleRadius(const CanvasState& state, const Launcher& launcher) {
    return std::max(launcher.ball.radius * state.camera.zoom, launcherPixels);
}

void drawBarrel(QPainter& painter, const CanvasState& state, const Launcher& launcher, double degrees, bool isLoaded) {
    const QPointF center = state.camera.toPixel(launcher.position);
    const Vec2 way = portable::direction(degrees);
    const double radius = muzzleRadius(state, launcher);
    const QColor color = isLoaded ? state.theme.velocity : blended(state.theme.velocity, state.theme.background, 0.55F);
    painter.setPen(QPen(color, 1.1 * radius, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(center, center + (radius + barrelPixels) * QPointF(way.x, way.y));
    painter.setPen(QPen(color, 2));
    painter.setBrush(state.theme.background);
    painter.drawEllipse(center, radius, radius);
    if (isLoaded) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(state.theme.ball);
        painter.drawEllipse(center, radius - 3, radius - 3);
    }
}

/// A ring that fills as the plunger is drawn.
void drawCharge(QPainter& painter, const CanvasState& state, const Launcher& launcher, double charge) {
    constexpr int fullTurn = 360 * 16;
    const QPointF center = state.camera.toPixel(launcher.position);
    const double radius = muzzleRadius(state, launcher) + 7;
    const QRectF ring(center - QPointF(radius, radius), center + QPointF(radius, radius));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(state.theme.foreground, 0.2F), 6));
    painter.drawEllipse(ring);
    if (charge > 0) {
        painter.setPen(QPen(state.theme.selection, 6, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(ring, fullTurn / 4, -qRound(charge * fullTurn));
        state.labels.addTag(painter, Labels::Rank::Tool, state.theme, center + QPointF(radius - 6, -27),
                            QStringLiteral("%1%").arg(qRound(100 * charge)));
    }
}

}  // namespace

void Cannons::forEachAimed(auto visit) const {
    for (const LauncherReadiness& ready : playback_.frame().game.readyLaunchers) {
        if (const Launcher* launcher = document_.scene().launchers.find(ready.launcher); launcher && launcher->aim) {
            visit(*launcher, ready);
        }
    }
}

double Cannons::angleOf(const LauncherReadiness& ready) const {
    const auto wish = wishes_.find(ready.launcher);
    return wish == wishes_.end() ? ready.angle : wish->second;
}

void Cannons::pointAt(Vec2 point) {
    forEachAimed([&](const Launcher& launcher, const LauncherReadiness&) {
        if (point != launcher.position) {
            wishes_[launcher.id] = nearestAimIn(launcher.angle, portable::degreesOf(point - launcher.position));
        }
    });
}

void Cannons::turn(double degrees) {
    forEachAimed([&](const Launcher& launcher, const LauncherReadiness& ready) {
        const bool pointsDown = portable::direction(middleOf(launcher.angle)).y > 0;
        const double turned = angleOf(ready) + (pointsDown ? -degrees : degrees);
        wishes_[launcher.id] = nearestAimIn(launcher.angle, turned);
    });
}

std::vector<Input> Cannons::unrecorded() const {
    std::vector<Input> aims;
    forEachAimed([&](const Launcher& launcher, const LauncherReadiness& ready) {
        // The frame knows of a reset, but not of the latest inputs.
        double recorded = ready.angle;
        for (const Input& input : game_.inputs()) {
            if (input.launcher == launcher.id && input.time > playback_.frame().time) {
                recorded = input.angle.value_or(recorded);
            }
        }
        const double wish = std::clamp(std::round(angleOf(ready) * aimStepsInDegree) / aimStepsInDegree,
                                       launcher.angle.low, launcher.angle.high);
        if (wishes_.contains(launcher.id) && wish != recorded) {
            aims.push_back({.time = game_.inputTime(), .launcher = launcher.id, .angle = wish});
        }
    });
    return aims;
}

void Cannons::record() {
    for (const Input& aim : unrecorded()) {
        game_.aim(aim);
    }
}

void Cannons::followFrame() {
    const double now = playback_.frame().time;
    if (!playback_.isPlaying() || std::abs(now - recordedAt_) < secondsBetweenAims) {
        return;
    }
    for (const Input& aim : unrecorded()) {
        if (!document_.scene().find(aim.launcher)->isPlayers()) {
            recordedAt_ = now;
            game_.aim(aim);
        }
    }
}

void Cannons::draw(QPainter& painter, const CanvasState& state) const {
    if (!state.isRunning()) {
        return;
    }
    const Scene& scene = state.document.scene();
    for (const LauncherReadiness& ready : state.frame->game.readyLaunchers) {
        const Launcher* launcher = scene.launchers.find(ready.launcher);
        if (!launcher || !isShown(scene, *launcher)) {
            continue;
        }
        if (launcher->aim) {
            drawBarrel(painter, state, *launcher, angleOf(ready), ready.isLoaded);
        }
        if (launcher->trigger == Launcher::Trigger::Plunger && (ready.charge > 0 || (state.inGame && ready.isLoaded))) {
            drawCharge(painter, state, *launcher, ready.charge);
        }
    }
}

}  // namespace carom
