#include "core/scene/recorded_game.h"

#include <algorithm>

#include "core/geometry/box.h"

namespace carom {

bool isRecordedOnOtherEngine(const Scene& scene) {
    return std::ranges::count(scene.unknown, engineKey, &JsonMember::key) > 0;
}

void setRecordedGame(Scene& scene, std::vector<Input> inputs) {
    scene.inputs = std::move(inputs);
    std::erase_if(scene.unknown, [](const JsonMember& member) { return member.key == engineKey; });
}

bool isSameButForGame(Scene a, Scene b) {
    setRecordedGame(a, {});
    setRecordedGame(b, {});
    a.expect.clear();
    b.expect.clear();
    // Like the pinned shots, this mark is for the check alone.
    a.world.open = b.world.open;
    a.idsGivenBelow = b.idsGivenBelow = std::max(a.nextId(), b.nextId());
    return a == b;
}

double firstDifference(const std::vector<Input>& a, const std::vector<Input>& b) {
    const auto [restOfA, restOfB] = std::ranges::mismatch(a, b);
    // A file may list its inputs in any order.
    double first = infinity;
    const auto note = [&](const Input& input) { first = std::min(first, input.time); };
    std::for_each(restOfA, a.end(), note);
    std::for_each(restOfB, b.end(), note);
    return first;
}

bool endsHeld(const std::vector<Input>& inputs, Control control) {
    const auto last = std::find_if(inputs.rbegin(), inputs.rend(),
                                   [&](const Input& input) { return input.isKey() && input.control == control; });
    return last != inputs.rend() && last->down;
}

}  // namespace carom
