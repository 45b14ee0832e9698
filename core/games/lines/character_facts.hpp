// What the lines to paste need to know of a character, in any language.
#pragma once

#include "games/finding/game.hpp"
#include "model/project.hpp"

namespace fb {

struct CharacterFacts {
  /// A parameter of the machine or, where there is no machine, a clip.
  struct Control {
    enum class Kind : std::uint8_t { Number, Bool, Trigger, Clip };
    Kind kind = Kind::Clip;
    std::string name;
    double value = 0;  ///< For `speed` it is the playground's, so that the character is seen to move.
    char key = 0;  ///< A capital letter or a digit. Numbers have none, nor have bools that the playground gave none.
  };

  std::string name;  ///< The file's, without its extension.
  std::string path;  ///< From the game's assets to the descriptor.
  bool hasMachine = false;
  std::vector<Control> controls;  ///< The first few.
  bool hasEvents = false, hasRootMotion = false, facesLeft = false;
  bool walksInFourDirections = false;
  double walkingSpeed = 0;
  int height = 1;  ///< Of its first frame, as exported.

  /// Returns the whole number by which to enlarge it, so that it is at most that high.
  int scaleToFit(int room) const { return std::clamp(room / height, 1, 8); }
};

CharacterFacts factsOf(const Project& project, const ExportTarget& target, const Game& game);

}  // namespace fb
