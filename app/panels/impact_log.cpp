#include "app/panels/impact_log.h"

#include <cmath>
#include <numbers>

#include "app/playback/frame_grid.h"
#include "core/io/number_text.h"

namespace carom {
namespace {

double degreesFromNormal(Vec2 velocity, Vec2 normal) {
    return std::atan2(std::abs(cross(velocity, normal)), std::abs(dot(velocity, normal))) * 180 / std::numbers::pi;
}

void appendImpactLine(std::string& text, const Impact& impact, const ImpactRow& row) {
    text += numberText(impact.time) + ',' + std::to_string(row.frame) + ',';
    text += std::to_string(impact.ball) + ',' + csvTextCell(row.ballName) + ',';
    text += std::to_string(impact.other) + ',' + csvTextCell(row.wallName) + ',';
    for (const double value : {impact.position.x, impact.position.y, row.speedIn, row.speedOut, row.angleIn,
                               row.angleOut, impact.bounce(), impact.friction()}) {
        appendNumber(text, value == 0 ? 0 : value);
        text += ',';
    }
    if (row.energyKept) {
        appendNumber(text, *row.energyKept);
    }
    text += impact.otherIsBall ? ",ball" : ",wall";
    for (const double value : {impact.otherVelocity.x, impact.otherVelocity.y}) {
        text += ',';
        appendNumber(text, value == 0 ? 0 : value);
    }
    text += '\n';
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
    std::string text =
        "time,frame,ball,ball_name,wall,wall_name,x,y,speed_in,speed_out,angle_in,angle_out,bounce,friction,"
        "energy_kept,other_kind,surface_vx,surface_vy\n";
    std::size_t count = 0;
    // Lines are written as the impacts go by, so that they need not be kept. Only one too many is let through.
    ImpactLog overflow = *this;
    overflow.filter = [&](const Impact& impact) {
        if ((!filter || filter(impact)) && ++count <= most) {
            appendImpactLine(text, impact, describeImpact(timeline, impact));
        }
        return count > most;
    };
    if (overflow.first(0, stop).truncated || stop.stop_requested()) {
        return std::nullopt;
    }
    return text;
}

std::string csvTextCell(std::string_view text) {
    const bool startsFormula = text.find_first_of("=+-@\t\r") == 0;
    // Some spreadsheets also split at a semicolon or a tab, and trim spaces.
    if (!startsFormula && text.find_first_of("\",;\t\r\n ") == std::string_view::npos) {
        return std::string(text);
    }
    std::string cell = startsFormula ? "\"'" : "\"";
    for (const char character : text) {
        cell.append(character == '"' ? 2 : 1, character);
    }
    return cell + '"';
}

}  // namespace carom
