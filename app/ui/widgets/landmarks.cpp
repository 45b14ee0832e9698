#include "ui/widgets/landmarks.hpp"

#include "ui/widgets/drawing.hpp"

namespace fb {
namespace {

Landmarks* recording = nullptr;

}  // namespace

void recordLandmarks(Landmarks* landmarks) { recording = landmarks; }

void addLandmark(std::string_view kind, std::string_view name, RectF rect) {
  if (recording && ImGui::IsRectVisible(vec(topLeft(rect)), vec(bottomRight(rect)))) {
    (*recording)[std::string(kind) + '/' + std::string(name)] = rect;
  }
}

void addLandmark(std::string_view kind, int number, RectF rect) {
  if (recording) addLandmark(kind, std::to_string(number), rect);
}

void addItemLandmark(std::string_view kind, std::string_view name) {
  if (recording) addLandmark(kind, name, between(point(ImGui::GetItemRectMin()), point(ImGui::GetItemRectMax())));
}

}  // namespace fb
