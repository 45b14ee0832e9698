// The runtimes' files, which are compiled into the programs.
#pragma once

#include <map>
#include <string>

#include "games/finding/game_engine.hpp"

namespace fb {

/// From a path in the runtime's folder to the file's bytes.
using RuntimeFiles = std::map<std::string, std::string>;

const RuntimeFiles& carriedRuntime(GameEngine engine);

}  // namespace fb
