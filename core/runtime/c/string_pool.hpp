// The C strings that a descriptor gives out. They are copies that are never dropped, so a reload leaves none dangling.
#pragma once

#include <flipbook/descriptor.hpp>

#include <forward_list>
#include <unordered_map>

namespace flipbook::c {

/// A zero byte would end a C string, so it is spelled C0 80, which valid UTF-8 never has.
std::string spelledForC(std::string_view text);

class StringPool {
 public:
  /// Copies those of its strings that are new.
  void addAll(const Descriptor& descriptor);

  /// The lasting copy of a descriptor's string; null if none has had it.
  const char* find(std::string_view text) const {
    const auto found = copies_.find(text);
    return found != copies_.end() ? found->second : nullptr;
  }
  const char* toC(std::string_view text) const {
    const char* found = find(text);
    return found != nullptr ? found : "";
  }
  /// A name from the game, as the descriptor spells it.
  std::string_view fromC(const char* text) const {
    const std::string_view view = text != nullptr ? text : "";
    if (respelled_.empty()) return view;
    const auto found = respelled_.find(view);
    return found != respelled_.end() ? found->second : view;
  }

 private:
  void add(const std::string& text);
  void addAll(const Frame& frame);

  std::forward_list<std::string> kept_;
  std::unordered_map<std::string_view, const char*> copies_;
  std::unordered_map<std::string_view, std::string_view> respelled_;  ///< The way back, for names with a zero byte.
};

}  // namespace flipbook::c
