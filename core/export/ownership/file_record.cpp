// A record reads `hero.png:0123456789abcdef|sheet.png|hero.atlas:main`. Names are percent-encoded, so it is plain ASCII
// that no format has to escape.
#include "export/ownership/file_record.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <xxhash.h>

#include <algorithm>
#include <charconv>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "image/png_chunks.hpp"

namespace fb {
namespace {

constexpr std::string_view recordKey = "flipbookFiles", mainMark = "main";
constexpr std::size_t pngHeaderBytes = 33;  // The record's chunk follows the signature and the header chunk.

std::optional<std::uint64_t> hexNumber(std::string_view text, std::size_t digits) {
  std::uint64_t number = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number, 16);
  if (text.size() != digits || problem != std::errc() || end != text.data() + digits) return std::nullopt;
  return number;
}

std::string percentEncoded(std::string_view name) {
  std::string text;
  for (const char c : name) {
    const bool plain = c > ' ' && c <= '~' && !std::string_view(R"("%&':<>\|)").contains(c);
    text += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return text;
}

std::string percentDecoded(std::string_view text) {
  std::string name;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = text[i] == '%' ? hexNumber(text.substr(i + 1, 2), 2) : std::nullopt;
    name += byte ? static_cast<char>(*byte) : text[i];
    if (byte) i += 2;
  }
  return name;
}

std::string recordText(const FileRecord& record) {
  std::vector<std::string> entries;
  entries.reserve(record.files.size() + 1);
  for (const auto& [name, hash] : record.files)
    entries.push_back(percentEncoded(name) + (hash ? fmt::format(":{:016x}", *hash) : ""));
  if (!record.main.empty()) entries.push_back(fmt::format("{}:{}", percentEncoded(record.main), mainMark));
  return fmt::format("\"{}\"", fmt::join(entries, "|"));
}

/// Finds the quoted text after each key. The quotes in a user's names are escaped, so those cannot pass for one.
std::vector<std::string_view> recordValues(std::string_view text) {
  constexpr std::string_view space = " \t\r\n", signs{":=\0", 3};
  std::vector<std::string_view> values;
  for (std::size_t at = text.find(recordKey); at < text.size(); at = text.find(recordKey, at)) {
    at += recordKey.size();
    if (text.substr(at).starts_with('"')) ++at;
    at = text.find_first_not_of(space, at);
    if (at >= text.size() || !signs.contains(text[at])) continue;
    at = text.find_first_not_of(space, at + 1);
    if (at >= text.size() || text[at] != '"') continue;
    const std::size_t start = at + 1;
    at = text.find_first_of("\" \n", start);
    if (at < text.size() && text[at] == '"') values.push_back(text.substr(start, at - start));
  }
  return values;
}

std::string withInsertion(std::string_view bytes, std::size_t at, std::string_view insertion) {
  return std::string(bytes.substr(0, at)).append(insertion).append(bytes.substr(at));
}

}  // namespace

bool isPngData(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

bool isTextWithRoomForRecord(std::string_view bytes) {
  return (bytes.starts_with('{') && bytes.ends_with("\n}\n")) || bytes.starts_with("<?xml") ||
         bytes.starts_with("[gd_resource");
}

std::string withRecord(std::string_view bytes, const FileRecord& record) {
  const std::string value = recordText(record);
  if (isPngData(bytes)) {
    std::string chunk;
    appendPngChunk(chunk, "tEXt", std::string(recordKey) + '\0' + value);
    return withInsertion(bytes, pngHeaderBytes, chunk);
  }
  if (bytes.starts_with('{'))
    return withInsertion(bytes, bytes.size() - 3, fmt::format(",\n  \"{}\": {}", recordKey, value));
  if (bytes.starts_with('<')) {
    const std::size_t endOfRootTag = bytes.find('>', bytes.find('<', 1));
    return withInsertion(bytes, endOfRootTag, fmt::format(" {}={}", recordKey, value));
  }
  // Godot keeps a resource's metadata when it saves the file, but not its comments.
  const bool isGodot3 = bytes.substr(0, bytes.find('\n')).contains(" format=2");
  const std::string line = isGodot3 ? fmt::format("__meta__ = {{\"{}\": {}}}\n", recordKey, value)
                                    : fmt::format("metadata/{} = {}\n", recordKey, value);
  constexpr std::string_view section = "\n[resource]\n";
  return withInsertion(bytes, bytes.find(section) + section.size(), line);
}

bool pngHasRecord(std::string_view start) {
  constexpr std::size_t typeAt = pngHeaderBytes + 4;
  return start.size() > typeAt && start.substr(typeAt).starts_with("tEXt" + std::string(recordKey));
}

std::optional<FileRecord> readRecord(std::string_view bytes) {
  if (isPngData(bytes) && !pngHasRecord(bytes)) return std::nullopt;
  const std::vector<std::string_view> values = recordValues(bytes);
  if (values.empty()) return std::nullopt;
  FileRecord record;
  for (const std::string_view value : values) {
    for (const std::string_view entry : split(value, '|')) {
      checkpoint(64);
      const std::size_t colon = std::min(entry.find(':'), entry.size());
      const std::string_view mark = entry.substr(std::min(colon + 1, entry.size()));
      std::string name = percentDecoded(entry.substr(0, colon));
      if (mark == mainMark) {
        record.main = std::move(name);
      } else if (!name.empty()) {
        record.files.push_back({std::move(name), hexNumber(mark, 16)});
      }
    }
  }
  return record;
}

std::uint64_t contentHash(std::string_view bytes) {
  checkpoint(bytes.size() / 16);
  if (isPngData(bytes)) return exactHash(bytes);
  std::string text;
  std::size_t from = 0;
  for (const std::string_view value : recordValues(bytes)) {
    const auto at = static_cast<std::size_t>(value.data() - bytes.data());
    text += bytes.substr(from, at - from);
    from = at + value.size();
  }
  text += bytes.substr(from);
  std::erase(text, '\r');
  return exactHash(text);
}

std::uint64_t exactHash(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace fb
