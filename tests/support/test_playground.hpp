#pragma once

#include "editor/playground/playground.hpp"

namespace support {

/// The names of the states in the playground's recording, each once for every time that it was entered.
inline std::vector<std::string> recordedStates(const fb::Playground& playground, const fb::Project& project) {
  std::vector<std::string> names;
  for (const fb::StateRun& run : fb::stateRunsOf(playground.recording())) {
    names.push_back(project.machine->findState(run.state)->name);
  }
  return names;
}

}  // namespace support
