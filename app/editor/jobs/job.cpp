#include "editor/jobs/job.hpp"

#include <new>

namespace fb {

Error errorOf(const std::exception_ptr& exception) {
  try {
    std::rethrow_exception(exception);
  } catch (const std::bad_alloc&) {
    return {.cause = "there is not enough memory"};
  } catch (const std::exception& other) {
    return {.cause = other.what()};
  } catch (...) {
    return {.cause = "an unknown failure"};
  }
}

}  // namespace fb
