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
  std::vector<Control> controls;                           ///< The first few.
  std::vector<std::pair<std::string, double>> slowStates;  ///< Those with another movement than 1.
  bool hasEvents = false, hasRootMotion = false, facesLeft = false;
  bool walksInFourDirections = false;
  bool jumps = false;
  double walkingSpeed = 0, jumpSpeed = 0, gravity = 0;
  int height = 1;  ///< Of its first frame, as exported.

  /// Returns the whole number by which to enlarge it, so that it is at most that high.
  int scaleToFit(int room) const { return std::clamp(room / height, 1, 8); }
};

/// With more than eight parameters, the lines would no longer be a few.
CharacterFacts factsOf(const Project& project, const ExportTarget& target, const Game& game,
                       std::size_t mostParameters = 8);
/// Returns the rectangle round the ink that the character starts with, from its pivot and as exported. It reads the
/// sheet.
RectF startingInkOf(const Project& project, const ExportTarget& target);

}  // namespace fb
