#include "cli/play_line.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace fb {
namespace {

constexpr double millionthsOfAPixel = 1e6;

void appendEntry(std::string& list, std::string_view entry) { list.append(list.empty() ? "" : ", ").append(entry); }

/// A field that is left out if its list is empty.
std::string listField(std::string_view name, std::string_view list) {
  return list.empty() ? "" : fmt::format(R"(, "{}": [{}])", name, list);
}

template <class Rectangle>
std::string jsonRect(const Rectangle& rect) {
  return fmt::format("[{},{},{},{}]", rect.x, rect.y, rect.w, rect.h);
}

std::string playValue(const flipbook::Value& value) {
  return value.isText ? playText(value.text) : fmt::format("{}", value.number);
}

/// The fields that a pose and an item of a draw list share.
template <class Drawn>
std::string pictureFields(const Drawn& drawn) {
  return fmt::format(R"("image": {}, "rect": {}, "dest": {}, "flipX": {}, "flipY": {})", drawn.image,
                     jsonRect(drawn.rect), jsonRect(drawn.dest), drawn.flipX, drawn.flipY);
}

std::string boxesAndPoints(const flipbook::Pose& pose) {
  std::string boxes, points;
  pose.forEachBox([&](std::string_view name, flipbook::RectF rect) {
    appendEntry(boxes, fmt::format(R"({{"name": {}, "rect": {}}})", playText(name), jsonRect(rect)));
  });
  pose.forEachPoint([&](std::string_view name, flipbook::PointF at) {
    appendEntry(points, fmt::format(R"({{"name": {}, "at": [{},{}]}})", playText(name), at.x, at.y));
  });
  return listField("boxes", boxes) + listField("points", points);
}

std::string valuesField(const flipbook::Pose& pose) {
  if (pose.frame == nullptr || pose.frame->values.empty()) return "";
  std::string values;
  for (const flipbook::Value& value : pose.frame->values)
    appendEntry(values, playText(value.name) + ": " + playValue(value));
  return fmt::format(R"(, "values": {{{}}})", values);
}

std::string drawField(const flipbook::DrawList& list) {
  std::string items;
  for (const flipbook::DrawItem& item : list) {
    const std::string turn =
        item.isHeld ? fmt::format(R"(, "angle": {}, "centre": [{},{}])", item.angle, item.centre.x, item.centre.y) : "";
    appendEntry(items, fmt::format(R"({{"layer": {}, {}{}}})", playText(item.layer), pictureFields(item), turn));
  }
  return fmt::format(R"(, "draw": [{}])", items);
}

}  // namespace

std::string playText(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void PlayLine::add(const flipbook::Event& event) {
  using Kind = flipbook::Event::Kind;
  if (traces_) {
    appendEntry(fired_,
                fmt::format(R"({{"kind": "{}", "name": {}, "clip": {}, "frame": {}, "count": {}, "move": [{},{}]}})",
                            eventKindNames.at(static_cast<std::size_t>(event.kind)), playText(event.name),
                            clipName(event.clip), event.frame, event.count, event.move.x, event.move.y));
  }
  moved_.x += std::round(event.move.x * millionthsOfAPixel);
  moved_.y += std::round(event.move.y * millionthsOfAPixel);
  if (event.kind != Kind::Frame && event.kind != Kind::SpanEnd) return;
  const bool ends = event.kind == Kind::SpanEnd;
  appendEntry(ends ? ended_ : events_, playText(event.name));
  if (event.value == nullptr) return;
  appendEntry(carried_, fmt::format(R"({{"{}": {}, "value": {}}})", ends ? "ended" : "event", playText(event.name),
                                    playValue(*event.value)));
}

std::string PlayLine::clipName(flipbook::ClipId clip) const {
  const flipbook::Clip* found = descriptor_.clip(clip);
  return found != nullptr ? playText(found->name) : "null";
}

std::string PlayLine::traceField(const flipbook::Player& player, const flipbook::AnyMachine* machine) const {
  using flipbook::toMilliseconds;
  std::string fields = fmt::format(R"("fired": [{}], "time": {}, "timeInFrame": {}, "duration": {}, "released": {})",
                                   fired_, toMilliseconds(player.time()), toMilliseconds(player.timeInFrame()),
                                   toMilliseconds(player.duration()), player.released());
  if (machine != nullptr) {
    std::string parameters;
    for (int id = 0; const flipbook::Parameter& parameter : descriptor_.machine.parameters)
      appendEntry(parameters,
                  fmt::format("{}: {}", playText(parameter.name), machine->value(flipbook::ParameterId{id++})));
    fields +=
        fmt::format(R"(, "timeInState": {}, "facing": "{}", "lastTransition": {}, "winner": {}, "parameters": {{{}}})",
                    toMilliseconds(machine->timeInState()),
                    flipbook::spelling::facings.at(static_cast<std::size_t>(machine->facing())),
                    machine->lastTransition(), machine->winner().transition, parameters);
  }
  return fmt::format(R"(, "trace": {{{}}})", fields);
}

std::string PlayLine::text(const flipbook::Player& player, const flipbook::AnyMachine* machine,
                           const flipbook::Outfit* outfit) const {
  const flipbook::Pose pose = player.pose();
  std::string line = machine != nullptr ? fmt::format(R"({{"state": {}, )", playText(machine->stateName())) : "{";
  line += fmt::format(R"("clip": {}, "frame": {}, "finished": {}, "events": [{}])", clipName(player.clip()),
                      player.frame(), player.finished(), events_);
  line += listField("ended", ended_) + listField("carried", carried_);
  line += ", " + pictureFields(pose) + boxesAndPoints(pose) + valuesField(pose);
  if (moved_.x != 0 || moved_.y != 0)
    line += fmt::format(R"(, "moved": [{},{}])", moved_.x / millionthsOfAPixel, moved_.y / millionthsOfAPixel);
  if (outfit != nullptr) line += drawField(outfit->drawList(player));
  if (traces_) line += traceField(player, machine);
  return line + '}';
}

}  // namespace fb
