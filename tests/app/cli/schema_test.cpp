#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/path.hpp"
#include "cli/cli.hpp"
#include "export/output/descriptor_text.hpp"
#include "support/test_tools.hpp"

namespace fb {
namespace {

/// A reader skips fields that it does not know, but an export must have none that the schema leaves out.
nlohmann::json closedSchema() {
  auto schema = nlohmann::json::parse(support::readText(support::sourceFile("docs/descriptor.schema.json")));
  schema["additionalProperties"] = false;
  for (auto& definition : schema["$defs"]) {
    if (definition.contains("properties")) definition["additionalProperties"] = false;
  }
  return schema;
}

class DescriptorSchema : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_TOOL("jsonschema", "--version"); }

  /// The validator's complaints about the named files of the folder.
  std::string complaintsAbout(const std::vector<std::string>& names) const {
    support::writeText(folder / "schema.json", closedSchema().dump());
    std::vector<std::string> words{"jsonschema", "--error-format", "{error.json_path}: {error.validator}\n"};
    for (const std::string& name : names) words.insert(words.end(), {"-i", name});
    words.emplace_back("schema.json");
    if (support::exitCodeOf(words, folder / "complaints", folder.path()) == 0) return "";
    // Python may warn first that this program is deprecated.
    const std::string log = support::readLog(folder / "complaints");
    const std::size_t first = log.find('$');
    return "invalid\n" + log.substr(first == std::string::npos ? 0 : first);
  }

  const Path everyField = support::sourceFile("tests/embedding/game/knight.json");
  support::TempFolder folder;
};

TEST_F(DescriptorSchema, HoldsForTheSamplesAndForEveryField) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(support::sourceFile("samples"))) {
    if (entry.path().extension() != ".flipbook") continue;
    for (const bool pack : {false, true}) {
      names.push_back(std::to_string(names.size()) + ".json");
      std::vector<std::string> args{"export", utf8(entry.path()), "-o", utf8(folder / names.back())};
      if (pack) args.emplace_back("--pack");
      std::stringstream text;
      ASSERT_EQ(runCli(args, text, text, text), 0) << text.str();
    }
  }
  ASSERT_FALSE(names.empty());

  flipbook::Loaded knight = flipbook::load(everyField);
  ASSERT_TRUE(knight) << knight.error;
  knight.descriptor->clips[0].frames[0].move = {1.5, 0};
  support::writeText(folder / "knight.json", descriptorText(*knight));
  names.emplace_back("knight.json");
  names.push_back(utf8(support::sourceFile("tests/frozen/v1/game/ball.json")));
  EXPECT_EQ(complaintsAbout(names), "");
}

TEST_F(DescriptorSchema, RefusesWhatTheLoaderDoes) {
  const std::vector<std::tuple<std::string, nlohmann::json, std::string>> mistakes{
      {"/version", 2, "$.version: const"},
      {"/sprites/0/rect", {0, 0, 48}, "$.sprites[0].rect: minItems"},
      {"/clips/0/frames/0/ms", 0, "$.clips[0].frames[0].ms: minimum"},
      {"/clips/0/direction", "sideways", "$.clips[0].direction: enum"},
      {"/clips/3/frames/3/values/damage", true, "$.clips[3].frames[3].values.damage: type"},
      {"/layers/1/parts/0/sprites/1", -2, "$.layers[1].parts[0].sprites[1]: minimum"},
      {"/machine/states/0", {{"name", "stand"}}, "$.machine.states[0]: anyOf"},
      {"/machine/transitions/0/when/0/1", "=", "$.machine.transitions[0].when[0][1]: enum"}};
  std::vector<std::string> names;
  std::string expected = "invalid\n";
  for (const auto& [place, value, complaint] : mistakes) {
    auto file = nlohmann::json::parse(support::readText(everyField));
    file[nlohmann::json::json_pointer(place)] = value;
    EXPECT_FALSE(flipbook::parse(file.dump())) << place;
    names.push_back(std::to_string(names.size()) + ".json");
    support::writeText(folder / names.back(), file.dump());
    expected += complaint + "\n";
  }
  EXPECT_EQ(complaintsAbout(names), expected);
}

}  // namespace
}  // namespace fb
