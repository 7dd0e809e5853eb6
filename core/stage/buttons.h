#pragma once

#include <optional>
#include <string>

#include "core/stage/sketch.h"

namespace carom::stage {

/// The least width and height of what a finger must hit.
inline constexpr double touchSize = 44;

enum class Command { Play, Pause, Restart, Watch, NextLevel, FirstLevel, SaveRecording, Mute, FullScreen, Leave };

struct Button {
    Command command = Command::Play;
    std::string label{};
    Box box{};
};

/// A button that shows its command by a sign. `isLit` is for one under the pointer.
void drawSignButton(Sketch& sketch, const Palette& palette, const Button& button, bool isLit, bool isMuted);
/// A button that shows its label. `isFirst` is for the one that the Confirm key works.
void drawWordButton(Sketch& sketch, const Palette& palette, const Button& button, bool isLit, bool isFirst);

}  // namespace carom::stage
