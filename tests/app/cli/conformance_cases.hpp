// Reads and judges the cases in runtimes/conformance, whose README gives their format.
#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace conformance {

using Json = nlohmann::json;

struct Case {
  std::string name;  ///< With its file's name in front.
  Json descriptor;   ///< With the case's own fields applied. A string is the file's exact text.
  Json steps;
  std::string error;  ///< The loader's, for a damaged descriptor.

  std::string descriptorText() const;
};

/// The cases of every file in one folder, such as `play`. Throws if there are none, or if one is malformed.
std::vector<Case> readCases(const std::string& folder);

/// Says how the output lines first differ from what the steps expect. Empty if they do not.
std::string firstDifference(const Json& steps, const std::vector<Json>& lines);

/// The commands that a script line can have.
std::vector<std::string> scriptCommands();

/// Runs a case as `flipbook-cli play` does, and says what went wrong. Empty if it passes.
std::string playFailure(const Case& playCase);

}  // namespace conformance
