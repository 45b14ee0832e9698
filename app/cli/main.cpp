#include <iostream>

#include "cli/cli.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
  fb::useUtf8StandardStreams();
  return fb::runCli(fb::programArguments(argc, argv), std::cin, std::cout, std::cerr, fb::standardErrorIsTerminal(),
                    {.cacheFolder = fb::cacheFolder()});
}
