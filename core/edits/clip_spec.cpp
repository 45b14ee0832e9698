#include "edits/clip_spec.hpp"

#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "edits/clip_edits.hpp"

namespace fb {
namespace {

Result<> addCellRange(ClipSpec& spec, std::string_view text) {
  const std::vector<std::string_view> ends = split(text, '-');
  const auto first = parseNumber<int>(ends.front());
  const auto last = parseNumber<int>(ends.back());
  if (ends.size() > 2 || !first || !last) {
    return fail(fmt::format("\"{}\" is not a cell number, or a range such as 0-7", text));
  }
  const int steps = std::abs(*last - *first);
  if (std::ssize(spec.cells) + steps >= flipbook::limits::framesInClip) {
    return fail(fmt::format("a clip has at most {} frames", flipbook::limits::framesInClip));
  }
  for (int i = 0; i <= steps; ++i) spec.cells.push_back(*first < *last ? *first + i : *first - i);
  return {};
}

std::optional<double> numberBefore(std::string_view unit, std::string_view text) {
  return text.ends_with(unit) ? parseNumber<double>(text.substr(0, text.size() - unit.size())) : std::nullopt;
}

Result<> applySpecOption(ClipSpec& spec, std::string_view text) {
  constexpr std::array<std::pair<std::string_view, bool ClipSpec::*>, 5> flags{{
      {"once", &ClipSpec::once},
      {"reverse", &ClipSpec::reverse},
      {"pingpong", &ClipSpec::pingPong},
      {"flipx", &ClipSpec::flipX},
      {"flipy", &ClipSpec::flipY},
  }};
  const std::string option = lowerAscii(text);
  for (const auto& [name, flag] : flags) {
    if (option != name) continue;
    spec.*flag = true;
    return {};
  }
  const auto ms = numberBefore("ms", option);
  const auto fps = numberBefore("fps", option);
  if (!ms && !fps) {
    return fail(
        fmt::format("\"{}\" is not an option; there are 80ms, 12fps, once, reverse, pingpong, flipx and flipy", text));
  }
  spec.frameTime = ms ? flipbook::fromMilliseconds(*ms) : flipbook::fromSeconds(*fps > 0 ? 1 / *fps : 0);
  if (spec.frameTime >= shortestFrameTime && spec.frameTime <= longestFrameTime) return {};
  return fail(fmt::format("\"{}\" is out of range: a frame lasts from 1 ms to an hour", text));
}

PlayOrder playOrderOf(const ClipSpec& spec) {
  if (spec.pingPong) return spec.reverse ? PlayOrder::PingPongReverse : PlayOrder::PingPong;
  return spec.reverse ? PlayOrder::Reverse : PlayOrder::Forward;
}

}  // namespace

Result<ClipSpec> parseClipSpec(std::string_view text) {
  const std::size_t equals = text.rfind('=');  // Take the last one, so that a name may contain `=`.
  if (equals == std::string_view::npos) return fail("write it as NAME=CELLS, such as run=0-7:80ms");
  if (trimmed(text.substr(0, equals)).empty()) return fail("a clip needs a name before the =");
  ClipSpec spec{.name = validUtf8(trimmed(text.substr(0, equals)))};
  const std::vector<std::string_view> parts = split(text.substr(equals + 1), ':');
  for (const std::string_view range : split(parts.front(), ',')) {
    if (const auto added = addCellRange(spec, range); !added) return std::unexpected(added.error());
  }
  for (const std::string_view option : std::span(parts).subspan(1)) {
    if (const auto applied = applySpecOption(spec, option); !applied) return std::unexpected(applied.error());
  }
  return spec;
}

Result<ClipId> addClipFromSpec(Project& project, const ClipSpec& spec, std::span<const Shared<Sheet>> sheets) {
  if (sheets.empty()) sheets = project.sheets;
  std::vector<std::int64_t> starts{0};  // The number of each sheet's first cell, then the count of all.
  for (const Shared<Sheet>& sheet : sheets) starts.push_back(starts.back() + cellCount(*sheet));

  std::vector<CellRef> cells;
  for (const int number : spec.cells) {
    if (number < 0 || number >= starts.back()) {
      return fail(fmt::format("clip \"{}\" asks for cell {}, but the slicing gives {}, counted from 0", spec.name,
                              number, counted(starts.back(), "cell")));
    }
    const auto start = std::ranges::upper_bound(starts, number) - 1;
    const Sheet& sheet = *sheets[start - starts.begin()];
    cells.push_back({sheet.id, cellByNumber(sheet, static_cast<int>(number - *start))});
  }
  const ClipId clip = addClip(project, spec.name, cells, spec.frameTime);
  Motion& motion = *project.editMotion(clip);
  motion.repeat = spec.once ? 1 : 0;
  motion.playOrder = playOrderOf(spec);
  motion.flipX = spec.flipX;
  motion.flipY = spec.flipY;
  return clip;
}

}  // namespace fb
