#include "app/editor/file_actions/safety_fixture.hpp"
#include "editor/file_actions/export_actions.hpp"

namespace fb {
namespace {

using OfferedExportNames = Safety;

TEST_F(OfferedExportNames, DifferForClipsThatWouldShareAFile) {
  const auto editor = start({file});
  const std::vector<std::pair<std::string, std::string>> names{
      {"Run", "hero_Run"}, {"run", "hero_run_2"}, {"a:b", "hero_a_b"}, {"a?b", "hero_a_b_2"}};
  for (const auto& [clip, name] : names) addNamed(*editor, clip);
  for (const auto& [clip, name] : names)
    EXPECT_EQ(defaultExportName(*editor, {.format = "gif", .clip = editor->project().findClip(clip)->id}), name);
}

}  // namespace
}  // namespace fb
