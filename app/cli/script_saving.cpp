// The script lines that save, restore and reload.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <charconv>

#include "cli/play_line.hpp"
#include "cli/script_runner.hpp"

namespace fb {
namespace {

template <class Bytes>
std::string toHex(const Bytes& bytes) {
  return fmt::format("{:02x}", fmt::join(bytes.begin(), bytes.end(), ""));
}

std::optional<std::vector<std::uint8_t>> fromHex(std::string_view text) {
  if (text.size() % 2 != 0) return std::nullopt;
  std::vector<std::uint8_t> bytes(text.size() / 2);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const char* const digits = &text[2 * i];
    if (std::from_chars(digits, digits + 2, bytes[i], 16).ptr != digits + 2) return std::nullopt;
  }
  return bytes;
}

}  // namespace

Result<> ScriptRunner::save() {
  lastSaved_ = Saved{machineRuns_ ? toHex(machine_.save()) : toHex(player_.save()), toHex(outfit_.save())};
  return print(fmt::format(R"({{"saved": "{}", "outfit": "{}"}})", lastSaved_->playhead, lastSaved_->outfit));
}

Result<> ScriptRunner::restore(const Json& value) {
  const auto hasText = [&](const char* key) { return value.contains(key) && value[key].is_string(); };
  std::optional<Saved> saved;
  if (value == true) saved = lastSaved_;
  if (hasText("saved") && hasText("outfit")) saved = Saved{value["saved"], value["outfit"]};
  const auto playhead = saved ? fromHex(saved->playhead) : std::nullopt;
  const auto outfit = saved ? fromHex(saved->outfit) : std::nullopt;
  if (!playhead || !outfit) return fail(R"("restore" takes a line that "save" printed, or true for the last one)");
  const flipbook::RestoreResult result = machineRuns_ ? machine_.restore(*playhead) : player_.restore(*playhead);
  return print(fmt::format(R"({{"problem": {}, "outfitProblem": {}}})", playText(result.error()),
                           playText(outfit_.restore(*outfit).error())));
}

Result<> ScriptRunner::reload(const Json& file) {
  if (!file.is_string()) return fail(R"("reload" takes the text of a descriptor)");
  flipbook::Loaded loaded = flipbook::parse(file.get<std::string>());
  if (!loaded.descriptor) return fail(loaded.error);
  reloaded_ = std::make_unique<flipbook::Descriptor>(std::move(*loaded.descriptor));
  descriptor_ = reloaded_.get();
  const bool playerFound = player_.rebind(*descriptor_), machineFound = machine_.rebind(*descriptor_);
  return print(fmt::format(R"({{"found": {}, "outfitFound": {}}})", machineRuns_ ? machineFound : playerFound,
                           outfit_.rebind(*descriptor_)));
}

}  // namespace fb
