// The message that `flipbook_error` gives, and the guard that keeps exceptions from reaching C.
#pragma once

#include <exception>
#include <initializer_list>
#include <new>
#include <string_view>

namespace flipbook::c {

/// Joins the pieces into this thread's message, without allocating. It returns false, so a caller can `return fail(…)`.
bool fail(std::initializer_list<std::string_view> pieces) noexcept;
/// Says that there is no `kind`, such as a clip, of that name.
bool failUnknown(std::string_view kind, const char* name) noexcept;
bool failUnknownId(std::string_view kind) noexcept;

/// Gives what `work` returns, or `otherwise` if it throws.
template <class Result, class Work>
Result guarded(Result otherwise, Work work) noexcept {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    fail({"out of memory"});
  } catch (const std::exception& error) {
    fail({error.what()});
  }
  return otherwise;
}

}  // namespace flipbook::c
