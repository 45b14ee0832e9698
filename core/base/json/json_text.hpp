// Parses and prints JSON, keeping the order of keys. Include it only in .cpp files: nlohmann/json is slow to compile.
#pragma once

#include <nlohmann/json.hpp>

#include "base/error.hpp"

namespace fb {

/// An object's fields in their order. The library's own map would deep-copy all of them whenever it grows.
template <class Key, class Value, class... Rest>
struct JsonFields : nlohmann::ordered_map<Key, Value, Rest...> {  // NOLINT(misc-no-recursion): as deep as deepestJson.
  using Map = nlohmann::ordered_map<Key, Value, Rest...>;
  using Map::Map;

  Value& operator[](const Key& key) {
    const auto found = this->find(key);
    return found != this->end() ? found->second : append(key);
  }

  /// Adds a field at the end, even if one has that key already.
  Value& append(const Key& key) {
    if (this->size() == this->capacity()) {
      Map larger;
      larger.reserve((2 * this->size()) + 2);
      for (auto& [name, value] : *this) larger.emplace_back(name, std::move(value));
      this->swap(larger);
    }
    return this->emplace_back(key, Value()).second;
  }
};

using Json = nlohmann::basic_json<JsonFields>;

constexpr std::size_t maxJsonBytes = std::size_t{128} << 20U;
constexpr int maxJsonValues = 12'000'000;
constexpr int maxJsonDepth = 64;
constexpr int maxJsonFields = 10'000;  ///< In one object.

/// Checks UTF-8 text against the limits without building a tree, so that a file past a limit costs no memory.
Result<> checkJsonLimits(std::string_view text);

/// What becomes of fields that have one key. By default the last wins.
struct RepeatedKeys {
  std::string_view keptIn;  ///< All are kept in an object that is the value of this key.
  bool refused = false;
};

/// Accepts the encodings that `decodeText` does. An error has a line and column, but no file.
Result<Json> parseJson(std::string_view bytes, RepeatedKeys repeats = {});

/// Prints on one line, with numbers as short as they can be. Invalid UTF-8 is replaced.
std::string jsonLine(const Json& value);
/// Prints a whole file, laid out for small diffs. There is a line for each top-level field, for each object in a list
/// (a clip), and for each object in a list of that (a frame).
std::string jsonDocument(const Json& value);

}  // namespace fb
