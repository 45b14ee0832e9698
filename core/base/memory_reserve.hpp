#pragma once

namespace fb {

/// Sets some memory aside, and gives it back just before `new` throws `std::bad_alloc`. Freeing a JSON tree takes
/// memory, so without this the program would abort on its way to the error message.
/// Call it on any thread before large work starts. It does nothing while the reserve is still there.
void keepMemoryInReserve();

}  // namespace fb
