#include "editor/session/checker.hpp"

namespace fb {

Result<> Checker::update(const Document& document) {
  if (document.inGesture()) return {};
  const bool arrived = findings_.update(document.revision(), [&] {
    return [project = document.project(), pixels = document.pixels()](const Progress& progress) {
      return check(project, pixels, progress);
    };
  });
  if (arrived && !*findings_.result()) return std::unexpected(findings_.result()->error());
  return {};
}

const std::vector<Finding>& Checker::findings() const {
  static const std::vector<Finding> none;
  const auto& result = findings_.result();
  return result && *result ? **result : none;
}

}  // namespace fb
