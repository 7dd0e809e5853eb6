// A whole game as a player meets it, for C99: the title card, the controls, the look, the sounds, pause, the end and
// the scorecard. A host passes on input and time, paints each frame and plays the sounds. The published page is one.
// The conventions are those of <carom/carom.h>. Use each stage on one thread at a time.
#pragma once

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C.
#include <carom/carom.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct carom_stage carom_stage;

/// The keys begin with the controls, CAROM_LEFT to CAROM_ACTION. Confirm works a card's first button.
enum { CAROM_KEY_RESTART = 6, CAROM_KEY_CONFIRM, CAROM_KEY_PAUSE, CAROM_KEY_MUTE, CAROM_KEY_FULL_SCREEN, CAROM_KEYS };
/// A mouse also moves while it is up.
enum { CAROM_POINTER_DOWN, CAROM_POINTER_MOVE, CAROM_POINTER_UP, CAROM_POINTER_CANCEL };
enum { CAROM_MOUSE, CAROM_RIGHT_BUTTON, CAROM_FINGER };
enum { CAROM_PHASE_TITLE, CAROM_PHASE_PLAYING, CAROM_PHASE_PAUSED, CAROM_PHASE_ENDED };

/// What a stage asks of its host.
enum {
    CAROM_REQUEST_NONE,
    /// Answer with carom_stage_play_next.
    CAROM_REQUEST_NEXT_LEVEL,
    /// The last level is over. Answer with carom_stage_play and the first one.
    CAROM_REQUEST_FIRST_LEVEL,
    CAROM_REQUEST_SAVE_RECORDING,
    /// To or from.
    CAROM_REQUEST_FULL_SCREEN,
    CAROM_REQUEST_LEAVE,
    CAROM_REQUEST_KEEP_PREFERENCES
};

typedef struct carom_host {
    /// CAROM_KEYS names for the title card. Null stands for the arrows, Z, X, C, R, Enter, P, M and F.
    const char* const* key_names;
    int32_t prefers_touch;
    int32_t prefers_reduced_motion;
    int32_t can_fill_screen;
    int32_t can_leave;
    /// The title card of a level that has a recorded game offers to show it.
    int32_t offers_recorded_game;
} carom_host;

/// What a host keeps from one visit to the next, where it can.
typedef struct carom_preferences {
    /// Of a whole game: the highest score, or in a putting game the fewest putts.
    double best;
    int32_t has_best;
    int32_t is_muted;
} carom_preferences;

typedef struct carom_progress {
    double time;
    double score;
    /// CAROM_PHASE_TITLE to CAROM_PHASE_ENDED.
    int32_t phase;
    /// CAROM_PLAYING to CAROM_STOPPED.
    int32_t outcome;
    /// Where it is not, nothing will change without a call, and a host need not paint.
    int32_t is_animated;
} carom_progress;

/// A button that can be seen.
typedef struct carom_target {
    carom_vector low;
    carom_vector high;
    const char* label;
} carom_target;

typedef struct carom_sound {
    /// From 0 to 1.
    double volume;
    /// From -1, on the left, to 1.
    double pan;
    /// A file as the level names it, with a dot, or else a word for carom_synthesise.
    const char* name;
} carom_sound;

/// It begins a round at the level's title card. `host` and `preferences` may be null.
carom_status carom_stage_new(const carom_level* level, const carom_host* host, const carom_preferences* preferences,
                             carom_stage** stage);
/// Takes null too.
void carom_stage_free(carom_stage* stage);

/// Begins a new round.
carom_status carom_stage_play(carom_stage* stage, const carom_level* level);
/// The round and its scorecard go on.
carom_status carom_stage_play_next(carom_stage* stage, const carom_level* level);
/// Shows the level's recorded game in place of a player's.
carom_status carom_stage_replay(carom_stage* stage, const carom_level* level);

