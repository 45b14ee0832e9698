// Plays exported clips and state machines from C99, or from any language that can call C. docs/c.md is the manual.
//
//   flipbook_descriptor hero = flipbook_load("hero.json");
//   if (!hero) return complain(flipbook_error());
//   flipbook_machine machine = flipbook_machine_create(hero);
//
//   flipbook_machine_set(machine, "speed", speed);  // Each tick.
//   flipbook_machine_advance(machine, seconds);
//   for (int i = 0; flipbook_machine_event(machine, i, &event); ++i) react(&event);
//   flipbook_machine_pose(machine, &pose);  // What to draw.
//
// Failure. Nothing throws. A call with a stale handle does nothing, returns false, 0, FLIPBOOK_NONE or "", and fills
// its output with zeros. Any pointer may be null: an output is then left out, and a string counts as "".
//
// Strings are UTF-8, paths too. Those that you pass are not kept. Those that you get last until their descriptor is
// destroyed, however often it is reloaded. Where a name holds U+0000, that is spelled as the bytes C0 80, both ways.
//
// Ids are indices from 0 into the descriptor's lists. A reload may change them.
//
// Threads. Use each player, machine or outfit on one thread at a time. Any number of threads may load, create, destroy
// and read descriptors at once. Reloading or destroying a descriptor changes all that was made from it, so no other
// thread may be using the descriptor or those objects then.
//
// For a binding: there are no macros, callbacks, unions or bit fields here, and no struct is passed by value.
#ifndef FLIPBOOK_FLIPBOOK_H
#define FLIPBOOK_FLIPBOOK_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ---- Handles, errors and time ----

/// A handle is an opaque number below 2^53, and 0 stands for none. No number is given out twice.
typedef uint64_t flipbook_descriptor;
typedef uint64_t flipbook_player;
typedef uint64_t flipbook_machine;
typedef uint64_t flipbook_outfit;

/// Time, in a unit that divides a millisecond and every common frame rate, so nothing drifts.
typedef int64_t flipbook_flicks;

enum {
  FLIPBOOK_NONE = -1,  ///< No clip, skin, layer, part, parameter, state or transition.
  FLIPBOOK_FLICKS_PER_SECOND = 705600000,
  FLIPBOOK_MAX_DRAW_ITEMS = 48,    ///< No draw list is longer.
  FLIPBOOK_MAX_SAVED_BYTES = 2560  ///< No saved player, machine or outfit is larger.
};

/// The library's version, such as "1.0.0".
const char* flipbook_version(void);
/// Why the last call on this thread failed, in one line. The next failure on this thread replaces it. Looking for
/// something that is not there, such as a box or the event after the last, is no failure.
const char* flipbook_error(void);

/// These round to the nearest flick. Not-a-number gives 0, and huge values stop at about a century.
flipbook_flicks flipbook_from_seconds(double seconds);
flipbook_flicks flipbook_from_milliseconds(double milliseconds);
double flipbook_to_milliseconds(flipbook_flicks time);

// ---- Loading and reloading ----

/// These give 0 if the descriptor is refused.
flipbook_descriptor flipbook_load(const char* file);
flipbook_descriptor flipbook_parse(const char* json, size_t size);
/// Also destroys its players, machines and outfits.
void flipbook_descriptor_destroy(flipbook_descriptor descriptor);
bool flipbook_descriptor_is_valid(flipbook_descriptor descriptor);

enum { FLIPBOOK_RELOAD_FAILED = -1, FLIPBOOK_RELOAD_UNCHANGED = 0, FLIPBOOK_RELOAD_DONE = 1 };

/// Reads its file again, and rebinds its players, machines and outfits, which keep their state and their handles. If
/// the file is refused, nothing changes.
bool flipbook_descriptor_reload(flipbook_descriptor descriptor);
/// The same, from text.
bool flipbook_descriptor_reload_text(flipbook_descriptor descriptor, const char* json, size_t size);
/// The same, if the file has changed since it was last read. Gives a FLIPBOOK_RELOAD_ value. A file that is refused
/// fails once, and is tried again when it next changes.
int32_t flipbook_descriptor_reload_if_changed(flipbook_descriptor descriptor);

// ---- What a descriptor has ----
// A function that takes an id or an index returns false, or "", for one that is out of range.

