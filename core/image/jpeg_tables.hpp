#pragma once

#include <iosfwd>

namespace fb {

/// True for a JPEG with a Huffman table of more than 256 codes. Before version 2.28, stb_image writes such a table past
/// the end of its buffer. Reads on from the stream's position, which is the start of the file.
bool hasOversizedHuffmanTable(std::istream& stream);

}  // namespace fb
