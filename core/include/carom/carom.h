// Carom for C99 and for any language that can call it. The comments of <carom/level.h> and <carom/game.h> give each
// call's contract: Game::hitsTaken is carom_game_hits_taken. These conventions hold throughout.
//
// - A call returns a status, and its results through pointers. One that fails writes no result, but for a new handle,
//   which it makes null. carom_last_error() says why.
// - A null pointer is an error, except where a comment allows it.
// - A list is copied into the caller's array, as far as `capacity` allows, and `count` gets its whole length. So a call
//   with a capacity of 0, whose array may be null, asks for the length.
// - Text is UTF-8 and ends with a zero. Text from a level lasts as long as that handle.
// - A truth value is an int32_t, and any but 0 is true. An id of 0 means none.
// - A struct never changes once it is released.
//
// Without its #if blocks and other # lines, this file is what LuaJIT's ffi.cdef takes.
#pragma once

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C.
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef int32_t carom_status;
enum {
    CAROM_OK = 0,
    /// A null pointer, a value out of range, or an id or a name of nothing that the call can act on. Nothing changed.
    CAROM_BAD_ARGUMENT = 1,
    /// A file or bytes that cannot be read.
    CAROM_BAD_DATA = 2,
    /// After these two, a game that the call was changing is fit only to be freed.
    CAROM_OUT_OF_MEMORY = 3,
    CAROM_FAILED = 4
};

/// Why the last call that failed on this thread did. It lasts until the next one fails.
const char* carom_last_error(void);
/// Such as "0.1.0".
const char* carom_version(void);

typedef int64_t carom_id;

/// In the level's units. y points down.
typedef struct carom_vector {
    double x;
    double y;
} carom_vector;

// Levels. Any thread may read one.

typedef struct carom_level carom_level;

enum { CAROM_WALL, CAROM_BALL, CAROM_GOAL, CAROM_DRAIN, CAROM_FIELD, CAROM_LAUNCHER };

typedef struct carom_info {
    double frame_rate;
    const char* title;
    const char* help;
    const char* next;
    /// 0 where the level has none.
    int32_t par;
} carom_info;

typedef struct carom_object {
    carom_id id;
    const char* name;
    const char* layer;
    const char* properties;
    const char* color;
    carom_vector position;
    double thickness;
    /// CAROM_WALL to CAROM_LAUNCHER.
    int32_t kind;
} carom_object;

/// A group or a rule.
typedef struct carom_entry {
    carom_id id;
    const char* name;
    const char* properties;
} carom_entry;

typedef struct carom_details {
    carom_id group;
    double radius;
    /// Infinite where there is no limit.
    double putt_speed;
    double low_angle;
    double high_angle;
    uint32_t decks;
    int32_t hits;
    int32_t is_sensor;
    int32_t is_plunger;
    int32_t aims;
} carom_details;

carom_status carom_level_load(const char* path, carom_level** level);
/// Messages call it `name`, or "level" if that is null.
carom_status carom_level_parse(const void* bytes, uint32_t size, const char* name, carom_level** level);
/// Takes null too. Games of the level carry on.
void carom_level_free(carom_level* level);

carom_status carom_level_info(const carom_level* level, carom_info* info);
carom_status carom_level_warnings(const carom_level* level, const char** warnings, uint32_t capacity, uint32_t* count);
carom_status carom_level_counters(const carom_level* level, const char** names, uint32_t capacity, uint32_t* count);
carom_status carom_level_objects(const carom_level* level, carom_object* objects, uint32_t capacity, uint32_t* count);
carom_status carom_level_groups(const carom_level* level, carom_entry* groups, uint32_t capacity, uint32_t* count);
carom_status carom_level_rules(const carom_level* level, carom_entry* rules, uint32_t capacity, uint32_t* count);

/// Where these four find nothing, the result has the id 0 and empty text.
carom_status carom_level_find(const carom_level* level, carom_id id, carom_object* object);
carom_status carom_level_find_named(const carom_level* level, const char* name, carom_object* object);
carom_status carom_level_find_group(const carom_level* level, const char* name, carom_entry* group);
carom_status carom_level_find_rule(const carom_level* level, const char* name, carom_entry* rule);

carom_status carom_level_details(const carom_level* level, carom_id id, carom_details* details);
carom_status carom_level_outline(const carom_level* level, carom_id id, double tolerance, carom_vector* points,
                                 uint32_t capacity, uint32_t* count);
carom_status carom_level_contents(const carom_level* level, carom_id group, carom_id* ids, uint32_t capacity,
                                  uint32_t* count);

