// Checks that text is JSON before it is parsed. Only load.cpp includes it.
#pragma once

#include <flipbook/descriptor.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace flipbook::reading {

/// A first pass over the text that builds nothing. It finds the line and column of a syntax error, and refuses nesting
/// so deep that it could overflow the stack.
class SyntaxCheck final : public nlohmann::json::json_sax_t {
 public:
  static std::string errorIn(std::string_view text) {
    SyntaxCheck check;
    if (nlohmann::json::sax_parse(text, &check)) return {};
    if (check.depth_ > limits::nesting) return "nested deeper than the limit of " + std::to_string(limits::nesting);
    const std::string_view before = text.substr(0, std::max<std::size_t>(check.bytesRead_, 1) - 1);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ", column " +
           std::to_string(std::count_if(line.begin(), line.end(), startsCharacter) + 1) +
           (check.bytesRead_ > text.size() ? ": the JSON ends too early" : ": not valid JSON");
  }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool key(string_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return ++depth_ <= limits::nesting; }
  bool start_array(std::size_t /*size*/) override { return ++depth_ <= limits::nesting; }
  bool end_object() override { return --depth_ >= 0; }
  bool end_array() override { return --depth_ >= 0; }
  bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    bytesRead_ = bytesRead;
    return false;
  }

 private:
  int depth_ = 0;
  std::size_t bytesRead_ = 0;
};

}  // namespace flipbook::reading
