// The scale and the outfit in the export dialog.
#include "edits/layer_edits.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

class ExportSizeTest : public Headless {
 protected:
  void SetUp() override {
    openGrid();
    makeRowClip(0, "idle");
  }
};

TEST_F(ExportSizeTest, ScaleAndFilterReachTheDescriptorAndAreRemembered) {
  press(ctrl(key('E')));
  EXPECT_FALSE(shows("button/filter"));
  click("field/Scale");
  press(ctrl(key('A')));
  type("0.5");
  click("button/filter");
  click("item/Smooth");
  click("button/Export");
  EXPECT_EQ(flipbook::load(folder / "test.json")->sprites.at(0).size, (Size{8, 8}));
  EXPECT_EQ(editor.project().exports.at(0).filter, ScaleFilter::Smooth);
}

TEST_F(ExportSizeTest, APicturesScaleDoesNotCarryOverToAGame) {
  press(ctrl(key('E')));
  click("format/gif");
  click("field/Scale");
  press(ctrl(key('A')));
  type("4");
  click("button/Export");
  EXPECT_EQ(editor.project().exports.at(0).scale, 4);
  press(ctrlShift(key('E')));
  click("format/flipbook");
  click("button/Export");
  EXPECT_EQ(editor.project().exports.at(1).scale, 1);
}

TEST_F(ExportSizeTest, AnotherOutfitIsChosenForTheExportAlone) {
  editor.edit("Layers", [](Project& project) { startLayers(project); });
  press(ctrl(key('E')));
  click("button/wear");
  click("item/Nothing");
  click("button/Export");
  EXPECT_EQ(flipbook::load(folder / "test.json")->layers.at(0).worn, -1);
  EXPECT_NE(editor.project().stack->layers.at(0).worn, PartId::None);
}

TEST_F(ExportSizeTest, EscapeClosesAnOpenDropdownBeforeTheDialog) {
  press(ctrl(key('E')));
  click("format/gif");
  click("button/clip");
  ASSERT_TRUE(shows("item/idle"));
  press(Key::Escape);
  EXPECT_FALSE(shows("item/idle"));
  EXPECT_TRUE(editor.isModalOpen());
  press(Key::Escape);
  EXPECT_FALSE(editor.isModalOpen());
}

}  // namespace
}  // namespace fb
