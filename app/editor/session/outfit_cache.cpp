#include "editor/session/outfit_cache.hpp"

#include "base/cancellation.hpp"

namespace fb {
namespace {

std::string lookName(const Skin* skin) { return skin ? skin->name : ""; }

const Part* wornPartOf(const Layer& layer) {
  const auto found = std::ranges::find(layer.parts, layer.worn, &Part::id);
  return found == layer.parts.end() ? nullptr : &*found;
}

}  // namespace

OutfitCache::Input OutfitCache::inputFor(const Document& document, const Skin* skin, int imagesVersion) {
  return {{skin ? std::optional(*skin) : std::nullopt, document.pixels(), imagesVersion}, document.project().stack};
}

OutfitCache::Recipe OutfitCache::recipeOf(const Project& project, const Part& part) {
  Recipe recipe{.swaps = part.swaps};
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (const auto art = artOf(*project.stack, part, sheet->id)) recipe.art[sheet->id] = *art;
  }
  return recipe;
}

OutfitCache::Output OutfitCache::make(const Project& project, const Basis& basis, const Output& earlier) {
  Output made{basis};
  for (const Layer& layer : project.stack->layers) {
    const Part* part = wornPartOf(layer);
    if (!part) continue;
    const Recipe recipe = recipeOf(project, *part);
    const auto known = earlier.layers.find(layer.id);
    if (known != earlier.layers.end() && known->second.first == recipe && earlier.basis == basis) {
      made.layers.insert(*known);
      continue;
    }
    LoadedPart loaded = loadPartForSheets(project, *part, basis.originals, basis.skin ? &*basis.skin : nullptr);
    if (!made.problem) made.problem = loaded.problem;
    made.layers[layer.id] = {recipe, std::move(loaded.pixels)};
  }
  return made;
}

WornPixels OutfitCache::showable(const Document& document, const Output& made) {
  WornPixels shown;
  for (const Layer& layer : document.project().stack->layers) {
    const Part* part = wornPartOf(layer);
    if (!part) continue;
    SheetPixels& pixels = shown[part->id];
    if (const auto known = made.layers.find(layer.id); known != made.layers.end()) {
      pixels = known->second.second;
    } else if (part->showsSheets) {
      pixels = document.pixels();
    }
    // Pixels that were made for a sheet of another size no longer fit its cells.
    std::erase_if(pixels, [&](const auto& entry) {
      const BitmapRef original = document.pixelsOf(entry.first);
      return !original || original->size() != entry.second->size();
    });
  }
  return shown;
}

Result<> OutfitCache::update(const Document& document, std::span<const Skin* const> shown, int imagesVersion) {
  const Project& project = document.project();
  std::erase_if(looks_, [&](const auto& entry) {
    const bool isGone = !entry.first.empty() && std::ranges::count(project.skins, entry.first, &Skin::name) == 0;
    return isGone || project.stack->layers.empty();
  });
  if (project.stack->layers.empty()) return {};

  static const Output nothing;
  Result<> outcome;
  bool isBusy = false;  // Make one skin at a time, as dozens may be on screen.
  for (const Skin* skin : shown) {
    Look& look = looks_[lookName(skin)];
    const auto& result = look.latest.result();
    const auto last = [&]() -> const Output& { return result && *result ? **result : nothing; };
    const Input input = inputFor(document, skin, imagesVersion);
    const auto makeWork = [&] {
      return [project, basis = input.basis, earlier = last()](const Progress& progress) {
        return runCancellable(progress, [&]() -> Result<Output> { return make(project, basis, earlier); });
      };
    };
    if (!isBusy && look.latest.update(input, makeWork)) {
      if (const auto problem = *result ? last().problem : result->error()) outcome = std::unexpected(*problem);
    }
    isBusy = isBusy || look.latest.isWorking();
    const bool borrows = !result && &look != &looks_.begin()->second && !looks_.begin()->second.shown.empty();
    look.shown = borrows ? looks_.begin()->second.shown : showable(document, last());
  }
  return outcome;
}

bool OutfitCache::isOutOfDate(const Document& document, std::span<const Skin* const> shown, int imagesVersion) const {
  return !document.project().stack->layers.empty() && std::ranges::any_of(shown, [&](const Skin* skin) {
    const auto look = looks_.find(lookName(skin));
    return look == looks_.end() || look->second.latest.isOutOfDate(inputFor(document, skin, imagesVersion));
  });
}

const WornPixels& OutfitCache::of(const Skin* skin) const {
  static const WornPixels none;
  const auto look = looks_.find(lookName(skin));
  return look == looks_.end() ? none : look->second.shown;
}

}  // namespace fb
