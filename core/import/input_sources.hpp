// Reads the sources among the files that the user gave. An atlas is one sheet, however many of its files are given.
#pragma once

#include "import/import_inputs.hpp"
#include "import/source/source.hpp"

namespace fb {

struct InputSource {
  Path file;
  Source source;
};

/// Also reads each atlas that lies in a folder together with its image. Takes the files that the sources consist of
/// out of the other lists of `inputs`.
Result<std::vector<InputSource>> readInputSources(InputImages& inputs, std::vector<std::string>& notes);

}  // namespace fb
