#include "editor/session/checker.hpp"

namespace fb {

void Checker::follow(const Document& document) {
  if (running_.valid()) {
    if (running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    findings_ = running_.get();
  }
  if (document.inGesture() || std::exchange(revision_, document.revision()) == document.revision()) return;
  running_ = std::async(std::launch::async, check, document.project(), document.pixels(), Progress());
}

}  // namespace fb
