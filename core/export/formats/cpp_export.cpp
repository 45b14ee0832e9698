// A header of the descriptor's ids and names, so that a misspelt one does not compile.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <flipbook/machine.hpp>

#include "base/characters.hpp"
#include "base/text.hpp"
#include "export/formats/formats.hpp"
#include "export/output/export_job.hpp"

namespace fb {
namespace {

/// The characters of UTF-8 text.
std::vector<std::string_view> charactersOf(std::string_view text) {
  std::vector<std::string_view> characters;
  for (std::size_t start = 0, end = 1; start < text.size(); ++end) {
    if (end < text.size() && isContinuationByte(text[end])) continue;
    characters.push_back(text.substr(start, end - start));
    start = end;
  }
  return characters;
}

/// Digits, and the Latin, Greek, Cyrillic, Japanese, Chinese and Korean letters that compilers take in a name.
bool isLetterOrDigit(std::string_view character) {
  using Range = std::pair<std::string_view, std::string_view>;  // UTF-8 sorts as its characters do.
  constexpr std::array ranges{Range{"0", "9"},   Range{"A", "Z"},   Range{"a", "z"},   Range{"À", "Ö"},
                              Range{"Ø", "ö"},   Range{"ø", "ɏ"},   Range{"Α", "Ρ"},   Range{"Σ", "ώ"},
                              Range{"Ѐ", "ҁ"},   Range{"ぁ", "ゖ"}, Range{"ァ", "ヺ"}, Range{"ー", "ー"},
                              Range{"一", "龥"}, Range{"가", "힣"}};
  return std::ranges::any_of(ranges,
                             [&](Range range) { return character >= range.first && character <= range.second; });
}

std::vector<std::string> identifierWords(std::string_view name) {
  std::vector<std::string> words(1);
  for (const std::string_view character : charactersOf(name)) {
    if (isLetterOrDigit(character)) {
      words.back() += character;
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  if (words.empty() || isDigit(words.front().front())) words.insert(words.begin(), "id");
  return words;
}

/// Returns `RunLeft` for `run_left` or `RUN LEFT`. No keyword or standard macro is spelt that way.
std::string cppConstantName(std::string_view name) {
  std::string constant;
  for (std::string word : identifierWords(name)) {
    if (std::ranges::none_of(word, isLowerCase)) word = lowerAscii(word);
    if (isLowerCase(word.front())) word.front() += 'A' - 'a';
    constant += word;
  }
  return constant;
}

/// Octal escapes end after three digits, so no digit that follows can run into one. `?` could start a trigraph.
std::string cppLiteral(std::string_view text) {
  std::string literal = "\"";
  for (const std::string_view character : charactersOf(text)) {
    if (character == "\"" || character == "\\" || character == "?") literal += '\\';
    if (isLetterOrDigit(character) || (character >= " " && character <= "~")) {
      literal += character;
    } else {
      for (const unsigned char byte : character) literal += fmt::format("\\{:03o}", byte);
    }
  }
  return literal + '"';
}

class IdHeader {
 public:
  /// `find` is the call that looks up one of `items` in the descriptor, up to where the name goes.
  template <class Items>
  void addIds(std::string_view group, std::string_view type, std::string_view find, const Items& items) {
    std::string lines;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const std::string constant = claim(group, items[i].name);
      lines += fmt::format("inline constexpr flipbook::{} {}{{{}}};\n", type, constant, i);
      checks_.push_back(fmt::format("d.{}{}) == {}::{}", find, cppLiteral(items[i].name), group, constant));
    }
    addGroup(group, lines);
  }

  /// Each layer's parts get a namespace of their own: `wear(layer::Hat, part::Hat::Helmet)`.
  void addParts(const std::vector<flipbook::Layer>& layers) {
    for (const flipbook::Layer& layer : layers) {
      const std::string group = "part::" + claim("part", layer.name);
      addIds(group, "PartId", fmt::format("findPart({}, ", cppLiteral(layer.name)), layer.parts);
    }
  }

  void addLargeMachine() {
    include_ = "machine";
    groups_ +=
        "/// This character has more parameters than a `flipbook::Machine` has room for.\n"
        "using Machine = flipbook::LargeMachine;\n\n";
  }

  void addNames(std::string_view group, const std::set<std::string>& names) {
    std::string lines;
    for (const std::string& name : names) {
      lines += fmt::format("inline constexpr std::string_view {} = {};\n", claim(group, name), cppLiteral(name));
    }
    addGroup(group, lines);
  }

  std::string text(std::string_view space) const {
    return fmt::format(R"(// Written by Flipbook. Export it again with the descriptor; do not edit it.
#pragma once

#include <flipbook/{3}.hpp>

#include <string_view>

namespace {0} {{

{1}/// Whether these ids are those of a descriptor that was loaded.
inline bool matches(const flipbook::Descriptor& d) {{
  return {2};
}}

}}  // namespace {0}
)",
                       space, groups_, fmt::join(checks_, " &&\n         "), include_);
  }

 private:
  std::string claim(std::string_view group, std::string_view name) {
    const std::string wanted = cppConstantName(name);
    const int uses = ++uses_[{std::string(group), wanted}];
    return uses == 1 ? wanted : fmt::format("{}_{}", wanted, uses);
  }

  void addGroup(std::string_view group, std::string_view lines) {
    if (!lines.empty()) groups_ += fmt::format("namespace {0} {{\n{1}}}  // namespace {0}\n\n", group, lines);
  }

  std::string_view include_ = "descriptor";
  std::string groups_;
  std::vector<std::string> checks_;
  std::map<std::pair<std::string, std::string>, int> uses_;
};

Result<> writeCppHeader(ExportJob& job) {
  const flipbook::Descriptor& descriptor = job.descriptor;
  std::set<std::string> events, boxes, points, values, skins;
  for (const flipbook::Clip& clip : descriptor.clips) {
    for (const flipbook::Frame& frame : clip.frames) {
      events.insert(frame.events.begin(), frame.events.end());
      events.insert(frame.spans.begin(), frame.spans.end());
      for (const flipbook::Box& box : frame.boxes) boxes.insert(box.name);
      for (const flipbook::NamedPoint& point : frame.points) points.insert(point.name);
      for (const flipbook::Value& value : frame.values) values.insert(value.name);
    }
  }
  for (const flipbook::Skin& skin : descriptor.skins) skins.insert(skin.name);

  IdHeader header;
  header.addIds("clip", "ClipId", "findClip(", descriptor.clips);
  header.addIds("state", "StateId", "machine.findState(", descriptor.machine.states);
  header.addIds("parameter", "ParameterId", "machine.findParameter(", descriptor.machine.parameters);
  header.addIds("layer", "LayerId", "findLayer(", descriptor.layers);
  header.addParts(descriptor.layers);
  header.addNames("event", events);
  header.addNames("box", boxes);
  header.addNames("point", points);
  header.addNames("value", values);
  header.addNames("skin", skins);
  if (!flipbook::Machine::fits(descriptor)) header.addLargeMachine();
  std::vector<std::string> space = identifierWords(lowerAscii(job.folder.stem()));
  if (space.back() != "ids") space.emplace_back("ids");
  job.folder.addMain(header.text(fmt::format("{}", fmt::join(space, "_"))));
  return {};
}

}  // namespace

extern const ExportFormat cppHeaderExport{
    .name = "cpp",
    .title = "C++ header of ids",
    .extension = ".hpp",
    .write = writeCppHeader,
    .purpose = "Goes with the descriptor, so that a misspelt name does not compile.",
    .packs = false,
    .needsPixels = false,
    .signature = "// Written by Flipbook. Export it again",
};

}  // namespace fb