// Games. Use each on one thread at a time.

typedef struct carom_game carom_game;

enum { CAROM_LEFT, CAROM_RIGHT, CAROM_LAUNCH, CAROM_NUDGE_LEFT, CAROM_NUDGE_RIGHT, CAROM_ACTION };
enum { CAROM_PLAYING, CAROM_WON, CAROM_LOST, CAROM_STOPPED };
enum {
    CAROM_EVENT_START,
    CAROM_EVENT_HIT,
    CAROM_EVENT_BREAK,
    CAROM_EVENT_ENTER,
    CAROM_EVENT_LEAVE,
    CAROM_EVENT_CLEARED,
    CAROM_EVENT_LAUNCH,
    CAROM_EVENT_PUTT,
    CAROM_EVENT_REST,
    CAROM_EVENT_EMPTY,
    CAROM_EVENT_PRESS,
    CAROM_EVENT_RELEASE,
    CAROM_EVENT_EVERY,
    CAROM_EVENT_CHANGE,
    CAROM_EVENT_FIRING,
    CAROM_EVENT_REMOVAL
};
/// The four lists of Game::Spot.
enum { CAROM_SPOT_ZONES, CAROM_SPOT_WALLS, CAROM_SPOT_WALLS_AROUND, CAROM_SPOT_BALLS };

typedef struct carom_state {
    double time;
    double score;
    /// Infinite while the game is being played.
    double end_time;
    carom_vector gravity;
    int64_t balls_left;
    /// It lasts as long as the game.
    const char* stop_reason;
    /// CAROM_PLAYING to CAROM_STOPPED.
    int32_t outcome;
} carom_state;

typedef struct carom_ball {
    carom_id id;
    carom_vector position;
    carom_vector velocity;
    double radius;
    int32_t resting;
} carom_ball;

/// C has no defaults: a plain ball has a mass, a bounce and a friction of 1.
typedef struct carom_new_ball {
    carom_vector position;
    carom_vector velocity;
    double radius;
    double mass;
    double bounce;
    double friction;
    int32_t deck;
} carom_new_ball;

/// A plain wall has a bounce, a friction and decks of 1.
typedef struct carom_new_wall {
    const carom_vector* points;
    /// Null for straight pieces. Else one for each point.
    const double* bulges;
    uint32_t point_count;
    int32_t closed;
    double thickness;
    double bounce;
    double friction;
    double kick;
    double score;
    int32_t hits;
    int32_t one_way;
    uint32_t decks;
} carom_new_wall;

typedef struct carom_impact {
    double time;
    carom_id ball;
    carom_id other;
    carom_vector position;
    carom_vector normal;
    carom_vector velocity_in;
    carom_vector velocity_out;
    int32_t other_is_ball;
} carom_impact;

typedef struct carom_exit {
    double time;
    carom_id ball;
    carom_id zone;
    int32_t is_goal;
} carom_exit;

typedef struct carom_event {
    double time;
    carom_id ball;
    carom_id object;
    carom_id rule;
    /// It lasts until the next advance.
    const char* name;
    /// CAROM_EVENT_START to CAROM_EVENT_REMOVAL.
    int32_t kind;
} carom_event;

typedef struct carom_placement {
    carom_vector x_axis;
    carom_vector y_axis;
    carom_vector origin;
} carom_placement;

typedef struct carom_readiness {
    /// 0, as is all else, unless the player fires or aims the launcher, or it holds extra balls.
    carom_id launcher;
    double angle;
    double charge;
    int32_t is_loaded;
    int32_t extras;
} carom_readiness;

typedef struct carom_ray {
    carom_vector from;
    carom_vector direction;
    /// It may be infinite.
    double length;
    double radius;
    int32_t deck;
    int32_t meets_balls;
} carom_ray;

typedef struct carom_ray_hit {
    /// 0 for a miss.
    carom_id object;
    double distance;
    carom_vector position;
    carom_vector normal;
    int32_t is_ball;
} carom_ray_hit;

carom_status carom_game_new(const carom_level* level, carom_game** game);
carom_status carom_game_replay(const carom_level* level, carom_game** game);
carom_status carom_game_copy(const carom_game* game, carom_game** copy);
/// Takes null too.
void carom_game_free(carom_game* game);

/// The bytes are a list like any other.
carom_status carom_game_save(const carom_game* game, void* bytes, uint32_t capacity, uint32_t* count);
carom_status carom_game_restore(const void* bytes, uint32_t size, carom_game** game);
carom_status carom_game_drop_journal(carom_game* game);
/// A new handle, for the caller to free.
carom_status carom_game_level(const carom_game* game, carom_level** level);

