// What a descriptor has.
#include "shared_calls.hpp"

using namespace flipbook;
using namespace flipbook::c;

static_assert(numberOf(Direction::PingPongReverse) == FLIPBOOK_DIRECTION_PING_PONG_REVERSE);
static_assert(numberOf(Parameter::Type::Trigger) == FLIPBOOK_PARAMETER_TRIGGER);
static_assert(numberOf(Facing::UpRight) == FLIPBOOK_FACING_UP_RIGHT);
static_assert(numberOf(Test::Op::GreaterOrEqual) == FLIPBOOK_OP_GREATER_OR_EQUAL);

namespace {

flipbook_image describe(const Image& image, const StringPool& strings) {
  return {strings.toC(image.file), image.size.w, image.size.h};
}

flipbook_clip describe(const Clip& clip, const StringPool& strings) {
  return {strings.toC(clip.name),
          clip.schedule.length.count(),
          countOf(clip.frames),
          clip.repeat,
          numberOf(clip.direction),
          clip.intro,
          clip.outro};
}

flipbook_frame describe(const Frame& frame, const StringPool& /*strings*/) {
  return {frame.duration.count(), frame.move.x,         frame.move.y,          countOf(frame.events),
          countOf(frame.spans),   countOf(frame.boxes), countOf(frame.points), countOf(frame.values)};
}

flipbook_layer describe(const Layer& layer, const StringPool& strings) {
  return {strings.toC(layer.name), countOf(layer.parts), layer.worn};
}

flipbook_held describe(const Held& held, const StringPool& strings) {
  return {strings.toC(held.point), numberOf(held.clip)};
}

flipbook_parameter describe(const Parameter& parameter, const StringPool& strings) {
  return {strings.toC(parameter.name), parameter.value, parameter.keep.count(), numberOf(parameter.type)};
}

flipbook_state describe(const State& state, const StringPool& strings) {
  flipbook_state described{strings.toC(state.name), state.speed, numberOf(state.clip), {}, state.mirror};
  std::fill(std::begin(described.clips), std::end(described.clips), FLIPBOOK_NONE);
  for (const State::Side& side : state.clips) described.clips[numberOf(side.facing)] = numberOf(side.clip);
  return described;
}

flipbook_transition describe(const Transition& transition, const StringPool& /*strings*/) {
  return {transition.after.count(), numberOf(transition.to), countOf(transition.when), transition.fromFrame,
          transition.atEnd,         transition.restart,      transition.keepPhase,     transition.release};
}

flipbook_condition describe(const Test& condition, const StringPool& /*strings*/) {
  return {condition.value, numberOf(condition.parameter), numberOf(condition.op)};
}

/// `pick` gives a pointer to a part of the descriptor, or null.
template <class Out, class Pick>
bool giveItem(Handle descriptor, Out* out, Pick pick) {
  const auto* found = lookUp<DescriptorObject>(descriptor);
  const auto* item = found != nullptr ? pick(found->content) : nullptr;
  return item != nullptr ? give(out, describe(*item, found->strings)) : giveNothing(out);
}

template <class Pick>
const char* giveName(Handle descriptor, Pick pick) {
  const auto* found = lookUp<DescriptorObject>(descriptor);
  const std::string* name = found != nullptr ? pick(found->content) : nullptr;
  return name != nullptr ? found->strings.toC(*name) : "";
}

template <class Find>
std::int32_t giveId(Handle descriptor, const char* name, Find find) {
  const auto* found = lookUp<DescriptorObject>(descriptor);
  return found != nullptr ? numberOf(find(found->content, found->strings.fromC(name))) : FLIPBOOK_NONE;
}

}  // namespace

bool flipbook_descriptor_get_info(flipbook_descriptor descriptor, flipbook_descriptor_info* out) {
  const auto* found = lookUp<DescriptorObject>(descriptor);
  if (found == nullptr) return giveNothing(out);
  const Descriptor& all = found->content;
  return give(out, {countOf(all.images), countOf(all.clips), countOf(all.skins), countOf(all.layers), countOf(all.held),
                    countOf(all.machine.parameters), countOf(all.machine.states), countOf(all.machine.transitions),
                    numberOf(all.machine.start), found->revision});
}

bool flipbook_descriptor_image(flipbook_descriptor descriptor, int32_t image, flipbook_image* out) {
  return giveItem(descriptor, out, [&](const Descriptor& all) { return itemAt(all.images, image); });
}

bool flipbook_descriptor_clip(flipbook_descriptor descriptor, int32_t clip, flipbook_clip* out) {
  return giveItem(descriptor, out, [&](const Descriptor& all) { return itemAt(all.clips, clip); });
}

bool flipbook_descriptor_frame(flipbook_descriptor descriptor, int32_t clip, int32_t frame, flipbook_frame* out) {
  return giveItem(descriptor, out, [&](const Descriptor& all) { return frameAt(all, clip, frame); });
}

