#include "string_pool.hpp"

namespace flipbook::c {

std::string spelledForC(std::string_view text) {
  std::string spelled;
  for (const char byte : text) byte != 0 ? spelled += byte : spelled += "\xC0\x80";
  return spelled;
}

void StringPool::add(const std::string& text) {
  if (find(text) != nullptr) return;
  const std::string& original = kept_.emplace_front(text);
  const bool hasZero = text.find('\0') != std::string::npos;
  const std::string& spelled = hasZero ? kept_.emplace_front(spelledForC(text)) : original;
  if (hasZero) respelled_.emplace(spelled, original);
  copies_.emplace(original, spelled.c_str());
}

void StringPool::addAll(const Frame& frame) {
  for (const std::string& event : frame.events) add(event);
  for (const std::string& span : frame.spans) add(span);
  for (const Box& box : frame.boxes) add(box.name);
  for (const NamedPoint& point : frame.points) add(point.name);
  for (const Value& value : frame.values) {
    add(value.name);
    add(value.text);
  }
}

void StringPool::addAll(const Descriptor& descriptor) {
  for (const Image& image : descriptor.images) add(image.file);
  for (const Skin& skin : descriptor.skins) add(skin.name);
  for (const Held& held : descriptor.held) add(held.point);
  for (const Parameter& parameter : descriptor.machine.parameters) add(parameter.name);
  for (const State& state : descriptor.machine.states) add(state.name);
  for (const Layer& layer : descriptor.layers) {
    add(layer.name);
    for (const Part& part : layer.parts) add(part.name);
  }
  for (const Clip& clip : descriptor.clips) {
    add(clip.name);
    for (const Frame& frame : clip.frames) addAll(frame);
  }
}

}  // namespace flipbook::c
