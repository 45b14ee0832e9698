#include <rapidcheck.h>

#include "edits/clip_edits.hpp"
#include "edits/drawings.hpp"
#include "image/image_content.hpp"
#include "import/import.hpp"
#include "import/loose_frames.hpp"
#include "import/sheet_loading.hpp"
#include "import/stored_reading.hpp"
#include "support/source_fixture.hpp"
#include "support/test_cancelling.hpp"
#include "support/test_images.hpp"

namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ImageFormats : public SourceFixture {
 protected:
  static std::string letters(const fb::Bitmap& bitmap) { return lettersOf(bitmap, bitmap.bounds()); }

  /// Also checks that the header gives the same size.
  fb::Bitmap decoded(const std::string& bytes) const {
    const fb::Path file = write("image", bytes);
    auto bitmap = fb::readImage(file);
    if (!bitmap) throw std::runtime_error(describe(bitmap.error()));
    EXPECT_EQ(fb::readImageSize(file).value(), bitmap->size());
    return std::move(*bitmap);
  }

  /// Each clip with its number of frames, such as `walk 4`.
  static std::vector<std::string> clipsOf(const fb::Imported& imported) {
    std::vector<std::string> clips;
    clips.reserve(imported.project.clips.size());
    for (const auto& clip : imported.project.clips)
      clips.push_back(clip->name + " " + std::to_string(clip->motion.frames.size()));
    return clips;
  }
  static fb::Imported imported(const fb::Path& input) { return fb::importFiles({&input, 1}).value(); }

  /// Returns `sheet` as a saved project has it, if it shows `pixels` and a clip uses its first cell.
  static fb::Sheet savedWith(fb::Sheet sheet, const fb::Bitmap& pixels) {
    sheet.size = pixels.size();
    if (sheet.freeCells.empty()) sheet.grid = fb::Grid{pixels.size()};
    fb::Project project;
    const fb::SheetId id = addSheet(project, sheet);
    addClip(project, "clip", std::vector<fb::CellRef>{{id, cellByNumber(sheet, 0)}});
    rememberDrawings(project, id, pixels);
    return *project.findSheet(id);
  }
  static std::string shown(const fb::Sheet& sheet) { return letters(*loadSheetPixels(sheet).value()); }
  static std::string turnedPng(std::string_view rows, int orientation) {
    return png::still(drawn(rows), png::chunk("eXIf", exif(orientation)));
  }

  const std::string twoPngFrames = png::animated({{2, 1}}, {{"RG"}, {"BW"}});
  const std::string twoWebpFrames = webp::animated({{2, 1}}, {{"RG"}, {"BW"}});
  const std::string twoGifFrames = gif::file({2, 1}, {{"RG"}, {"BW"}});
};

TEST_F(ImageFormats, ApngFramesAreDisposedOfAndBlended) {
  const std::vector<Patch> frames{
      {"WWW", {}, 2},          {"RRR", {}, 0}, {"G.", {}, 2, true}, {"G.", {}, 2, false}, {"B", {1, 0}, 1, true},
      {".W", {1, 0}, 0, true}, {".", {}}};
  const auto source = read("a.png", png::animated({{3, 1}}, frames));
  EXPECT_THAT(framesOf(source), ElementsAre("WWW", "RRR", "GRR", "G.R", "RBR", "R.W", "..W"));
  EXPECT_THAT(source.notes, IsEmpty());
  EXPECT_THAT(framesOf(read("a.png", png::animated({{2, 1}}, {{"WW", {}, 2}, {"R"}}))), ElementsAre("WW", "R."));
}

TEST_F(ImageFormats, ApngBlendsHalfTransparentColours) {
  const auto pixel = [](const std::string& rgba) { return Patch{.rows = "R", .blends = true, .stored = u8(0) + rgba}; };
  const auto source = read("a.png", png::animated({{1, 1}}, {pixel(u32(0x800000FF)), pixel(u32(0x80FF0000))}));
  EXPECT_EQ(source.pixels.at(0, 0), (fb::Rgba{255, 0, 0, 128}));
  EXPECT_EQ(source.pixels.at(source.cells[1].rect.x, 0), (fb::Rgba{85, 0, 170, 192}));
}

