#include "slicing/page/captions.hpp"

#include "base/box_index.hpp"
#include "base/cancellation.hpp"
#include "image/background_colour.hpp"
#include "slicing/page/measures.hpp"
#include "slicing/page/rectangles.hpp"
#include "slicing/page/text_lines.hpp"

namespace fb {
namespace {

bool areWrittenAlike(const TextLine& a, const TextLine& b) {
  return colourChange(a.colour(), b.colour()) < 48 && 2 * std::min(a.box.h, b.box.h) >= std::max(a.box.h, b.box.h);
}

/// The frame round a credit, if the part is one: its level lines that are longer than the text, above and below it.
/// A drawing that touches the frame is left out.
std::optional<Rect> frameRoundText(const Bitmap& sheet, const InkPart& part, Rect text) {
  const Rect box = part.box;
  if (!encloses(box, text) || box.h > 16 * text.h) return std::nullopt;
  Rect frame;
  int lines = 0;
  for (int y = box.y; y < bottomOf(box); ++y) {
    const auto row = std::span(&sheet.at(box.x, y), box.w);
    const auto middle = row.begin() + (text.x + (text.w / 2) - box.x);
    if (middle->a == 0) continue;
    const auto differs = [&](Rgba pixel) { return pixel != *middle; };
    const auto start = std::find_if(std::reverse_iterator(middle), row.rend(), differs).base();
    const Rect line{box.x + static_cast<int>(start - row.begin()), y,
                    static_cast<int>(std::find_if(middle, row.end(), differs) - start), 1};
    checkpoint(line.w);
    if (line.w < text.w) continue;
    frame = united(frame, line);
    ++lines;
  }
  return encloses(frame, text) && 3 * lines <= frame.h ? std::optional(frame) : std::nullopt;
}

class CaptionSearch {
 public:
  CaptionSearch(const Bitmap& sheet, const Ink& ink)
      : sheet_(sheet), parts_(ink.parts), index_(boxesOf(parts_)), lines_(findLinesOfGlyphs(sheet, parts_)) {
    std::vector<std::pair<float, float>> heights{{1, 0}};
    for (const InkPart& part : parts_) {
      heights.emplace_back(part.box.h, part.pixels);
      allPixels_ += part.pixels;
    }
    usualHeight_ = weightedMedian(std::move(heights));
    for (const TextLine& line : lines_) plainPixels_ += line.pixels();
  }

  void takeWrittenLines(const TextJudge& judge) {
    std::erase_if(lines_, [&](const TextLine& line) { return line.box.h < shortestLetter || liesInDrawing(line); });
    std::vector<const TextLine*> sure, doubtful;
    for (const TextLine& line : lines_) {
      const float odds = line.couldBeWritten() ? judge(line.box, evidenceOn(line)) : 0;
      if (odds > sureOdds)
        sure.push_back(&line);
      else if (odds > doubtfulOdds && line.isThin())
        doubtful.push_back(&line);
    }
    for (const TextLine* line : sure) take(line->box);
    // A number or a short word is too little to judge, unless longer ones are written in the same way.
    for (const TextLine* line : doubtful) {
      checkpoint(64 * sure.size());
      const auto vouches = [&](const TextLine* other) {
        return line->box.h <= other->box.h && areWrittenAlike(*line, *other);
      };
      if (std::ranges::any_of(sure, vouches)) take(line->box);
    }
  }

  void takeThinLines() {
    for (const TextLine& line : lines_) {
      const bool onBox = shareOfColour(sheet_, line.box, clearedBox) > 0.25f;
      if (line.isThin() && !onBox && !liesInDrawing(line)) take(line.box);
    }
  }

  /// Whether what is left has more ink than the captions, in drawings that are not far lower than they.
  bool leavesDrawings() const {
    const BoxIndex taken(captions_);
    std::vector<std::pair<float, float>> drawings, text;
    float surplus = 0;
    for (const InkPart& part : parts_) {
      const bool isText = std::ranges::any_of(taken.overlapping(part.box),
                                              [&](int caption) { return encloses(captions_[caption], part.box); });
      (isText ? text : drawings).emplace_back(part.box.h, part.pixels);
      surplus += isText ? -0.5f * part.pixels : part.pixels;
    }
    return surplus > 0 && !text.empty() && 2 * weightedMedian(drawings) >= weightedMedian(text);
  }

  /// Those that overlap become one, and each takes the dots and commas that lie in it or against it.
  std::vector<Rect> captions() const {
    std::vector<Rect> merged;
    for (Rect caption : captions_) {
      for (const int part : index_.overlapping(widened(caption, 2))) {
        if (parts_[part].pixels <= 6) caption = united(caption, parts_[part].box);
      }
      checkpoint(merged.size());
      std::erase_if(merged, [&](Rect earlier) {
        const bool same = shareIn(earlier, caption) > 0.5f || shareIn(caption, earlier) > 0.5f;
        if (same) caption = united(caption, earlier);
        return same;
      });
      merged.push_back(caption);
    }
    return merged;
  }

 private:
  static constexpr float sureOdds = 1, doubtfulOdds = -2.5f;

  Evidence evidenceOn(const TextLine& line) const {
    float crowding = 0;
    bool framed = false;
    for (const int part : index_.overlapping(line.box)) {
      if (frameRoundText(sheet_, parts_[part], line.box))
        framed = true;
      else if (!encloses(line.box, parts_[part].box))
        crowding += shareIn(line.box, parts_[part].box);
    }
    Evidence evidence = line.evidence();
    evidence.insert(evidence.end(), {logRatio(line.box.h, usualHeight_), std::sqrt(line.pixels() / allPixels_),
                                     plainPixels_ / allPixels_, std::sqrt(std::min(1.f, crowding)), asNumber(framed)});
    return evidence;
  }

  bool liesInDrawing(const TextLine& line) const {
    return std::ranges::any_of(index_.overlapping(line.box), [&](int i) {
      const InkPart& part = parts_[i];
      return !encloses(line.box, part.box) && shareIn(line.box, part.box) > 0.5f &&
             !frameRoundText(sheet_, part, line.box);
    });
  }

  void take(Rect line) {
    Rect caption = line;
    for (const int part : index_.overlapping(line)) {
      caption = united(caption, frameRoundText(sheet_, parts_[part], line).value_or(line));
    }
    captions_.push_back(caption);
  }

  const Bitmap& sheet_;
  const std::vector<InkPart>& parts_;
  BoxIndex index_;
  std::vector<TextLine> lines_;
  std::vector<Rect> captions_;
  float usualHeight_ = 1, allPixels_ = 0, plainPixels_ = 0;
};

}  // namespace

std::vector<Rect> findCaptions(const Bitmap& sheet, const Ink& ink, const TextJudge& judge) {
  CaptionSearch search(sheet, ink);
  search.takeWrittenLines(judge);
  return search.leavesDrawings() ? search.captions() : std::vector<Rect>{};
}

std::vector<Rect> findCaptionsOfBoxes(const Bitmap& sheet, const Ink& ink) {
  CaptionSearch search(sheet, ink);
  search.takeThinLines();
  return search.captions();
}

}  // namespace fb
