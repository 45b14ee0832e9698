#include "merge/repairs.hpp"

#include <fmt/format.h>

#include <set>
#include <tuple>

#include "base/unused_name.hpp"
#include "edits/directions.hpp"
#include "edits/machine_edits.hpp"
#include "merge/links.hpp"

namespace fb {
namespace {

template <class Part>
const Part& plain(const Part& part) {
  return part;  // NOLINT(bugprone-return-const-ref-from-parameter): it is only given the items of lists.
}
template <class Part>
const Part& plain(const Shared<Part>& part) {
  return *part;
}

std::string labelOf(const Sheet& sheet) { return fmt::format("sheet \"{}\"", sheetName(sheet)); }
std::string labelOf(const Clip& clip) { return fmt::format("clip \"{}\"", clip.name); }
std::string labelOf(const State& state) { return fmt::format("state \"{}\"", state.name); }
std::string labelOf(const Parameter& parameter) { return fmt::format("parameter \"{}\"", parameter.name); }
std::string labelOf(const Layer& layer) { return fmt::format("layer \"{}\"", layer.name); }
std::string labelOf(const Part& part) { return fmt::format("part \"{}\"", part.name); }

/// Returns whether it put any part back.
template <class Id, class Part>
bool restoreParts(const std::set<Id>& wanted, std::vector<Part>& merged, const std::vector<Part>& ours,
                  const std::vector<Part>& theirs, MergeReport& report) {
  const std::size_t before = merged.size();
  const IdIndex<Id> present(merged);
  for (const Id id : wanted) {
    if (present.find(id)) continue;
    const bool oursHasIt = findById(ours, id) != ours.end();
    const std::vector<Part>& holder = oursHasIt ? ours : theirs;
    const auto part = findById(holder, id);
    if (part == holder.end()) continue;
    merged.push_back(*part);
    report.conflicts.push_back(fmt::format("{}: {} deleted it and {} uses it; kept it", labelOf(plain(*part)),
                                           oursHasIt ? "theirs" : "ours", oursHasIt ? "ours" : "theirs"));
  }
  return merged.size() > before;
}

void restoreLinkedParts(Project& merged, const Project& ours, const Project& theirs, MergeReport& report) {
  for (bool restored = true; restored;) {
    std::tuple<std::set<SheetId>, std::set<ClipId>, std::set<StateId>, std::set<ParameterId>> wanted;
    visitLinks(merged, [&]<class Id>(const Id& id) { std::get<std::set<Id>>(wanted).insert(id); });
    const auto& [sheets, clips, states, parameters] = wanted;
    Machine& machine = merged.machine.edit();
    restored =
        restoreParts(states, machine.states, ours.machine->states, theirs.machine->states, report) ||
        restoreParts(parameters, machine.parameters, ours.machine->parameters, theirs.machine->parameters, report) ||
        restoreParts(clips, merged.clips, ours.clips, theirs.clips, report) ||
        restoreParts(sheets, merged.sheets, ours.sheets, theirs.sheets, report);
  }
  Machine& machine = merged.machine.edit();
  if (machine.start == StateId::None && !machine.states.empty()) machine.start = machine.states.front().id;
}

void repairSets(Project& merged, MergeReport& report) {
  std::set<std::pair<ClipId, Facing>> directions;
  for (Shared<Clip>& clip : merged.clips) {
    if (clip->set == ClipId::None) continue;
    const Clip* first = merged.findClip(clip->set);
    const bool setRemains = first != nullptr && first->set == clip->set;
    if (clip->id == clip->set) continue;
    if (setRemains && clip->facing != first->facing && directions.emplace(clip->set, clip->facing).second) continue;
    report.conflicts.push_back(labelOf(*clip) + ": both sides changed its direction set; kept it outside the set");
    clip.edit().set = ClipId::None;
    clip.edit().facing = Facing::Right;
  }
}

void repairConditions(Project& merged, MergeReport& report) {
  Machine& machine = merged.machine.edit();
  for (std::size_t i = 0; i < machine.transitions.size(); ++i) {
    for (Condition& condition : machine.transitions[i].when) {
      const Parameter* parameter = machine.findParameter(condition.parameter);
      if (parameter == nullptr || parameter->type == ParameterType::Number) continue;
      const bool mayBeFalse = parameter->type == ParameterType::Bool;
      if (condition.op == Op::Equal && (condition.value == 1 || (mayBeFalse && condition.value == 0))) continue;
      report.conflicts.push_back(
          fmt::format("transition {}: one side tests {}, whose type the other changed; reset the test", i + 1,
                      labelOf(*parameter)));
      condition = defaultCondition(*parameter);
    }
  }
}

/// Returns the parts that must give up their name. The one that has it on our side keeps it.
template <class Part>
auto partsWithTakenNames(const std::vector<Part>& merged, const std::vector<Part>& ours) {
  using Id = decltype(idOf(merged.front()));
  std::map<std::string, Id> holders;
  for (const Part& part : merged) {
    const auto ourPart = findById(ours, idOf(part));
    if (ourPart != ours.end() && plain(*ourPart).name == plain(part).name) holders[plain(part).name] = idOf(part);
  }
  std::vector<Id> ids;
  for (const Part& part : merged) {
    if (holders.try_emplace(plain(part).name, idOf(part)).first->second != idOf(part)) ids.push_back(idOf(part));
  }
  return ids;
}

void renameTakenClips(Project& merged, const Project& ours, MergeReport& report) {
  std::set<ClipId> renamedSets;
  for (const ClipId id : partsWithTakenNames(merged.clips, ours.clips)) {
    const Clip& clip = *merged.findClip(id);
    if (clip.set != ClipId::None && !renamedSets.insert(clip.set).second) continue;
    const std::string name = listedName(clip);
    int number = 2;
    while (!renameClipOrSet(merged, id, fmt::format("{}_{}", name, number))) ++number;
    report.notes.push_back(fmt::format(R"(clip "{0}": both sides have one; theirs is now "{0}_{1}")", name, number));
  }
}

template <class Part>
void renameTakenParts(std::vector<Part>& parts, const std::vector<Part>& ours, std::vector<std::string>& lines) {
  for (const auto id : partsWithTakenNames(parts, ours)) {
    Part& part = *findById(parts, id);
    const std::string name = nameUnusedAmong(parts, part.name);
    lines.push_back(fmt::format("{}: both sides have one; theirs is now \"{}\"", labelOf(part), name));
    part.name = name;
  }
}

/// A part that one side moved to another layer, and the other changed or moved elsewhere, is there twice.
void keepEachPartOnce(LayerStack& merged, const LayerStack& ours, MergeReport& report) {
  std::map<PartId, int> uses;
  for (const Layer& layer : merged.layers) {
    for (const Part& part : layer.parts) ++uses[part.id];
  }
  for (Layer& layer : merged.layers) {
    const Layer* ourLayer = ours.findLayer(layer.id);
    std::erase_if(layer.parts, [&](const Part& part) {
      if (uses[part.id] < 2 || (ourLayer && std::ranges::count(ourLayer->parts, part.id, &Part::id) > 0)) return false;
      report.conflicts.push_back(labelOf(part) + ": the sides have it in different layers; kept ours");
      return true;
    });
  }
}

void repairLayers(Project& merged, const Project& ours, MergeReport& report) {
  LayerStack& stack = merged.stack.edit();
  keepEachPartOnce(stack, *ours.stack, report);
  renameTakenParts(stack.layers, ours.stack->layers, report.conflicts);
  for (Layer& layer : stack.layers) {
    const Layer* ourLayer = ours.stack->findLayer(layer.id);
    renameTakenParts(layer.parts, ourLayer != nullptr ? ourLayer->parts : std::vector<Part>(), report.conflicts);
    if (layer.worn == PartId::None || std::ranges::count(layer.parts, layer.worn, &Part::id) > 0) continue;
    report.conflicts.push_back(labelOf(layer) + ": one side wears a part that the other took away; it wears none");
    layer.worn = PartId::None;
  }
}

}  // namespace

void repairMerged(Project& merged, const Versions<Project>& versions, MergeReport& report) {
  const Project& ours = versions.ours;
  restoreLinkedParts(merged, ours, versions.theirs, report);
  repairSets(merged, report);
  repairConditions(merged, report);
  repairLayers(merged, ours, report);
  renameTakenClips(merged, ours, report);
  renameTakenParts(merged.machine.edit().states, ours.machine->states, report.notes);
  // A game sets a parameter by its name, so a new name needs a person's attention.
  renameTakenParts(merged.machine.edit().parameters, ours.machine->parameters, report.conflicts);
}

}  // namespace fb
