#pragma once

#include "base/json/json_text.hpp"

namespace fb {

/// Empties a large tree at the end of the scope, from its leaves up. The tree's own destructor would allocate a list of
/// its values first, and abort the program if there were no memory for that.
class JsonCleanup {
 public:
  explicit JsonCleanup(Json& tree) : tree_(tree) {}
  JsonCleanup(const JsonCleanup&) = delete;
  JsonCleanup& operator=(const JsonCleanup&) = delete;
  ~JsonCleanup() { clear(tree_); }

 private:
  static void clear(Json& value) {  // NOLINT(misc-no-recursion): as deep as `maxJsonDepth`
    if (auto* items = value.get_ptr<Json::array_t*>()) {
      for (Json& item : *items) clear(item);
      items->clear();
    } else if (auto* fields = value.get_ptr<Json::object_t*>()) {
      for (auto& [name, field] : *fields) clear(field);
      fields->clear();
    }
  }

  Json& tree_;
};

}  // namespace fb
