#include "app/cli/summary.h"

#include "core/io/number_text.h"
#include "core/sim/simulation.h"

namespace carom::cli {
namespace {

template <class Items, class Describe>
std::string jsonList(const Items& items, Describe describe) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "[\n    {" : ",\n    {") + describe(item) + "}";
    }
    return text.empty() ? "[]" : text + "\n  ]";
}

std::string jsonId(const std::string& key, Id id) {
    return '"' + key + "\": " + std::to_string(id);
}

std::string jsonTime(double time) {
    return ", \"time\": " + numberText(time);
}

}  // namespace

std::string summaryJson(const Simulation& simulation) {
    std::map<Id, std::string> fates;
    for (const BallSample& ball : simulation.balls()) {
        fates[ball.id] = R"("fate": "in play")";
    }
    for (const Fate& fate : simulation.fates()) {
        fates[fate.ball] = (fate.kind == Zone::Kind::Goal ? R"("fate": "goal", )" : R"("fate": "drain", )") +
                           jsonId("zone", fate.zone) + jsonTime(fate.time);
    }
    const GameState game = simulation.game();
    const auto ball = [](const auto& entry) { return jsonId("id", entry.first) + ", " + entry.second; };
    const auto wall = [](const BrokenWall& broken) { return jsonId("wall", broken.wall) + jsonTime(broken.time); };
    const auto crush = [](const Crush& c) {
        return jsonId("ball", c.ball) + ", " + jsonId("wall", c.wall) + jsonTime(c.time);
    };
    return "{\n  \"time\": " + numberText(simulation.time()) + ",\n  \"score\": " + numberText(game.score) +
           ",\n  \"ballsLeft\": " + std::to_string(game.ballsLeft) + ",\n  \"balls\": " + jsonList(fates, ball) +
           ",\n  \"broken\": " + jsonList(game.brokenWalls, wall) +
           ",\n  \"crushes\": " + jsonList(simulation.crushes(), crush) + "\n}\n";
}

}  // namespace carom::cli