TEST_F(ImageFormats, ApngsMayBeIndexedOrDeep) {
  const std::string palette =
      png::chunk("PLTE", zeros(3) + little(0xFF, 3) + little(0xFF00, 3)) + png::chunk("tRNS", u8(0));
  const auto indexed = png::animated(
      {.size = {2, 1}, .chunks = palette, .depth = 4, .colourType = 3},
      {{.rows = "..", .stored = u8(0) + u8(0x10)}, {.rows = "..", .blends = true, .stored = u8(0) + u8(0x02)}});
  EXPECT_THAT(framesOf(read("a.png", indexed)), ElementsAre("R.", "RG"));
  const auto deep =
      png::animated({.size = {1, 1}, .depth = 16, .colourType = 2},
                    {{.rows = ".", .stored = u8(0) + u16(-1) + zeros(4)}, {.rows = ".", .stored = zeros(5) + u16(-1)}});
  EXPECT_THAT(framesOf(read("a.png", deep)), ElementsAre("R", "B"));
}

TEST_F(ImageFormats, AStillPictureThatIsNoFrameIsLeftOutWithANote) {
  const auto source = read("a.apng", png::animated({.size = {2, 1}, .cover = "WW"}, {{"R", {1, 0}}}));
  EXPECT_THAT(framesOf(source), ElementsAre(".R"));
  EXPECT_THAT(source.notes, ElementsAre(HasSubstr("still picture")));
}

TEST_F(ImageFormats, DelaysAndPlaysAreABrowsers) {
  const auto lasting = [](int delay, int perSecond = 1000) {
    return Patch{.rows = "R", .delay = delay, .perSecond = perSecond};
  };
  const std::vector frames{lasting(0), lasting(10), lasting(11)};
  for (const auto& [plays, repeat] : {std::pair{0, 0}, {1, 1}, {3, 3}, {65535, 0}}) {
    for (const std::string& file : {png::animated({{1, 1}, plays}, frames), webp::animated({{1, 1}, plays}, frames)}) {
      const auto source = read("a", file);
      EXPECT_THAT(timesOf(source), ElementsAre(100, 100, 11));
      EXPECT_THAT(source.outline.tags, ElementsAre(fb::SourceTag{"a", {0, 1, 2}, repeat}));
    }
  }
  const auto source = read("a", png::animated({{1, 1}}, {lasting(7, 0), lasting(1, 16), lasting(9999, 1)}));
  EXPECT_THAT(timesOf(source), ElementsAre(70, 62.5, 3'600'000));
  EXPECT_THAT(source.notes, ElementsAre(HasSubstr("an hour")));
}

TEST_F(ImageFormats, DamagedAnimationsAreRefused) {
  EXPECT_THAT(refusal("a.png", png::animated({{2, 1}}, {{"RG"}, {"BW", {1, 0}}})),
              HasSubstr("frame 1 does not lie within"));
  EXPECT_THAT(refusal("a.png", png::animated({{2, 1}}, {{"RG"}, {"BW", {}, 3}})), HasSubstr("unknown way"));
  EXPECT_THAT(refusal("a.png", png::animated({.size = {16384, 16384}, .cover = "R"}, {{"R"}, {"G"}})),
              HasSubstr("16384x16384"));
  std::string flipped = twoPngFrames, shorter = twoPngFrames;
  flipped[flipped.rfind("fdAT") + 9] ^= 1;
  EXPECT_THAT(refusal("a.png", flipped), HasSubstr("checksum"));
  shorter.erase(shorter.find("fdAT") - 4, 21);
  EXPECT_THAT(refusal("a.png", shorter), HasSubstr("one is missing"));
  for (const std::string& whole : {twoPngFrames, twoWebpFrames}) {
    for (std::size_t size = 0; size < whole.size(); ++size)
      EXPECT_FALSE(fb::readPicture(write("a", whole.substr(0, size)))) << size;
  }
}

TEST_F(ImageFormats, StillWebpsAreLosslessOrLossy) {
  EXPECT_EQ(letters(decoded(webp::still(drawn("RG./BWR")))), "RG./BWR");
  fb::Bitmap half({32, 16});
  half.fill({0, 0, 16, 16}, {200, 100, 50, 255});
  const fb::Bitmap lossy = decoded(webp::still(half, true));
  EXPECT_EQ(inkBounds(lossy, lossy.bounds()), (fb::Rect{0, 0, 16, 16}));
  EXPECT_NEAR(lossy.at(4, 4).r, 200, 4);
  EXPECT_NEAR(lossy.at(4, 4).b, 50, 4);
}

