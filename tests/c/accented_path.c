// A path is UTF-8 on Windows too, where the narrow paths of the system are not.
#include <flipbook/flipbook.h>

#include <stdio.h>
#include <string.h>

int main(void) {
  const flipbook_descriptor knight = flipbook_load("héros 英雄/knight.json");
  const bool loads =
      flipbook_descriptor_reload(knight) && flipbook_descriptor_reload_if_changed(knight) == FLIPBOOK_RELOAD_UNCHANGED;
  const bool namesTheFile = loads && !flipbook_load("héros 英雄/none.json") && strstr(flipbook_error(), "héros 英雄");
  const bool refusesOtherBytes = namesTheFile && !flipbook_load("h\xE9ros.json");
  if (!refusesOtherBytes) fprintf(stderr, "%s\n", flipbook_error());
  return refusesOtherBytes ? 0 : 1;
}
