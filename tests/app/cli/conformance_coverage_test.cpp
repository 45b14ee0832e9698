// A field or script line counts as covered only if some case fails without it, so a mere mention is not enough.
#include "app/cli/conformance_cases.hpp"
#include "support/test_files.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace conformance {
namespace {

using Pointer = Json::json_pointer;

/// Tracks which fields and choices of the schema no case has covered yet, by their places in the schema.
class SchemaCoverage {
 public:
  SchemaCoverage() { listFieldsAndChoices(Pointer()); }

  void add(const Case& playCase) { visit(playCase, Pointer(), Pointer()); }
  const std::set<std::string>& uncovered() const { return uncovered_; }

 private:
  static std::string choiceName(const Pointer& rule, const Json& choice) {
    return rule.to_string() + " = " + choice.dump();
  }

  // NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the schema does.
  void listFieldsAndChoices(const Pointer& place) {
    const Json& node = schema_.at(place);
    if (!node.is_structured()) return;
    for (const auto& child : node.items()) {
      // A field that is marked `readOnly` is the exporter's own, and changes nothing that plays.
      if (!place.empty() && place.back() == "properties" && !child.value().contains("readOnly"))
        uncovered_.insert((place / child.key()).to_string());
      if (!place.empty() && place.back() == "enum")
        uncovered_.insert(choiceName(place.parent_pointer(), child.value()));
      listFieldsAndChoices(place / child.key());
    }
  }

  /// Walks the value at `place` in the case's descriptor beside its rule in the schema.
  // NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the descriptor does.
  void visit(const Case& playCase, const Pointer& place, const Pointer& rule) {
    const Json& value = playCase.descriptor.at(place);
    if (schema_.contains(rule / "$ref")) {
      return visit(playCase, place, Pointer(schema_.at(rule / "$ref").get<std::string>().substr(1)));
    }
    if (schema_.contains(rule / "enum")) uncovered_.erase(choiceName(rule, value));
    if (!value.is_structured()) return;
    for (const auto& child : value.items()) {
      const Pointer field = rule / "properties" / child.key();
      if (uncovered_.contains(field.to_string()) && failsWithout(playCase, place, child.key())) {
        uncovered_.erase(field.to_string());
      }
      for (const Pointer& childRule : {field, rule / "items", rule / "prefixItems" / child.key()}) {
        if (schema_.contains(childRule)) visit(playCase, place / child.key(), childRule);
      }
    }
  }

  static bool failsWithout(Case playCase, const Pointer& object, const std::string& key) {
    playCase.descriptor.at(object).erase(key);
    return !playFailure(playCase).empty();
  }

  const Json schema_ = Json::parse(support::readText(support::sourceFile("docs/descriptor.schema.json")));
  std::set<std::string> uncovered_;
};

bool dependsOnCommand(Case playCase, const std::string& command) {
  // A line that is refused does not show what its command does.
  if (playCase.steps.back().contains("error")) return false;
  std::size_t removed = 0;
  for (Json& step : playCase.steps) removed += step.erase(command);
  return removed > 0 && !playFailure(playCase).empty();
}

TEST(ConformanceCoverage, EveryFieldAndChoiceOfTheSchemaIsInACase) {
  SchemaCoverage coverage;
  ASSERT_THAT(coverage.uncovered(), testing::IsSupersetOf({"/properties/clips", "/$defs/frame/properties/ms",
                                                           R"(/$defs/test/prefixItems/1 = "<")"}));
  for (const Case& playCase : readCases("play")) coverage.add(playCase);
  EXPECT_THAT(coverage.uncovered(), testing::IsEmpty());
}

TEST(ConformanceCoverage, EveryKindOfScriptLineIsInACase) {
  const std::vector<Case> cases = readCases("play");
  const std::vector<std::string> commands = scriptCommands();
  ASSERT_THAT(commands, testing::Contains("advance"));
  for (const std::string& command : commands) {
    EXPECT_TRUE(std::ranges::any_of(cases, [&](const Case& playCase) { return dependsOnCommand(playCase, command); }))
        << "no case depends on a line with " << command;
  }
}

}  // namespace
}  // namespace conformance
