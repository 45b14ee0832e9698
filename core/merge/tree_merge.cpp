#include "merge/tree_merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>

#include "base/json/json_values.hpp"
#include "merge/order_merge.hpp"

namespace fb {
namespace {

/// A list that is merged item by item. Any other list, such as a pivot, is one value.
struct KeyedList {
  std::string_view field;
  std::string_view noun;
  const char* key;  ///< The field that tells its items apart. Null if they are plain values.
  bool orderMatters = false;
  bool itemsAreWhole = false;  ///< Half of an item from each side would make no sense.
};

/// The first entry that fits the items is used.
constexpr std::array keyedLists{
    KeyedList{"sheets", "sheet", "id"},
    KeyedList{"cells", "cell", "id"},
    KeyedList{"clips", "clip", "id"},
    KeyedList{.field = "frames", .noun = "frame", .key = "id", .orderMatters = true},
    KeyedList{"frames", "entry", "clip"},
    KeyedList{"boxes", "box", "name"},
    KeyedList{"points", "point", "name"},
    KeyedList{"events", "event", nullptr},
    KeyedList{"spans", "span", nullptr},
    KeyedList{"parameters", "parameter", "id"},
    KeyedList{"states", "state", "id"},
    KeyedList{.field = "transitions", .noun = "transition", .key = "id", .orderMatters = true},
    KeyedList{"from", "state", nullptr},
    KeyedList{.field = "when", .noun = "condition", .key = "parameter", .itemsAreWhole = true},
    KeyedList{.field = "layers", .noun = "layer", .key = "id", .orderMatters = true},
    KeyedList{"parts", "part", "id"},
    KeyedList{"art", "art", "sheet"},
    KeyedList{"facingOrders", "order facing", "facing"},
    KeyedList{"wears", "outfit", "layer"},
    KeyedList{"skins", "skin", "name"},
    KeyedList{"images", "image", "sheet"},
    KeyedList{"swaps", "swap", "from"},
    KeyedList{"attachments", "attachment", "point"},
    KeyedList{"dismissed", "warning", nullptr},
    KeyedList{"exports", "export", "file"},
    KeyedList{"doubledIds", "doubled id", nullptr},
};

/// Fields that make one value together.
std::vector<std::string> fieldsTiedTo(const std::string& field, bool hasPivotFrom) {
  if (hasPivotFrom && (field == "pivot" || field == "pivotFrom")) return {"pivot", "pivotFrom"};
  if (field == "cell" || field == "free" || field == "lost") return {"cell", "free", "lost"};
  if (field == "set" || field == "facing") return {"set", "facing"};
  return {field};
}

/// Null where a version lacks the value.
using Nodes = Versions<const Json*>;

bool areEqual(const Json* a, const Json* b) { return a == nullptr || b == nullptr ? a == b : *a == *b; }

std::optional<Json> copyOf(const Json* node) { return node != nullptr ? std::optional(*node) : std::nullopt; }

const Json* fieldOf(const Json* object, const std::string& field) {
  return object != nullptr && object->contains(field) ? &object->at(field) : nullptr;
}

bool allPresentAre(const Nodes& nodes, const auto& holds) {
  return std::ranges::all_of(std::array{nodes.base, nodes.ours, nodes.theirs},
                             [&](const Json* node) { return node == nullptr || holds(*node); });
}

const KeyedList* keyedListOf(std::string_view field, const Nodes& nodes) {
  for (const KeyedList& list : keyedLists) {
    const auto hasKey = [&](const Json& item) { return list.key == nullptr || item.contains(list.key); };
    const auto fits = [&](const Json& items) { return items.is_array() && std::ranges::all_of(items, hasKey); };
    if (list.field == field && allPresentAre(nodes, fits)) return &list;
  }
  return nullptr;
}

class KeyedItems {
 public:
  KeyedItems(const Json* items, const KeyedList& list) : items_(items) {
    std::unordered_map<std::string, int> seen;  // Two conditions may test one parameter.
    for (std::size_t i = 0; items != nullptr && i < items->size(); ++i) {
      const std::string key = jsonLine(list.key != nullptr ? items->at(i).at(list.key) : items->at(i));
      positions_[keys_.emplace_back(fmt::format("{} {}", key, seen[key]++))] = i;
    }
  }

