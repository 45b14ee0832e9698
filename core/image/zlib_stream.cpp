#include "image/zlib_stream.hpp"

#include <libdeflate.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <stdexcept>

#include "base/cancellation.hpp"

namespace fb {
namespace {

constexpr std::size_t inflateStepBytes = std::size_t{1} << 18U;
/// libdeflate decompresses this much in about a tenth of a second.
constexpr std::size_t maxBytesInOneCall = std::size_t{64} << 20U;

/// zlib's decompressor, which works in steps.
struct Inflater : z_stream {
  /// With negative `windowBits`, the input is bare deflate data without a header.
  Inflater(std::string_view input, int windowBits) : z_stream{} {
    next_in = reinterpret_cast<const Bytef*>(input.data());
    avail_in = static_cast<uInt>(input.size());
    if (inflateInit2(this, windowBits) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(this); }

  int inflateInto(std::span<std::uint8_t> room, int flush) {
    next_out = room.data();
    avail_out = static_cast<uInt>(room.size());
    const int status = inflate(this, flush);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    checkpoint(room.size() - avail_out);
    return status;
  }
};

/// Positions in deflate data, counted in bits.
struct LastBlock {
  std::size_t start = 0, end = 0;
};

/// Blocks do not state their length, so only decompressing them finds the last one.
LastBlock findLastBlock(std::string_view data) {
  constexpr int unusedBits = 7, inLastBlock = 64, atEndOfBlock = 128;  // The parts of zlib's `data_type`.
  Inflater inflater(data, -MAX_WBITS);
  std::vector<std::uint8_t> discarded(inflateStepBytes);
  LastBlock last;
  while (inflater.inflateInto(discarded, Z_BLOCK) == Z_OK) {
    if ((inflater.data_type & atEndOfBlock) == 0) continue;
    last.end = (std::size_t{8} * inflater.total_in) - (inflater.data_type & unusedBits);
    if ((inflater.data_type & inLastBlock) != 0) return last;
    last.start = last.end;
  }
  throw std::logic_error("libdeflate made data that zlib cannot read");
}

/// Changes the deflate data that ends `stream`, from `start` on, so that more can follow it.
void reopenDeflateData(std::string& stream, std::size_t start) {
  const LastBlock last = findLastBlock(std::string_view(stream).substr(start));
  stream[start + (last.start / 8)] &= static_cast<char>(~(1U << (last.start % 8)));  // This bit marks the last block.
  // An empty stored block brings the data to a whole byte. It is three zero bits, padding, and its length twice.
  if (last.end % 8 != 0) stream[start + (last.end / 8)] &= static_cast<char>((1U << (last.end % 8)) - 1);
  stream.resize(start + ((last.end + 3 + 7) / 8));
  stream.append({'\0', '\0', '\xFF', '\xFF'});
}

std::optional<std::vector<std::uint8_t>> decompressInSteps(std::string_view stream, std::size_t length) {
  Inflater inflater(stream, MAX_WBITS);
  std::vector<std::uint8_t> data;
  data.reserve(length + 1);  // The spare byte shows a stream that holds too much.
  int status = Z_OK;
  while (status == Z_OK && inflater.total_out <= length) {
    data.resize(std::min(inflater.total_out + inflateStepBytes, length + 1));
    status = inflater.inflateInto(std::span(data).subspan(inflater.total_out), Z_NO_FLUSH);
  }
  if (status != Z_STREAM_END || inflater.total_out != length) return std::nullopt;
  data.resize(length);
  return data;
}

}  // namespace

void ZlibWriter::add(std::span<const std::uint8_t> piece) {
  if (lastPieceStart_ != 0) reopenDeflateData(stream_, lastPieceStart_);
  constexpr int level = 6;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  const std::size_t room = libdeflate_deflate_compress_bound(compressor.get(), piece.size());
  lastPieceStart_ = stream_.size();
  stream_.resize_and_overwrite(lastPieceStart_ + room, [&](char* bytes, std::size_t /*size*/) {
    return lastPieceStart_ +
           libdeflate_deflate_compress(compressor.get(), piece.data(), piece.size(), bytes + lastPieceStart_, room);
  });
  checksum_ = libdeflate_adler32(checksum_, piece.data(), piece.size());
  checkpoint(piece.size());
}

std::string ZlibWriter::finish() {
  for (const unsigned shift : {24U, 16U, 8U, 0U}) stream_ += static_cast<char>(checksum_ >> shift);
  return std::move(stream_);
}

std::optional<std::vector<std::uint8_t>> decompressZlib(std::string_view stream, std::size_t length) {
  if (length > maxBytesInOneCall) return decompressInSteps(stream, length);
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!decompressor) throw std::bad_alloc();
  std::vector<std::uint8_t> data(length);
  checkpoint(length);
  const libdeflate_result result =
      libdeflate_zlib_decompress(decompressor.get(), stream.data(), stream.size(), data.data(), length, nullptr);
  if (result != LIBDEFLATE_SUCCESS) return std::nullopt;
  return data;
}

}  // namespace fb
