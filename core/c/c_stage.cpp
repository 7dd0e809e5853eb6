#include <algorithm>
#include <deque>
#include <iterator>
#include <limits>
#include <optional>

#include <carom/stage.h>

#include "core/c/flat_frame.h"
#include "core/c/handles.h"
#include "core/play/game_contents.h"
#include "core/stage/stage.h"

using namespace carom::c;
using carom::stage::Stage;

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct carom_stage {
    explicit carom_stage(Stage source) : stage(std::move(source)) {}

    Stage stage;
    std::deque<carom::look::SoundCue> sounds;
    std::deque<carom::stage::Request> requests;
    /// The caller holds pointers into these.
    std::vector<double> frame;
    std::string text;
    std::vector<carom::stage::Target> targets;
};

namespace {

static_assert(carom::stage::keyCount == CAROM_KEYS);
static_assert(static_cast<int>(carom::stage::Key::Restart) == CAROM_KEY_RESTART);
static_assert(static_cast<int>(carom::stage::Pointer::Phase::Cancel) == CAROM_POINTER_CANCEL);
static_assert(static_cast<int>(Stage::Phase::Ended) == CAROM_PHASE_ENDED);
static_assert(static_cast<int>(carom::stage::Request::KeepPreferences) + 1 == CAROM_REQUEST_KEEP_PREFERENCES);
static_assert(carom::look::sampleRate == CAROM_SAMPLE_RATE);

/// Far beyond any screen.
constexpr double mostStagePixels = 1e7;

auto& stageOf(auto* stage) {
    return given(stage, "stage").stage;
}

const carom::Scene& stagedScene(const carom_level* level) {
    return carom::play::LevelAccess::sceneOf(levelOf(level));
}

carom::stage::Host hostFromC(const carom_host* source) {
    carom::stage::Host host;
    if (source) {
        for (std::size_t key = 0; source->key_names && key < host.keyNames.size(); ++key) {
            host.keyNames.at(key) = givenText(source->key_names[key], "a key's name");
        }
        host.prefersTouch = source->prefers_touch != 0;
        host.prefersReducedMotion = source->prefers_reduced_motion != 0;
        host.canFillScreen = source->can_fill_screen != 0;
        host.canLeave = source->can_leave != 0;
        host.offersRecordedGame = source->offers_recorded_game != 0;
    }
    return host;
}

carom::stage::Preferences preferencesFromC(const carom_preferences* source) {
    carom::stage::Preferences preferences;
    preferences.isMuted = source && source->is_muted != 0;
    if (source && source->has_best != 0) {
        constexpr double most = std::numeric_limits<double>::max();
        preferences.best = carom::play::checked("best", source->best, -most, most);
    }
    return preferences;
}

/// Takes the oldest of those that wait and those that have come up since.
template <class T>
std::optional<T> takeOldest(std::deque<T>& waiting, std::vector<T> fresh) {
    std::ranges::move(fresh, std::back_inserter(waiting));
    if (waiting.empty()) {
        return std::nullopt;
    }
    T oldest = std::move(waiting.front());
    waiting.pop_front();
    return oldest;
}

const char* keptText(carom_stage& stage, std::string text) {
    stage.text = std::move(text);
    return stage.text.c_str();
}

}  // namespace

carom_status carom_stage_new(const carom_level* level, const carom_host* host, const carom_preferences* preferences,
                             carom_stage** stage) {
    return answerHandle(stage, [&] {
        Stage made(hostFromC(host), preferencesFromC(preferences));
        made.play(stagedScene(level));
        return made;
    });
}

void carom_stage_free(carom_stage* stage) {
    delete stage;
}

carom_status carom_stage_play(carom_stage* stage, const carom_level* level) {
    return guarded([&] { stageOf(stage).play(stagedScene(level)); });
}

carom_status carom_stage_play_next(carom_stage* stage, const carom_level* level) {
    return guarded([&] { stageOf(stage).playNext(stagedScene(level)); });
}

carom_status carom_stage_replay(carom_stage* stage, const carom_level* level) {
    return guarded([&] { stageOf(stage).replay(stagedScene(level)); });
}

carom_status carom_stage_resize(carom_stage* stage, double width, double height) {
    return guarded([&] {
        stageOf(stage).resize({carom::play::checked("width", width, 1, mostStagePixels),
                               carom::play::checked("height", height, 1, mostStagePixels)});
    });
}

carom_status carom_stage_set_key(carom_stage* stage, int32_t key, int32_t down) {
    return guarded([&] {
        carom::play::checked("key", key, 0, CAROM_KEYS - 1);
        stageOf(stage).setKey(static_cast<carom::stage::Key>(key), down != 0);
    });
}

