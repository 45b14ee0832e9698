// Holds parsed JSON. Only load.cpp includes it.
#pragma once

#include <nlohmann/json.hpp>

#include <sstream>

namespace flipbook::reading {

/// nlohmann/json allocates to destroy a list or an object that is not empty, which ends the program if memory has run
/// out. So the JSON is built in place here, and emptied from its leaves up, also when only a part has been read.
class Document {
 public:
  Document() = default;  // NOLINT(bugprone-exception-escape): a null allocates nothing.
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document() { takeApart(root_); }  // NOLINT(bugprone-exception-escape): only lists and objects are iterated.

  /// The text must have passed `SyntaxCheck`, which also limits how deep `takeApart` goes.
  const nlohmann::json& read(std::string_view text) {
    std::istringstream{std::string(text)} >> root_;
    return root_;
  }

 private:
  static void takeApart(nlohmann::json& value) {  // NOLINT(misc-no-recursion)
    if (!value.is_structured()) return;
    for (nlohmann::json& child : value) takeApart(child);
    value.clear();
  }

  nlohmann::json root_;
};

}  // namespace flipbook::reading
