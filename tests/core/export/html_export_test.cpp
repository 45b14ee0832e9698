// The page as a file. runtimes/web/test plays it in a browser.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "edits/machine_edits.hpp"
#include "export/page/page_text.hpp"
#include "image/stb_images.hpp"
#include "storage/project_file.hpp"
#include "support/cli_fixture.hpp"
#include "support/test_exports.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> textsBetween(const std::string& page, const std::string& open, const std::string& close) {
  std::vector<std::string> texts;
  for (std::size_t at = page.find(open); at != std::string::npos; at = page.find(open, at)) {
    at += open.size();
    texts.push_back(page.substr(at, page.find(close, at) - at));
  }
  return texts;
}

Bitmap decodeBase64Png(std::string_view text) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string png;
  unsigned bits = 0, count = 0;
  for (const char digit : text.substr(0, text.find('='))) {
    bits = (bits << 6U) | static_cast<unsigned>(digits.find(digit));
    count += 6;
    if (count < 8) continue;
    count -= 8;
    png += static_cast<char>(bits >> count);
  }
  std::istringstream stream(png);
  return decodeStbImage(stream, png.size()).value();
}

/// What a browser finds in a page.
struct ExportedPage {
  explicit ExportedPage(std::string bytes)
      : text(std::move(bytes)),
        loaded(flipbook::parse(textsBetween(text, R"(id="descriptor">)", "</script").at(0))),
        settings(nlohmann::json::parse(textsBetween(text, R"(id="settings">)", "</script").at(0))) {
    for (const std::string& image : textsBetween(text, R"(src="data:image/png;base64,)", "\""))
      images.push_back(decodeBase64Png(image));
  }

  Bitmap shown(const flipbook::Player& player) const {
    return support::onStage(images.at(player.pose().image), player.pose());
  }

  std::string text;
  flipbook::Loaded loaded;
  nlohmann::json settings;
  std::vector<Bitmap> images;
};

class HtmlExport : public support::CliFixture {
 protected:
  ExportedPage prepared(const std::string& name = "hero.html") const {
    const PreparedExport made = prepareExport(project, {folder / "out" / pathFromUtf8(name), "html"}).value();
    EXPECT_EQ(made.files.size(), 1);
    return ExportedPage(made.files.front().bytes);
  }

  ExportedPage exported(const Path& source, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"export", utf8(source), "-o", utf8(folder / "out/hero.html")});
    EXPECT_EQ(run(options), 0) << err;
    return ExportedPage(support::readText(folder / "out/hero.html"));
  }

  Path saved() const {
    saveProject(project, folder / "art/hero.flipbook").value();
    return folder / "art/hero.flipbook";
  }

  std::set<std::string> namesIn(const std::string& name) const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder / name))
      names.insert(utf8(entry.path().filename()));
    return names;
  }

  void expectPreviewsPixels(const ExportedPage& page) const {
    for (const Shared<Clip>& clip : project.clips) {
      flipbook::Player player(*page.loaded, clip->name);
      for (const support::Moment& moment : support::previewOf(project, clip->name)) {
        player.seek(flipbook::fromMilliseconds(moment.middle()));
        EXPECT_TRUE(support::samePixels(page.shown(player), moment.stage)) << clip->name << " at " << moment.start;
      }
    }
  }

  support::TempFolder folder;
  Project project = support::hardProject(folder / "art/fox.png");
};

TEST_F(HtmlExport, IsOneFileWithThePreviewsPixels) {
  const ExportedPage page = exported(saved());
  EXPECT_THAT(namesIn("out"), ElementsAre("hero.html"));
  EXPECT_THAT(page.text, testing::StartsWith("<!doctype html>"));
  EXPECT_EQ(page.images.size(), 1);
  expectPreviewsPixels(page);
}

