# Builds for macOS on Apple silicon with the zig on the PATH. It has the system's C library, but none of its frameworks.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
find_program(ZIG zig REQUIRED)

# CMake wants each tool to be a program of its own.
function(zig_tool variable name)
  set(script ${CMAKE_BINARY_DIR}/zig/${name})
  list(JOIN ARGN " " options)
  file(CONFIGURE OUTPUT ${script} @ONLY CONTENT "#!/bin/sh\nexec '${ZIG}' ${name} ${options} \"$@\"\n")
  file(CHMOD ${script} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(${variable} ${script} CACHE FILEPATH "")
endfunction()

# Left to itself, zig adds debugging information, and a sanitizer to code that is not optimised.
set(zig_options -target aarch64-macos.13.3 -g0 -fno-sanitize=undefined)
zig_tool(CMAKE_C_COMPILER cc ${zig_options})
zig_tool(CMAKE_OBJC_COMPILER cc ${zig_options})
zig_tool(CMAKE_CXX_COMPILER c++ ${zig_options})
zig_tool(CMAKE_AR ar)
zig_tool(CMAKE_RANLIB ranlib)
zig_tool(CMAKE_INSTALL_NAME_TOOL install_name_tool) # CMake demands one. zig has none, but only installing would run it.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# The first makes libc++ refuse what macOS 13.3 lacks. The second keeps GLFW from including OpenGL's framework.
set(CMAKE_CXX_FLAGS_INIT "-Wno-macro-redefined -D_LIBCPP_HAS_VENDOR_AVAILABILITY_ANNOTATIONS=1 -DGLFW_INCLUDE_NONE")
