# cmake -DNAME=NAME -DFOLDER=FOLDER -P write_table.cmake
# Writes FOLDER/table.cpp with the files of FOLDER/list.cmake. They are arrays of numbers, as MSVC limits a string's length.
cmake_minimum_required(VERSION 3.22)
include(${FOLDER}/list.cmake)

string(REPEAT "." 64 one_line)
set(arrays "")
set(rows "")
set(index 0)
foreach(path file IN ZIP_LISTS paths files)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "${one_line}" "\\0\n" bytes "${bytes}")
  string(REGEX REPLACE "[^\n]." "0x\\0," bytes "${bytes}")
  # The last 0 is no part of the file. It keeps the array of an empty one legal.
  string(APPEND arrays "const unsigned char file${index}[] = {\n${bytes}0};\n")
  string(APPEND rows "    {R\"(${path})\", {reinterpret_cast<const char*>(file${index}), sizeof file${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()

file(WRITE ${FOLDER}/table.cpp "#include <embedded/${NAME}.hpp>
namespace {
${arrays}}
std::span<const flipbook::embedded::File> flipbook::embedded::${NAME}() {
  static const File files[] = {
${rows}  };
  return files;
}
")
