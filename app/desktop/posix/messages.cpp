#include "desktop/system/messages.hpp"

#include <cstdio>

namespace fb {

void printForUser(const std::string& text, bool isError) { std::fputs(text.c_str(), isError ? stderr : stdout); }

void reportFailedStart(const std::string& cause) { printForUser("flipbook: " + cause + '\n', true); }

}  // namespace fb
