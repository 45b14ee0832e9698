// Reading a file without standing in the way of the program that saves it. On Windows even a handle that shares
// everything makes an exclusive open, or a rename onto the file, fail. So the file is open only while one piece is
// copied to memory, and for that moment the system is asked to let other programs wait.
#include "platform/windows/win32.hpp"
// This needs windows.h before it.
#include <winioctl.h>

#include <algorithm>

#include "base/cancellation.hpp"
#include "platform/disk.hpp"
#include "platform/input_file.hpp"

namespace fb {
namespace {

/// An open file with an opportunistic lock: a program whose open would fail because of it waits until it is closed.
/// Where the file system has no such locks, it is just open.
class YieldingFile {
 public:
  YieldingFile(const Path& file, DWORD sharing)
      : file_(openHandle(file, GENERIC_READ, sharing, OPEN_EXISTING, FILE_FLAG_OVERLAPPED)),
        error_(errorUnless(file_ != nullptr)) {
    if (!file_) return;
    REQUEST_OPLOCK_INPUT_BUFFER wanted{REQUEST_OPLOCK_CURRENT_VERSION, sizeof(REQUEST_OPLOCK_INPUT_BUFFER),
                                       OPLOCK_LEVEL_CACHE_READ | OPLOCK_LEVEL_CACHE_HANDLE,
                                       REQUEST_OPLOCK_INPUT_FLAG_REQUEST};
    request_.hEvent = lockEnded_.get();
    isLocked_ =
        lockEnded_ && errorUnless(DeviceIoControl(file_.get(), FSCTL_REQUEST_OPLOCK, &wanted, sizeof wanted, &answer_,
                                                  sizeof answer_, nullptr, &request_) != FALSE) == ERROR_IO_PENDING;
  }
  YieldingFile(const YieldingFile&) = delete;
  YieldingFile& operator=(const YieldingFile&) = delete;
  /// The system writes to `request_` and `answer_` when the lock ends, so they must outlive it.
  ~YieldingFile() {
    if (!isLocked_) return;
    CancelIoEx(file_.get(), &request_);
    file_.reset();
    WaitForSingleObject(lockEnded_.get(), INFINITE);
  }

  DWORD error() const { return error_; }
  std::pair<std::uint64_t, std::uint64_t> sizeAndTime() const {
    BY_HANDLE_FILE_INFORMATION facts{};
    GetFileInformationByHandle(file_.get(), &facts);
    return {joinHalves(facts.nFileSizeHigh, facts.nFileSizeLow),
            joinHalves(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime)};
  }

  /// Fills `bytes`, and shortens it if the file ends sooner.
  DWORD read(std::uint64_t offset, std::string& bytes) const {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    place.hEvent = readEnded_.get();
    DWORD count = 0;
    DWORD error =
        errorUnless(ReadFile(file_.get(), bytes.data(), static_cast<DWORD>(bytes.size()), nullptr, &place) != FALSE);
    if (error == ERROR_SUCCESS || error == ERROR_IO_PENDING)
      error = errorUnless(GetOverlappedResult(file_.get(), &place, &count, TRUE) != FALSE);
    if (error != ERROR_SUCCESS && error != ERROR_HANDLE_EOF) return error;
    bytes.resize(count);
    return ERROR_SUCCESS;
  }

 private:
  Handle lockEnded_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
  Handle readEnded_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
  Handle file_;
  DWORD error_;
  OVERLAPPED request_{};
  REQUEST_OPLOCK_OUTPUT_BUFFER answer_{};
  bool isLocked_ = false;
};

class FilePieces : public std::streambuf {
 public:
  explicit FilePieces(Path file) : file_(std::move(file)) {}

  /// Pieces grow, as most readers want either the first few bytes or all of them.
  DWORD load(std::uint64_t offset) {
    constexpr std::uint64_t smallest = 1U << 16U, largest = 1U << 23U;
    const std::uint64_t wanted = std::clamp<std::uint64_t>(8 * piece_.size(), smallest, largest);
    setg(nullptr, nullptr, nullptr);
    start_ = offset;
    const DWORD error = retryWhileHeld(file_, HeldFiles::Use::Read, [&]() -> DWORD {
      const YieldingFile file(file_, shareEverything);
      if (file.error() != ERROR_SUCCESS) return file.error();
      const auto sizeAndTime = file.sizeAndTime();
      if (offset == 0 && size_ == 0) std::tie(size_, written_) = sizeAndTime;
      if (sizeAndTime != std::pair(size_, written_)) return ERROR_FILE_INVALID;  // The pieces would not fit together.
      piece_.resize(static_cast<std::size_t>(std::min(wanted, size_ - offset)));
      return file.read(offset, piece_);
    });
    if (error == ERROR_SUCCESS) setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return error;
  }

 protected:
  /// A stream turns the exception into its `bad` state.
  int_type underflow() override {
    if (position() >= size_) return traits_type::eof();
    if (load(position()) != ERROR_SUCCESS) throw std::ios::failure("the file cannot be read to its end");
    return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
  }

  pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode mode) override {
    if (from != std::ios::beg) offset += static_cast<off_type>(from == std::ios::cur ? position() : size_);
    return seekpos(offset, mode);
  }

  pos_type seekpos(pos_type to, std::ios::openmode /*mode*/) override {
    const off_type place = to;
    if (place < 0) return {off_type{-1}};
    const off_type withinPiece = place - static_cast<off_type>(start_);
    if (withinPiece >= 0 && withinPiece <= egptr() - eback()) {
      setg(eback(), eback() + withinPiece, egptr());
    } else {
      setg(nullptr, nullptr, nullptr);
      start_ = static_cast<std::uint64_t>(place);
    }
    return to;
  }

 private:
  std::uint64_t position() const { return start_ + static_cast<std::uint64_t>(gptr() - eback()); }

  Path file_;
  std::string piece_;
  std::uint64_t start_ = 0;  ///< Of the piece, in the file.
  std::uint64_t size_ = 0, written_ = 0;
};

}  // namespace

Result<InputFile> openFile(const Path& file) {
  checkpoint(costOfFileAccess);
  auto pieces = std::make_unique<FilePieces>(file.empty() ? file : absolutePath(file));
  const DWORD error = pieces->load(0);
  if (error == ERROR_SUCCESS) return InputFile(std::move(pieces));
  if (disk::isFolder(file)) return fail(file, "is a folder, not a file");
  return fail(file, meansMissing(error) ? whyMissing(file) : "cannot be read: " + describeSystemError(error));
}

bool disk::waitForWriter(const Path& file) {
  const auto openUnlessWritten = [&] { return YieldingFile(file, FILE_SHARE_READ | FILE_SHARE_DELETE).error(); };
  return meansHeld(openUnlessWritten()) && retryWhileHeld(openUnlessWritten) == ERROR_SUCCESS;
}

}  // namespace fb
