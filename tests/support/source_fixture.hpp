#pragma once

#include <gmock/gmock.h>

#include "image/image_file.hpp"
#include "import/formats/source_formats.hpp"
#include "support/test_files.hpp"
#include "support/test_sources.hpp"

namespace support {

/// Reads files that the test has just written.
class SourceFixture : public testing::Test {
 protected:
  fb::Path write(const std::string& name, const std::string& bytes) const {
    writeText(folder / name, bytes);
    return folder / name;
  }
  void drawImage(const std::string& name, std::string_view rows) const { write(name, fb::encodePng(drawn(rows))); }

  fb::Source read(const std::string& name, const std::string& bytes) const {
    auto source = fb::readSource(write(name, bytes));
    if (!source) throw std::runtime_error(describe(source.error()));
    return std::move(*source);
  }

  /// What the error says after the file's name, which it must have.
  std::string refusal(const std::string& name, const std::string& bytes) const {
    const auto source = fb::readSource(write(name, bytes));
    if (source) return "";
    EXPECT_EQ(source.error().file, fb::utf8(folder / name));
    return fb::describe({.place = source.error().place, .cause = source.error().cause});
  }

  TempFolder folder;
};

inline std::vector<double> timesOf(const fb::Source& source) {
  std::vector<double> times;
  times.reserve(source.cells.size());
  for (const fb::SourceFrame& frame : source.outline.frames) times.push_back(flipbook::toMilliseconds(frame.duration));
  return times;
}

/// Such as `walk 0 1 2`.
inline std::vector<std::string> tagsOf(const fb::Source& source) {
  std::vector<std::string> tags;
  for (const fb::SourceTag& tag : source.outline.tags) {
    tags.push_back(tag.name);
    for (const int frame : tag.frames) tags.back() += " " + std::to_string(frame);
  }
  return tags;
}

}  // namespace support
