// The record that an export keeps of the files beside it. It is one line of text inside one of the export's own files,
// so it adds no file to a game, travels with the folder, and is replaced in the same rename as what it describes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fb {

struct RecordedFile {
  std::string name;
  std::optional<std::uint64_t> hash;  ///< Of what the export wrote. There is none for a file that it used as it lay.
  bool operator==(const RecordedFile&) const = default;
};

struct FileRecord {
  std::string main;                 ///< The main file's name, unless the record is in that file.
  std::vector<RecordedFile> files;  ///< A name may come with several hashes while its file is being replaced.
  bool operator==(const FileRecord&) const = default;
};

bool isPngData(std::string_view bytes);
/// Whether the text is JSON, XML or a Godot resource, which have a place for a record.
bool isTextWithRoomForRecord(std::string_view bytes);
/// `bytes` is such a text or a PNG, as an exporter made it.
std::string withRecord(std::string_view bytes, const FileRecord& record);
/// Whether the first bytes of a PNG announce a record.
bool pngHasRecord(std::string_view start);
/// It also reads a file that was laid out anew, or that holds both sides of a merge conflict.
std::optional<FileRecord> readRecord(std::string_view bytes);

/// The hash of a text leaves out its record, and the carriage returns that git adds on Windows.
std::uint64_t contentHash(std::string_view bytes);
/// This one leaves out nothing.
std::uint64_t exactHash(std::string_view bytes);

}  // namespace fb
