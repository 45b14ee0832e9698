#pragma once

#include <gtest/gtest.h>

#include <chrono>
#include <future>
#include <thread>

#include "platform/windows/win32.hpp"

namespace support {

/// Opens a file as another program would. A viewer shares reading; a paint program that is saving may share nothing.
inline fb::Handle hold(const fb::Path& file, DWORD sharing, DWORD access = GENERIC_READ) {
  fb::Handle handle = fb::openHandle(file, access, sharing);
  EXPECT_NE(handle, nullptr) << fb::utf8(file);
  return handle;
}

inline std::future<void> releaseSoon(fb::Handle handle) {
  return std::async(std::launch::async, [held = std::move(handle)]() mutable {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    held.reset();
  });
}

}  // namespace support
