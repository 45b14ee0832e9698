// One libFuzzer program for all readers: FLIPBOOK_FUZZ=NAME flipbook-fuzz [FLAG...] FOLDER/corpus.
#include <cstdint>

#include "fuzz/targets.hpp"
#include "platform/files.hpp"

namespace {

const fuzz::Target* chosen = nullptr;
fb::Path scratch;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter): libFuzzer's signature
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const char* name = std::getenv("FLIPBOOK_FUZZ");
  for (const auto* target : {&fuzz::descriptor, &fuzz::project, &fuzz::clipSpec, &fuzz::aseprite, &fuzz::atlas,
                             &fuzz::apngImage, &fuzz::webpImage, &fuzz::gifImage, &fuzz::bmpImage, &fuzz::exifData,
                             &fuzz::merge, &fuzz::savedState, &fuzz::earlierExport}) {
    if (name != nullptr && target->name == name) chosen = target;
  }
  fuzz::require(chosen != nullptr && *count > 1, "FLIPBOOK_FUZZ names a target, and a corpus or an input is given");
  const fb::Path last = fb::absolutePath((*arguments)[*count - 1]);
  scratch = last.parent_path();
  const std::vector<std::string> seeds = chosen->seeds(scratch);
  for (std::size_t i = 0; i < seeds.size() && std::filesystem::is_directory(last); ++i) {
    fuzz::require(fb::writeFile(last / ("seed-" + std::to_string(i)), seeds[i]).has_value(), "seeds can be written");
  }
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->test({reinterpret_cast<const char*>(data), size}, scratch);
  return 0;
}
