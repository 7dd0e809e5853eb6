#include "app/features/plots/impact_log.h"

#include <cmath>
#include <numbers>

#include "app/base/csv_writer.h"
#include "app/playback/frame.h"

namespace carom {
namespace {

double degreesFromNormal(Vec2 velocity, Vec2 normal) {
    return std::atan2(std::abs(cross(velocity, normal)), std::abs(dot(velocity, normal))) * 180 / std::numbers::pi;
}

void addImpactRow(CsvWriter& writer, const Impact& impact, const ImpactRow& row) {
    writer.addRow(impact.time, row.frame, impact.ball, row.ballName, impact.other, row.wallName, impact.position,
                  row.speedIn, row.speedOut, row.angleIn, row.angleOut, impact.bounce(), impact.friction(),
                  row.energyKept, impact.otherIsBall ? "ball" : "wall", impact.otherVelocity);
}

}  // namespace

ImpactRow describeImpact(const Timeline& timeline, const Impact& impact) {
    const Scene& scene = timeline.sceneAt(impact.time);
    const auto nameOf = [&](Id id) {
        const Object* object = scene.findObject(id);
        if (object) {
            return object->name;
        }
        // With several launchers, an impact does not tell whose ball it is.
        const std::string kind = scene.launchers.size() == 1 ? (*scene.launchers.begin()).ball.name : std::string();
        return kind.empty() ? kind : kind + ' ' + std::to_string(id);
    };
    const double before = lengthSquared(impact.velocityIn);
    return {.frame = FrameGrid{scene.world.frameRate}.frameAt(impact.time),
            .ballName = nameOf(impact.ball),
            .wallName = nameOf(impact.other),
            .speedIn = length(impact.velocityIn),
            .speedOut = length(impact.velocityOut),
            .angleIn = degreesFromNormal(impact.velocityIn - impact.otherVelocity, impact.normal),
            .angleOut = degreesFromNormal(impact.velocityOut - impact.otherVelocity, impact.normal),
            .energyKept = before > 0 ? std::optional(lengthSquared(impact.velocityOut) / before) : std::nullopt};
}

ImpactList ImpactLog::first(std::size_t most, const std::stop_token& stop) const {
    return impactsBetween(timeline, std::nextafter(from, -1.0), to, filter, most, stop);
}

std::optional<std::string> ImpactLog::csv(std::size_t most, const std::stop_token& stop) const {
    std::string text;
    CsvWriter writer(
        "time,frame,ball,ball_name,wall,wall_name,x,y,speed_in,speed_out,angle_in,angle_out,bounce,friction,"
        "energy_kept,other_kind,surface_vx,surface_vy",
        [&text](std::string_view block) { text += block; });
    std::size_t count = 0;
    // Lines are written as the impacts go by, so that they need not be kept. Only one too many is let through.
    ImpactLog overflow = *this;
    overflow.filter = [&](const Impact& impact) {
        if ((!filter || filter(impact)) && ++count <= most) {
            addImpactRow(writer, impact, describeImpact(timeline, impact));
        }
        return count > most;
    };
    if (overflow.first(0, stop).truncated || stop.stop_requested()) {
        return std::nullopt;
    }
    writer.flush();
    return text;
}

}  // namespace carom
