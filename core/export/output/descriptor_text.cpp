#include "export/output/descriptor_text.hpp"

#include <flipbook/machine.hpp>

#include <fmt/format.h>

#include <cmath>

#include "base/cancellation.hpp"
#include "base/json/json_values.hpp"

namespace fb {
namespace {

Json imageJson(const flipbook::Image& image) { return {{"file", image.file}, {"size", toJson(image.size)}}; }

Json skinJson(const flipbook::Skin& skin) { return {{"name", skin.name}, {"images", skin.images}}; }

Json spriteJson(const flipbook::Sprite& sprite) {
  checkpoint(1024);
  Json json{{"image", sprite.image}, {"rect", toJson(sprite.rect)}};
  if (sprite.trim != Point{}) json["trim"] = toJson(sprite.trim);
  if (sprite.size != Size{sprite.rect.w, sprite.rect.h}) json["size"] = toJson(sprite.size);
  return json;
}

Json partJson(const flipbook::Part& part) {
  checkpoint(part.sprites.size());
  return {{"name", part.name}, {"sprites", part.sprites}};
}

Json layerJson(const flipbook::Layer& layer) {
  Json json{{"name", layer.name}};
  if (layer.worn >= 0) json["worn"] = layer.parts[layer.worn].name;
  json["parts"] = jsonList(layer.parts, partJson);
  return json;
}

Json pointsJson(const flipbook::Frame& frame) {
  Json json = jsonList(frame.points, namedPointJson);
  for (const auto& [point, angle, behind] : frame.grips) {
    if (angle != 0) json[point]["angle"] = toJson(angle);
    if (behind) json[point]["behind"] = true;
  }
  return json;
}

Json frameJson(const flipbook::Frame& frame, const flipbook::Descriptor& descriptor) {
  checkpoint(1024);
  Json json{{"sprite", frame.sprite}, {"ms", toJson(frame.duration)}};
  const PointF cell = toFloat(descriptor.sprites[frame.sprite].size);
  if (frame.pivot != PointF{cell.x / 2, cell.y}) json["pivot"] = toJson(frame.pivot);
  putFlips(json, frame.flipX, frame.flipY);
  if (!frame.events.empty()) json["events"] = frame.events;
  if (!frame.spans.empty()) json["spans"] = frame.spans;
  if (!frame.boxes.empty()) json["boxes"] = jsonList(frame.boxes, boxJson);
  if (!frame.points.empty()) json["points"] = pointsJson(frame);
  if (!frame.values.empty()) json["values"] = valuesJson(frame.values);
  // Adding 0 turns a negative zero into a plain one.
  if (frame.moves()) json["move"] = {frame.move.x + 0.0, frame.move.y + 0.0};
  if (frame.layerOrder >= 0) json["layerOrder"] = frame.layerOrder;
  return json;
}

Json clipJson(const flipbook::Clip& clip, const flipbook::Descriptor& descriptor) {
  Json json{{"name", clip.name}};
  putPlayOrder(json, clip.repeat, clip.direction);
  if (clip.intro != 0) json["intro"] = clip.intro;
  if (clip.outro != 0) json["outro"] = clip.outro;
  putFlips(json, clip.flipX, clip.flipY);
  json["frames"] = jsonList(clip.frames, [&](const flipbook::Frame& frame) { return frameJson(frame, descriptor); });
  return json;
}

/// Whole numbers print without a fraction. The values of bools and triggers print as true or false.
Json valueJson(double value, flipbook::Parameter::Type type = flipbook::Parameter::Type::Number) {
  if (type != flipbook::Parameter::Type::Number) return value != 0;
  return std::abs(value) < 1e15 && value == std::trunc(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

template <class List, class Id>
const auto& entryOf(const List& list, Id id) {
  return list[static_cast<std::size_t>(id)];
}

Json parameterJson(const flipbook::Parameter& parameter) {
  Json json{{"name", parameter.name}, {"type", entryOf(flipbook::spelling::types, parameter.type)}};
  if (parameter.value != 0) json["value"] = valueJson(parameter.value, parameter.type);
  if (parameter.keep != Flicks(0)) json["keep"] = toJson(parameter.keep);
  return json;
}

Json stateJson(const flipbook::State& state, const flipbook::Descriptor& descriptor) {
  Json json{{"name", state.name}};
  for (const auto& [facing, id] : state.clips) {
    if (const auto* clip = descriptor.clip(id))
      json["clips"][entryOf(flipbook::spelling::facings, facing)] = clip->name;
  }
  const flipbook::Clip* clip = descriptor.clip(state.clip);
  if (!json.contains("clips")) json["clip"] = clip != nullptr ? Json(clip->name) : Json();
  if (state.speed != 1) json["speed"] = valueJson(state.speed);
  if (state.mirror) json["mirror"] = true;
  return json;
}

Json transitionJson(const flipbook::Transition& transition, const flipbook::Graph& graph) {
  const auto stateName = [&](flipbook::StateId id) { return entryOf(graph.states, id).name; };
  Json json = Json::object();
  if (transition.from) json["from"] = jsonList(*transition.from, stateName);
  json["to"] = stateName(transition.to);
  for (const flipbook::Test& test : transition.when) {
    const flipbook::Parameter& parameter = entryOf(graph.parameters, test.parameter);
    json["when"].push_back(Json::array(
        {parameter.name, entryOf(flipbook::spelling::ops, test.op), valueJson(test.value, parameter.type)}));
  }
  if (transition.after != Flicks(0)) json["after"] = toJson(transition.after);
  if (transition.fromFrame != 0) json["fromFrame"] = transition.fromFrame;
  if (transition.atEnd) json["atEnd"] = true;
  if (transition.restart) json["restart"] = true;
  if (transition.keepPhase) json["keepPhase"] = true;
  if (transition.release) json["release"] = true;
  return json;
}

Json machineJson(const flipbook::Descriptor& descriptor) {
  const flipbook::Graph& graph = descriptor.machine;
  Json json{{"parameters", jsonList(graph.parameters, parameterJson)}};
  json["start"] = flipbook::Machine(descriptor).stateName();
  json["states"] = jsonList(graph.states, [&](const auto& state) { return stateJson(state, descriptor); });
  json["transitions"] = jsonList(graph.transitions, [&](const auto& each) { return transitionJson(each, graph); });
  return json;
}

}  // namespace

void noteRuntimeLimits(const flipbook::Descriptor& descriptor, std::vector<std::string>& notes) {
  if (!flipbook::Machine::fits(descriptor)) {
    notes.push_back(fmt::format(
        "the machine has {} parameters: run it with flipbook::LargeMachine, as flipbook::Machine has room for {}",
        descriptor.machine.parameters.size(), flipbook::Machine::maxParameters));
  }
}

std::string descriptorText(const flipbook::Descriptor& descriptor) {
  Json json{{"format", "flipbook"}, {"version", 1}};
  json["images"] = jsonList(descriptor.images, imageJson);
  if (!descriptor.skins.empty()) json["skins"] = jsonList(descriptor.skins, skinJson);
  json["sprites"] = jsonList(descriptor.sprites, spriteJson);
  if (!descriptor.layers.empty()) json["layers"] = jsonList(descriptor.layers, layerJson);
  if (!descriptor.layerOrders.empty()) json["layerOrders"] = descriptor.layerOrders;
  for (const auto& [point, clip] : descriptor.held)
    json["held"].push_back({{"point", point}, {"clip", entryOf(descriptor.clips, clip).name}});
  json["clips"] = jsonList(descriptor.clips, [&](const flipbook::Clip& clip) { return clipJson(clip, descriptor); });
  if (!descriptor.machine.states.empty()) json["machine"] = machineJson(descriptor);
  return jsonDocument(json);
}

}  // namespace fb
