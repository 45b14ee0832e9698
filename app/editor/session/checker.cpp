#include "editor/session/checker.hpp"

namespace fb {
namespace {

std::vector<Warning> inWindowWords(std::vector<Warning> warnings) {
  for (Warning& warning : warnings) {
    if (!warning.windowMessage.empty()) warning.message = warning.windowMessage;
  }
  return warnings;
}

}  // namespace

Result<> Checker::update(const Document& document) {
  if (document.inGesture()) return {};
  const bool arrived = warnings_.update(document.changeCount(), [&] {
    return [project = document.project(), pixels = document.pixels()](const Progress& progress) {
      return inWindowWords(check(project, pixels, progress));
    };
  });
  if (arrived && !*warnings_.result()) return std::unexpected(warnings_.result()->error());
  return {};
}

const std::vector<Warning>& Checker::warnings() const {
  static const std::vector<Warning> none;
  const auto& result = warnings_.result();
  return result && *result ? **result : none;
}

}  // namespace fb
