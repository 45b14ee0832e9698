#include "storage/marks_text.hpp"

#include <fmt/format.h>

#include "base/json/json_values.hpp"
#include "model/validation.hpp"
#include "storage/marks_file.hpp"

namespace fb {
namespace {

constexpr std::string_view marksFormat = "flipbook-marks";
constexpr int marksVersion = 1;

Result<> validateCopied(const CopiedMarks& copied) {
  const auto count = std::ssize(copied.frames);
  if (copied.first < 0 || copied.first + count > copied.clipFrames) return invalidAt("first", "is outside the clip");
  if (copied.grabbed && (*copied.grabbed < 0 || *copied.grabbed >= count))
    return invalidAt("grabbed", "is not one of the frames");
  const std::size_t marks = marksOf(copied.frames).size();
  if (marks == 0 || marks > maxCopiedMarks)
    return invalidAt("frames", fmt::format("must hold from 1 to {} boxes, points and events", maxCopiedMarks));
  for (std::size_t i = 0; i < copied.frames.size(); ++i) {
    if (const auto valid = validateMarks(copied.frames[i]); !valid) return invalidItem("frames", i, valid.error());
  }
  return {};
}

}  // namespace

std::string marksToText(const CopiedMarks& copied) {
  Json json{
      {"format", marksFormat}, {"version", marksVersion}, {"first", copied.first}, {"clipFrames", copied.clipFrames}};
  if (copied.grabbed) json["grabbed"] = *copied.grabbed;
  json["frames"] = jsonList(copied.frames, [](const Frame& frame) {
    Json marks = Json::object();
    putMarks(marks, frame);
    return marks;
  });
  return jsonLine(json);
}

bool isMarksText(std::string_view text) {
  constexpr std::size_t opening = 100;
  return text.substr(0, opening).contains(fmt::format("\"{}\"", marksFormat));
}

Result<CopiedMarks> marksFromText(std::string_view text) {
  if (!isMarksText(text)) return fail("it holds no boxes, points or events");
  const auto tree = parseJson(text);
  if (!tree) return std::unexpected(tree.error());
  std::optional<Error> error;
  const JsonReader json(*tree, error);
  if (json["version"].integer() > marksVersion) return fail("they were copied in a newer Flipbook");
  CopiedMarks copied{.first = json["first"].integer(), .clipFrames = json["clipFrames"].integer()};
  if (json["grabbed"]) copied.grabbed = json["grabbed"].integer();
  copied.frames = json["frames"].list([](const JsonReader& marks) {
    Frame frame;
    readMarks(marks, frame);
    return frame;
  });
  if (error) return std::unexpected(*error);
  if (const auto valid = validateCopied(copied); !valid) return std::unexpected(valid.error());
  return copied;
}

}  // namespace fb
