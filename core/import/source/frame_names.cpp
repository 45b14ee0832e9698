#include "import/source/frame_names.hpp"

#include <algorithm>
#include <map>

#include "base/cancellation.hpp"
#include "base/text.hpp"

namespace fb {
namespace {

constexpr std::string_view nameDigits = "0123456789";
constexpr std::string_view nameSeparators = " _-.#@()[]";

struct NumberedName {
  std::string base, number;
};

bool isSeparatorAt(std::string_view name, std::size_t at) {
  return at >= name.size() || nameSeparators.contains(name[at]);
}

/// The number is the one at the end or else, as in `01_walk` but not `p1_jump`, the last that is a word of its own.
NumberedName splitNumber(std::string_view stem) {
  for (std::size_t last = stem.find_last_of(nameDigits); last != std::string_view::npos;) {
    const std::size_t before = stem.find_last_not_of(nameDigits, last);
    const std::size_t first = before + 1;
    const bool atEnd = stem.find_first_not_of(nameSeparators, last + 1) == std::string_view::npos;
    if (atEnd || (isSeparatorAt(stem, before) && isSeparatorAt(stem, last + 1))) {
      std::string_view head = stem.substr(0, first);
      head = head.substr(0, head.find_last_not_of(" _-.#([") + 1);
      std::string_view tail = atEnd ? "" : stem.substr(last + 1);
      if (!tail.empty()) tail.remove_prefix(tail.find_first_not_of(head.empty() ? nameSeparators : ")]"));
      return {std::string(head).append(tail), std::string(stem.substr(first, last + 1 - first))};
    }
    last = first == 0 ? std::string_view::npos : stem.find_last_of(nameDigits, before);
  }
  return {std::string(stem), ""};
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
  std::vector<NumberedName> names;
  std::map<NaturalOrder::Texts, std::vector<std::size_t>, NaturalOrder> byName;
  for (std::size_t i = 0; i < files.size(); ++i) {
    checkpoint(1024);
    names.push_back(splitNumber(utf8(files[i].stem())));
    byName[{utf8(files[i].parent_path()), lowerAscii(names[i].base)}].push_back(i);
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
    groups.push_back({base.empty() ? utf8(folder.filename()) : base, std::move(members)});
    folders.push_back(base.empty() ? folder.parent_path() : folder);
  }
  disambiguateNames(groups, folders);
  return groups;
}

}  // namespace fb
