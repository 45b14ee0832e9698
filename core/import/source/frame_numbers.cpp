#include "import/source/frame_numbers.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/cancellation.hpp"
#include "base/text.hpp"

namespace fb {
namespace {

constexpr std::string_view nameSeparators = " _-.#@()[]";
constexpr std::size_t nowhere = std::string_view::npos;

/// Both ends of a name count as separators.
bool isSeparatorAt(std::string_view name, std::size_t at) {
  return at >= name.size() || nameSeparators.contains(name[at]);
}

std::size_t endOfDigits(std::string_view name, std::size_t from) {
  return std::min(name.find_first_not_of(nameDigits, from), name.size());
}

struct NamedDelay {
  std::size_t from = 0, to = 0;
  double milliseconds = 0;
};

std::optional<NamedDelay> findDelay(std::string_view name) {
  const std::string lower = lowerAscii(name);
  for (std::size_t at = lower.find_first_of(nameDigits); at != nowhere;) {
    std::size_t end = endOfDigits(lower, at);
    const std::string_view before = std::string_view(lower).substr(0, at);
    const bool labelled = before.ends_with("delay-") || before.ends_with("delay_");
    if (labelled && lower[end] == '.') end = endOfDigits(lower, end + 1);
    const bool inMilliseconds = lower.compare(end, 2, "ms") == 0 && isSeparatorAt(lower, at - 1);
    const NamedDelay delay{labelled ? at - 6 : at, end + (inMilliseconds ? 2 : 1),
                           parseNumber<double>(name.substr(at, end - at)).value_or(0) * (inMilliseconds ? 1 : 1000)};
    if ((inMilliseconds || (labelled && lower[end] == 's')) && isSeparatorAt(lower, delay.to)) {
      // Without another number, as in `shot_100ms`, it is the time at which the frame comes.
      const bool alone = lower.find_first_of(nameDigits) == at && lower.find_first_of(nameDigits, end) == nowhere;
      return alone ? std::nullopt : std::optional(delay);
    }
    at = lower.find_first_of(nameDigits, end);
  }
  return std::nullopt;
}

std::string withoutDelay(std::string_view name) {
  const auto delay = findDelay(name);
  if (!delay) return std::string(name);
  const std::string_view head = name.substr(0, name.substr(0, delay->from).find_last_not_of(" _-([") + 1);
  const std::size_t tail = name.find_first_not_of(head.empty() ? nameSeparators : ")]", delay->to);
  return std::string(head).append(name.substr(std::min(tail, name.size())));
}

struct NumberInName {
  std::size_t from = 0, to = 0;
  std::int64_t value = 0;
  /// Where it is part of a size, a scale or the like (`32x32`, `@2x`, `16px`): the extent of that. Else both are 0.
  std::size_t measureFrom = 0, measureTo = 0;

  bool isMeasure() const { return measureTo > 0; }
};

struct ScannedName {
  std::string text;
  std::vector<NumberInName> numbers;

