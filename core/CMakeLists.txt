find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

# The rules and the catalogue are compiled in, so the program is one file.
file(GLOB_RECURSE names RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/*.toml)
foreach(name ${names})
  set(path ${PROJECT_SOURCE_DIR}/resources/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  # MSVC limits the length of one literal, so each line is one.
  string(REPLACE "\n" "\n)toml\" R\"toml(" text "${text}")
  string(APPEND BUILT_IN_FILES "  if (name == \"${name}\") return R\"toml(${text})toml\";\n")
endforeach()
configure_file(rules/built_in_files.cpp.in built_in_files.cpp @ONLY)

terrain_library(terrain_core . ${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp)
target_include_directories(terrain_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR} PRIVATE ${TOML_INCLUDE_DIR} ${FAST_FLOAT_INCLUDE_DIR})
target_link_libraries(terrain_core PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
if(NOT MSVC)
  # The engine's searches are small loops over small functions, which gain from unrolling and inlining. It reads
  # neither errno nor the floating-point flags, so rounding and square roots need no call. No result changes.
  target_compile_options(terrain_core PRIVATE $<$<CONFIG:Release>:-O3 -fno-math-errno -fno-trapping-math>)
endif()
