// A field that the loader gains must be in the schema, and so in a conformance case and in the random cases. Those
// then fail in each port that lacks it.
#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "app/cli/conformance_cases.hpp"
#include "cli/play_line.hpp"
#include "ports/random_cases.hpp"
#include "support/test_files.hpp"

namespace ports {
namespace {

using Words = std::set<std::string>;

/// Adds every key and every string in a value.
// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the value does.
void addWords(const Json& value, Words& words) {
  if (value.is_string()) words.insert(value.get<std::string>());
  if (!value.is_structured()) return;
  for (const auto& [key, child] : value.items()) {
    words.insert(key);
    addWords(child, words);
  }
}

Words fieldsOfTheSchema() {
  const Json schema = Json::parse(support::readText(support::sourceFile("docs/descriptor.schema.json")));
  Json objects = schema["$defs"];
  objects["file"] = schema;
  Words fields;
  for (const Json& object : objects) {
    const Json properties = object.value("properties", Json::object());
    for (const auto& [name, rule] : properties.items()) {
      if (!rule.contains("readOnly")) fields.insert(name);
    }
  }
  return fields;
}

TEST(PortCoverage, TheSchemaHasEveryFieldThatTheLoaderReads) {
  const std::string source = support::readText(support::sourceFile("core/runtime/src/load.cpp"));
  const std::regex lookup(R"re(\["(\w+)"\])re");
  const Words read(std::sregex_token_iterator(source.begin(), source.end(), lookup, 1), {});
  ASSERT_THAT(read, testing::IsSupersetOf({"clips", "ms", "keepPhase"}));
  EXPECT_THAT(read, testing::IsSubsetOf(fieldsOfTheSchema()));
}

TEST(PortCoverage, RandomCasesHaveEveryFieldLineAndEvent) {
  Words given, printed;
  int refused = 0;
  constexpr unsigned count = 300;
  for (unsigned seed = 1; seed <= count; ++seed) {
    const std::optional<Case> made = playInReference("", randomCase(seed));
    refused += !made || made->expected.back().contains("error") ? 1 : 0;
    if (!made) continue;
    addWords(made->input, given);
    addWords(made->expected, printed);
  }
  EXPECT_LT(refused, count / 5) << "too few cases play to their end";
  for (const std::string& field : fieldsOfTheSchema()) EXPECT_TRUE(given.contains(field)) << field;
  for (const std::string& command : conformance::scriptCommands()) EXPECT_TRUE(given.contains(command)) << command;
  for (const char* kind : fb::eventKindNames) EXPECT_TRUE(printed.contains(kind)) << kind;
}

}  // namespace
}  // namespace ports
