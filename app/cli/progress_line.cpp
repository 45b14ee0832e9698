#include "cli/progress_line.hpp"

#include <ostream>
#include <utility>

namespace fb {

ProgressLine::~ProgressLine() {
  if (percent_ >= 0) terminal_ << '\r' << std::string(label_.size() + 5, ' ') << '\r' << std::flush;
}

void ProgressLine::show(double fraction) {
  const int percent = static_cast<int>(fraction * 100);
  if (std::exchange(percent_, percent) != percent) terminal_ << '\r' << label_ << ' ' << percent << '%' << std::flush;
}

}  // namespace fb