typedef struct flipbook_descriptor_info {
  int32_t image_count, clip_count, skin_count, layer_count, held_count;
  int32_t parameter_count, state_count, transition_count;
  int32_t start;      ///< The machine's first state; FLIPBOOK_NONE without a machine.
  uint32_t revision;  ///< How often it has been reloaded.
} flipbook_descriptor_info;

typedef struct flipbook_image {
  const char* file;  ///< Relative to the descriptor.
  int32_t w, h;
} flipbook_image;

enum {
  FLIPBOOK_DIRECTION_FORWARD,
  FLIPBOOK_DIRECTION_REVERSE,
  FLIPBOOK_DIRECTION_PING_PONG,
  FLIPBOOK_DIRECTION_PING_PONG_REVERSE
};

typedef struct flipbook_clip {
  const char* name;
  flipbook_flicks duration;  ///< The whole of a finite clip, or the intro and one cycle of an endless loop.
  int32_t frame_count;
  int32_t repeats;  ///< Cycles to play; 0 loops for ever.
  int32_t direction, intro, outro;
} flipbook_clip;

/// Its picture, boxes, points and values come from flipbook_pose_of.
typedef struct flipbook_frame {
  flipbook_flicks duration;
  double move_x, move_y;  ///< Its root motion, unmirrored.
  int32_t event_count, span_count, box_count, point_count, value_count;
} flipbook_frame;

typedef struct flipbook_layer {
  const char* name;
  int32_t part_count;
  int32_t worn;  ///< The part that it starts with, or FLIPBOOK_NONE.
} flipbook_layer;

/// A clip that an outfit starts with at a point.
typedef struct flipbook_held {
  const char* point;
  int32_t clip;
} flipbook_held;

enum { FLIPBOOK_PARAMETER_NUMBER, FLIPBOOK_PARAMETER_BOOL, FLIPBOOK_PARAMETER_TRIGGER };

typedef struct flipbook_parameter {
  const char* name;
  double value;          ///< Its value until the game sets it.
  flipbook_flicks keep;  ///< How long a fired trigger waits to be used.
  int32_t type;
} flipbook_parameter;

/// Clockwise, as y points down.
enum {
  FLIPBOOK_FACING_RIGHT,
  FLIPBOOK_FACING_DOWN_RIGHT,
  FLIPBOOK_FACING_DOWN,
  FLIPBOOK_FACING_DOWN_LEFT,
  FLIPBOOK_FACING_LEFT,
  FLIPBOOK_FACING_UP_LEFT,
  FLIPBOOK_FACING_UP,
  FLIPBOOK_FACING_UP_RIGHT
};

typedef struct flipbook_state {
  const char* name;
  double speed;
  int32_t clip;      ///< FLIPBOOK_NONE if it has `clips` instead, or shows nothing.
  int32_t clips[8];  ///< For each facing, a clip or FLIPBOOK_NONE.
  bool mirror;
} flipbook_state;

typedef struct flipbook_transition {
  flipbook_flicks after;
  int32_t to, condition_count, from_frame;
  bool at_end, restart, keep_phase, release;
} flipbook_transition;

enum {
  FLIPBOOK_OP_EQUAL,
  FLIPBOOK_OP_NOT_EQUAL,
  FLIPBOOK_OP_LESS,
  FLIPBOOK_OP_LESS_OR_EQUAL,
  FLIPBOOK_OP_GREATER,
  FLIPBOOK_OP_GREATER_OR_EQUAL
};

typedef struct flipbook_condition {
  double value;
  int32_t parameter, op;
} flipbook_condition;

