#include "merge/matching_ids.hpp"

#include <fmt/format.h>

#include <set>

#include "merge/links.hpp"
#include "merge/remade_clips.hpp"
#include "model/new_ids.hpp"

namespace fb {
namespace {

template <class Id>
using NewIds = std::map<Id, Id>;

template <class Id>
void applyNewId(Id& id, const NewIds<Id>& ids) {
  if (const auto found = ids.find(id); found != ids.end()) id = found->second;
}

template <class Part>
using Lists = Versions<const std::vector<Part>*>;

/// Returns the ids to change in theirs. A new part takes the id of a new one of ours if `identityOf` gives both the
/// same text, which is empty for a part that has no twin. It is called with the part's list and its position.
template <class Part>
auto idsToChange(const Lists<Part>& lists, const auto& identityOf, const auto& areAlike) {
  using Id = decltype(idOf(lists.base->front()));
  const IdIndex<Id> base(*lists.base), ours(*lists.ours), theirs(*lists.theirs);
  const auto isCounted = [](Id id) { return static_cast<int>(id) < lowestRandomId; };
  std::map<std::string, Id> newInOurs;
  for (std::size_t i = 0; i < lists.ours->size(); ++i) {
    const Id id = idOf((*lists.ours)[i]);
    if (!base.find(id) && (isCounted(id) || !theirs.find(id))) newInOurs.emplace(identityOf(*lists.ours, i), id);
  }
  newInOurs.erase("");

  NewIds<Id> changes;
  std::vector<Id> clashing;
  std::set<Id> twins;
  for (std::size_t i = 0; i < lists.theirs->size(); ++i) {
    const Id id = idOf((*lists.theirs)[i]);
    if (base.find(id) || (!isCounted(id) && ours.find(id))) continue;
    if (const auto twin = newInOurs.extract(identityOf(*lists.theirs, i))) {
      twins.insert(twin.mapped());
      if (twin.mapped() != id) changes[id] = twin.mapped();
    } else if (ours.find(id)) {
      clashing.push_back(id);
    }
  }
  std::erase_if(clashing, [&](Id id) {
    return !twins.contains(id) && areAlike((*lists.ours)[*ours.find(id)], (*lists.theirs)[*theirs.find(id)]);
  });
  std::vector<Part> all = *lists.base;
  for (const auto* side : {lists.ours, lists.theirs}) all.insert(all.end(), side->begin(), side->end());
  const std::vector<Id> fresh = newIds(all, clashing.size());
  for (std::size_t i = 0; i < fresh.size(); ++i) changes[clashing[i]] = fresh[i];
  return changes;
}

constexpr auto noIdentity = [](const auto& /*list*/, std::size_t /*position*/) { return std::string(); };

template <class Id>
void applyToLinks(Project& project, const NewIds<Id>& ids) {
  if (ids.empty()) return;
  visitLinks(project, [&]<class Link>(Link& link) {
    if constexpr (std::is_same_v<Link, Id>) applyNewId(link, ids);
  });
}

void matchSheets(Versions<Project>& versions) {
  const auto areAlike = [](const Shared<Sheet>& a, Shared<Sheet> b) {
    b.edit().drawings = a->drawings;
    return a == b;
  };
  const auto ids = idsToChange<Shared<Sheet>>({&versions.base.sheets, &versions.ours.sheets, &versions.theirs.sheets},
                                              noIdentity, areAlike);
  for (Shared<Sheet>& sheet : versions.theirs.sheets) applyNewId(sheet.edit().id, ids);
  applyToLinks(versions.theirs, ids);
}

void matchFreeCells(const Sheet& base, const Sheet& ours, Project& theirs) {
  const auto identityOf = [](const std::vector<FreeCell>& cells, std::size_t i) {
    const Rect rect = cells[i].rect;
    return fmt::format("{} {} {} {} {}", rect.x, rect.y, rect.w, rect.h, utf8(cells[i].file));
  };
  Sheet& sheet = *theirs.editSheet(base.id);
  const auto ids =
      idsToChange<FreeCell>({&base.freeCells, &ours.freeCells, &sheet.freeCells}, identityOf, std::equal_to());
  if (ids.empty()) return;
  const auto applyToKey = [&](CellKey& key) {
    if (key.row == CellKey::freeRow) applyNewId(key.column, ids);
  };
  for (FreeCell& cell : sheet.freeCells) applyNewId(cell.id, ids);
  indexFreeCells(sheet);
  visitKeys(sheet.drawings.edit(), applyToKey);
  for (Shared<Clip>& clip : theirs.clips) {
    for (Frame& frame : clip.edit().motion.frames) {
      if (frame.cell.sheet == sheet.id) applyToKey(frame.cell.key);
    }
  }
}

void changeClipIds(Project& project, const NewIds<ClipId>& ids) {
  if (ids.empty()) return;
  const auto apply = [&](ClipId& id) { applyNewId(id, ids); };
  for (Shared<Clip>& clip : project.clips) apply(clip.edit().id);
  for (Transition& transition : project.machine.edit().transitions) visitKeys(transition.fromFrame.frames, apply);
  for (DoubledId& doubled : project.doubledIds) apply(doubled.clip);
  applyToLinks(project, ids);
}

/// Returns whether any id changed.
bool matchClips(Versions<Project>& versions) {
  const auto identityOf = [](const std::vector<Shared<Clip>>& clips, std::size_t i) {
    const Clip& clip = *clips[i];
    if (clip.tag.empty() || clip.motion.frames.empty()) return std::string();
    return fmt::format("{} {}", std::to_underlying(clip.motion.frames.front().cell.sheet), clip.tag);
  };
  const auto ids = idsToChange<Shared<Clip>>({&versions.base.clips, &versions.ours.clips, &versions.theirs.clips},
                                             identityOf, std::equal_to());
  changeClipIds(versions.theirs, ids);
  return !ids.empty();
}

bool haveBothFollowedSource(const Versions<Project>& versions, SheetId id) {
  const Sheet *base = versions.base.findSheet(id), *ours = versions.ours.findSheet(id);
  const Sheet* theirs = versions.theirs.findSheet(id);
  return base && ours && theirs && ours->source != base->source && theirs->source != base->source;
}

void matchFrames(Versions<Project>& versions, const Clip& base, const Clip& ours) {
  Project& theirs = versions.theirs;
  // When a tag gains frames, each side that follows it adds them.
  const auto identityOf = [&](const std::vector<Frame>& frames, std::size_t i) {
    const auto& [sheet, key] = frames[i].cell;
    if (base.tag.empty() || !haveBothFollowedSource(versions, sheet)) return std::string();
    return fmt::format("{} {} {}", std::to_underlying(sheet), key.row, key.column);
  };
  Motion& motion = theirs.editClip(base.id)->motion;
  const auto ids =
      idsToChange<Frame>({&base.motion.frames, &ours.motion.frames, &motion.frames}, identityOf, std::equal_to());
  if (ids.empty()) return;
  for (Frame& frame : motion.frames) applyNewId(frame.id, ids);
  applyNewId(motion.loopFirst, ids);
  applyNewId(motion.loopLast, ids);
  for (Transition& transition : theirs.machine.edit().transitions) {
    if (transition.fromFrame.frames.contains(base.id)) applyNewId(transition.fromFrame.frames.at(base.id), ids);
  }
}

void changeLayerIds(Project& project, const NewIds<LayerId>& ids) {
  if (ids.empty()) return;
  const auto apply = [&](LayerId& id) { applyNewId(id, ids); };
  LayerStack& stack = project.stack.edit();
  for (Layer& layer : stack.layers) apply(layer.id);
  for (auto& [facing, order] : stack.facingOrders) std::ranges::for_each(order, apply);
  for (Shared<Clip>& clip : project.clips) {
    std::ranges::for_each(clip.edit().layerOrder, apply);
    for (Frame& frame : clip.edit().motion.frames) std::ranges::for_each(frame.layerOrder, apply);
  }
  for (ExportTarget& target : project.exports) visitKeys(target.wears, apply);
}

struct PartInLayer {
  PartId id = PartId::None;
  LayerId layer = LayerId::None;
  Part part;
  bool operator==(const PartInLayer&) const = default;
};

std::vector<PartInLayer> partsInLayers(const Project& project) {
  std::vector<PartInLayer> parts;
  for (const Layer& layer : project.stack->layers) {
    for (const Part& part : layer.parts) parts.push_back({part.id, layer.id, part});
  }
  return parts;
}

/// Both sides may have added the same part, as they do the body when each begins the layers.
void matchLayerParts(Versions<Project>& versions) {
  const auto identityOf = [](const std::vector<PartInLayer>& parts, std::size_t i) {
    std::string identity = fmt::format("{} {}", std::to_underlying(parts[i].layer), parts[i].part.name);
    for (const auto& [sheet, art] : parts[i].part.art) identity += '\n' + utf8(art.image) + '\n' + art.sourceLayer;
    return identity;
  };
  const Versions<std::vector<PartInLayer>> parts{partsInLayers(versions.base), partsInLayers(versions.ours),
                                                 partsInLayers(versions.theirs)};
  const auto ids = idsToChange<PartInLayer>({&parts.base, &parts.ours, &parts.theirs}, identityOf, std::equal_to());
  for (Layer& layer : versions.theirs.stack.edit().layers) {
    applyNewId(layer.worn, ids);
    for (Part& part : layer.parts) applyNewId(part.id, ids);
  }
  for (ExportTarget& target : versions.theirs.exports) {
    for (auto& [layer, part] : target.wears) applyNewId(part, ids);
  }
}

/// Two new layers of one name are one layer, with the parts of both.
void matchLayers(Versions<Project>& versions) {
  auto& [base, ours, theirs] = versions;
  const auto identityOf = [](const std::vector<Layer>& layers, std::size_t i) { return layers[i].name; };
  changeLayerIds(theirs, idsToChange<Layer>({&base.stack->layers, &ours.stack->layers, &theirs.stack->layers},
                                            identityOf, std::equal_to()));
  matchLayerParts(versions);
  // A new layer wears its first part by itself, so two first parts are no disagreement.
  for (Layer& layer : theirs.stack.edit().layers) {
    const Layer* twin = ours.stack->findLayer(layer.id);
    if (twin != nullptr && base.stack->findLayer(layer.id) == nullptr) layer.worn = twin->worn;
  }
}

template <class Part>
void matchMachineParts(Versions<Project>& versions, std::vector<Part> Machine::* list, const auto& identityOf) {
  std::vector<Part>& theirs = versions.theirs.machine.edit().*list;
  const auto ids = idsToChange<Part>({&(*versions.base.machine.*list), &(*versions.ours.machine.*list), &theirs},
                                     identityOf, std::equal_to());
  for (Part& part : theirs) applyNewId(part.id, ids);
  applyToLinks(versions.theirs, ids);
}

}  // namespace

// A part is compared only after all that it links to has its final id.
void matchIds(Versions<Project>& versions) {
  auto& [base, ours, theirs] = versions;
  matchSheets(versions);
  for (const Shared<Sheet>& sheet : base.sheets) {
    const Sheet* ourSheet = ours.findSheet(sheet->id);
    if (ourSheet && theirs.findSheet(sheet->id) && !followsSource(*sheet)) matchFreeCells(*sheet, *ourSheet, theirs);
  }
  matchLayers(versions);
  for (Project* side : {&ours, &theirs}) changeClipIds(*side, idsOfRemadeClips(base, *side));
  // Two mirrored copies look alike until their originals have been told apart.
  if (matchClips(versions)) matchClips(versions);
  for (const Shared<Clip>& clip : base.clips) {
    const Clip* ourClip = ours.findClip(clip->id);
    if (ourClip && theirs.findClip(clip->id)) matchFrames(versions, *clip, *ourClip);
  }
  matchMachineParts(versions, &Machine::parameters, [](const std::vector<Parameter>& parameters, std::size_t i) {
    return fmt::format("{} {}", static_cast<int>(parameters[i].type), parameters[i].name);
  });
  matchMachineParts(versions, &Machine::states, noIdentity);
  matchMachineParts(versions, &Machine::transitions, noIdentity);
}

}  // namespace fb