// What a player does, and a game's own code. A pointer for the result of one of these may be null.

/// A control is CAROM_LEFT to CAROM_ACTION.
carom_status carom_game_set_control(carom_game* game, int32_t control, int32_t down);
carom_status carom_game_putt(carom_game* game, carom_id ball, double vx, double vy, int32_t* done);
carom_status carom_game_aim(carom_game* game, carom_id launcher, double angle);

carom_status carom_game_add_ball(carom_game* game, const carom_new_ball* ball, carom_id* id);
carom_status carom_game_remove_ball(carom_game* game, carom_id ball, int32_t* done);
carom_status carom_game_place_ball(carom_game* game, carom_id ball, double x, double y, double vx, double vy,
                                   int32_t* done);
carom_status carom_game_add_wall(carom_game* game, const carom_new_wall* wall, carom_id* id);
carom_status carom_game_remove_wall(carom_game* game, carom_id wall, int32_t* done);
carom_status carom_game_set_gravity(carom_game* game, double x, double y);
carom_status carom_game_set_enabled(carom_game* game, carom_id object, int32_t enabled);
carom_status carom_game_set_control_enabled(carom_game* game, int32_t control, int32_t enabled);
carom_status carom_game_reset(carom_game* game, carom_id object);
carom_status carom_game_launch(carom_game* game, carom_id launcher);
carom_status carom_game_set_counter(carom_game* game, const char* name, double value);
carom_status carom_game_win(carom_game* game);
carom_status carom_game_lose(carom_game* game);

// Advancing, and what happened in the last advance.

carom_status carom_game_advance(carom_game* game, double seconds);
carom_status carom_game_advance_to(carom_game* game, double time);
carom_status carom_game_keep_impacts(carom_game* game, int32_t keeps);
carom_status carom_game_keep_events(carom_game* game, int32_t keeps);

carom_status carom_game_impacts(const carom_game* game, carom_impact* impacts, uint32_t capacity, uint32_t* count);
carom_status carom_game_exits(const carom_game* game, carom_exit* exits, uint32_t capacity, uint32_t* count);
carom_status carom_game_broken_walls(const carom_game* game, carom_id* walls, uint32_t capacity, uint32_t* count);
carom_status carom_game_events(const carom_game* game, carom_event* events, uint32_t capacity, uint32_t* count);

// How all stands now.

carom_status carom_game_state(const carom_game* game, carom_state* state);
carom_status carom_game_counter(const carom_game* game, const char* name, double* value);

carom_status carom_game_balls(const carom_game* game, carom_ball* balls, uint32_t capacity, uint32_t* count);
carom_status carom_game_positions(const carom_game* game, carom_vector* positions, uint32_t capacity, uint32_t* count);
/// A ball that is not in play has the id 0, and the deck -1.
carom_status carom_game_ball(const carom_game* game, carom_id id, carom_ball* ball);
carom_status carom_game_deck(const carom_game* game, carom_id ball, int32_t* deck);
carom_status carom_game_is_held(const carom_game* game, carom_id ball, int32_t* held);
carom_status carom_game_launcher_of(const carom_game* game, carom_id ball, carom_id* launcher);

carom_status carom_game_is_enabled(const carom_game* game, carom_id object, int32_t* enabled);
carom_status carom_game_is_control_enabled(const carom_game* game, int32_t control, int32_t* enabled);
carom_status carom_game_added_walls(const carom_game* game, carom_object* walls, uint32_t capacity, uint32_t* count);
carom_status carom_game_outline(const carom_game* game, carom_id id, double tolerance, carom_vector* points,
                                uint32_t capacity, uint32_t* count);
carom_status carom_game_hits_taken(const carom_game* game, carom_id wall, int32_t* hits);
carom_status carom_game_is_broken(const carom_game* game, carom_id wall, int32_t* broken);
carom_status carom_game_placement(const carom_game* game, carom_id wall, carom_placement* placement);
carom_status carom_game_readiness(const carom_game* game, carom_id launcher, carom_readiness* readiness);

carom_status carom_game_cast(const carom_game* game, const carom_ray* ray, carom_ray_hit* hit);
/// `list` is CAROM_SPOT_ZONES to CAROM_SPOT_BALLS.
carom_status carom_game_look_at(const carom_game* game, double x, double y, double radius, int32_t deck, int32_t list,
                                carom_id* ids, uint32_t capacity, uint32_t* count);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming)