bool flipbook_descriptor_get_info(flipbook_descriptor descriptor, flipbook_descriptor_info* out);
bool flipbook_descriptor_image(flipbook_descriptor descriptor, int32_t image, flipbook_image* out);
bool flipbook_descriptor_clip(flipbook_descriptor descriptor, int32_t clip, flipbook_clip* out);
bool flipbook_descriptor_frame(flipbook_descriptor descriptor, int32_t clip, int32_t frame, flipbook_frame* out);
const char* flipbook_descriptor_frame_event(flipbook_descriptor descriptor, int32_t clip, int32_t frame, int32_t index);
const char* flipbook_descriptor_frame_span(flipbook_descriptor descriptor, int32_t clip, int32_t frame, int32_t index);
const char* flipbook_descriptor_skin_name(flipbook_descriptor descriptor, int32_t skin);
bool flipbook_descriptor_layer(flipbook_descriptor descriptor, int32_t layer, flipbook_layer* out);
const char* flipbook_descriptor_part_name(flipbook_descriptor descriptor, int32_t layer, int32_t part);
bool flipbook_descriptor_held(flipbook_descriptor descriptor, int32_t index, flipbook_held* out);
bool flipbook_descriptor_parameter(flipbook_descriptor descriptor, int32_t parameter, flipbook_parameter* out);
bool flipbook_descriptor_state(flipbook_descriptor descriptor, int32_t state, flipbook_state* out);
bool flipbook_descriptor_transition(flipbook_descriptor descriptor, int32_t transition, flipbook_transition* out);
/// Whether the transition can be taken from that state.
bool flipbook_descriptor_transition_leaves(flipbook_descriptor descriptor, int32_t transition, int32_t state);
bool flipbook_descriptor_condition(flipbook_descriptor descriptor, int32_t transition, int32_t index,
                                   flipbook_condition* out);

/// These give an id, or FLIPBOOK_NONE.
int32_t flipbook_descriptor_find_clip(flipbook_descriptor descriptor, const char* name);
int32_t flipbook_descriptor_find_skin(flipbook_descriptor descriptor, const char* name);
int32_t flipbook_descriptor_find_layer(flipbook_descriptor descriptor, const char* name);
int32_t flipbook_descriptor_find_part(flipbook_descriptor descriptor, const char* layer, const char* part);
int32_t flipbook_descriptor_find_parameter(flipbook_descriptor descriptor, const char* name);
int32_t flipbook_descriptor_find_state(flipbook_descriptor descriptor, const char* name);

// ---- Poses ----
// Geometry is in pixels, and y points down.

typedef struct flipbook_rect {
  int32_t x, y, w, h;
} flipbook_rect;
typedef struct flipbook_rectf {
  float x, y, w, h;
} flipbook_rectf;
typedef struct flipbook_pointf {
  float x, y;
} flipbook_pointf;

/// A frame, ready to draw: copy `rect` of `image` to `dest` plus the object's position, with the flips.
typedef struct flipbook_pose {
  int32_t image;       ///< Already swapped for the skin's image, if a skin is set.
  flipbook_rect rect;  ///< Without an area, there is nothing to draw.
  flipbook_rectf dest;
  bool flip_x, flip_y;
  int32_t clip, frame;  ///< The clip is FLIPBOOK_NONE if nothing shows.
  /// With these the functions below find its frame. They find nothing once the descriptor has been reloaded.
  uint32_t revision;
  flipbook_descriptor descriptor;
} flipbook_pose;

/// Boxes and points are mirrored, and relative to the object's position, like `dest`.
typedef struct flipbook_box {
  const char* name;
  flipbook_rectf rect;
} flipbook_box;
typedef struct flipbook_point {
  const char* name;
  flipbook_pointf at;
} flipbook_point;

/// A number or a text that the game reads, such as a hit's damage.
typedef struct flipbook_value {
  const char* name;
  const char* text;  ///< "" for a number.
  double number;     ///< 0 for a text.
  bool is_text;
} flipbook_value;

/// The pose of one frame of a clip, without a player, mirrored in `x` and `y`. `skin` may be FLIPBOOK_NONE.
bool flipbook_pose_of(flipbook_descriptor descriptor, int32_t clip, int32_t frame, bool x, bool y, int32_t skin,
                      flipbook_pose* out);

/// These return false if the frame has none of that name, or none at that index.
bool flipbook_pose_box(const flipbook_pose* pose, const char* name, flipbook_rectf* out);
bool flipbook_pose_point(const flipbook_pose* pose, const char* name, flipbook_pointf* out);
bool flipbook_pose_value(const flipbook_pose* pose, const char* name, flipbook_value* out);
bool flipbook_pose_box_at(const flipbook_pose* pose, int32_t index, flipbook_box* out);
bool flipbook_pose_point_at(const flipbook_pose* pose, int32_t index, flipbook_point* out);
bool flipbook_pose_value_at(const flipbook_pose* pose, int32_t index, flipbook_value* out);
/// These give `otherwise` unless the frame has a value of that name and kind.
double flipbook_pose_number(const flipbook_pose* pose, const char* name, double otherwise);
const char* flipbook_pose_text(const flipbook_pose* pose, const char* name, const char* otherwise);

