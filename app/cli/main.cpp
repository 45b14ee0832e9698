#include <iostream>

#include "cli.hpp"
#include "system.hpp"

int main(int argc, char** argv) {
  return fb::runCli({argv + 1, argv + argc}, std::cin, std::cout, std::cerr, fb::standardErrorIsTerminal());
}