  const ItemKeys& keys() const { return keys_; }
  const Json* find(const std::string& key) const {
    return positions_.contains(key) ? &items_->at(positions_.at(key)) : nullptr;
  }
  /// Returns the item's name, or else its number.
  std::string label(const std::string& key) const {
    for (const char* field : {"name", "file", "image", "point", "facing"}) {
      if (const Json* name = fieldOf(find(key), field)) return jsonLine(*name);
    }
    return std::to_string(positions_.at(key) + 1);
  }

 private:
  const Json* items_;
  ItemKeys keys_;
  std::unordered_map<std::string, std::size_t> positions_;
};

std::string placeWithin(const std::string& place, std::string_view part) {
  return place.empty() ? std::string(part) : fmt::format("{}, {}", place, part);
}

// NOLINTBEGIN(misc-no-recursion): as deep as `maxJsonDepth`
class TreeMerger {
 public:
  TreeMerger(const Versions<Json>& trees, MergeReport& report) : trees_(trees), report_(report) {}

  Json mergeObject(const Nodes& objects, const std::string& place) {
    Json merged = Json::object();
    std::set<std::string> done;
    const bool hasPivotFrom = objects.ours->contains("pivotFrom") || objects.theirs->contains("pivotFrom");
    for (const Json* side : {objects.ours, objects.theirs}) {
      for (auto field = side->begin(); field != side->end(); ++field) {
        if (done.contains(field.key())) continue;
        const std::vector<std::string> tied = fieldsTiedTo(field.key(), hasPivotFrom);
        done.insert(tied.begin(), tied.end());
        if (tied.size() > 1) {
          merged.update(mergeTiedFields(objects, tied, place));
        } else if (auto value = mergeField(objects, field.key(), place)) {
          merged[field.key()] = std::move(*value);
        }
      }
    }
    return merged;
  }

 private:
  Json mergeTiedFields(const Nodes& objects, const std::vector<std::string>& fields, const std::string& place) {
    const auto only = [&](const Json* object) {
      Json part = Json::object();
      for (const std::string& field : fields) {
        if (const Json* value = fieldOf(object, field)) part[field] = *value;
      }
      return part;
    };
    const Versions<Json> parts{only(objects.base), only(objects.ours), only(objects.theirs)};
    return *mergeWhole({&parts.base, &parts.ours, &parts.theirs}, placeWithin(place, fields.front()));
  }

  std::optional<Json> mergeField(const Nodes& objects, const std::string& field, const std::string& place) {
    const Nodes nodes{fieldOf(objects.base, field), fieldOf(objects.ours, field), fieldOf(objects.theirs, field)};
    // A part's fingerprints are those of one version of its image. Either serves to follow the one that git keeps.
    if (field == "seen" && bothChanged(nodes)) return copyOf(nodes.ours != nullptr ? nodes.ours : nodes.theirs);
    const KeyedList* list = bothChanged(nodes) ? keyedListOf(field, nodes) : nullptr;
    if (list == nullptr) return mergeValue(nodes, placeWithin(place, field), field);
    Json items = mergeList(nodes, *list, place);
    // No source state stands for every state, so an empty list is not just a shorter one.
    const bool meansAnyState = field == "from" && (items.empty() || !nodes.base || !nodes.ours || !nodes.theirs);
    return meansAnyState ? mergeWhole(nodes, placeWithin(place, field), field) : std::move(items);
  }

