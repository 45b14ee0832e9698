// Makes up descriptors that use every field.
#pragma once

#include "ports/dice.hpp"

namespace ports {

/// What the descriptors and the script of one case have in common.
struct Flavour {
  explicit Flavour(Dice& dice);

  double frameMs = 100;  ///< About how long a frame lasts: from a few flicks to half a day.
  double fastest = 1;    ///< No speed is higher.
  bool hasMachine = false;
  bool hasEvents = true;  ///< Without any, a player passes a century at once.
  /// The machine has such costly transitions that a long step uses up its budget in a moment.
  bool hasCostlyTransitions = false;
  bool hasOddNames = false;
};

double randomSpeed(Dice& dice, const Flavour& flavour);
double randomMilliseconds(Dice& dice, const Flavour& flavour);

/// Two of one flavour share most of their names, so one serves as a reload of the other.
nlohmann::json randomDescriptor(Dice& dice, const Flavour& flavour);

}  // namespace ports
