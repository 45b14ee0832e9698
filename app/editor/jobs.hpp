#pragma once

#include <list>

#include "editor/dialogs.hpp"
#include "editor/jobs/background.hpp"

namespace fb {

/// Slow work that the user waits for, such as decoding or packing. The window stays alive meanwhile, but takes no
/// edits.
class Jobs {
 public:
  /// It must share nothing with the editor. What it returns is done on the editor's thread.
  using Work = std::function<Action(const Progress&)>;

  /// Work that ends within this time shows no progress bar. A caller without a window simply waits.
  Flicks patience = std::chrono::hours(24);

  void start(std::string title, Work work);
  /// What to do now that the work has ended; empty until then.
  Action takeOutcome(Flicks wait = {});
  void cancel();

  bool isRunning() const { return !running_.empty(); }
  const std::string& title() const { return title_; }
  double fraction() const { return running_.front().fraction(); }

 private:
  std::string title_;
  std::list<Background<Action>> running_;
  std::list<Background<Action>> cancelled_;  ///< A decoder cannot be stopped, only ignored.
};

}  // namespace fb
