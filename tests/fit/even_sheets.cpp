#include "fit/even_sheets.hpp"

#include "support/messy_sheets.hpp"

namespace fit {
namespace {

using fb::Rect;

/// Calls `visit` with a grid made of the largest set of equal frames in each sheet of the messy corpus.
template <class Visit>
void forEachSetOfFrames(const fb::Path& folder, Visit visit) {
  support::forEachMessySheet(folder, [&](const LabelledSheet& sheet) {
    // Those on boxes are buildings and vehicles from all sides, which are no animations.
    if (sheet.background && sheet.background->colours.size() > 1) return;
    std::map<std::pair<int, int>, std::vector<Rect>> bySize;
    for (const Rect frame : sheet.truth.islands) bySize[{frame.w, frame.h}].push_back(frame);
    auto frames = std::ranges::max_element(bySize, {}, [](const auto& set) { return set.second.size(); })->second;
    if (frames.size() < 4 || std::min(frames[0].w, frames[0].h) < 16) return;
    const int columns = std::min<int>(frames.size(), 8);
    frames.resize(frames.size() / columns * columns);
    visit(support::laidOut(sheet, frames, columns, {}));
  });
}

class SheetMaker {
 public:
  explicit SheetMaker(const EvenSheetVisitor& visit) : visit_(visit) {}

  void addAllFrom(const char* kind, const LabelledSheet& sheet) {
    add(kind, sheet);
    std::vector<Rect> inked = support::cellsOf(sheet.truth, sheet.pixels.size());
    std::erase_if(inked, [&](Rect cell) { return !fb::hasInk(sheet.pixels, cell); });
    add("still", support::laidOut(sheet, {inked[random_() % inked.size()]}, 1, {}));
    if (!sheet.truth.grid) return;
    addWholeSheets(sheet, inked);
    addStrips(sheet, inked);
    addSmallerSheets(sheet, inked);
  }

 private:
  int below(int limit) { return support::below(limit, random_); }

  void add(const char* kind, const LabelledSheet& sheet, std::optional<TrueAxes> truth = {}) {
    visit_(kind, sheet, truth);
  }

  void addWholeSheets(const LabelledSheet& sheet, const std::vector<Rect>& inked) {
    for (int i = 0; i < 3; ++i) add("relaid", support::relaid(sheet, support::randomLayout(random_)));
    if (inked.size() >= 4) {
      const int columns = 2 + below(std::min<int>(inked.size() - 2, 7));
      const std::vector<Rect> some(inked.begin(),
                                   inked.begin() + std::min<int>(inked.size(), columns + 1 + below(columns)));
      const support::Layout layout = below(2) == 0 ? support::Layout{} : support::randomLayout(random_);
      add("short last row", support::laidOut(sheet, some, columns, layout));
    }
    if (const auto tiles = middles(sheet, inked); tiles.size() >= 4) add("opaque tiles", mosaic(sheet, tiles, random_));
    add("loose", looselyLaid(sheet, random_));
    add("margins unlike gaps", spacedOut(sheet, random_));
    if (inked[0].w * inked[0].h <= 64 * 64) add("many cells", repeated(sheet, inked, random_));
    if (inked.size() >= 8) add("free", packed(sheet, inked, below(3) > 0, random_));
  }

  void addStrips(const LabelledSheet& sheet, const std::vector<Rect>& inked) {
    if (const auto tiles = middles(sheet, randomLine(sheet, inked, true, 3 + below(8), random_)); tiles.size() > 1) {
      add("tiles", support::laidOut(sheet, tiles, static_cast<int>(tiles.size()), {}));
    }
    for (int i = 0; i < 16; ++i) {
      const std::vector<Rect> line = randomLine(sheet, inked, i % 4 != 3, 2 + below(12), random_);
      if (line.size() < 2) continue;
      const int columns = i % 8 == 3 ? 1 : static_cast<int>(line.size());
      const bool plain = i % 8 < 5;
      add(plain ? "strip" : "relaid strip",
          support::laidOut(sheet, line, columns, plain ? support::Layout{} : support::randomLayout(random_)));
    }
  }

  void addSmallerSheets(const LabelledSheet& sheet, const std::vector<Rect>& inked) {
    for (int i = 0; i < 2; ++i) {
      const LabelledSheet rows = someRows(sheet, inked, random_);
      add("some rows", rows);
      add("margins unlike gaps", spacedOut(rows, random_));
      add("roomy cells", padded(rows, random_));
      if (inked[0].w <= 48) add("enlarged", withLargerPixels(rows, 2 + below(3)));
      if (i == 0 && below(2) == 0) add("dithered", dithered(rows));
      if (i == 1) add("uncleared", onFlatColour(rows, random_));
      if (i > 0 && inked[0].w > 64) continue;
      const auto [smaller, truth] = resized(rows, random_);
      add("resized", smaller, truth);
    }
  }

  const EvenSheetVisitor& visit_;
  std::mt19937 random_{1};
};

}  // namespace

void forEachEvenSheet(const fb::Path& corpus, const EvenSheetVisitor& visit) {
  SheetMaker maker(visit);
  support::forEachCorpusSheet(corpus, [&](LabelledSheet sheet) {
    sheet.pixels = support::withoutBackground(sheet.pixels, sheet.background);
    maker.addAllFrom(sheet.truth.grid ? "real" : "real, free", sheet);
  });
  forEachSetOfFrames(corpus / "messy", [&](const LabelledSheet& sheet) { maker.addAllFrom("some rows", sheet); });
}

}  // namespace fit
