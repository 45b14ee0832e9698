// Putting another project's machine on this project's clips, by their names.
#pragma once

#include "model/project.hpp"

namespace fb {

/// A state of the leader whose clip the follower lacks, wholly or in some directions.
struct UnboundState {
  StateId state = StateId::None;
  std::string name;
  std::vector<std::string> missingClips;
  bool isLeftOut = true;  ///< False if it plays the directions that are there.
};

/// Replaces the follower's machine with the leader's. A state without a clip is left out, with its transitions.
/// Clips that are named like the directions of one of the leader's sets become a set too. Nothing else changes, no id
/// is made, and a second call changes nothing.
std::vector<UnboundState> bindMachine(Project& follower, const Project& leader);

/// True if an edit has changed the machine by more than what follows from deleting clips and frames.
bool changesMachine(const Project& edited, const Project& before);

}  // namespace fb
