#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include "ports/random_cases.hpp"
#include "ports/random_descriptor.hpp"

namespace ports {
namespace {

void changeOneValue(Dice& dice, Json& file) {
  const Json leaves = file.flatten();
  Json::json_pointer place(std::next(leaves.begin(), dice.below(leaves.size())).key());
  while (!place.parent_pointer().empty() && dice.percent(30)) place.pop_back();
  Json& parent = file[place.parent_pointer()];
  if (dice.percent(20)) {
    if (parent.is_object()) parent.erase(place.back());
    if (parent.is_array()) parent.erase(std::stoul(place.back()));
    return;
  }
  if (parent.is_array() && dice.percent(20)) return parent.push_back(Json(file[place]));
  file[place] = dice.oneOf<Json>({nullptr,
                                  true,
                                  "",
                                  "a",
                                  "n\u00F6\"\n\u0001",
                                  -1,
                                  0,
                                  1.5,
                                  2,
                                  7,
                                  300,
                                  1001,
                                  16777217,
                                  86400001,
                                  2147483648U,
                                  1e300,
                                  -1e300,
                                  0.0000001,
                                  Json::array(),
                                  Json::object(),
                                  {1, 2},
                                  {{"a", {1}}}});
}

/// Cuts the text short, or puts in what some parsers accept and others do not.
std::string withBrokenText(Dice& dice, std::string text) {
  const auto placeBetweenCharacters = [&](std::size_t place) {
    while (place < text.size() && (static_cast<unsigned char>(text[place]) & 0xC0U) == 0x80U) ++place;
    return std::min(place, text.size());
  };
  const std::size_t place = placeBetweenCharacters(dice.below(text.size() + 1));
  if (dice.percent(15)) return text.substr(0, place);
  const char* const inserted =
      dice.oneOf({"",    ",",      "]",      "}",         "[",       "{",       "\"",
                  ":",   "\\",     "'",      "\n",        "\t",      "\r\n",    "-",
                  "+",   ".",      "0",      "e",         "e999",    "E-400",   "NaN",
                  "tru", "null",   "//",     "\\u12",     "\\ud800", "\\udc00", "\\ud83d\\udd25",
                  "\\x", "\u00A0", "\uFEFF", "\U0001F525"});
  const std::size_t end = dice.percent(50) ? place : placeBetweenCharacters(place + 1);
  return text.replace(place, end - place, inserted);
}

std::string withChangedByte(Dice& dice, const std::string& hex) {
  std::vector<std::uint8_t> bytes;
  for (std::size_t i = 0; i + 8 < hex.size(); i += 2) bytes.push_back(std::stoi(hex.substr(i, 2), nullptr, 16));
  const int roll = dice.below(10);
  if (roll == 0) bytes.pop_back();
  if (roll == 1) bytes.push_back(0);
  if (roll > 1) bytes[dice.below(bytes.size())] ^= 1U << dice.below(7);
  const auto checksum = crc32(0, bytes.data(), bytes.size()) + (dice.percent(5) ? 1 : 0);
  for (int shift = 0; shift < 32; shift += 8) bytes.push_back(checksum >> shift & 0xFFU);
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

}  // namespace

Json damagedDescriptorCase(unsigned seed) {
  Dice dice(seed);
  Flavour flavour(dice);
  flavour.hasCostlyTransitions = false;
  Json file = randomDescriptor(dice, flavour);
  if (dice.percent(35)) {
    const std::string text = file.dump(dice.oneOf({-1, 0}));
    file = (dice.percent(10) ? "\uFEFF" : "") + withBrokenText(dice, text);
  } else {
    // Of two mistakes, every runtime must name the same.
    for (int left = dice.oneOf({1, 1, 2}); left > 0; --left) changeOneValue(dice, file);
  }
  return {{"descriptor", file}, {"script", Json::array({{{"trace", true}, {"advance", 0}}})}};
}

Json damagedSaveCase(unsigned seed) {
  Dice dice(seed);
  Json made = randomCaseThatSaves(seed);
  const std::optional<Case> played = playInReference("", made);
  if (!played || !played->expected.back().contains("saved")) return made;
  Json saved = played->expected.back();
  for (Json& hex : saved) hex = withChangedByte(dice, hex);
  made["script"] = {{{"restore", saved}}, {{"advance", 0}, {"save", true}}};
  return made;
}

}  // namespace ports