TEST_F(ImageFormats, WebpFramesAreDisposedOfAndBlended) {
  const std::vector<Patch> frames{{"RRR"}, {"G.", {}, 0, true}, {"B", {2, 0}, 1}, {".W"}};
  const auto source = read("a.webp", webp::animated({{3, 1}}, frames));
  EXPECT_THAT(framesOf(source), ElementsAre("RRR", "GRR", "GRB", ".W."));
  const auto lossy = read("a.webp", webp::animated({.size = {4, 1}, .lossy = true}, {{"W."}, {".W", {2, 0}}}));
  EXPECT_EQ(inkBounds(lossy.pixels, lossy.cells[0].rect).w, 1);
  EXPECT_EQ(inkBounds(lossy.pixels, lossy.cells[1].rect).w, 4);
  EXPECT_EQ(letters(decoded(webp::animated({{3, 1}}, {{"B", {2, 0}}}))), "..B");
}

TEST_F(ImageFormats, RunLengthBmpsHaveRunsLiteralsAndJumps) {
  EXPECT_EQ(letters(decoded(runLengthBmp({4, 2}, 8, {4, 1, 0, 0, 0, 3, 2, 3, 0, 0, 1, 1, 0, 1}))), "GBWR/RRRR");
  EXPECT_EQ(letters(decoded(runLengthBmp({6, 2}, 4, {6, 0x12, 0, 0, 0, 5, 0x30, 0x12, 0x30, 0, 1, 0x10, 0, 1}, 124))),
            "BWRGBR/RGRGRG");
  EXPECT_EQ(letters(decoded(runLengthBmp({3, 3}, 8, {1, 1, 0, 2, 1, 1, 1, 2, 0, 1}))), ".../..G/R..");
  EXPECT_EQ(letters(decoded(runLengthBmp({3, 2}, 8, {1, 0, 0, 2, 1, 1, 1, 2, 0, 1}))), "WWG/WWW");
  EXPECT_EQ(letters(decoded(runLengthBmp({1, -2}, 8, {4, 1, 0, 0, 4, 2}))), "R/G");
  const std::string whole = runLengthBmp({4, 2}, 8, {0, 2, 0, 1, 0, 4, 1, 2, 3, 1});
  EXPECT_EQ(letters(decoded(whole)), "RGBR/....");
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_FALSE(fb::readImage(write("a", whole.substr(0, size)))) << size;
  EXPECT_THAT(fb::readImageSize(write("a", runLengthBmp({16385, 16384}, 8, {0, 1}))).error().cause,
              HasSubstr("16384x16384"));
}

TEST_F(ImageFormats, AnyIndexedPictureSurvivesRunLengths) {
  EXPECT_TRUE(rc::check([&] {
    const int bits = *rc::gen::element(4, 8);
    const fb::Size size{*rc::gen::inRange(1, 20), *rc::gen::inRange(1, 4)};
    fb::Bitmap picture(size);
    std::vector<int> codes;
    for (int y = size.h - 1; y >= 0; --y) {
      for (int x = 0; x < size.w;) {
        const int count = *rc::gen::inRange(1, size.w - x + 1);
        const bool literal = count >= 3 && *rc::gen::arbitrary<bool>();
        std::vector<int> indices(count + 4, *rc::gen::inRange(0, 4));
        for (int i = 0; i < count; ++i) {
          if (literal) indices[i] = *rc::gen::inRange(0, 4);
          picture.at(x++, y) = colourOf("WRGB"[indices[i]]);
        }
        const auto byte = [&](std::size_t i) {
          return bits == 8 ? indices[i] : (16 * indices[2 * i]) + indices[(2 * i) + 1];
        };
        codes.insert(codes.end(), {literal ? 0 : count, literal ? count : byte(0)});
        for (int i = 0; literal && (8 * i < count * bits || i % 2 == 1); ++i) codes.push_back(byte(i));
      }
      codes.insert(codes.end(), {0, 0});
    }
    RC_ASSERT(letters(decoded(runLengthBmp(size, bits, codes))) == letters(picture));
  }));
}

TEST_F(ImageFormats, EveryOrientationComesUpright) {
  const std::vector<std::string> stored{"RGB/WRR",  "BGR/RRW",  "RRW/BGR",  "WRR/RGB",
                                        "RW/GR/BR", "BR/GR/RW", "RB/RG/WR", "WR/RG/RB"};
  for (int orientation = 1; orientation <= 8; ++orientation) {
    for (const bool bigEndian : {false, true}) {
      SCOPED_TRACE(orientation);
      const std::string& rows = stored[orientation - 1];
      const std::string tag = exif(orientation, bigEndian);
      const fb::Bitmap pixels = drawn(rows);
      EXPECT_EQ(letters(decoded(png::still(pixels, png::chunk("eXIf", tag)))), stored[0]);
      EXPECT_EQ(letters(decoded(webp::tagged(pixels, tag))), stored[0]);
      fb::Bitmap photo = decoded(jpeg(pixels, tag));
      for (fb::Rgba& pixel : photo.pixels()) {
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) *channel = *channel < 128 ? 0 : 255;
      }
      EXPECT_EQ(letters(photo), stored[0]);
      const auto animation =
          png::animated({.size = pixels.size(), .chunks = png::chunk("eXIf", tag)}, {{rows}, {rows}});
      EXPECT_THAT(framesOf(read("a.png", animation)), ElementsAre(stored[0], stored[0]));
    }
  }
  for (const std::string& tag : {exif(0), exif(9), exif(6).substr(0, 25), std::string("II")}) {
    EXPECT_EQ(decoded(jpeg(drawn("RG"), tag)).size(), (fb::Size{2, 1}));
  }
}

