#pragma once

#include <string>
#include <vector>

#include "platform/files.hpp"
#include "slicing/grids/signals.hpp"

namespace fit {

struct Choice {
  fb::Signals signals;
  bool right = false;
  bool exact = false;  ///< The very numbers of the true grid.
};

/// The grids that are candidates for one sheet.
struct Example {
  std::string kind;
  int game = 0;        ///< Numbered in the corpus's order.
  bool isGrid = true;  ///< Otherwise no choice is right, and all should score low.
  std::vector<Choice> choices;
};

/// Each corpus sheet as it is, laid out again, and cut into strips, stills and atlases. `weights` pick the candidates.
std::vector<Example> makeExamples(const fb::Path& corpus, const fb::Signals& weights);

}  // namespace fit
