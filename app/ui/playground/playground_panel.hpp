#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// A small scene in which the keyboard plays the character.
std::unique_ptr<Panel> makePlaygroundPanel();

}  // namespace fb
