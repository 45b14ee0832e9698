#include "step_line.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <unordered_map>

#include "names.hpp"

namespace driver {
namespace {

constexpr double millionthsOfAPixel = 1e6;
constexpr std::array kindNames{"frame", "looped", "finished", "enter", "exit", "spanEnd", "move"};
constexpr std::array facingNames{"right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"};

void appendEntry(std::string& list, std::string_view entry) {
  if (!list.empty()) list += ", ";
  list += entry;
}

/// A field that is left out if its list is empty.
std::string listField(std::string_view name, std::string_view list) {
  return list.empty() ? "" : fmt::format(R"(, "{}": [{}])", name, list);
}

template <class Rectangle>
std::string jsonRect(const Rectangle& rect) {
  return fmt::format("[{},{},{},{}]", rect.x, rect.y, rect.w, rect.h);
}

/// The fields that a pose and an item of a draw list share.
template <class Drawn>
std::string pictureFields(const Drawn& drawn) {
  return fmt::format(R"("image": {}, "rect": {}, "dest": {}, "flipX": {}, "flipY": {})", drawn.image,
                     jsonRect(drawn.rect), jsonRect(drawn.dest), drawn.flip_x, drawn.flip_y);
}

class StepLine {
 public:
  StepLine(const Stepped& stepped, bool traces)
      : player_(stepped.player),
        machine_(stepped.machine),
        outfit_(stepped.outfit),
        descriptor_(flipbook_player_descriptor(player_)),
        traces_(traces) {
    flipbook_player_pose(player_, &pose_);
    flipbook_event event;
    const auto read = machine_ != 0 ? flipbook_machine_event : flipbook_player_event;
    for (int i = 0; read(machine_ != 0 ? machine_ : player_, i, &event); ++i) add(event);
  }

  std::string text() {
    std::string line =
        machine_ != 0 ? fmt::format(R"({{"state": {}, )", quoted(flipbook_machine_state_name(machine_))) : "{";
    line += fmt::format(R"("clip": {}, "frame": {}, "finished": {}, "events": [{}])",
                        clipName(flipbook_player_clip(player_)), flipbook_player_frame(player_),
                        flipbook_player_finished(player_), events_);
    line += listField("ended", ended_) + listField("carried", carried_);
    line += ", " + pictureFields(pose_) + frameFields();
    if (movedX_ != 0 || movedY_ != 0)
      line += fmt::format(R"(, "moved": [{},{}])", movedX_ / millionthsOfAPixel, movedY_ / millionthsOfAPixel);
    if (outfit_ != 0) line += drawField();
    if (traces_) line += traceField();
    return line + '}';
  }

 private:
  /// A long step has the same few names millions of times.
  const std::string& quoted(const char* name) {
    std::string& known = quotedNames_[name];
    if (known.empty()) known = jsonText(name);
    return known;
  }

  std::string valueText(const flipbook_value& value) {
    return value.is_text ? quoted(value.text) : fmt::format("{}", value.number);
  }

  std::string clipName(int id) {
    flipbook_clip clip;
    return flipbook_descriptor_clip(descriptor_, id, &clip) ? quoted(clip.name) : "null";
  }

  void add(const flipbook_event& event) {
    if (traces_) {
      appendEntry(fired_,
                  fmt::format(R"({{"kind": "{}", "name": {}, "clip": {}, "frame": {}, "count": {}, "move": [{},{}]}})",
                              kindNames.at(event.kind), quoted(event.name), clipName(event.clip), event.frame,
                              event.count, event.move_x, event.move_y));
    }
    movedX_ += std::round(event.move_x * millionthsOfAPixel);
    movedY_ += std::round(event.move_y * millionthsOfAPixel);
    const bool ends = event.kind == FLIPBOOK_EVENT_SPAN_END;
    if (event.kind != FLIPBOOK_EVENT_FRAME && !ends) return;
    appendEntry(ends ? ended_ : events_, quoted(event.name));
    if (!event.has_value) return;
    appendEntry(carried_, fmt::format(R"({{"{}": {}, "value": {}}})", ends ? "ended" : "event", quoted(event.name),
                                      valueText(event.value)));
  }

  std::string frameFields() {
    std::string boxes, points, values;
    flipbook_box box;
    for (int i = 0; flipbook_pose_box_at(&pose_, i, &box); ++i)
      appendEntry(boxes, fmt::format(R"({{"name": {}, "rect": {}}})", quoted(box.name), jsonRect(box.rect)));
    flipbook_point point;
    for (int i = 0; flipbook_pose_point_at(&pose_, i, &point); ++i)
      appendEntry(points, fmt::format(R"({{"name": {}, "at": [{},{}]}})", quoted(point.name), point.at.x, point.at.y));
    flipbook_value value;
    for (int i = 0; flipbook_pose_value_at(&pose_, i, &value); ++i)
      appendEntry(values, quoted(value.name) + ": " + valueText(value));
    return listField("boxes", boxes) + listField("points", points) +
           (values.empty() ? "" : fmt::format(R"(, "values": {{{}}})", values));
  }

  std::string drawField() {
    std::array<flipbook_draw_item, FLIPBOOK_MAX_DRAW_ITEMS> list;
    const int count = flipbook_outfit_draw_list(outfit_, player_, list.data(), FLIPBOOK_MAX_DRAW_ITEMS);
    std::string items;
    for (int i = 0; i < count; ++i) {
      const flipbook_draw_item& item = list.at(i);
      const std::string turn =
          item.is_held ? fmt::format(R"(, "angle": {}, "centre": [{},{}])", item.angle, item.centre.x, item.centre.y)
                       : "";
      appendEntry(items, fmt::format(R"({{"layer": {}, {}{}}})", quoted(item.layer), pictureFields(item), turn));
    }
    return fmt::format(R"(, "draw": [{}])", items);
  }

  std::string traceField() {
    std::string fields =
        fmt::format(R"("fired": [{}], "time": {}, "timeInFrame": {}, "duration": {}, "released": {})", fired_,
                    flipbook_to_milliseconds(flipbook_player_time(player_)),
                    flipbook_to_milliseconds(flipbook_player_time_in_frame(player_)),
                    flipbook_to_milliseconds(flipbook_player_duration(player_)), flipbook_player_released(player_));
    if (machine_ != 0) {
      std::string parameters;
      flipbook_parameter parameter;
      for (int id = 0; flipbook_descriptor_parameter(descriptor_, id, &parameter); ++id)
        appendEntry(parameters, fmt::format("{}: {}", quoted(parameter.name), flipbook_machine_value_id(machine_, id)));
      fields += fmt::format(
          R"(, "timeInState": {}, "facing": "{}", "lastTransition": {}, "winner": {}, "parameters": {{{}}})",
          flipbook_to_milliseconds(flipbook_machine_time_in_state(machine_)),
          facingNames.at(flipbook_machine_facing(machine_)), flipbook_machine_last_transition(machine_),
          flipbook_machine_winner(machine_, nullptr), parameters);
    }
    return fmt::format(R"(, "trace": {{{}}})", fields);
  }

  flipbook_player player_;
  flipbook_machine machine_;
  flipbook_outfit outfit_;
  flipbook_descriptor descriptor_;
  bool traces_;
  flipbook_pose pose_{};
  std::unordered_map<const char*, std::string> quotedNames_;
  std::string events_, ended_, carried_, fired_;
  /// Whole millionths of a pixel, so that the sum does not depend on how time was cut.
  double movedX_ = 0, movedY_ = 0;
};

}  // namespace

std::string stepLine(const Stepped& stepped, bool traces) { return StepLine(stepped, traces).text(); }

}  // namespace driver
