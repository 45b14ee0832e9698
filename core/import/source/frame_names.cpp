#include "import/source/frame_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "import/source/frame_numbers.hpp"

namespace fb {
namespace {

/// Adobe Animate puts four digits straight after a symbol's name, so `attack10000` is the first frame of `attack1`.
/// `members` are the names that have one base.
void splitFourDigitNumbers(std::span<const std::size_t> members, std::span<const std::string> stems,
                           std::span<NumberedName> names) {
  constexpr std::size_t width = 4;
  struct Run {
    int first = 9999, last = 0, count = 0;
  };
  std::map<std::string, Run> runs;  // By the digits before the last four.
  for (const std::size_t i : members) {
    const std::string& number = names[i].number;
    if (number.size() < width) continue;
    if (!names[i].last || !stems[i].ends_with(number)) return;
    const int frame = *parseNumber<int>(number.substr(number.size() - width));
    Run& run = runs[number.substr(0, number.size() - width)];
    run = {std::min(run.first, frame), std::max(run.last, frame), run.count + 1};
  }
  const std::string& stem = stems[members.front()];
  const std::size_t before = stem.find_last_not_of(nameDigits);
  bool likely = before != std::string::npos && std::isalpha(static_cast<unsigned char>(stem[before])) != 0;
  for (const auto& [digits, run] : runs) {
    // A long count goes through 9999, and a time stamp starts anywhere.
    const bool startsAnew = run.first <= 1 || (runs.size() > 1 && run.first < 100);
    if (digits.size() > 3 || run.last == 9999 || !startsAnew) return;
    likely = likely || run.count > 1;
  }
  const bool onlyPadding = runs.size() == 1 && runs.begin()->first.find_first_not_of('0') == std::string::npos;
  if (!likely || onlyPadding) return;
  for (const std::size_t i : members) {
    if (names[i].number.size() <= width) continue;
    names[i].base = stems[i].substr(0, stems[i].size() - width);
    names[i].number = stems[i].substr(stems[i].size() - width);
  }
}

/// Splits the names of the files of one folder.
std::vector<NumberedName> splitStems(std::span<const std::string> stems) {
  std::vector<NumberedName> names = splitNumbers(stems);
  std::map<std::string, std::vector<std::size_t>> byBase;
  for (std::size_t i = 0; i < names.size(); ++i) {
    checkpoint(256);
    byBase[lowerAscii(names[i].base)].push_back(i);
  }
  for (const auto& [base, members] : byBase) splitFourDigitNumbers(members, stems, names);
  return names;
}

/// Natural order, with ties broken so that different texts never compare equal.
struct NaturalOrder {
  using Texts = std::pair<std::string, std::string>;

  static bool less(const std::string& a, const std::string& b) {
    return naturalLess(a, b) || (!naturalLess(b, a) && a < b);
  }
  bool operator()(const Texts& a, const Texts& b) const {
    return a.first != b.first ? less(a.first, b.first) : less(a.second, b.second);
  }
};

/// Puts a folder's name before each name that is used twice. `folders` has that folder for each group.
void disambiguateNames(std::vector<FrameGroup>& groups, const std::vector<Path>& folders) {
  std::map<std::string, int> uses;
  for (const FrameGroup& group : groups) ++uses[group.name];
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (uses[groups[i].name] > 1) groups[i].name = utf8(folders[i].filename()) + "_" + groups[i].name;
  }
}

}  // namespace

std::vector<FrameGroup> groupFrames(std::span<const Path> files) {
  std::map<std::string, std::vector<std::size_t>> byFolder;
  for (std::size_t i = 0; i < files.size(); ++i) {
    checkpoint(512);
    byFolder[utf8(files[i].parent_path())].push_back(i);
  }
  std::vector<NumberedName> names(files.size());
  std::map<NaturalOrder::Texts, std::vector<std::size_t>, NaturalOrder> byName;
  for (const auto& [folder, members] : byFolder) {
    std::vector<std::string> stems;
    for (const std::size_t i : members) {
      checkpoint(256);
      stems.push_back(utf8(files[i].stem()));
    }
    for (auto i = members.begin(); NumberedName & name : splitStems(stems)) {
      checkpoint(512);
      byName[{folder, lowerAscii(name.base)}].push_back(*i);
      names[*i++] = std::move(name);
    }
  }
  std::vector<FrameGroup> groups;
  std::vector<Path> folders;
  for (auto& [key, members] : byName) {
    std::ranges::sort(members, [&](std::size_t a, std::size_t b) {
      checkpoint(32);
      if (naturalLess(names[a].number, names[b].number)) return true;
      return !naturalLess(names[b].number, names[a].number) && files[a] < files[b];
    });
    const Path folder = files[members.front()].parent_path();
    const std::string& base = names[members.front()].base;
    const bool nameless = base.empty() || base.starts_with('@');
    const bool doubtful = names[members.front()].doubtful;
    groups.push_back({nameless ? utf8(folder.filename()) + base : base, std::move(members), doubtful});
    folders.push_back(nameless ? folder.parent_path() : folder);
  }
  disambiguateNames(groups, folders);
  return groups;
}

void noteDoubtfulGroups(std::span<const FrameGroup> groups, std::span<const Path> files,
                        std::vector<std::string>& notes) {
  const auto group =
      std::ranges::find_if(groups, [](const FrameGroup& g) { return g.doubtful && g.members.size() > 1; });
  if (group == groups.end()) return;
  notes.push_back(fmt::format(R"(unsure which number in the names counts frames: took "{}" and "{}" for one clip)",
                              validUtf8(utf8(files[group->members[0]].stem())),
                              validUtf8(utf8(files[group->members[1]].stem()))));
}

}  // namespace fb
