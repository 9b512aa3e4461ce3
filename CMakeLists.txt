cmake_minimum_required(VERSION 3.22)
project(TerrainPlanner VERSION 0.1.0 DESCRIPTION "Fair terrain for tabletop wargames" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# Most of a build is spent reading headers, so source files are compiled in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile source files in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 30 CACHE STRING "Source files in a batch")

option(TERRAIN_STRICT "Make the compiler's warnings errors" OFF)
option(TERRAIN_SANITIZE "Build with the address and undefined behaviour sanitizers" OFF)
option(TERRAIN_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)
set(TERRAIN_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO for when their packages are installed")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

if(MSVC)
  add_compile_options(/utf-8 /W4)
else()
  # Fused multiply-adds round differently, which would let a seed's layout vary with the processor.
  add_compile_options(-Wall -Wextra -ffp-contract=off)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(TERRAIN_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TERRAIN_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Adds one of the program's own libraries, from every source file under a folder and any others that follow.
function(terrain_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_library(${name} STATIC ${sources} ${ARGN})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  terrain_warnings(${name})
endfunction()

function(terrain_warnings target)
  if(TERRAIN_STRICT)
    target_compile_options(${target} PRIVATE -Wconversion -Wshadow -Werror)
  endif()
endfunction()

# For code that spends its time in the engine or in Qt, where more optimising would only lengthen the build.
function(terrain_optimise_lightly target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

include(GNUInstallDirs)
add_subdirectory(core)
add_subdirectory(app)
if(UNIX AND NOT APPLE)
  add_subdirectory(resources/desktop)
endif()

if(TERRAIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
