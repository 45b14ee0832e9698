#include "edits/row_captions.hpp"

#include <set>
#include <utility>

#include "base/box_index.hpp"
#include "edits/free_cells.hpp"

namespace fb {
namespace {

/// Every row is compared with every caption. A sheet with more pairs than this has no captions to read.
constexpr std::size_t mostCaptionPairs = 4'000'000;

/// Letters and words that were set aside one by one make one caption. Rules make none.
std::vector<Rect> linesOfText(std::vector<Rect> pieces) {
  std::erase_if(pieces, [](Rect piece) { return piece.h < 4 && piece.w > 8 * piece.h; });
  std::erase_if(pieces, [](Rect piece) { return piece.w < 4 && piece.h > 16 * piece.w; });
  std::vector<Rect> lines;
  for (const std::vector<std::size_t>& row : rowsByOverlap(pieces)) {
    const std::size_t first = lines.size();
    for (const std::size_t i : row) {
      const Rect piece = pieces[i];
      if (lines.size() > first && piece.x - (lines.back().x + lines.back().w) <= std::max(piece.h, lines.back().h))
        lines.back() = united(lines.back(), piece);
      else
        lines.push_back(piece);
    }
  }
  return lines;
}

/// Counts the bands in which the colour changes more often than it does across a plate or a frame.
int countWrittenLines(const Bitmap& pixels, Rect area) {
  constexpr int mostChangesOfFrame = 4, lowestLetter = 3;
  int lines = 0, height = 0;
  for (int y = area.y; y < bottomOf(area); ++y) {
    int changes = 0;
    for (int x = area.x + 1; x < rightOf(area); ++x) {
      const Rgba a = pixels.at(x - 1, y), b = pixels.at(x, y);
      changes += (a.a == 0) != (b.a == 0) || (a.a != 0 && colourDistance(a, b) > 64);
    }
    height = changes > mostChangesOfFrame ? height + 1 : 0;
    lines += height == lowestLetter;
  }
  return lines;
}

/// A name is a few words. A banner spans the sheet, a credit has several lines, and a rule has no letters.
bool couldBeName(Rect text, Size sheet, const Bitmap* pixels) {
  if (pixels != nullptr) text = inkBounds(*pixels, text);
  const bool isLong = text.w > 8 * text.h;
  if (text.h < 4 || (isLong && 10 * text.w >= 9 * sheet.w)) return false;
  if (pixels == nullptr) return true;
  const int lines = countWrittenLines(*pixels, text);
  return lines == 0 ? !isLong : lines == 1 || (lines == 2 && text.w < 4 * text.h);
}

/// Long lines that lie close under one another, and beside no row, are one credit.
std::vector<Rect> namesAmong(const std::vector<Rect>& texts, const std::vector<Rect>& rows, Size sheet,
                             const Bitmap* pixels) {
  const BoxIndex textIndex(texts), rowIndex(rows);
  const auto isLongLine = [&](Rect text) {
    return text.w > 8 * text.h && text.h >= 4 && rowIndex.overlapping({0, text.y, sheet.w, text.h}).empty();
  };
  std::vector<Rect> names;
  for (const Rect text : texts) {
    const auto goesOn = [&](int other) { return texts[other] != text && isLongLine(texts[other]); };
    const Rect reach{text.x, text.y - text.h, text.w, 3 * text.h};
    const bool inCredit = isLongLine(text) && std::ranges::any_of(textIndex.overlapping(reach), goesOn);
    if (!inCredit && couldBeName(text, sheet, pixels)) names.push_back(text);
  }
  return names;
}

enum class CaptionSide : std::uint8_t { Left, Above, Below, Right };

/// Returns none unless the text lies on that side of the row, and close enough to name it.
std::optional<int> captionDistance(Rect row, Rect text, CaptionSide side) {
  const int across = std::max(row.x - (text.x + text.w), text.x - (row.x + row.w));
  const int down = std::max(row.y - (text.y + text.h), text.y - (row.y + row.h));
  if (text.h > std::max(2 * row.h, 32)) return std::nullopt;
  if (side == CaptionSide::Left || side == CaptionSide::Right) {
    const bool onSide = (text.x < row.x) == (side == CaptionSide::Left);
    if (!onSide || across < 0 || down >= 0 || across > std::max(4 * row.h, 2 * text.w)) return std::nullopt;
    return across;
  }
  const bool onSide = side == CaptionSide::Above ? 2 * text.y + text.h < 2 * row.y + (row.h / 2)
                                                 : 2 * text.y + text.h > 2 * (row.y + row.h) - (row.h / 2);
  if (!onSide || across > text.h || down > std::max(2 * text.h, row.h / 2)) return std::nullopt;
  return std::max(0, down);
}

/// The caption that each row has on one side.
struct SideCaptions {
  std::vector<std::optional<std::size_t>> texts;
  int count = 0;
  std::int64_t distance = 0;  ///< It breaks ties. A text at the left of a row is never in doubt, and adds nothing.
};

SideCaptions captionsOnSide(const std::vector<Rect>& rows, const std::vector<Rect>& texts, CaptionSide side) {
  SideCaptions found{std::vector<std::optional<std::size_t>>(rows.size())};
  std::set<std::size_t> distinct;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    int nearest = 0;
    std::optional<std::size_t>& best = found.texts[row];
    for (std::size_t i = 0; i < texts.size(); ++i) {
      const auto distance = captionDistance(rows[row], texts[i], side);
      // Texts come from the left, so of a number over each frame, the first is kept.
      if (!distance || (best && *distance + (texts[i].h / 2) >= nearest)) continue;
      best = i;
      nearest = *distance;
    }
    if (best && distinct.insert(*best).second && side != CaptionSide::Left) found.distance += nearest;
  }
  found.count = static_cast<int>(distinct.size());
  return found;
}

/// A text between two rows could name either. A sheet keeps to one habit, so the side that explains the most wins.
std::vector<std::optional<Rect>> captionsOfRows(const std::vector<Rect>& rows, const std::vector<Rect>& texts) {
  std::vector<SideCaptions> sides;
  for (const CaptionSide side : {CaptionSide::Left, CaptionSide::Above, CaptionSide::Below, CaptionSide::Right})
    sides.push_back(captionsOnSide(rows, texts, side));
  std::ranges::stable_sort(sides, {}, [](const SideCaptions& side) { return std::pair(-side.count, side.distance); });
  std::vector<std::optional<Rect>> captions(rows.size());
  std::set<std::size_t> taken;
  for (const SideCaptions& side : sides) {
    const std::set<std::size_t> takenBefore = taken;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const auto text = side.texts[row];
      if (captions[row] || !text || takenBefore.contains(*text)) continue;
      captions[row] = texts[*text];
      taken.insert(*text);
    }
  }
  return captions;
}

}  // namespace

