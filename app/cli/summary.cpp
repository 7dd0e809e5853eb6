#include "app/cli/summary.h"

#include "app/cli/json_text.h"

namespace carom::cli {

EventListener Summary::listener() {
    const auto noteFate = [this](const ZoneEntry& entry) {
        if (entry.removesBall()) {
            fates_[entry.ball] = entry;
        }
    };
    return {noteFate, [this](const Crush& crush) { crushes_.push_back(crush); }};
}

std::string Summary::json(const Simulation& simulation) const {
    std::map<Id, const ZoneEntry*> fates;
    for (const BallSample& ball : simulation.balls()) {
        fates[ball.id] = nullptr;
    }
    for (const auto& [ball, fate] : fates_) {
        fates[ball] = &fate;
    }
    const auto describeBall = [](const std::pair<const Id, const ZoneEntry*>& ball) {
        JsonObject json = JsonObject().number("id", ball.first);
        const ZoneEntry* fate = ball.second;
        return fate ? json.text("fate", fate->kind == Zone::Kind::Goal ? "goal" : "drain")
                          .number("zone", fate->zone)
                          .number("time", fate->time)
                    : json.text("fate", "in play");
    };
    const GameState game = simulation.game();
    return JsonObject()
        .number("time", simulation.time())
        .number("score", game.score)
        .number("ballsLeft", game.ballsLeft)
        .list("balls", fates, describeBall)
        .list("broken", game.brokenWalls,
              [](const WallBreak& broken) {
                  return JsonObject().number("wall", broken.wall).number("time", broken.time);
              })
        .list("crushes", crushes_,
              [](const Crush& crush) {
                  return JsonObject().number("ball", crush.ball).number("wall", crush.wall).number("time", crush.time);
              })
        .list("blockedLaunchers", game.blockedLaunchers,
              [](const BlockedLauncher& blocked) {
                  return JsonObject().number("launcher", blocked.launcher).number("ball", blocked.ball);
              })
        .document();
}

}  // namespace carom::cli
