#include "core/scene/recorded_game.h"

#include <algorithm>

#include "core/geometry/box.h"

namespace carom {
namespace {

template <class T>
T withoutLook(T object) {
    if constexpr (std::is_same_v<T, Rule>) {
        object.sound.clear();
        object.message.clear();
    } else if constexpr (requires { object.look; }) {
        object.look.reset();
    }
    if constexpr (std::is_same_v<T, Launcher>) {
        object.ball.look.reset();
    }
    return object;
}

void dropLooksOfSettings(Settings& settings) {
    settings.stage = {};
    for (Material& material : settings.materials) {
        material.look.reset();
        material.color.clear();
    }
}

}  // namespace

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
    // Like the pins, these marks are for the check alone.
    a.meant = b.meant;
    a.game.par = b.game.par;
    a.world.open = b.world.open;
    dropLooksOfSettings(a);
    dropLooksOfSettings(b);
    bool isSame = static_cast<const Settings&>(a) == static_cast<const Settings&>(b);
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        const auto actAlike = [](const auto& one, const auto& other) {
            return one == other || withoutLook(*one) == withoutLook(*other);
        };
        isSame = isSame && (std::is_same_v<T, Art> || (a.*list).isCopyOf(b.*list) ||
                            std::ranges::equal((a.*list).shared(), (b.*list).shared(), actAlike));
    });
    return isSame;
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