const char* flipbook_descriptor_frame_event(flipbook_descriptor descriptor, int32_t clip, int32_t frame,
                                            int32_t index) {
  return giveName(descriptor, [&](const Descriptor& all) {
    const Frame* found = frameAt(all, clip, frame);
    return found != nullptr ? itemAt(found->events, index) : nullptr;
  });
}

const char* flipbook_descriptor_frame_span(flipbook_descriptor descriptor, int32_t clip, int32_t frame, int32_t index) {
  return giveName(descriptor, [&](const Descriptor& all) {
    const Frame* found = frameAt(all, clip, frame);
    return found != nullptr ? itemAt(found->spans, index) : nullptr;
  });
}

const char* flipbook_descriptor_skin_name(flipbook_descriptor descriptor, int32_t skin) {
  return giveName(descriptor, [&](const Descriptor& all) {
    const Skin* found = itemAt(all.skins, skin);
    return found != nullptr ? &found->name : nullptr;
  });
}

bool flipbook_descriptor_layer(flipbook_descriptor descriptor, int32_t layer, flipbook_layer* out) {
  return giveItem(descriptor, out, [&](const Descriptor& all) { return itemAt(all.layers, layer); });
}

const char* flipbook_descriptor_part_name(flipbook_descriptor descriptor, int32_t layer, int32_t part) {
  return giveName(descriptor, [&](const Descriptor& all) {
    const Layer* owner = itemAt(all.layers, layer);
    const Part* found = owner != nullptr ? itemAt(owner->parts, part) : nullptr;
    return found != nullptr ? &found->name : nullptr;
  });
}

bool flipbook_descriptor_held(flipbook_descriptor descriptor, int32_t index, flipbook_held* out) {
  return giveItem(descriptor, out, [&](const Descriptor& all) { return itemAt(all.held, index); });
}

bool flipbook_descriptor_parameter(flipbook_descriptor descriptor, int32_t parameter, flipbook_parameter* out) {
  return giveItem(descriptor, out, [&](const Descriptor& all) { return itemAt(all.machine.parameters, parameter); });
}

bool flipbook_descriptor_state(flipbook_descriptor descriptor, int32_t state, flipbook_state* out) {
  return giveItem(descriptor, out, [&](const Descriptor& all) { return itemAt(all.machine.states, state); });
}

bool flipbook_descriptor_transition(flipbook_descriptor descriptor, int32_t transition, flipbook_transition* out) {
  return giveItem(descriptor, out, [&](const Descriptor& all) { return itemAt(all.machine.transitions, transition); });
}

bool flipbook_descriptor_transition_leaves(flipbook_descriptor descriptor, int32_t transition, int32_t state) {
  return with<DescriptorObject>(descriptor, false, [&](const DescriptorObject& object) {
    const Graph& graph = object.content.machine;
    const Transition* found = itemAt(graph.transitions, transition);
    return found != nullptr && itemAt(graph.states, state) != nullptr && found->leaves(StateId{state});
  });
}

bool flipbook_descriptor_condition(flipbook_descriptor descriptor, int32_t transition, int32_t index,
                                   flipbook_condition* out) {
  return giveItem(descriptor, out, [&](const Descriptor& all) {
    const Transition* found = itemAt(all.machine.transitions, transition);
    return found != nullptr ? itemAt(found->when, index) : nullptr;
  });
}

int32_t flipbook_descriptor_find_clip(flipbook_descriptor descriptor, const char* name) {
  return giveId(descriptor, name, std::mem_fn(&Descriptor::findClip));
}

int32_t flipbook_descriptor_find_skin(flipbook_descriptor descriptor, const char* name) {
  return giveId(descriptor, name, std::mem_fn(&Descriptor::findSkin));
}

int32_t flipbook_descriptor_find_layer(flipbook_descriptor descriptor, const char* name) {
  return giveId(descriptor, name, std::mem_fn(&Descriptor::findLayer));
}

int32_t flipbook_descriptor_find_part(flipbook_descriptor descriptor, const char* layer, const char* part) {
  const auto* found = lookUp<DescriptorObject>(descriptor);
  if (found == nullptr) return FLIPBOOK_NONE;
  return numberOf(found->content.findPart(found->strings.fromC(layer), found->strings.fromC(part)));
}

int32_t flipbook_descriptor_find_parameter(flipbook_descriptor descriptor, const char* name) {
  return giveId(descriptor, name, [](const Descriptor& all, auto wanted) { return all.machine.findParameter(wanted); });
}

int32_t flipbook_descriptor_find_state(flipbook_descriptor descriptor, const char* name) {
  return giveId(descriptor, name, [](const Descriptor& all, auto wanted) { return all.machine.findState(wanted); });
}
