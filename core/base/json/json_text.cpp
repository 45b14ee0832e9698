#include "base/json/json_text.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "base/characters.hpp"
#include "base/encoding.hpp"
#include "base/json/json_cleanup.hpp"
#include "base/text.hpp"

namespace fb {
namespace {

std::unexpected<Error> failAt(std::string_view text, std::size_t offset, std::string cause) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto characters = std::ranges::count_if(line, [](char c) { return !isContinuationByte(c); });
  return std::unexpected(
      Error{.place = fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1, characters + 1),
            .cause = std::move(cause)});
}

/// Strips the parser's message of its error code, its position and its quote of the input.
std::string plainCause(std::string_view message) {
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
  constexpr std::size_t longest = 120;
  return "not valid JSON: " + validUtf8(message.substr(0, std::min(message.find("; last read"), longest)));
}

std::unexpected<Error> syntaxError(std::string_view text, const Json::parse_error& error) {
  for (const std::string_view mark : {"\n<<<<<<<", "\n=======", "\n>>>>>>>"}) {
    const std::size_t at = text.starts_with(mark.substr(1)) ? 0 : text.find(mark);
    if (at == std::string_view::npos) continue;
    return failAt(text, at + (text[at] == '\n' ? 1 : 0),
                  "merge-conflict marks: resolve the conflict, then open it again");
  }
  if (error.byte > text.size()) return failAt(text, text.size(), "cut off: the text ends too early");
  return failAt(text, error.byte - 1, plainCause(error.what()));
}

/// Feeds text to the parser and passes checkpoints on the way, so that parsing a large file can be cancelled.
struct CancellableText {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  std::string_view text;
  std::size_t at;

  bool operator==(const CancellableText& other) const { return at == other.at; }
  reference operator*() const { return text[at]; }
  CancellableText& operator++() {
    constexpr std::size_t stepBytes = 4096, costOfByte = 4;
    if (++at % stepBytes == 0) checkpoint(stepBytes * costOfByte);
    return *this;
  }
};

/// Builds the tree from the parser's events. The library's own builder would keep only one field of each key.
class JsonBuilder final : public nlohmann::json_sax<Json> {
 public:
  JsonBuilder(std::string_view text, RepeatedKeys repeats) : text_(text), repeats_(repeats) {}

  Result<Json> build() {
    const JsonCleanup cleanup(root_);
    if (!Json::sax_parse(CancellableText{text_, 0}, CancellableText{text_, text_.size()}, this))
      return std::unexpected(error_);
    return std::move(root_);
  }

  bool null() override { return put(nullptr); }
  bool boolean(bool value) override { return put(value); }
  bool number_integer(number_integer_t value) override { return put(value); }
  bool number_unsigned(number_unsigned_t value) override { return put(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return put(value); }
  bool string(string_t& value) override { return put(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*count*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*count*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& name) override {
    if (repeats_.refused && open_.back().value->contains(name)) {
      error_.cause = fmt::format(
          "has the field {} twice in one object, as a merge as text can leave it: make the two one", jsonLine(name));
      return false;
    }
    key_ = name;
    return true;
  }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
    const auto* syntax = dynamic_cast<const Json::parse_error*>(&error);
    error_ = (syntax != nullptr ? syntaxError(text_, *syntax) : fail(plainCause(error.what()))).error();
    return false;
  }

 private:
  struct Open {
    Json* value;
    bool keepsRepeats;
  };

  Json& nextValue() {
    if (open_.empty()) return root_;
    const auto [parent, keepsRepeats] = open_.back();
    auto* fields = parent->get_ptr<Json::object_t*>();
    if (fields == nullptr) return parent->emplace_back();
    return keepsRepeats ? fields->append(key_) : (*fields)[key_];
  }
  bool put(Json value) {
    nextValue() = std::move(value);
    return true;
  }
  bool open(Json empty) {
    open_.push_back({&(nextValue() = std::move(empty)), !repeats_.keptIn.empty() && key_ == repeats_.keptIn});
    key_.clear();
    return true;
  }
  bool close() {
    open_.pop_back();
    key_.clear();
    return true;
  }

  std::string_view text_;
  RepeatedKeys repeats_;
  Json root_;
  std::vector<Open> open_;
  std::string key_;
  Error error_;
};

class JsonPrinter {
 public:
  std::string text;

  /// `lists` is how many more levels of lists get a line for each object; `ownLines` does so for an object's fields.
  void print(const Json& value, int lists, bool ownLines) {  // NOLINT(misc-no-recursion): as deep as `maxJsonDepth`
    checkpoint(32);
    if (!value.is_structured()) {
      text += value.is_number_float() ? fmt::format("{}", value.get<double>()) : scalar(value);
      return;
    }
    const bool object = value.is_object();
    const bool tall = !value.empty() && (object ? ownLines : lists > 0 && value.front().is_object());
    text += object ? '{' : '[';
    indent_ += tall ? 2 : 0;
    for (auto item = value.begin(); item != value.end(); ++item) {
      if (item != value.begin()) text += tall ? "," : ", ";
      if (tall) newLine();
      if (object) text += scalar(item.key()) + ": ";
      print(*item, object ? lists : lists - 1, object && tall);
    }
    indent_ -= tall ? 2 : 0;
    if (tall) newLine();
    text += object ? '}' : ']';
  }

 private:
  static std::string scalar(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }
  void newLine() { text.append("\n").append(indent_, ' '); }

  int indent_ = 0;
};

}  // namespace

Result<> checkJsonLimits(std::string_view text) {
  if (text.size() > maxJsonBytes) return fail(fmt::format("is over the limit of {} MiB", maxJsonBytes >> 20U));
  std::vector<int> fields;  // Counts the fields of each open list or object.
  bool quoted = false;
  int values = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    checkpoint(1);
    const char c = text[i];
    if (c == '"' || c == '\n') quoted = c == '"' && !quoted;
    if (quoted) {
      if (c == '\\') ++i;
    } else if ((c == ',' || c == '[' || c == '{') && ++values > maxJsonValues) {
      return fail(fmt::format("holds too much: the limit is {} values", maxJsonValues));
    } else if (c == '[' || c == '{') {
      if (fields.size() == maxJsonDepth) return failAt(text, i, fmt::format("nested more than {} deep", maxJsonDepth));
      fields.push_back(0);
    } else if ((c == ']' || c == '}') && !fields.empty()) {
      fields.pop_back();
    } else if (c == ':' && !fields.empty() && ++fields.back() > maxJsonFields) {
      return failAt(text, i, fmt::format("more than {} fields in one object", maxJsonFields));
    }
  }
  return {};
}

Result<Json> parseJson(std::string_view bytes, RepeatedKeys repeats) {
  const auto decoded = decodeText(bytes);
  if (!decoded) return std::unexpected(decoded.error());
  const std::string_view text = *decoded;
  if (trimmed(text).empty()) return fail("is empty");
  if (const auto within = checkJsonLimits(text); !within) return std::unexpected(within.error());
  return JsonBuilder(text, repeats).build();
}

std::string jsonLine(const Json& value) {
  JsonPrinter printer;
  printer.print(value, 0, false);
  return std::move(printer.text);
}

std::string jsonDocument(const Json& value) {
  JsonPrinter printer;
  printer.print(value, 2, true);
  return std::move(printer.text) + '\n';
}

}  // namespace fb
