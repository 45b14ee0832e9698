#include "ui/widgets/landmarks.hpp"

#include "ui/widgets/drawing.hpp"

namespace fb {
namespace {

Landmarks* recording = nullptr;

}  // namespace

void recordLandmarks(Landmarks* landmarks) { recording = landmarks; }

void mark(std::string_view kind, std::string_view name, RectF rect) {
  if (recording && ImGui::IsRectVisible(vec(topLeft(rect)), vec(bottomRight(rect)))) {
    (*recording)[std::string(kind) + '/' + std::string(name)] = rect;
  }
}

void mark(std::string_view kind, int number, RectF rect) {
  if (recording) mark(kind, std::to_string(number), rect);
}

void markItem(std::string_view kind, std::string_view name) {
  if (recording) mark(kind, name, between(point(ImGui::GetItemRectMin()), point(ImGui::GetItemRectMax())));
}

}  // namespace fb
