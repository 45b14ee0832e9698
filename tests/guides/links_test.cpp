// The manual's links, anchors and pictures, in the source and in a package.
#include <gmock/gmock.h>

#include "guides/markdown.hpp"
#include "support/test_tools.hpp"

namespace {

namespace fs = std::filesystem;
using support::MarkdownPage;
using support::sourceFile;
using testing::HasSubstr;
using testing::IsEmpty;

fs::path fileOfLink(const fs::path& page, const std::string& link) {
  return link.starts_with('#') ? page : (page.parent_path() / link.substr(0, link.find('#'))).lexically_normal();
}

std::vector<std::string> deadLinks(const std::set<fs::path>& pages) {
  std::vector<std::string> dead;
  for (const fs::path& page : pages) {
    for (const std::string& link : MarkdownPage(page).links()) {
      if (link.starts_with("http")) continue;
      const fs::path file = fileOfLink(page, link);
      const std::size_t hash = link.find('#');
      if (!exists(file) || (hash != std::string::npos && !MarkdownPage(file).anchors.contains(link.substr(hash + 1))))
        dead.push_back(page.filename().string() + ": " + link);
    }
  }
  return dead;
}

std::set<fs::path> filesLinkedFrom(const std::set<fs::path>& pages) {
  std::set<fs::path> files;
  for (const fs::path& page : pages) {
    for (const std::string& link : MarkdownPage(page).links()) files.insert(fileOfLink(page, link));
  }
  return files;
}

std::set<fs::path> manualIn(const fs::path& folder) {
  std::set<fs::path> pages = support::filesIn(folder / "docs", ".md");
  pages.insert(folder / "README.md");
  return pages;
}

TEST(Links, AMissingFileOrHeadingIsFound) {
  const support::TempFolder folder;
  support::writeText(
      folder / "a.md",
      "# A `b`, c\n[1](#a-b-c) [2](#a-b-c-1) [3](a.md#d) ![4](e.png) `f[0](g)`\n```\n# d\n[5](h)\n```\n");
  EXPECT_THAT(deadLinks({folder / "a.md"}), testing::ElementsAre("a.md: #a-b-c-1", "a.md: a.md#d", "a.md: e.png"));
}

TEST(Links, AllLeadSomewhere) {
  std::set<fs::path> pages = manualIn(sourceFile(""));
  for (const char* folder : {"runtimes", "third_party"}) pages.merge(support::filesIn(sourceFile(folder), ".md"));
  EXPECT_THAT(deadLinks(pages), IsEmpty());
}

TEST(Links, TheReadmeListsEveryPageAndEveryPictureIsShown) {
  const std::set<fs::path> listed = filesLinkedFrom({sourceFile("README.md")});
  for (const fs::path& page : support::filesIn(sourceFile("docs"), ".md")) EXPECT_TRUE(listed.contains(page)) << page;
  const std::set<fs::path> shown = filesLinkedFrom(manualIn(sourceFile("")));
  for (const fs::path& picture : support::filesIn(sourceFile("docs"), ".png")) {
    EXPECT_TRUE(shown.contains(picture)) << picture;
    EXPECT_LT(file_size(picture), 150'000U) << picture;
  }
}

TEST(Links, ThoseOfAPackageStayInsideIt) {
  const support::TempFolder folder;
  const fs::path manual = folder / "a [package]";
  create_directory(manual);
  for (const fs::path each : {"docs", "README.md", "LICENSE", "third_party/NOTICES.md"})
    fs::copy(sourceFile(each), manual / each.filename(), fs::copy_options::recursive);
  ASSERT_THAT(deadLinks(manualIn(manual)), testing::Not(IsEmpty()));

  ASSERT_TRUE(support::runProgram(
      {"cmake", "-Dmanual=" + manual.string(), "-P", sourceFile("app/install/mend_manual_links.cmake")},
      folder / "log"))
      << support::readText(folder / "log");
  EXPECT_THAT(deadLinks(manualIn(manual)), IsEmpty());
  EXPECT_THAT(support::readText(manual / "docs/c.md"), HasSubstr("(`core/runtime/include/flipbook/flipbook.h` in the"));
  EXPECT_THAT(support::readText(manual / "README.md"), HasSubstr("[notices](NOTICES.md)"));
  EXPECT_EQ(MarkdownPage(manual / "docs/guides/gear.md").links(),
            MarkdownPage(sourceFile("docs/guides/gear.md")).links());
}

}  // namespace