// ---- Events ----

enum {
  FLIPBOOK_EVENT_FRAME,  ///< One of a frame's events, or the beginning of a span.
  FLIPBOOK_EVENT_LOOPED,
  FLIPBOOK_EVENT_FINISHED,
  FLIPBOOK_EVENT_ENTER,
  FLIPBOOK_EVENT_EXIT,
  FLIPBOOK_EVENT_SPAN_END,
  FLIPBOOK_EVENT_MOVE
};

typedef struct flipbook_event {
  /// An event's or span's own name; for ENTER and EXIT the state's; else the clip's. For the EXIT of a state that the
  /// descriptor no longer has, it lasts only as long as the event can be read.
  const char* name;
  int32_t kind, clip, frame;
  bool has_value;
  flipbook_value value;   ///< For FRAME and SPAN_END, the frame's value of the same name.
  int64_t count;          ///< How many LOOPED events this one stands for. It is above 1 only in a very long step.
  double move_x, move_y;  ///< For MOVE, how far the object moves, mirrored as the pose is.
} flipbook_event;

/// Why `restore` has refused the bytes.
enum {
  FLIPBOOK_PROBLEM_NOTHING,
  FLIPBOOK_PROBLEM_STALE_HANDLE,
  FLIPBOOK_PROBLEM_DAMAGED,
  FLIPBOOK_PROBLEM_NEWER_VERSION,
  FLIPBOOK_PROBLEM_OTHER_KIND,
  FLIPBOOK_PROBLEM_MISSING_CLIP,
  FLIPBOOK_PROBLEM_MISSING_SKIN,
  FLIPBOOK_PROBLEM_MISSING_STATE,
  FLIPBOOK_PROBLEM_MISSING_PART,
  FLIPBOOK_PROBLEM_NO_ROOM
};

// ---- Players ----
// A control returns false, and changes nothing, for a stale handle or an unknown name.

/// It plays the first clip. Gives 0 if it cannot be made.
flipbook_player flipbook_player_create(flipbook_descriptor descriptor);
void flipbook_player_destroy(flipbook_player player);
bool flipbook_player_is_valid(flipbook_player player);
flipbook_descriptor flipbook_player_descriptor(flipbook_player player);

/// Playing the current clip changes nothing.
bool flipbook_player_play(flipbook_player player, const char* clip);
bool flipbook_player_play_id(flipbook_player player, int32_t clip);
/// Plays `clip` when the current one finishes, or ends its cycle if it loops.
bool flipbook_player_queue(flipbook_player player, const char* clip);
bool flipbook_player_queue_id(flipbook_player player, int32_t clip);
bool flipbook_player_restart(flipbook_player player);
/// Lets a loop end its cycle, play its outro and finish.
bool flipbook_player_release(flipbook_player player);
/// These jump without firing events.
bool flipbook_player_seek(flipbook_player player, flipbook_flicks time);
bool flipbook_player_seek_frame(flipbook_player player, int32_t frame);
bool flipbook_player_set_paused(flipbook_player player, bool paused);
/// Below 0 plays backwards. It is kept to six decimals, up to 1000.
bool flipbook_player_set_speed(flipbook_player player, double speed);
bool flipbook_player_set_flip(flipbook_player player, bool x, bool y);
/// "" gives the original images.
bool flipbook_player_set_skin(flipbook_player player, const char* skin);

/// Moves time on, and keeps the step's events in place of the last step's. If there is no memory for all of them, the
/// step is still taken and its first events are kept, but false is returned.
bool flipbook_player_advance(flipbook_player player, double seconds);
bool flipbook_player_advance_flicks(flipbook_player player, flipbook_flicks step);
/// The last step's events, in order. They can be read until the next step, or until it moves to another descriptor.
int32_t flipbook_player_event_count(flipbook_player player);
bool flipbook_player_event(flipbook_player player, int32_t index, flipbook_event* out);
/// Events start enabled. Steps without them are quicker, and never allocate.
bool flipbook_player_enable_events(flipbook_player player, bool enabled);

