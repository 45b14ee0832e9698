// Notices that the files of a sheet have changed, and when they have come to rest.
#pragma once

#include <map>

#include "model/project.hpp"

namespace fb {

class ArtWatch {
 public:
  struct Due {
    SheetId sheet = SheetId::None;
    bool lastTry = false;  ///< It has lain unreadable for too long to be half written.
  };

  /// The sheets to read again. One that is not then `settled` comes due once more, two seconds later.
  std::vector<Due> advance(const Project& project, Flicks elapsed);
  void settled(SheetId sheet) { sheets_[sheet].waiting = false; }

  /// Four times a second, or less often for many hundreds of loose frames.
  static Flicks interval(const Project& project);
  /// Whether `advance` has work to do. It spares an editor at rest from drawing just to find out.
  bool hasNews(const Project& project) const;

 private:
  struct Watched {
    std::size_t stamp = 0;  ///< Of its files' names, sizes and times.
    bool waiting = false;
    int quietPolls = 0;
  };

  std::map<SheetId, Watched> sheets_;
  Flicks sincePoll_{};
};

}  // namespace fb
