#include "app/playback/speaker.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <cmath>
#include <map>

#include <QDateTime>
#include <QDir>

#include "core/scene/look_words.h"

namespace carom {
namespace {

constexpr int speakerVoices = 24;
/// 12 ms.
constexpr int speakerBufferFrames = 512;
/// Leaves room for several sounds at once.
constexpr double speakerGain = 0.6;

}  // namespace

struct Speaker::Device {
    struct Sound {
        /// Of a built-in sound, which its chunk only points at.
        std::vector<float> samples{};
        std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk{nullptr, Mix_FreeChunk};
        QDateTime modified{};
    };

    Device() {
        // SDL would turn Ctrl+C into an event that nobody reads.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        isStarted = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        isOpen =
            isStarted && Mix_OpenAudioDevice(look::sampleRate, AUDIO_F32SYS, 2, speakerBufferFrames, nullptr, 0) == 0;
        if (isOpen) {
            Mix_AllocateChannels(speakerVoices);
        }
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    ~Device() {
        sounds.clear();
        if (isOpen) {
            Mix_CloseAudio();
        }
        if (isStarted) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    const Sound& builtIn(const std::string& word) {
        Sound& sound = sounds[QString::fromStdString(word)];
        if (!sound.chunk) {
            for (const float sample : look::synthesise(word)) {
                sound.samples.insert(sound.samples.end(), 2, sample);
            }
            sound.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(sound.samples.data()),
                                                static_cast<Uint32>(sound.samples.size() * sizeof(float))));
        }
        return sound;
    }

    /// Reads it again once it has changed.
    const Sound& recorded(const QFileInfo& file) {
        Sound& sound = sounds[file.filePath()];
        if (sound.modified != file.lastModified()) {
            sound.modified = file.lastModified();
            sound.chunk.reset(Mix_LoadWAV_RW(SDL_RWFromFile(qUtf8Printable(file.filePath()), "rb"), 1));
        }
        return sound;
    }

    bool isStarted = false;
    bool isOpen = false;
    std::map<QString, Sound> sounds;
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

QString Speaker::play(const look::SoundCue& cue, const QString& scenePath) {
    const bool isFile = namesSoundFile(cue.name);
    const QFileInfo file(QFileInfo(scenePath).dir(), QString::fromStdString(cue.name));
    if (isFile && !file.isFile()) {
        return QObject::tr("The sound %1 is missing.").arg(file.filePath());
    }
    if (!device_) {
        device_ = std::make_unique<Device>();
    }
    if (!device_->isOpen) {
        return QObject::tr("There is no sound device.");
    }
    Mix_Chunk* chunk = (isFile ? device_->recorded(file) : device_->builtIn(cue.name)).chunk.get();
    if (!chunk) {
        return QObject::tr("%1 is not a WAV, Ogg or MP3 sound.").arg(file.filePath());
    }
    int voice = Mix_GroupAvailable(-1);
    if (voice < 0) {
        voice = Mix_GroupOldest(-1);
        Mix_HaltChannel(voice);
    }
    const auto share = [](double side) { return static_cast<Uint8>(std::lround(255 * std::min(1 + side, 1.0))); };
    Mix_SetPanning(voice, share(-cue.pan), share(cue.pan));
    Mix_Volume(voice, static_cast<int>(std::lround(MIX_MAX_VOLUME * speakerGain * cue.volume)));
    Mix_PlayChannel(voice, chunk, 0);
    return {};
}

void Speaker::stop() {
    if (device_ && device_->isOpen) {
        Mix_HaltChannel(-1);
    }
}

}  // namespace carom
