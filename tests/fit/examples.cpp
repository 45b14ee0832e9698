#include "fit/examples.hpp"

#include "fit/made_sheets.hpp"
#include "slicing/candidates.hpp"
#include "slicing/guides.hpp"

namespace fit {
namespace {

using fb::Rect;

TrueAxes axesOf(const fb::Grid& grid) {
  return {{grid.cell.w, grid.offset.x, grid.spacing.x}, {grid.cell.h, grid.offset.y, grid.spacing.y}};
}

/// What `isRight` asks of two grids, along one axis, without reading the pixels again. A fractional pitch may be missed
/// by a pixel.
bool dividesAlike(const fb::InkProfile& ink, const fb::Division& found, const fb::Division& truth) {
  int least = std::numeric_limits<int>::max(), most = -least;
  for (int at = 0; at < std::ssize(ink.pixels); ++at) {
    if (ink.pixels[at] == 0) continue;
    const int shift = found.startOf(found.indexAt(at)) - truth.startOf(truth.indexAt(at));
    least = std::min(least, shift);
    most = std::max(most, shift);
    if (most - least > (truth.isFractional() ? 1 : 0)) return false;
  }
  return true;
}

Choice judged(const fb::Candidate& found, const fb::Ink& ink, const TrueAxes& truth) {
  const auto numbers = [](const fb::Division& d) { return std::array{d.cell, d.offset, d.spacing, d.count}; };
  return {found.signals,
          dividesAlike(ink.columns, found.across, truth.across) && dividesAlike(ink.rows, found.down, truth.down),
          numbers(found.across) == numbers(truth.across) && numbers(found.down) == numbers(truth.down)};
}

/// Calls `visit` with a grid made of the largest set of equal frames in each sheet of the messy corpus.
template <class Visit>
void forEachSetOfFrames(const fb::Path& folder, Visit visit) {
  for (const auto& entry : nlohmann::json::parse(std::ifstream(folder / "truth.json"))) {
    std::string file = entry["file"];
    if (entry["key"].is_array()) continue;  // Buildings and vehicles from all sides, which are no animations.
    LabelledSheet sheet{file, fb::readImage(folder / file).value()};
    sheet.name[file.find('_')] = '/';
    if (entry["key"].is_string()) sheet.background = fb::parseHexColour(entry["key"].get<std::string>());
    std::map<std::pair<int, int>, std::vector<Rect>> bySize;
    for (const auto& rect : entry["rects"]) bySize[{rect[2], rect[3]}].push_back({rect[0], rect[1], rect[2], rect[3]});
    auto frames = std::ranges::max_element(bySize, {}, [](const auto& set) { return set.second.size(); })->second;
    if (frames.size() < 4 || std::min(frames[0].w, frames[0].h) < 16) continue;
    const int columns = std::min<int>(frames.size(), 8);
    frames.resize(frames.size() / columns * columns);
    visit(support::laidOut(sheet, frames, columns, {}));
  }
}

class ExampleMaker {
 public:
  explicit ExampleMaker(const fb::Signals& weights) : weights_(weights) {}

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

  std::vector<Example> take() { return std::move(examples_); }

 private:
  int below(int limit) { return support::below(limit, random_); }

  void add(const char* kind, const LabelledSheet& sheet, std::optional<TrueAxes> truth = {}) {
    if (sheet.truth.grid) truth = axesOf(*sheet.truth.grid);
    const fb::Ink ink = fb::measureInk(sheet.pixels);
    if (fb::isEmpty(ink.bounds) || fb::findGuides(sheet.pixels, ink.bounds)) return;
    const std::string game = sheet.name.substr(0, sheet.name.find('/'));
    Example example{kind, games_.try_emplace(game, static_cast<int>(games_.size())).first->second, truth.has_value()};
    for (const fb::Candidate& found : fb::rankCandidates(sheet.pixels, ink, {}, weights_)) {
      if (found.across.cell == 0) continue;
      // Grids far down the list teach nothing, unless they are right.
      const bool divided = found.slicing.grid && found.signals[fb::Signal::Still] == 0;
      const bool late = divided && example.choices.size() >= 100;
      if (late && (!truth || std::ranges::any_of(example.choices, &Choice::right))) continue;
      const Choice choice = truth ? judged(found, ink, *truth) : Choice{found.signals};
      if (!late || choice.right) example.choices.push_back(choice);
    }
    examples_.push_back(std::move(example));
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

  fb::Signals weights_;
  std::mt19937 random_{1};
  std::map<std::string, int> games_;
  std::vector<Example> examples_;
};

}  // namespace

std::vector<Example> makeExamples(const fb::Path& corpus, const fb::Signals& weights) {
  ExampleMaker maker(weights);
  support::forEachCorpusSheet(corpus, [&](LabelledSheet sheet) {
    sheet.pixels = support::withoutBackground(sheet.pixels, sheet.background);
    maker.addAllFrom(sheet.truth.grid ? "real" : "free", sheet);
  });
  forEachSetOfFrames(corpus / "messy", [&](const LabelledSheet& sheet) { maker.addAllFrom("some rows", sheet); });
  return maker.take();
}

}  // namespace fit
