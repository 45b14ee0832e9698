// The machine's part of the project file.
#pragma once

#include "base/json/json_reader.hpp"
#include "model/machine.hpp"

namespace fb {

Json writeMachine(const Machine& machine);
Machine readMachine(const JsonReader& json);

}  // namespace fb
