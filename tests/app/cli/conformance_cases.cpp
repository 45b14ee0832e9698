#include "app/cli/conformance_cases.hpp"

#include "base/path.hpp"
#include "cli/play_script.hpp"
#include "support/test_files.hpp"

#include <fmt/format.h>

#include <set>
#include <stdexcept>

namespace conformance {
namespace {

Case readCase(const std::string& fileName, const Json& sharedDescriptor, const Json& entry) {
  Case read{fileName + ": " + entry.at("name").get<std::string>(), sharedDescriptor,
            entry.value("steps", Json::array()), entry.value("error", "")};
  read.descriptor.update(entry.value("with", Json::object()));
  if (entry.contains("text")) read.descriptor = entry["text"];

  // A misspelt key would otherwise leave a case that checks less than it seems to.
  const std::set<std::string> knownKeys{"name", "with", "text", "steps", "error"};
  for (const auto& field : entry.items()) {
    if (!knownKeys.contains(field.key())) throw std::runtime_error(read.name + ": unknown key " + field.key());
  }
  const bool endsWithCheck =
      !read.steps.empty() && (read.steps.back().contains("expect") || read.steps.back().contains("error"));
  if (endsWithCheck == !read.error.empty()) {
    throw std::runtime_error(read.name + ": needs either an error, or steps that end with a check");
  }
  return read;
}

/// The fields of an output line, with the lists that count as empty where they are left out.
Json withEventLists(const Json& fields) {
  Json filled{{"events", Json::array()}, {"ended", Json::array()}};
  filled.update(fields);
  return filled;
}

}  // namespace

std::string Case::descriptorText() const {
  return descriptor.is_string() ? descriptor.get<std::string>() : descriptor.dump();
}

std::vector<Case> readCases(const std::string& folder) {
  const std::set<std::filesystem::path> files(
      std::filesystem::directory_iterator(support::sourceFile("runtimes/conformance/" + folder)), {});
  std::vector<Case> cases;
  std::set<std::string> names;
  for (const std::filesystem::path& path : files) {
    if (path.extension() != ".json") continue;
    const Json file = Json::parse(support::readText(path));
    for (const Json& entry : file.at("cases")) {
      cases.push_back(readCase(fb::utf8(path.filename()), file.at("descriptor"), entry));
      if (!names.insert(cases.back().name).second) throw std::runtime_error(cases.back().name + ": is there twice");
    }
  }
  if (cases.empty()) throw std::runtime_error("there are no cases in " + folder);
  return cases;
}

std::string firstDifference(const Json& steps, const std::vector<Json>& lines) {
  auto line = lines.begin();
  for (const Json& step : steps) {
    if (!step.contains("expect")) continue;
    if (line == lines.end()) return "there is no output for " + step.dump();
    const Json expected = withEventLists(step["expect"]);
    const Json actual = withEventLists(*line++);
    for (const auto& field : expected.items()) {
      const Json value = actual.value(field.key(), Json());
      if (value != field.value()) return fmt::format("{} is {} after {}", field.key(), value.dump(), step.dump());
    }
  }
  return line == lines.end() ? "" : "no step expects " + line->dump();
}

/// Asks the program, which lists its commands when it is given an unknown one.
std::vector<std::string> scriptCommands() {
  std::stringstream script(R"({"?": 0})"), output;
  const std::string cause = fb::runPlayScript(flipbook::Descriptor(), script, output).error().cause;
  constexpr std::string_view listStart = "; use ";
  if (!cause.contains(listStart)) return {};
  std::istringstream list(cause.substr(cause.find(listStart) + listStart.size()));
  std::vector<std::string> commands;
  for (std::string command; std::getline(list >> std::ws, command, ',');) commands.push_back(command);
  return commands;
}

std::string playFailure(const Case& playCase) {
  const flipbook::Loaded loaded = flipbook::parse(playCase.descriptorText());
  if (!loaded) return loaded.error;

  std::stringstream script, output;
  for (Json step : playCase.steps) {
    step.erase("expect");
    step.erase("error");
    script << step << '\n';
  }
  const fb::Result<> played = fb::runPlayScript(*loaded, script, output);
  const Json& last = playCase.steps.back();
  const std::string expectedEnd =
      last.contains("error") ? fmt::format("line {}: {}", playCase.steps.size(), last.value("error", "")) : "no error";
  const std::string actualEnd = played ? "no error" : played.error().place + ": " + played.error().cause;
  if (actualEnd != expectedEnd) return fmt::format("expected {}, but got {}", expectedEnd, actualEnd);

  std::vector<Json> lines;
  for (std::string line; std::getline(output, line);) lines.push_back(Json::parse(line));
  return firstDifference(playCase.steps, lines);
}

}  // namespace conformance