RowCaptions::RowCaptions(const Sheet& sheet, const Bitmap* pixels) : sheet_(sheet.id) {
  if (sheet.setAside.empty()) return;
  std::vector<Rect> rows;
  const int columns = sheet.grid ? sheet.grid->columns(sheet.size) : 0;
  for (int row = 0; columns > 0 && row < sheet.grid->rows(sheet.size); ++row)
    rows.push_back(united(sheet.grid->rect(0, row), sheet.grid->rect(columns - 1, row)));
  gridRows_ = rows.size();
  for (const std::vector<std::size_t>& row : rowsOfFreeCells(sheet)) {
    Rect all;
    for (const std::size_t i : row) {
      all = united(all, sheet.freeCells[i].rect);
      freeRows_[freeKey(sheet.freeCells[i].id)] = rows.size();
    }
    rows.push_back(all);
  }
  const std::vector<Rect> texts = linesOfText(sheet.setAside);
  if (std::uint64_t{rows.size()} * texts.size() <= mostCaptionPairs)
    captions_ = captionsOfRows(rows, namesAmong(texts, rows, sheet.size, pixels));
}

std::optional<std::size_t> RowCaptions::rowOf(CellRef cell) const {
  if (cell.sheet != sheet_) return std::nullopt;
  if (cell.key.row >= 0 && std::cmp_less(cell.key.row, gridRows_)) return cell.key.row;
  const auto found = freeRows_.find(cell.key);
  return found != freeRows_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<Rect> RowCaptions::of(const std::vector<Frame>& frames) const {
  const auto row = frames.empty() || captions_.empty() ? std::nullopt : rowOf(frames.front().cell);
  const auto isInRow = [&](const Frame& frame) { return rowOf(frame.cell) == row; };
  return row && std::ranges::all_of(frames, isInRow) ? captions_[*row] : std::nullopt;
}

}  // namespace fb
