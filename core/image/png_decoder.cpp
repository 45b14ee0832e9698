#include "image/png_decoder.hpp"

#include <png.h>

#include <istream>
#include <limits>

#include "base/cancellation.hpp"

namespace fb {
namespace {

class PngRowReader {
 public:
  explicit PngRowReader(std::istream& stream)
      : stream_(stream),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
        info_(png_create_info_struct(png_)) {}
  PngRowReader(const PngRowReader&) = delete;
  PngRowReader& operator=(const PngRowReader&) = delete;
  ~PngRowReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  std::optional<Bitmap> read(Size size) {
    if (info_ == nullptr || !succeeds([&] { readHeader(); })) return std::nullopt;
    const std::size_t rowBytes = size.w * sizeof(Rgba);
    const bool asExpected = png_get_rowbytes(png_, info_) == rowBytes &&
                            png_get_image_height(png_, info_) == static_cast<png_uint_32>(size.h);
    if (!asExpected) return std::nullopt;

    Bitmap bitmap(size);
    const int rows = passes_ * size.h;
    for (int i = 0; i < rows; ++i) {
      reportDone(i, rows, size.w);
      // After the last row libpng decompresses all data that is left, of which a damaged file can hold gigabytes.
      bytesAllowed_ = (3 * rowBytes) + (std::size_t{1} << 16U);
      auto* row = reinterpret_cast<png_bytep>(&bitmap.at(0, i % size.h));
      if (!succeeds([&] { png_read_row(png_, row, nullptr); })) return std::nullopt;
    }
    bytesAllowed_ = unlimited;
    if (!succeeds([&] { png_read_end(png_, nullptr); })) return std::nullopt;
    return bitmap;
  }

 private:
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

  /// libpng reports an error by jumping back here, so `call` must make no object that has a destructor.
  template <class Call>
  bool succeeds(Call call) {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;  // NOLINT(modernize-avoid-setjmp-longjmp)
    call();
    return !warned_;
  }

  void readHeader() {
    png_set_read_fn(png_, this, readBytes);
    png_set_crc_action(png_, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // Skips all that holds no pixels.
    png_set_chunk_malloc_max(png_, 0);                                       // So a skipped chunk may have any size.
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);             // The caller has checked the size.
    png_read_info(png_, info_);
    png_set_expand(png_);
    png_set_strip_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
    passes_ = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
  }

  static void readBytes(png_structp png, png_bytep data, std::size_t count) {
    auto& self = *static_cast<PngRowReader*>(png_get_io_ptr(png));
    if (count > self.bytesAllowed_) png_error(png, "too much data");
    self.bytesAllowed_ -= count;
    if (!self.stream_.read(reinterpret_cast<char*>(data), static_cast<std::streamsize>(count)))
      png_error(png, "cut off");
  }
  static void onError(png_structp png, png_const_charp /*message*/) { png_longjmp(png, 1); }
  static void onWarning(png_structp png, png_const_charp /*message*/) {
    static_cast<PngRowReader*>(png_get_error_ptr(png))->warned_ = true;
  }

  std::istream& stream_;
  std::size_t bytesAllowed_ = unlimited;
  int passes_ = 1;
  bool warned_ = false;
  png_structp png_;
  png_infop info_;
};

}  // namespace

std::optional<Bitmap> decodePngByRows(std::istream& stream, Size size) { return PngRowReader(stream).read(size); }

}  // namespace fb
