#pragma once

#include <iosfwd>
#include <string>

namespace fb {

/// Shows a percentage on a terminal, and erases it when destroyed.
class ProgressLine {
 public:
  ProgressLine(std::ostream& terminal, std::string label) : terminal_(terminal), label_(std::move(label)) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(double fraction);

 private:
  std::ostream& terminal_;
  std::string label_;
  int percent_ = -1;
};

}  // namespace fb
