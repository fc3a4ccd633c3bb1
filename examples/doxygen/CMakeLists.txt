cmake_minimum_required(VERSION 3.12)
project(Paths NONE)

find_package(Doxygen REQUIRED dot)
find_program(INCLMAP inclmap)
get_filename_component(INCLMAP_BIN "${INCLMAP}" DIRECTORY)

# The target docs runs Doxygen with inclmap standing in for dot.
get_filename_component(DOXYGEN_DOT_PATH "${INCLMAP_BIN}/../libexec/inclmap" ABSOLUTE)
set(DOXYGEN_EXTRACT_ALL YES)
doxygen_add_docs(docs "${CMAKE_CURRENT_SOURCE_DIR}/src")

# The target graphs redraws the include graphs of that site, without Doxygen.
add_custom_target(graphs
  COMMAND "${INCLMAP}" update "${CMAKE_CURRENT_BINARY_DIR}/html"
          --doxyfile "${CMAKE_CURRENT_BINARY_DIR}/Doxyfile.docs"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  VERBATIM)