/// Sizes and places are in the pixels of the host's layout, which need not be the screen's own.
carom_status carom_stage_resize(carom_stage* stage, double width, double height);
carom_status carom_stage_set_key(carom_stage* stage, int32_t key, int32_t down);
/// `device` is CAROM_MOUSE to CAROM_FINGER, and `id` tells fingers apart.
carom_status carom_stage_point(carom_stage* stage, int32_t phase, double x, double y, int32_t device, int32_t id);
/// Gives up the putt that is being aimed, if there is one. `done` may be null.
carom_status carom_stage_drop_putt(carom_stage* stage, int32_t* done);
/// For a view that is hidden or has lost the keyboard. It lets go of all that is held.
carom_status carom_stage_pause(carom_stage* stage);
/// By the real time since the last frame. A long gap counts as a short one.
carom_status carom_stage_advance(carom_stage* stage, double seconds);

enum { CAROM_MARK_SHAPE, CAROM_MARK_PICTURE, CAROM_MARK_WORDS };
enum { CAROM_BRUSH_SOLID, CAROM_BRUSH_LINEAR, CAROM_BRUSH_RADIAL };
enum { CAROM_PATH_MOVE, CAROM_PATH_LINE, CAROM_PATH_CUBIC, CAROM_PATH_CLOSE };
enum { CAROM_ALIGN_CENTER, CAROM_ALIGN_LEFT, CAROM_ALIGN_RIGHT };

/// Gives what to paint, from the bottom up, as `size` doubles that last until the next frame. A list is its length and
/// then its items.
///
///     frame      backdrop:colour, list of sprites
///     sprite     key, opacity, placement, the number of doubles in its drawing, drawing
///     drawing    left, top, right, bottom, list of marks
///     mark       CAROM_MARK_SHAPE, fill:brush, stroke:brush, width, path
///                CAROM_MARK_PICTURE, placement of the unit square, opacity, clip:path, name:text
///                CAROM_MARK_WORDS, placement, size, greatest width, CAROM_ALIGN_, colour, is bold, text
///     brush      CAROM_BRUSH_, colour, end colour, start x, y, end x, y
///     path       list of CAROM_PATH_, each followed by the x and y of its 1, 1, 3 or 0 points
///     placement  x axis x, y, y axis x, y, origin x, y
///     colour     0xRRGGBBAA, not premultiplied
///     text       its length in bytes, then those bytes in as many doubles as they need
///
/// A drawing stays within its bounds. A key other than 0 stands for one that never changes, so a painter can keep it as
/// a bitmap. It is left out, and has 0 doubles, if the key is among `keys` or came earlier in the frame.
///
/// A shape is filled by the even-odd rule and then stroked, with round ends and corners. A radial brush has its centre
/// at its start. An empty clip hides nothing. Words are one line in a sans-serif font with an em of `size`, or as much
/// less as fits, and their origin is halfway up the capitals.
carom_status carom_stage_draw(carom_stage* stage, const double* keys, uint32_t count, const double** frame,
                              uint32_t* size);

/// Each takes the oldest that is waiting. At the end, the name is null and the request is CAROM_REQUEST_NONE.
carom_status carom_stage_take_sound(carom_stage* stage, carom_sound* sound);
carom_status carom_stage_take_request(carom_stage* stage, int32_t* request);

carom_status carom_stage_progress(const carom_stage* stage, carom_progress* progress);
carom_status carom_stage_preferences(const carom_stage* stage, carom_preferences* preferences);
/// From the level to the view.
carom_status carom_stage_placement(const carom_stage* stage, carom_placement* placement);
/// Their labels last until it is next called.
carom_status carom_stage_targets(carom_stage* stage, carom_target* targets, uint32_t capacity, uint32_t* count);
// These texts, and a sound's name, last until the stage next gives one.
/// What the cards and the score say, for a screen reader.
carom_status carom_stage_summary(carom_stage* stage, const char** text);
/// The level's file, with the game so far as its recorded one.
carom_status carom_stage_recording(carom_stage* stage, const char** text);

/// Makes all stages say one of their own texts, such as "Par %1", in another language. Call it only while no other
/// thread is in Carom.
carom_status carom_translate(const char* english, const char* translation);

enum { CAROM_SAMPLE_RATE = 44100 };

/// One of Carom's own sounds, in one channel from -1 to 1. It is empty for another word.
carom_status carom_synthesise(const char* word, float* samples, uint32_t capacity, uint32_t* count);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming)