TEST_F(ImageFormats, ContentAndNotTheExtensionSaysWhatAFileIs) {
  for (const std::string name : {"a.png", "a.apng", "a.webp", "a.gif", "a.jpg", "a.json", "a"}) {
    SCOPED_TRACE(name);
    for (const std::string& bytes : {twoPngFrames, twoWebpFrames, twoGifFrames}) {
      EXPECT_THAT(clipsOf(imported(write(name, bytes))), ElementsAre("a 2"));
    }
    for (const std::string& bytes : {png::still(drawn("RG.")), webp::still(drawn("RG."))}) {
      EXPECT_EQ(letters(*imported(write(name, bytes)).pixels.begin()->second), "RG.");
    }
  }
}

TEST_F(ImageFormats, AnAnimationAmongLooseFramesIsAClipOfItsOwn) {
  write("art/run_1.png", png::animated({{2, 1}}, {{"RG"}}));
  write("art/run_2.webp", webp::animated({{2, 1}}, {{"GB"}}));
  write("art/run_3.png", gif::file({2, 1}, {{"BW"}}));
  write("art/run_3.png.bak", png::still(drawn("RR")));
  write("art/idle.png", twoPngFrames);
  write("art/jump.webp", twoWebpFrames);
  const fb::Imported all = imported(folder / "art");
  EXPECT_THAT(clipsOf(all), ElementsAre("idle 2", "jump 2", "run 3"));
  EXPECT_THAT(all.notes, ElementsAre(HasSubstr("run_3.png.bak")));
  for (const char* name : {"saved/run_1.jfif", "saved/run_2.jfif"}) write(name, jpeg(drawn("RG")));
  EXPECT_THAT(clipsOf(imported(folder / "saved")), ElementsAre("run 2"));
}

TEST_F(ImageFormats, AnAnimationLoadsAgainAsItWasImported) {
  const fb::Path file = write("a.png", twoPngFrames);
  const fb::Imported followed = imported(file);
  const fb::Sheet& sheet = *followed.project.sheets.front();
  EXPECT_EQ(shown(sheet), letters(*followed.pixels.at(sheet.id)));
  const fb::Skin skin{.images = {{sheet.id, write("b.webp", twoWebpFrames)}}};
  EXPECT_EQ(letters(*skinnedPixels(skin, sheet, followed.pixels.at(sheet.id)).value()), shown(sheet));
  EXPECT_EQ(shown(fb::sliceImage(file, {.grid = fb::Grid{{2, 1}}})->sheet), "RGBW");
}

TEST_F(ImageFormats, AProjectOnTheStillPictureOfAnAnimationKeepsIt) {
  EXPECT_EQ(shown(savedWith({.image = write("a.png", twoPngFrames)}, drawn("RG"))), "RG");
  EXPECT_EQ(shown(savedWith({.image = write("a.png", twoGifFrames)}, drawn("RG"))), "RG");
  const fb::Path covered = write("a.png", png::animated({.size = {2, 1}, .cover = "WB"}, {{"RG"}}));
  for (const char* rows : {"WB", "RG"}) EXPECT_EQ(shown(savedWith({.image = covered}, drawn(rows))), rows);
}