  bool isOwnWord(const NumberInName& n) const { return isSeparatorAt(text, n.from - 1) && isSeparatorAt(text, n.to); }
  bool isLast(const NumberInName& n) const { return text.find_first_not_of(nameSeparators, n.to) == nowhere; }
  /// Nothing but measures may follow.
  bool isNearlyLast(std::size_t index) const {
    std::size_t at = numbers[index].to;
    for (const NumberInName& next : std::span(numbers).subspan(index + 1)) {
      if (!next.isMeasure() || text.find_first_not_of(nameSeparators, at) < next.measureFrom) return false;
      at = next.measureTo;
    }
    return text.find_first_not_of(nameSeparators, at) == nowhere;
  }
};

void markMeasures(std::string_view lower, std::vector<NumberInName>& numbers) {
  constexpr int smallestSide = 8;  // Below this, `2x3` is rather a row and a column.
  const auto mark = [&](std::size_t first, std::size_t last, std::size_t unit) {
    for (std::size_t i = first; i <= last; ++i) {
      numbers[i].measureFrom = numbers[first].from;
      numbers[i].measureTo = numbers[last].to + unit;
    }
  };
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const NumberInName& n = numbers[i];
    const auto hasUnit = [&](std::string_view unit) {
      return lower.substr(n.to).starts_with(unit) && isSeparatorAt(lower, n.to + unit.size());
    };
    const char link = i > 0 && numbers[i - 1].to + 1 == n.from ? lower[n.from - 1] : ' ';
    if (link == 'x' && std::min(n.value, numbers[i - 1].value) >= smallestSide) {
      mark(i - 1, i, hasUnit("px") ? 2 : 0);
    } else if (hasUnit("x")) {
      mark(link == '.' && lower.substr(0, numbers[i - 1].from).ends_with('@') ? i - 1 : i, i, 1);
    } else if (hasUnit("px") || hasUnit("fps")) {
      mark(i, i, hasUnit("px") ? 2 : 3);
    }
  }
}

/// Also gives the name's shape: its text without the numbers, by which names are alike.
ScannedName scanName(std::string_view name, std::string& shape) {
  constexpr std::size_t mostNumbers = 16, mostDigits = 18;
  checkpoint(256 + (16 * name.size()));
  ScannedName scanned{withoutDelay(name)};
  const std::string lower = lowerAscii(scanned.text);
  std::size_t end = lower.size();
  while (end > 0 && scanned.numbers.size() < mostNumbers) {
    const std::size_t to = lower.find_last_of(nameDigits, end - 1) + 1;
    if (to == 0) break;
    const std::size_t from = lower.find_last_not_of(nameDigits, to - 1) + 1;
    const std::size_t digits = std::min(to - from, mostDigits);
    scanned.numbers.push_back({from, to, *parseNumber<std::int64_t>(lower.substr(to - digits, digits))});
    shape.append(lower, to, end - to) += '\0';
    end = from;
  }
  shape.append(lower, 0, end);
  std::ranges::reverse(scanned.numbers);
  markMeasures(lower, scanned.numbers);
  return scanned;
}

/// `dropped` are other numbers that are no part of the base either.
NumberedName splitAt(const ScannedName& name, std::size_t index, std::span<const std::size_t> dropped = {}) {
  std::vector<bool> kept(name.text.size(), true);
  for (const std::size_t other : dropped) {
    const NumberInName& n = name.numbers[other];
    std::size_t from = n.isMeasure() ? n.measureFrom : n.from;
    std::size_t to = n.isMeasure() ? n.measureTo : n.to;
    while (from > 0 && isSeparatorAt(name.text, from - 1)) --from;
    to = std::min(name.text.find_first_not_of(from == 0 ? nameSeparators : ")]", to), kept.size());
    for (std::size_t at = from; at < to; ++at) kept[at] = false;
  }
  const NumberInName& number = name.numbers[index];
  std::string head, tail;
  for (std::size_t at = 0; at < kept.size(); ++at) {
    if (kept[at] && (at < number.from || at >= number.to)) (at < number.from ? head : tail) += name.text[at];
  }
  head.erase(head.find_last_not_of(" _-.#([") + 1);
  if (tail.find_first_not_of(nameSeparators) == nowhere) tail.clear();
  tail.erase(0, tail.find_first_not_of(head.empty() ? " _-.#()[]" : ")]"));
  return {head + tail, name.text.substr(number.from, number.to - number.from), number.to == name.text.size()};
}

/// With nothing to compare it to, the number is the one at the end or else, as in `01_walk` but not `p1_jump`, the
/// last that is a word of its own.
NumberedName splitAlone(const ScannedName& name) {
  for (std::size_t i = name.numbers.size(); i-- > 0;) {
    const NumberInName& number = name.numbers[i];
    if (!number.isMeasure() && (name.isNearlyLast(i) || name.isOwnWord(number))) return splitAt(name, i);
  }
  return {name.text};
}

/// What names of one shape have at one of their numbers.
struct NumberColumn {
  std::size_t index = 0, values = 0;
  std::int64_t lowest = 0;
  bool gapless = false, unique = false, padded = false, measure = true, ownWord = false;
};

NumberColumn columnOf(std::span<const ScannedName* const> names, std::size_t index) {
  NumberColumn column{.index = index, .ownWord = names.front()->isOwnWord(names.front()->numbers[index])};
  std::set<std::int64_t> values;
  for (const ScannedName* name : names) {
    checkpoint(64);
    const NumberInName& number = name->numbers[index];
    values.insert(number.value);
    column.padded = column.padded || (name->text[number.from] == '0' && number.to - number.from > 1);
    column.measure = column.measure && number.isMeasure();
  }
  column.values = values.size();
  column.lowest = *values.begin();
  column.gapless = std::cmp_equal(*values.rbegin() - column.lowest + 1, values.size());
  column.unique = values.size() == names.size();
  return column;
}

/// Chooses the number that counts the frames, among names of one shape.
class CounterChoice {
 public:
  explicit CounterChoice(std::span<const ScannedName* const> names) : first_(*names.front()) {
    for (std::size_t i = 0; names.size() > 1 && i < first_.numbers.size(); ++i) columns_.push_back(columnOf(names, i));
    std::vector<const NumberColumn*> possible;
    for (const NumberColumn& column : columns_) {
      if (canCount(column)) possible.push_back(&column);
    }
    if (possible.empty()) return;
    const std::size_t most = std::ranges::max(possible, {}, &NumberColumn::values)->values;
    const NumberColumn* last = possible.back();
    const auto score = [&](const NumberColumn* column) {
      // The last number is the usual place. Its rival is the first in a name such as `0_attack1`.
      const bool leads = first_.numbers[column->index].from == 0 && !last->ownWord;
      return likenessToCount(*column) + (column->values == most ? 2 : 0) + (column == last ? 4 : 0) + (leads ? 2 : 0);
    };
    std::ranges::stable_sort(possible, {}, score);
    counter_ = possible.back();
    for (const NumberColumn& column : columns_) {
      if (isNoise(column)) noise_.push_back(column.index);
    }
    std::erase_if(possible, [&](const NumberColumn* column) { return std::ranges::count(noise_, column->index) > 0; });
    doubtful_ = isWeak(*counter_) || (possible.size() > 1 && score(counter_) - score(possible.end()[-2]) <= 2);
  }

