// Plays the knight of samples/knight from C99, and prints what a game would draw and react to.
//
//   flipbook-cli export samples/knight/knight.flipbook -o game/knight.json
//   cc -std=c99 samples/c/knight.c $(pkg-config --cflags --libs flipbook-c) -o knight && ./knight game/knight.json
#include <flipbook/flipbook.h>

#include <stdio.h>

static const int ticksInSecond = 60;

typedef struct Knight {
  flipbook_machine machine;
  flipbook_outfit outfit;
  double x, y;
} Knight;

static void react(Knight* knight, const flipbook_event* event) {
  if (event->kind == FLIPBOOK_EVENT_ENTER) printf("enters %s\n", event->name);
  if (event->has_value && event->value.is_text) printf("%s on %s\n", event->name, event->value.text);
  if (event->has_value && !event->value.is_text) printf("%s for %g\n", event->name, event->value.number);
  if (event->kind == FLIPBOOK_EVENT_MOVE) {
    knight->x += event->move_x;
    knight->y += event->move_y;
  }
}

static void playTicks(Knight* knight, int count) {
  for (int tick = 0; tick < count; ++tick) {
    flipbook_event event;
    flipbook_machine_advance(knight->machine, 1.0 / ticksInSecond);
    for (int i = 0; flipbook_machine_event(knight->machine, i, &event); ++i) react(knight, &event);
  }
}

static void draw(const Knight* knight) {
  flipbook_draw_item items[FLIPBOOK_MAX_DRAW_ITEMS];
  const flipbook_player playhead = flipbook_machine_player(knight->machine);
  const int count = flipbook_outfit_draw_list(knight->outfit, playhead, items, FLIPBOOK_MAX_DRAW_ITEMS);
  printf("shows %s, frame %d\n", flipbook_player_clip_name(playhead), (int)flipbook_player_frame(playhead));
  for (int i = 0; i < count; ++i) {
    flipbook_image image;
    flipbook_descriptor_image(flipbook_machine_descriptor(knight->machine), items[i].image, &image);
    printf("  %s: %s at %g, %g%s\n", items[i].layer, image.file, knight->x + items[i].dest.x,
           knight->y + items[i].dest.y, items[i].flip_x ? ", mirrored" : "");
  }

  flipbook_pose pose;
  flipbook_rectf hit;
  flipbook_machine_pose(knight->machine, &pose);
  if (flipbook_pose_box(&pose, "hit", &hit)) printf("  hits %g by %g pixels\n", hit.w, hit.h);
}

int main(int argc, char** argv) {
  const flipbook_descriptor descriptor = flipbook_load(argc > 1 ? argv[1] : "knight.json");
  if (!descriptor) {
    fprintf(stderr, "%s\n", flipbook_error());
    return 1;
  }
  Knight knight = {flipbook_machine_create(descriptor), flipbook_outfit_create(descriptor), 0, 0};

  flipbook_outfit_wear(knight.outfit, "hat", "wizard");
  flipbook_machine_set(knight.machine, "speed", 70);
  flipbook_machine_face(knight.machine, -1, 0);
  playTicks(&knight, 20);
  draw(&knight);

  unsigned char saved[FLIPBOOK_MAX_SAVED_BYTES];
  const size_t savedSize = flipbook_machine_save(knight.machine, saved, sizeof saved);

  flipbook_machine_fire(knight.machine, "attack");
  playTicks(&knight, 14);
  draw(&knight);

  if (flipbook_machine_restore(knight.machine, saved, savedSize, NULL))
    printf("is back in %s\n", flipbook_machine_state_name(knight.machine));

  flipbook_descriptor_destroy(descriptor);  // The machine and the outfit go with it.
  if (!flipbook_machine_advance(knight.machine, 1)) printf("afterwards, %s\n", flipbook_error());
  return 0;
}
