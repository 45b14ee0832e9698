// Between JSON text and a tree that keeps the order of keys. For source files only: nlohmann/json is slow to compile.
#pragma once

#include <nlohmann/json.hpp>

#include "base/error.hpp"

namespace fb {

/// An object's fields in their order. Left to itself, the library's map copies all that they hold whenever it grows.
template <class Key, class Value, class... Rest>
struct JsonFields : nlohmann::ordered_map<Key, Value, Rest...> {  // NOLINT(misc-no-recursion): as deep as deepestJson.
  using Map = nlohmann::ordered_map<Key, Value, Rest...>;
  using Map::Map;

  Value& operator[](const Key& key) {
    if (this->size() == this->capacity() && !this->count(key)) {
      Map larger;
      larger.reserve((2 * this->size()) + 2);
      for (auto& [name, value] : *this) larger.emplace_back(name, std::move(value));
      this->swap(larger);
    }
    return Map::operator[](key);
  }
};

using Json = nlohmann::basic_json<JsonFields>;

constexpr std::size_t mostJsonBytes = std::size_t{128} << 20U;
constexpr int mostJsonValues = 12'000'000;
constexpr int deepestJson = 64;
constexpr int mostJsonFields = 10'000;  ///< In one object.

/// A pass over UTF-8 text that builds nothing, so that a file past a limit costs no memory.
Result<> checkJsonLimits(std::string_view text);
/// Takes what `decodeText` does. The error has a line and column, but no file.
Result<Json> parseJson(std::string_view bytes);

/// On one line, with numbers as short as they can be. Text that is not UTF-8 is mended.
std::string jsonLine(const Json& value);
/// A whole file, laid out for small diffs: a line for each top-level field, for each object in a list (a clip), and
/// for each object in a list of that (a frame).
std::string jsonDocument(const Json& value);

}  // namespace fb