bool flipbook_player_pose(flipbook_player player, flipbook_pose* out);
int32_t flipbook_player_clip(flipbook_player player);
const char* flipbook_player_clip_name(flipbook_player player);
int32_t flipbook_player_frame(flipbook_player player);
/// The time since the clip's start. In an endless loop it wraps round with each cycle.
flipbook_flicks flipbook_player_time(flipbook_player player);
flipbook_flicks flipbook_player_time_in_frame(flipbook_player player);
flipbook_flicks flipbook_player_duration(flipbook_player player);
double flipbook_player_progress(flipbook_player player);
bool flipbook_player_finished(flipbook_player player);
bool flipbook_player_released(flipbook_player player);
bool flipbook_player_paused(flipbook_player player);
double flipbook_player_speed(flipbook_player player);
bool flipbook_player_flip_x(flipbook_player player);
bool flipbook_player_flip_y(flipbook_player player);
int32_t flipbook_player_skin(flipbook_player player);

/// Gives the size of the saved bytes, and writes them if `capacity` is enough.
size_t flipbook_player_save(flipbook_player player, void* bytes, size_t capacity);
/// If the bytes are refused, nothing changes. `problem` gets a FLIPBOOK_PROBLEM_ value.
bool flipbook_player_restore(flipbook_player player, const void* bytes, size_t size, int32_t* problem);
/// Makes `player` a copy of `from`, on that one's descriptor, as for rollback. Events are not copied.
bool flipbook_player_copy(flipbook_player player, flipbook_player from);
/// Carries on in another descriptor, finding the clip by name. If that is gone, returns false and shows nothing.
bool flipbook_player_rebind(flipbook_player player, flipbook_descriptor descriptor);

// ---- Machines ----
// A function without a comment is like the player's of the same name.

/// It has room for all of a descriptor's parameters. One whose descriptor has no states shows nothing.
flipbook_machine flipbook_machine_create(flipbook_descriptor descriptor);
void flipbook_machine_destroy(flipbook_machine machine);
bool flipbook_machine_is_valid(flipbook_machine machine);
flipbook_descriptor flipbook_machine_descriptor(flipbook_machine machine);

/// A bool is 0 or 1. A trigger is fired by 1 and cleared by 0.
bool flipbook_machine_set(flipbook_machine machine, const char* parameter, double value);
bool flipbook_machine_set_id(flipbook_machine machine, int32_t parameter, double value);
bool flipbook_machine_fire(flipbook_machine machine, const char* trigger);
bool flipbook_machine_fire_id(flipbook_machine machine, int32_t trigger);
/// Turns toward a vector, y down. A zero vector changes nothing.
bool flipbook_machine_face(flipbook_machine machine, double x, double y);
/// Enters a state, whatever the transitions say. The next step has EXIT and ENTER.
bool flipbook_machine_enter(flipbook_machine machine, const char* state);
bool flipbook_machine_enter_id(flipbook_machine machine, int32_t state);
bool flipbook_machine_release(flipbook_machine machine);
bool flipbook_machine_set_flip(flipbook_machine machine, bool x, bool y);
bool flipbook_machine_set_skin(flipbook_machine machine, const char* skin);

bool flipbook_machine_advance(flipbook_machine machine, double seconds);
bool flipbook_machine_advance_flicks(flipbook_machine machine, flipbook_flicks step);
int32_t flipbook_machine_event_count(flipbook_machine machine);
bool flipbook_machine_event(flipbook_machine machine, int32_t index, flipbook_event* out);
bool flipbook_machine_enable_events(flipbook_machine machine, bool enabled);

bool flipbook_machine_pose(flipbook_machine machine, flipbook_pose* out);
/// Its playhead, which can be read, drawn, saved and copied from, but not controlled. It is a part of the machine: it
/// needs no destroying, and has no events of its own.
flipbook_player flipbook_machine_player(flipbook_machine machine);
int32_t flipbook_machine_state(flipbook_machine machine);
const char* flipbook_machine_state_name(flipbook_machine machine);
flipbook_flicks flipbook_machine_time_in_state(flipbook_machine machine);
/// A trigger is 1 from its firing until it is used or expires.
double flipbook_machine_value(flipbook_machine machine, const char* parameter);
double flipbook_machine_value_id(flipbook_machine machine, int32_t parameter);
/// A FLIPBOOK_FACING_ value.
int32_t flipbook_machine_facing(flipbook_machine machine);
/// The last transition that entered a state; FLIPBOOK_NONE before any.
int32_t flipbook_machine_last_transition(flipbook_machine machine);