  Json mergeList(const Nodes& lists, const KeyedList& list, const std::string& place) {
    const KeyedItems base(lists.base, list), ours(lists.ours, list), theirs(lists.theirs, list);
    const MergedOrder order = mergeOrder({base.keys(), ours.keys(), theirs.keys()});
    if (order.conflicting) {
      (list.orderMatters ? report_.conflicts : report_.notes)
          .push_back(placeWithin(place, fmt::format("order of {}: both sides changed it; kept ours", list.field)));
    }
    Json merged = Json::array();
    for (const std::string& key : order.keys) {
      const Nodes items{base.find(key), ours.find(key), theirs.find(key)};
      const std::string label = (items.ours != nullptr ? ours : theirs).label(key);
      const std::string itemPlace = placeWithin(place, fmt::format("{} {}", list.noun, label));
      if (auto item = list.itemsAreWhole ? mergeWhole(items, itemPlace) : mergeValue(items, itemPlace))
        merged.push_back(std::move(*item));
    }
    return merged;
  }

  std::optional<Json> mergeValue(const Nodes& nodes, const std::string& place, std::string_view field = {}) {
    if (!bothChanged(nodes) || !allPresentAre(nodes, std::mem_fn(&Json::is_object)))
      return mergeWhole(nodes, place, field);
    if (nodes.ours != nullptr && nodes.theirs != nullptr) return mergeObject(nodes, place);
    const bool oursHasIt = nodes.ours != nullptr;
    report_.conflicts.push_back(fmt::format("{}: {} deleted it and {} changed it; kept it", place,
                                            oursHasIt ? "theirs" : "ours", oursHasIt ? "ours" : "theirs"));
    return copyOf(oursHasIt ? nodes.ours : nodes.theirs);
  }

  std::optional<Json> mergeWhole(const Nodes& nodes, const std::string& place, std::string_view field = {}) {
    if (bothChanged(nodes)) {
      report_.conflicts.push_back(fmt::format("{}: both sides changed it; kept ours, {}, and not theirs, {}", place,
                                              shown(nodes.ours, field, trees_.ours),
                                              shown(nodes.theirs, field, trees_.theirs)));
    }
    return copyOf(areEqual(nodes.ours, nodes.base) ? nodes.theirs : nodes.ours);
  }

  static bool bothChanged(const Nodes& nodes) {
    return !areEqual(nodes.ours, nodes.base) && !areEqual(nodes.theirs, nodes.base) &&
           !areEqual(nodes.ours, nodes.theirs);
  }

  /// An id means nothing to the user, so a link is shown as the name of what it leads to.
  static std::string shown(const Json* value, std::string_view field, const Json& tree) {
    if (value == nullptr) return "the default";
    const bool isClip = field == "clip" || field == "mirrorOf" || field == "dummy" || field == "chaser";
    if (isClip || field == "to" || field == "start") {
      for (const Json& part : isClip ? tree.at("clips") : tree.at("machine").at("states")) {
        if (part.at("id") == *value) return jsonLine(part.at("name"));
      }
    }
    if (field == "worn" || field == "layerOrder")
      return namesInLayers(*value, field == "worn", tree.value("layers", Json::array()));
    return jsonLine(*value);
  }

  static std::string namesInLayers(const Json& ids, bool areParts, const Json& layers) {
    std::map<Json, Json> names;
    for (const Json& layer : layers) {
      if (!areParts) names[layer.at("id")] = layer.at("name");
      for (const Json& part : areParts ? layer.at("parts") : Json::array()) names[part.at("id")] = part.at("name");
    }
    return jsonLine(areParts ? names[ids] : jsonList(ids, [&](const Json& id) { return names[id]; }));
  }

  const Versions<Json>& trees_;
  MergeReport& report_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Json mergeTrees(const Versions<Json>& trees, MergeReport& report) {
  return TreeMerger(trees, report).mergeObject({&trees.base, &trees.ours, &trees.theirs}, "");
}

}  // namespace fb