  NumberedName split(const ScannedName& name) const {
    NumberedName result = counter_ != nullptr ? splitAt(name, counter_->index, noise_) : splitAlone(name);
    result.doubtful = doubtful_;
    return result;
  }

 private:
  static int likenessToCount(const NumberColumn& column) {
    return (column.gapless ? 4 : 0) + (column.unique ? 4 : 0) + (column.lowest <= 1 ? 2 : 0) +
           (column.lowest == 0 ? 2 : 0) + (column.padded ? 1 : 0) + (column.ownWord ? 1 : 0);
  }

  /// A number inside a word, as in `run1_left`, may as well name a variant.
  bool isWeak(const NumberColumn& column) const {
    return !column.ownWord && !column.padded && column.lowest > 0 && !first_.isNearlyLast(column.index);
  }

  bool canCount(const NumberColumn& column) const {
    if (column.values < 2 || column.measure) return false;
    // In `row_1_000` and `row_2_000`, each clip has only its first frame.
    const NumberColumn& last = columns_.back();
    const bool endsAtFirstFrame = last.values == 1 && last.lowest <= 1 && first_.isLast(first_.numbers.back());
    if (endsAtFirstFrame && (isWeak(column) || (last.padded && !column.padded))) return false;
    if (!isWeak(column)) return true;
    const std::string head = lowerAscii(first_.text.substr(0, first_.numbers[column.index].from));
    const std::string word = head.substr(head.find_last_of(nameSeparators) + 1);
    return column.values > 2 && column.gapless && word != "p" && word != "player";
  }

  /// Beside a number that tells all frames apart, a size, a second count or a time names no clip.
  bool isNoise(const NumberColumn& column) const {
    if (&column == counter_ || column.values < 2 || !counter_->unique) return false;
    return column.measure || (column.ownWord && (column.unique || (column.index > counter_->index && !column.gapless)));
  }

  const ScannedName& first_;
  std::vector<NumberColumn> columns_;
  const NumberColumn* counter_ = nullptr;
  std::vector<std::size_t> noise_;
  bool doubtful_ = false;
};

}  // namespace

std::vector<NumberedName> splitNumbers(std::span<const std::string> names) {
  std::vector<ScannedName> scanned;
  scanned.reserve(names.size());
  std::map<std::pair<std::size_t, std::string>, std::vector<const ScannedName*>> byShape;
  for (const std::string& name : names) {
    std::string shape;
    const ScannedName& added = scanned.emplace_back(scanName(name, shape));
    byShape[{added.numbers.size(), std::move(shape)}].push_back(&added);
  }
  std::vector<NumberedName> results(names.size());
  for (const auto& [shape, alike] : byShape) {
    const CounterChoice choice(alike);
    for (const ScannedName* name : alike) {
      checkpoint(256);
      results[name - scanned.data()] = choice.split(*name);
    }
  }
  return results;
}

std::optional<Flicks> delayInName(std::string_view name) {
  const auto delay = findDelay(name);
  if (!delay || delay->milliseconds < 1 || delay->milliseconds > 3'600'000) return std::nullopt;
  return flipbook::fromMilliseconds(delay->milliseconds);
}

}  // namespace fb
