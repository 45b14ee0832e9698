#include "image/jpeg_tables.hpp"

#include <algorithm>
#include <istream>

#include "base/cancellation.hpp"

namespace fb {
namespace {

/// Past the end of the file, stb_image reads zeros.
int nextJpegByte(std::istream& stream) { return std::max(stream.get(), 0); }

bool huffmanTablesFit(std::istream& stream, int segmentBytes) {
  constexpr int codeLengths = 16, mostCodes = 256;
  while (segmentBytes > 0 && stream) {
    stream.ignore(1);
    int codes = 0;
    for (int length = 0; length < codeLengths; ++length) codes += nextJpegByte(stream);
    if (codes > mostCodes) return false;
    stream.ignore(codes);
    segmentBytes -= 1 + codeLengths + codes;
  }
  return true;
}

}  // namespace

bool hasOversizedHuffmanTable(std::istream& stream) {
  constexpr int markerStart = 0xFF, huffmanMarker = 0xC4, firstRestartMarker = 0xD0, endMarker = 0xD9;
  if (stream.peek() != markerStart) return false;
  std::streambuf& bytes = *stream.rdbuf();
  for (int last = 0, byte = bytes.sbumpc(); stream && byte != EOF; last = byte, byte = bytes.sbumpc()) {
    checkpoint(1);
    if (last != markerStart || byte == markerStart || byte == 0) continue;
    if (byte == endMarker) break;
    if (byte >= firstRestartMarker && byte < endMarker) continue;  // These have no segment.
    const int high = nextJpegByte(stream);
    const int segmentBytes = std::max((high * 256) + nextJpegByte(stream) - 2, 0);
    if (byte != huffmanMarker) {
      stream.ignore(segmentBytes);
    } else if (!huffmanTablesFit(stream, segmentBytes)) {
      return true;
    }
  }
  return false;
}

}  // namespace fb
