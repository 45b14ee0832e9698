// Loading, reloading and destroying a descriptor.
#include "shared_calls.hpp"

using namespace flipbook;
using namespace flipbook::c;

namespace {

std::string_view textOf(const char* json, std::size_t size) {
  return json != nullptr ? std::string_view(json, size) : "";
}

/// All that can fail comes before the first change that a game could see.
bool replaceContent(DescriptorObject& descriptor, Loaded loaded) {
  if (!loaded) return fail({loaded.error});
  descriptor.strings.addAll(*loaded);
  descriptor.content = std::move(*loaded.descriptor);
  return true;
}

bool reloadWith(DescriptorObject& descriptor, Loaded loaded) {
  if (!replaceContent(descriptor, std::move(loaded))) return false;
  ++descriptor.revision;
  for (const auto& user : descriptor.users) user->rebind(descriptor.content);
  return true;
}

/// Null, with the reason, unless the descriptor was loaded from a file.
DescriptorObject* lookUpWithFile(Handle descriptor) {
  auto* found = lookUp<DescriptorObject>(descriptor);
  if (found == nullptr || found->file) return found;
  fail({"the descriptor was parsed from text, so it has no file to reload"});
  return nullptr;
}

}  // namespace

const char* flipbook_version() { return FLIPBOOK_C_VERSION; }

flipbook_flicks flipbook_from_seconds(double seconds) { return fromSeconds(seconds).count(); }
flipbook_flicks flipbook_from_milliseconds(double milliseconds) { return fromMilliseconds(milliseconds).count(); }
double flipbook_to_milliseconds(flipbook_flicks time) { return toMilliseconds(Flicks(time)); }

flipbook_descriptor flipbook_load(const char* file) {
  if (file == nullptr || *file == 0) {
    fail({"no file was named"});
    return 0;
  }
  return guarded<Handle>(0, [&] {
    const std::filesystem::path path = std::filesystem::u8path(file);
    auto descriptor = std::make_unique<DescriptorObject>();
    descriptor->file.emplace(path);
    return replaceContent(*descriptor, load(path)) ? addDescriptor(std::move(descriptor)) : 0;
  });
}

flipbook_descriptor flipbook_parse(const char* json, size_t size) {
  return guarded<Handle>(0, [&] {
    auto descriptor = std::make_unique<DescriptorObject>();
    return replaceContent(*descriptor, parse(textOf(json, size))) ? addDescriptor(std::move(descriptor)) : 0;
  });
}

void flipbook_descriptor_destroy(flipbook_descriptor descriptor) {
  if (auto* found = descriptor != 0 ? lookUp<DescriptorObject>(descriptor) : nullptr) destroyDescriptor(*found);
}

bool flipbook_descriptor_is_valid(flipbook_descriptor descriptor) {
  return handles.find(descriptor, Kind::Descriptor) != nullptr;
}

bool flipbook_descriptor_reload(flipbook_descriptor descriptor) {
  DescriptorObject* found = lookUpWithFile(descriptor);
  return found != nullptr && guarded(false, [&] {
           found->file->checkForChange();
           return reloadWith(*found, load(found->file->path()));
         });
}

bool flipbook_descriptor_reload_text(flipbook_descriptor descriptor, const char* json, size_t size) {
  auto* found = lookUp<DescriptorObject>(descriptor);
  return found != nullptr && guarded(false, [&] { return reloadWith(*found, parse(textOf(json, size))); });
}

int32_t flipbook_descriptor_reload_if_changed(flipbook_descriptor descriptor) {
  DescriptorObject* found = lookUpWithFile(descriptor);
  if (found == nullptr) return FLIPBOOK_RELOAD_FAILED;
  return guarded(FLIPBOOK_RELOAD_FAILED, [&] {
    if (!found->file->checkForChange()) return FLIPBOOK_RELOAD_UNCHANGED;
    return reloadWith(*found, load(found->file->path())) ? FLIPBOOK_RELOAD_DONE : FLIPBOOK_RELOAD_FAILED;
  });
}