carom_status carom_stage_point(carom_stage* stage, int32_t phase, double x, double y, int32_t device, int32_t id) {
    return guarded([&] {
        carom::play::checked("phase", phase, CAROM_POINTER_DOWN, CAROM_POINTER_CANCEL);
        carom::play::checked("device", device, CAROM_MOUSE, CAROM_FINGER);
        stageOf(stage).point({.phase = static_cast<carom::stage::Pointer::Phase>(phase),
                              .position = carom::play::checked("position", {x, y}, mostStagePixels),
                              .id = id,
                              .isTouch = device == CAROM_FINGER,
                              .isSecondary = device == CAROM_RIGHT_BUTTON});
    });
}

carom_status carom_stage_drop_putt(carom_stage* stage, int32_t* done) {
    return answerIfAsked(done, [&] { return stageOf(stage).dropPutt(); });
}

carom_status carom_stage_pause(carom_stage* stage) {
    return guarded([&] { stageOf(stage).pause(); });
}

carom_status carom_stage_advance(carom_stage* stage, double seconds) {
    return guarded([&] {
        stageOf(stage).advance(carom::play::checked("seconds", seconds, 0, std::numeric_limits<double>::max()));
    });
}

carom_status carom_stage_draw(carom_stage* stage, const double* keys, uint32_t count, const double** frame,
                              uint32_t* size) {
    return answer(size, [&] {
        const double*& start = given(frame, "frame");
        if (count > 0 && !keys) {
            refuseNull("keys");
        }
        const carom::look::DisplayList list = stageOf(stage).draw();
        flatten(list, {keys, count}, stage->frame);
        start = stage->frame.data();
        return countOf(stage->frame.size());
    });
}

carom_status carom_stage_take_sound(carom_stage* stage, carom_sound* sound) {
    return answer(sound, [&] {
        carom_stage& own = given(stage, "stage");
        const auto cue = takeOldest(own.sounds, own.stage.takeSounds());
        return cue ? carom_sound{cue->volume, cue->pan, keptText(own, cue->name)} : carom_sound{};
    });
}

carom_status carom_stage_take_request(carom_stage* stage, int32_t* request) {
    return answer(request, [&] {
        carom_stage& own = given(stage, "stage");
        const auto oldest = takeOldest(own.requests, own.stage.takeRequests());
        return oldest ? static_cast<std::int32_t>(*oldest) + 1 : 0;
    });
}

carom_status carom_stage_progress(const carom_stage* stage, carom_progress* progress) {
    return answer(progress, [&] {
        const carom::Simulation& simulation = stageOf(stage).simulation();
        return carom_progress{simulation.time(), simulation.game().score,
                              static_cast<std::int32_t>(stage->stage.phase()),
                              static_cast<std::int32_t>(simulation.outcome()), stage->stage.isAnimated() ? 1 : 0};
    });
}

carom_status carom_stage_placement(const carom_stage* stage, carom_placement* placement) {
    return answer(placement, [&] {
        const auto [x, y, origin] = stageOf(stage).placement();
        return carom_placement{{x.x, x.y}, {y.x, y.y}, {origin.x, origin.y}};
    });
}

carom_status carom_stage_targets(carom_stage* stage, carom_target* targets, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        return given(stage, "stage").targets = stageOf(stage).targets();
    };
    return answerList(targets, capacity, count, list, [](const carom::stage::Target& target) {
        const auto [low, high] = target.box;
        return carom_target{{low.x, low.y}, {high.x, high.y}, target.label.c_str()};
    });
}

carom_status carom_stage_preferences(const carom_stage* stage, carom_preferences* preferences) {
    return answer(preferences, [&] {
        const carom::stage::Preferences& own = stageOf(stage).preferences();
        return carom_preferences{own.best.value_or(0), own.best ? 1 : 0, own.isMuted ? 1 : 0};
    });
}

carom_status carom_stage_summary(carom_stage* stage, const char** text) {
    return answer(text, [&] { return keptText(given(stage, "stage"), stageOf(stage).summary()); });
}

carom_status carom_stage_recording(carom_stage* stage, const char** text) {
    return answer(text, [&] { return keptText(given(stage, "stage"), carom::sceneText(stageOf(stage).recording())); });
}

carom_status carom_synthesise(const char* word, float* samples, uint32_t capacity, uint32_t* count) {
    return answerList(samples, capacity, count, [&] { return carom::look::synthesise(givenText(word, "word")); });
}
