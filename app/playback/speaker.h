#pragma once

#include <memory>

#include <QString>

#include "core/look/sounds.h"

namespace carom {

/// Plays sounds on the desktop. It opens the device on first use, and is silent without one.
class Speaker {
public:
    Speaker();
    ~Speaker();

    /// A file is WAV, Ogg or MP3, and is looked for beside the scene. Returns why nothing is heard, or nothing.
    QString play(const look::SoundCue& cue, const QString& scenePath);
    void stop();

private:
    struct Device;

    std::unique_ptr<Device> device_;
};

}  // namespace carom
