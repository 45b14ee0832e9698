// Seeded cases for the ports. The same seed always gives the same case.
#pragma once

#include "ports/port_cases.hpp"

namespace ports {

/// A descriptor and a script that may use every line.
Json randomCase(unsigned seed);
/// The same with handlers, which use the controls in the middle of a step.
Json randomCaseWithHandlers(unsigned seed);
/// A script that ends by saving, after turning to any angle.
Json randomCaseThatSaves(unsigned seed);

/// A descriptor with one value changed or taken out, or with its text broken. A few of them still load.
Json damagedDescriptorCase(unsigned seed);
/// Restores bytes that were changed, most of them under a checksum that fits.
Json damagedSaveCase(unsigned seed);

}  // namespace ports