TEST_F(HtmlExport, HoldsEveryPageOfAnAtlas) {
  const ExportedPage page = exported(saved(), {"--max-size", "16"});
  EXPECT_GT(page.images.size(), 1);
  EXPECT_THAT(namesIn("out"), ElementsAre("hero.html"));
  expectPreviewsPixels(page);
}

TEST_F(HtmlExport, RefersToNothingOutsideItself) {
  const ExportedPage page = prepared();
  EXPECT_THAT(textsBetween(page.text, " src=\"", "\""), testing::Each(testing::StartsWith("data:")));
  EXPECT_THAT(textsBetween(page.text, " href=\"", "\""), testing::Each(testing::StartsWith("data:")));
  for (const char* outside : {"http:", "https:", "@import", "fox.png"}) EXPECT_FALSE(page.text.contains(outside));
  EXPECT_TRUE(page.text.contains("default-src 'none'"));
}

TEST_F(HtmlExport, NamesStayText) {
  const std::string name = "</script><!--<script>\"'&amp;\xE2\x80\xA8{{script}}\\";
  const ClipId clip = project.clips.front()->id;
  project.editClip(clip)->name = name;
  editState(project, addState(project, clip, {}))->name = name;
  bindKey(project, addParameter(project, name, ParameterType::Trigger), "<");
  project.scene.dummy = clip;

  const ExportedPage page = prepared("<b>\"Tom\" & 'Jo' {{style}}.html");
  EXPECT_EQ(page.loaded->clips.front().name, name);
  EXPECT_EQ(page.settings["keys"], (nlohmann::json{{{"parameter", name}, {"key", "<"}}}));
  EXPECT_EQ(page.settings["movement"][0]["state"], name);
  EXPECT_EQ(page.settings["scene"]["dummy"], name);
  const std::string title = "&lt;b&gt;&quot;Tom&quot; &amp; &#39;Jo&#39; {{style}}";
  EXPECT_THAT(textsBetween(page.text, "<title>", "</title>"), ElementsAre(title));
  EXPECT_THAT(textsBetween(page.text, "<h1>", "</h1>"), ElementsAre(title));

  const std::vector<std::string> scripts = textsBetween(page.text, "<script", "</script");
  EXPECT_EQ(scripts.size(), 3);
  EXPECT_EQ(textsBetween(page.text, "</script", ">").size(), 3);
  for (const std::string& script : scripts) EXPECT_FALSE(script.contains("<!--") || script.contains("\xE2\x80\xA8"));
}

TEST_F(HtmlExport, AnIndexIsCalledAfterItsSheet) {
  EXPECT_THAT(textsBetween(prepared("index.html").text, "<title>", "</title>"), ElementsAre("fox"));
}

TEST_F(HtmlExport, CarriesTheSceneAndItsKeys) {
  const nlohmann::json settings = exported(support::sourceFile("samples/topdown/ranger.flipbook")).settings;
  EXPECT_EQ(settings["scene"]["kind"], "topDown");
  EXPECT_EQ(settings["scene"]["walk"], 100);
  EXPECT_EQ(settings["scene"]["chaser"].size(), 4);
  EXPECT_THAT(settings["keys"], testing::Contains(nlohmann::json{{"parameter", "hide"}, {"key", "K"}}));
  EXPECT_THAT(settings["movement"], testing::Contains(nlohmann::json{{"state", "hide"}, {"factor", 0.5}}));
  EXPECT_EQ(settings["smooth"], false);
}

TEST_F(HtmlExport, TakesAScaleAFilterAndAnOutfit) {
  const Path knight = support::sourceFile("samples/knight/knight.flipbook");
  const ExportedPage plain = exported(knight);
  const ExportedPage other = exported(knight, {"--scale", "2", "--filter", "smooth", "--wear", "hat="});
  const auto hat = static_cast<std::size_t>(plain.loaded->findLayer("hat"));
  EXPECT_GE(plain.loaded->layers.at(hat).worn, 0);
  EXPECT_EQ(other.loaded->layers.at(hat).worn, -1);
  EXPECT_EQ(other.loaded->layers.at(hat).parts.size(), 2);
  EXPECT_EQ(other.loaded->sprites.front().size.w, 2 * plain.loaded->sprites.front().size.w);
  EXPECT_EQ(other.settings["artScale"], 2);
  EXPECT_EQ(other.settings["smooth"], true);
  EXPECT_THAT(namesIn("out"), ElementsAre("hero.html"));
}

