// Games include the runtime after windows.h, X11's headers and Qt's, or before them. This file only has to compile.
// With SYSTEM_HEADER it includes that header, and otherwise it defines the macros that those are known for.
#ifdef RUNTIME_FIRST
#include <flipbook/crowd.hpp>
#include <flipbook/flipbook.hpp>
#endif

#ifdef SYSTEM_HEADER
#include SYSTEM_HEADER
#else
// The standard library guards itself in its own ways, so it comes before the imitation.
#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

// NOLINTBEGIN: the names are not ours.
#define near
#define far
#define small char
#define interface struct
#define ERROR 0
#define IN
#define OUT
#define None 0L
#define Bool int
#define Status int
#define Always 2
#define True 1
#define False 0
#define Success 0
#define slots
#define signals public
#define emit
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
// NOLINTEND
#endif

#ifndef RUNTIME_FIRST
#include <flipbook/crowd.hpp>
#include <flipbook/flipbook.hpp>
#endif

#if !defined(SYSTEM_HEADER) && !(defined(None) && defined(Bool) && defined(slots) && defined(min))
#error "The runtime must leave a game's macros as they were."
#endif

static_assert(static_cast<int>(flipbook::ClipId::Nothing) == -1 && static_cast<int>(flipbook::SkinId::Nothing) == -1);
static_assert(static_cast<int>(flipbook::StateId::Nothing) == -1);
static_assert(static_cast<int>(flipbook::LayerId::Nothing) == -1 && static_cast<int>(flipbook::PartId::Nothing) == -1);
static_assert(static_cast<int>(flipbook::ParameterId::Nothing) == -1);
static_assert(static_cast<int>(flipbook::Parameter::Type::Boolean) == 1);
static_assert(flipbook::fromDuration(std::chrono::nanoseconds(625)) == flipbook::Flicks(441));
