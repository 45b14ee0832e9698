// The header of ids for a character with layers, values and many parameters.
#include <gmock/gmock.h>

#include "core/export/test_compiler.hpp"
#include "edits/machine_edits.hpp"
#include "export/export.hpp"
#include "support/test_exports.hpp"

namespace fb {
namespace {

TEST(CppHeader, NamesLayersPartsValuesAndTheMachineThatFits) {
  const support::TempFolder folder;
  Project project = support::hardProject(folder / "art/hero.png");
  const Part cap{.id = PartId{1}, .name = "cap", .showsSheets = true};
  const Part helmet{.id = PartId{2}, .name = "iron helmet", .showsSheets = true};
  project.stack.edit().layers = {{LayerId{1}, "hat", {cap, helmet}, cap.id},
                                 {LayerId{2}, "Hat", {{.id = PartId{3}, .name = "cap", .showsSheets = true}}}};
  support::motionOf(project, "idle").frames[0].values = {{"hit damage", 12}};
  addState(project, project.findClip("idle")->id, {});
  for (int i = 0; i < 33; ++i) addParameter(project, "p" + std::to_string(i), ParameterType::Number);

  const auto prepared = prepareExport(project, {folder / "hero.hpp", "cpp"}).value();
  support::writeText(folder / "hero.hpp", prepared.files.back().bytes);
  support::writeText(folder / "use.cpp", R"(
    #include "hero.hpp"
    #include <flipbook/outfit.hpp>
    using namespace hero_ids;
    static_assert(int(layer::Hat_2) == 1 && int(part::Hat::IronHelmet) == 1 && int(part::Hat_2::Cap) == 0);
    static_assert(value::HitDamage == "hit damage" && Machine::maxParameters == 128);
    bool dress(flipbook::Outfit& outfit) { return outfit.wear(layer::Hat, part::Hat::Cap); })");
  EXPECT_THAT(prepared.files.back().bytes, testing::HasSubstr(R"(d.findPart("Hat", "cap") == part::Hat_2::Cap)"));
  SKIP_WITHOUT_COMPILER();
  EXPECT_TRUE(support::compiles(folder / "use.cpp", folder / "log")) << support::readText(folder / "log");
}

}  // namespace
}  // namespace fb