/// Which parts of a transition hold. A part that the transition does not use holds.
typedef struct flipbook_transition_status {
  bool from, when, after, at_end, from_frame;
} flipbook_transition_status;

enum { FLIPBOOK_EFFECT_ENTERS_STATE, FLIPBOOK_EFFECT_WAITS_FOR_FINISH, FLIPBOOK_EFFECT_KEEPS_STATE };

/// These three say what the transitions would do at this instant, as for a debug overlay.
bool flipbook_machine_status(flipbook_machine machine, int32_t transition, flipbook_transition_status* out);
bool flipbook_machine_holds(flipbook_machine machine, int32_t transition, int32_t condition);
/// The transition that the next step would pick first, or FLIPBOOK_NONE. `effect` gets a FLIPBOOK_EFFECT_ value.
int32_t flipbook_machine_winner(flipbook_machine machine, int32_t* effect);

size_t flipbook_machine_save(flipbook_machine machine, void* bytes, size_t capacity);
bool flipbook_machine_restore(flipbook_machine machine, const void* bytes, size_t size, int32_t* problem);
bool flipbook_machine_copy(flipbook_machine machine, flipbook_machine from);
/// If the state is gone, returns false and enters the start.
bool flipbook_machine_rebind(flipbook_machine machine, flipbook_descriptor descriptor);

// ---- Outfits ----

/// One picture of a draw list. Draw it as a pose is drawn, then turn it by `angle` about `centre`.
typedef struct flipbook_draw_item {
  const char* layer;  ///< The layer's name or, for a held clip, its point's. "" for a body without layers.
  int32_t image;
  flipbook_rect rect;  ///< It always has an area.
  flipbook_rectf dest;
  bool flip_x, flip_y, is_held;
  float angle;             ///< In degrees, clockwise. Only a held clip has one.
  flipbook_pointf centre;  ///< The point that holds the clip, relative to the object's position.
} flipbook_draw_item;

/// What each layer wears and each point holds. It has no time, so characters that dress alike can share one.
flipbook_outfit flipbook_outfit_create(flipbook_descriptor descriptor);
void flipbook_outfit_destroy(flipbook_outfit outfit);
bool flipbook_outfit_is_valid(flipbook_outfit outfit);
flipbook_descriptor flipbook_outfit_descriptor(flipbook_outfit outfit);

/// "", or FLIPBOOK_NONE, takes the layer's part off.
bool flipbook_outfit_wear(flipbook_outfit outfit, const char* layer, const char* part);
bool flipbook_outfit_wear_id(flipbook_outfit outfit, int32_t layer, int32_t part);
const char* flipbook_outfit_worn(flipbook_outfit outfit, const char* layer);
int32_t flipbook_outfit_worn_id(flipbook_outfit outfit, int32_t layer);
/// Draws a clip at a point. "", or FLIPBOOK_NONE, drops it. At most 16 points can hold one.
bool flipbook_outfit_hold(flipbook_outfit outfit, const char* point, const char* clip);
bool flipbook_outfit_hold_id(flipbook_outfit outfit, const char* point, int32_t clip);
int32_t flipbook_outfit_held(flipbook_outfit outfit, const char* point);

/// Writes up to `capacity` items, back to front, and gives how many. The player must have the outfit's descriptor.
int32_t flipbook_outfit_draw_list(flipbook_outfit outfit, flipbook_player player, flipbook_draw_item* items,
                                  int32_t capacity);
/// The same for any pose. Held clips show as they are `time` after their start. `skin` should be the pose's.
int32_t flipbook_outfit_draw_list_of(flipbook_outfit outfit, const flipbook_pose* pose, flipbook_flicks time,
                                     int32_t skin, flipbook_draw_item* items, int32_t capacity);

size_t flipbook_outfit_save(flipbook_outfit outfit, void* bytes, size_t capacity);
bool flipbook_outfit_restore(flipbook_outfit outfit, const void* bytes, size_t size, int32_t* problem);
bool flipbook_outfit_copy(flipbook_outfit outfit, flipbook_outfit from);
/// If a part or held clip that the game chose is gone, returns false, and that layer or point is as it starts.
bool flipbook_outfit_rebind(flipbook_outfit outfit, flipbook_descriptor descriptor);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming)

#endif