TEST_F(ImageFormats, AProjectKeepsItsImageAsStoredOrUpright) {
  for (int orientation = 2; orientation <= 8; ++orientation) {
    for (const std::string rows : {"RG/BW", "RGB/WRR"}) {
      SCOPED_TRACE(rows + " " + std::to_string(orientation));
      const fb::Path file = write("a.png", turnedPng(rows, orientation));
      const fb::Bitmap upright = fb::readImage(file).value();
      const fb::Sheet old = savedWith({.image = file}, drawn(rows)), recent = savedWith({.image = file}, upright);
      EXPECT_EQ(shown(old), rows);
      EXPECT_EQ(shown(recent), letters(upright));

      const fb::Skin skin{.images = {{old.id, write("skin.png", turnedPng(rows, orientation))}}};
      for (const fb::Sheet& sheet : {old, recent}) {
        EXPECT_EQ(letters(*skinnedPixels(skin, sheet, loadSheetPixels(sheet).value()).value()), shown(sheet));
      }

      fb::Bitmap retouched = drawn(rows);
      retouched.at(0, 0).r = 200;
      write("a.png", png::still(retouched, png::chunk("eXIf", exif(orientation))));
      EXPECT_EQ(readingOf(old), fb::Reading::AsStored);
      EXPECT_EQ(readingOf(recent), fb::Reading::AsShown);
    }
  }
}

TEST_F(ImageFormats, LooseFramesAreKnownAsStoredOrUpright) {
  for (const int orientation : {3, 6}) {
    const fb::Path file = write("run_1.png", turnedPng("RGB/WRR", orientation));
    const auto readingWith = [&](const fb::Bitmap& frame) {
      return readingOf(savedWith({.freeCells = {{.id = 1, .rect = frame.bounds(), .file = file}}}, frame));
    };
    EXPECT_EQ(readingWith(drawn("RGB/WRR")), fb::Reading::AsStored);
    EXPECT_EQ(readingWith(fb::readImage(file).value()), fb::Reading::AsShown);
    EXPECT_EQ(shown(fb::looseFrameSheet({&file, 1}).value()), letters(fb::readImage(file).value()));
  }
}

TEST_F(ImageFormats, LooseFramesThatWereTakenAsStoredStaySo) {
  const fb::Path file = write("run_1.png", turnedPng("RGB/WRR", 6));
  fb::Sheet old = savedWith({.freeCells = {{.id = 1, .rect = {0, 0, 3, 2}, .file = file}}}, drawn("RGB/WRR"));
  ASSERT_TRUE(layOutLooseFrames(old));
  EXPECT_EQ(shown(old), "RGB/WRR");
}

TEST_F(ImageFormats, AGridPastTheLimitIsRefusedFromTheHeader) {
  const fb::Path file = write("a.png", fb::pngStart({2000, 2000}) + png::chunk("IDAT", "no pixels"));
  EXPECT_THAT(fb::sliceImage(file, {.grid = fb::Grid{}}).error().cause, HasSubstr("4000000 cells"));
}

TEST_F(ImageFormats, AJpegWithAnOversizedHuffmanTableIsRefusedWhereverThatLies) {
  const std::string whole = support::jpeg(drawn("RG/BW"));
  const std::string table = std::string("\xFF\xC4\x10\x03\x00", 5) + std::string(16 + (16 * 200), '\xC8');
  for (const std::size_t at : {std::size_t{2}, whole.size() - 2}) {
    const auto read = fb::readImage(write("a.jpg", std::string(whole).insert(at, table)));
    EXPECT_THAT(read ? "" : read.error().cause, HasSubstr("Huffman table"));
  }
  EXPECT_TRUE(fb::readImage(write("a.jpg", whole + table)));  // A camera may append a video.
}

TEST_F(ImageFormats, OnlyAStillUprightPngIsPlain) {
  EXPECT_FALSE(fb::isPlainPng(fb::pngStart({2, 1}) + png::chunk("acTL", "12345678").substr(0, 9)));
  EXPECT_TRUE(fb::isPlainPng(png::still(drawn("RG"))));
  EXPECT_TRUE(fb::isPlainPng(turnedPng("RG", 1)));
  std::string taggedLate = png::still(drawn("RG"));
  taggedLate.insert(taggedLate.size() - 12, png::chunk("eXIf", exif(3)));
  for (const std::string& bytes :
       {turnedPng("RG", 2), taggedLate, twoPngFrames, webp::still(drawn("RG")), jpeg(drawn("RG"))}) {
    EXPECT_FALSE(fb::isPlainPng(bytes));
  }
}

TEST_F(ImageFormats, ReadingAnAnimationCanBeCancelled) {
  const std::vector<Patch> frames(30, {"RG/BW"});
  for (const std::string& bytes :
       {png::animated({.size = {300, 300}, .cover = "R"}, frames), webp::animated({{300, 300}}, frames)}) {
    const fb::Path file = write("a", bytes);
    const auto fractions =
        cancelAtEveryCall([&](const fb::Progress& progress) { return finished(fb::readSource(file, progress)); });
    EXPECT_LT(longestSilence(fractions), 0.4);
  }
}

}  // namespace
