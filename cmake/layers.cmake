# flipbook_precompile(TARGET): the first target precompiles the headers for all. None is the project's own, as that would
# hide a missing include of it.
function(flipbook_precompile target)
  if(NOT FLIPBOOK_PCH)
    return()
  endif()
  get_property(first GLOBAL PROPERTY precompiles_headers)
  if(first)
    target_precompile_headers(${target} REUSE_FROM ${first})
  else()
    set_property(GLOBAL PROPERTY precompiles_headers ${target})
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <deque> <expected> <filesystem> <functional>
                                                <future> <map> <memory> <optional> <set> <span> <variant> <fmt/format.h>)
  endif()
endfunction()

# flipbook_layer(FOLDER [USES LAYER...] [PUBLIC LIBRARY...] [PRIVATE LIBRARY...])
# Makes one folder of core/ or app/ the library flipbook_NAME. It may include only the layers that it uses, and theirs.
function(flipbook_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PUBLIC;PRIVATE")
  cmake_path(GET folder FILENAME name)
  cmake_path(GET folder PARENT_PATH include_root)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM layer_USES PREPEND flipbook_ OUTPUT_VARIABLE used_targets)

  add_library(flipbook_${name} STATIC ${sources})
  target_include_directories(flipbook_${name} PUBLIC ${include_root})
  target_link_libraries(flipbook_${name} PUBLIC ${used_targets} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
  flipbook_warnings(flipbook_${name})
  flipbook_precompile(flipbook_${name})

  set(visible ${name})
  foreach(used ${layer_USES})
    list(APPEND visible ${visible_from_${used}})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set(visible_from_${name} ${visible} PARENT_SCOPE)
  list(JOIN visible "," visible)

  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
  set(stamp ${PROJECT_BINARY_DIR}/${name}_includes.checked)
  add_custom_command(OUTPUT ${stamp} DEPENDS ${files} ${script} COMMENT "Checking the includes of ${folder}" VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DLAYER=${PROJECT_SOURCE_DIR}/${folder} -DVISIBLE=${visible} -P ${script}
                     COMMAND ${CMAKE_COMMAND} -E touch ${stamp})
  target_sources(flipbook_${name} PRIVATE ${stamp})

  # A header that only its users compile could lean on what they happen to include before it.
  if(NOT CMAKE_UNITY_BUILD)
    foreach(header ${files})
      cmake_path(REPLACE_EXTENSION header .cpp OUTPUT_VARIABLE own_source)
      if(NOT own_source IN_LIST files)
        file(RELATIVE_PATH included ${PROJECT_SOURCE_DIR}/${include_root} ${header})
        set(source ${PROJECT_BINARY_DIR}/headers/${included}.cpp)
        file(CONFIGURE OUTPUT ${source} CONTENT "#include \"${included}\"\n")
        target_sources(flipbook_${name} PRIVATE ${source})
      endif()
    endforeach()
  endif()
endfunction()
