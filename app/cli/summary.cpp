#include "app/cli/summary.h"

#include "app/cli/json_text.h"

namespace carom::cli {

std::string summaryJson(const Simulation& simulation) {
    std::map<Id, const Fate*> fates;
    for (const BallSample& ball : simulation.balls()) {
        fates[ball.id] = nullptr;
    }
    for (const Fate& fate : simulation.fates()) {
        fates[fate.ball] = &fate;
    }
    const auto describeBall = [](const std::pair<const Id, const Fate*>& ball) {
        JsonObject json = JsonObject().number("id", ball.first);
        const Fate* fate = ball.second;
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
              [](const BrokenWall& broken) {
                  return JsonObject().number("wall", broken.wall).number("time", broken.time);
              })
        .list("crushes", simulation.crushes(),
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
