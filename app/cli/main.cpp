#include <iostream>

#include "cli/cli.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
  return fb::runCli({argv + 1, argv + argc}, std::cin, std::cout, std::cerr, fb::standardErrorIsTerminal(),
                    {.cacheFolder = fb::cacheFolder()});
}
