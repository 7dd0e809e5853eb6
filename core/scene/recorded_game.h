#pragma once

#include "core/scene/scene.h"

namespace carom {

/// Goes up with each change to the engine that changes a bit of some run.
inline constexpr int engineRevision = 3;
/// The key under which a file notes the revision that its game was recorded on. Another revision than this one is kept
/// among the scene's unknown keys, so that a save does not pass the game off as recorded here.
inline constexpr std::string_view engineKey = "engine";

bool isRecordedOnOtherEngine(const Scene& scene);
/// Makes `inputs` the scene's game, as recorded on this revision.
void setRecordedGame(Scene& scene, std::vector<Input> inputs);

/// Whether two scenes differ at most in their recorded game, their pins, par and marks for the check, their next id,
/// and how they look and sound.
bool isSameButForGame(Scene a, Scene b);
/// The time from which two games differ, or infinity.
double firstDifference(const std::vector<Input>& a, const std::vector<Input>& b);
/// Whether a game leaves a key down. The inputs are in order of time.
bool endsHeld(const std::vector<Input>& inputs, Control control);

}  // namespace carom
