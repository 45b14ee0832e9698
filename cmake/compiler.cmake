# Settings for all that is compiled for the tools, other people's libraries included.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and scanning for them turns unity builds off.
# The standard headers cost more than most of our files, so a folder's files are compiled a dozen at a time.
# Not from the cache, which would reach the runtime too: a game links only those of its files that it uses.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "Files to compile as one")
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

if(WIN32)
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
endif()
if(APPLE)
  # zig defines this, which brings back a function of C++98 that has the name of std::unexpected.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-U_LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS>)
endif()
# Windows gives each thread 1 or 2 MB of stack, where the limits on nesting were chosen for 8.
if(MSVC)
  add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:/utf-8;/bigobj>"
                      "$<$<COMPILE_LANGUAGE:CXX>:/permissive-;/Zc:__cplusplus;/Zc:preprocessor>")
  add_link_options(/STACK:8388608)
elseif(MINGW)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  add_link_options(LINKER:--stack,8388608)
endif()

# The compiler's own libraries go into the programs too.
if(MINGW)
  add_link_options(-static)
elseif(FLIPBOOK_STANDALONE AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_link_options(-static-libstdc++ -static-libgcc)
endif()
