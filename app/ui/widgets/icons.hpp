// Characters of Font Awesome 4.7.
#pragma once

namespace fb::icon {

constexpr const char* box = "\uf096";
constexpr const char* caret = "\uf107";
constexpr const char* check = "\uf00c";
constexpr const char* clock = "\uf017";
constexpr const char* close = "\uf00d";
constexpr const char* colours = "\uf1fc";
constexpr const char* copy = "\uf24d";
constexpr const char* directions = "\uf047";
constexpr const char* edited = "\uf040";
constexpr const char* event = "\uf0e7";
constexpr const char* eye = "\uf06e";
constexpr const char* eyeClosed = "\uf070";
constexpr const char* eyedropper = "\uf1fb";
constexpr const char* file = "\uf016";
constexpr const char* film = "\uf008";
constexpr const char* first = "\uf049";
constexpr const char* fit = "\uf0b2";
constexpr const char* folder = "\uf07b";
constexpr const char* folderOpen = "\uf07c";
constexpr const char* freeCell = "\uf247";
constexpr const char* gamepad = "\uf11b";
constexpr const char* grid = "\uf00a";
constexpr const char* home = "\uf015";
constexpr const char* image = "\uf03e";
constexpr const char* layOut = "\uf0e8";
constexpr const char* link = "\uf0c1";
constexpr const char* lock = "\uf023";
constexpr const char* loop = "\uf01e";
constexpr const char* magic = "\uf0d0";
constexpr const char* merge = "\uf066";
constexpr const char* minus = "\uf068";
constexpr const char* mirrorX = "\uf07e";
constexpr const char* mirrorY = "\uf07d";
constexpr const char* more = "\uf141";
constexpr const char* next = "\uf051";
constexpr const char* once = "\uf178";
constexpr const char* onion = "\uf24d";
constexpr const char* pause = "\uf04c";
constexpr const char* pivot = "\uf05b";
constexpr const char* play = "\uf04b";
constexpr const char* plus = "\uf067";
constexpr const char* point = "\uf140";
constexpr const char* pointer = "\uf245";
constexpr const char* previous = "\uf048";
constexpr const char* random = "\uf074";
constexpr const char* region = "\uf125";
constexpr const char* scissors = "\uf0c4";
constexpr const char* search = "\uf002";
constexpr const char* selectAll = "\uf046";
constexpr const char* setAside = "\uf05e";
constexpr const char* share = "\uf14d";
constexpr const char* sliders = "\uf1de";
constexpr const char* trash = "\uf014";
constexpr const char* undo = "\uf0e2";
constexpr const char* unlink = "\uf127";
constexpr const char* up = "\uf062";
constexpr const char* value = "\uf02b";
constexpr const char* warning = "\uf071";

}  // namespace fb::icon