TEST_F(HtmlExport, HoldsTheSkins) {
  const ExportedPage page = exported(support::sourceFile("samples/ball/ball.flipbook"));
  flipbook::Player player(*page.loaded, page.loaded->clips.front().name);
  const Bitmap original = page.shown(player);
  ASSERT_TRUE(player.setSkin(page.loaded->skins.at(0).name));
  EXPECT_FALSE(support::samePixels(page.shown(player), original));
}

TEST_F(HtmlExport, IsTheSameWhateverLiesBesideIt) {
  const Path source = saved();
  const std::string alone = exported(source).text;
  ASSERT_EQ(run({"export", utf8(source), "-o", utf8(folder / "out/hero.json"), "--pack"}), 0);
  support::writeText(folder / "out/0.png", "mine");
  const std::string atlas = support::readText(folder / "out/hero.png");

  EXPECT_TRUE(exported(source, {"--force"}).text == alone);
  EXPECT_EQ(err, "");
  EXPECT_THAT(namesIn("out"), ElementsAre("0.png", "hero.html", "hero.json", "hero.png"));
  EXPECT_EQ(support::readText(folder / "out/0.png"), "mine");
  EXPECT_EQ(support::readText(folder / "out/hero.png"), atlas);
}

TEST_F(HtmlExport, TidiesUpAfterADescriptorOfItsName) {
  const Path source = saved();
  ASSERT_EQ(run({"export", utf8(source), "-o", utf8(folder / "out/hero.html"), "--format", "flipbook", "--pack"}), 0);
  ASSERT_THAT(namesIn("out"), ElementsAre("hero.html", "hero.png"));
  exported(source);
  EXPECT_THAT(namesIn("out"), ElementsAre("hero.html"));
}

TEST_F(HtmlExport, IsUpToDateUntilTheSceneChanges) {
  exported(saved());
  exported(saved());
  EXPECT_THAT(err, HasSubstr("is up to date"));
  project.scene.runSpeed = 123;
  EXPECT_EQ(exported(saved()).settings["scene"]["run"], 123);
}

TEST_F(HtmlExport, ManyProjectsGetAPageEach) {
  const std::string samples = utf8(support::sourceFile("samples")), target = utf8(folder / "out") + "/";
  ASSERT_EQ(run({"export", samples, "-o", target, "--format", "html"}), 0) << err;
  EXPECT_THAT(namesIn("out"), ElementsAre("ball.html", "hero.html", "knight.html", "ranger.html"));
  EXPECT_EQ(run({"export", samples, "-o", target, "--format", "html", "--atlas", "all"}), 2);
  EXPECT_THAT(err, HasSubstr("is not for html"));
}

TEST_F(HtmlExport, EachExtensionOfAPageChoosesIt) {
  for (const char* name : {"a.HTML", "a.htm"}) {
    ASSERT_EQ(run({"export", utf8(saved()), "-o", utf8(folder / name)}), 0) << err;
    EXPECT_TRUE(support::readText(folder / name).starts_with("<!doctype html>")) << name;
  }
}

TEST(PageText, PadsBase64AndMendsBrokenText) {
  EXPECT_EQ(pngDataUrl("\xFF"), "data:image/png;base64,/w==");
  EXPECT_EQ(pngDataUrl("ab"), "data:image/png;base64,YWI=");
  EXPECT_EQ(pngDataUrl("abc"), "data:image/png;base64,YWJj");
  EXPECT_EQ(htmlText("caf\xE9"), "caf\xEF\xBF\xBD");
}

}  // namespace
}  // namespace fb
