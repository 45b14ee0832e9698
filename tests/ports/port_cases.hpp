// Plays cases in the C++ runtime and in a port, and compares their lines. A case is a line of `scripts/play-in`'s
// input, as runtimes/conformance/README.md describes it.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <vector>

namespace ports {

using Json = nlohmann::json;

/// A case, and the reference's lines for it.
struct Case {
  std::string name;
  Json input;
  Json expected;
};

/// Gives nothing if the case fires more events than that, which would make it slow.
std::optional<Case> playInReference(std::string name, Json input, int mostEvents = 3000);

/// The port's lines for each case. Throws, with what it printed, if it fails.
std::vector<Json> playInPort(const std::string& runtime, const std::vector<Case>& cases);

/// Says where two values first differ; empty if they do not. Numbers are compared as doubles.
std::string firstDifference(const Json& expected, const Json& actual);

}  // namespace ports
