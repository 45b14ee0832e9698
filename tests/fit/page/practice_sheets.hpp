// The sheets that the networks learn from, and are measured on.
#pragma once

#include "support/labelled_sheets.hpp"

namespace fit {

struct PracticeSheet {
  std::string kind;
  std::string game;
  float importance = 1;
  support::LabelledSheet sheet;  ///< As it would be saved, with its background.
};

/// The real sheets of both corpora, even grids cut from the clean ones, and messy sheets made of their frames.
std::vector<PracticeSheet> makePracticeSheets(const fb::Path& corpus);

}  // namespace fit
