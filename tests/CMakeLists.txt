if(TERRAIN_TESTS STREQUAL "AUTO")
  set(need QUIET)
else()
  set(need REQUIRED)
endif()
find_package(GTest ${need})
find_package(Boost ${need})
find_package(Qt6 ${need} COMPONENTS Test PrintSupport)
if(NOT (TARGET GTest::gmock AND Boost_FOUND AND TARGET Qt6::Test))
  message(STATUS "The tests are left out, as GoogleTest, Boost or Qt Test is missing")
  return()
endif()
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# The tests spend their time in the program's own libraries, so they are built for a quick build and not a quick run.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 9)
if(NOT MSVC)
  add_compile_options($<$<CONFIG:Release>:-O0>)
endif()

# Gives the tests that slow_tests.txt names the label "slow" as well.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS slow_tests.txt)
file(STRINGS slow_tests.txt slow_patterns REGEX "^[^#]")
list(JOIN slow_patterns ":" slow_filter)
function(terrain_discover_tests target label)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST TEST_FILTER "-${slow_filter}" PROPERTIES LABELS ${label} TIMEOUT 300)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST TEST_FILTER "${slow_filter}" PROPERTIES LABELS ${label}-slow TIMEOUT 900)
endfunction()

add_library(test_support STATIC
  support/boards.cpp
  support/collections.cpp
  support/mixtures.cpp
  support/procedure.cpp
  support/random_actions.cpp
  support/random_generator.cpp
  support/slow_geometry.cpp
  support/slow_sight.cpp support/slow_walks.cpp
  support/slow_suggestions.cpp
  support/stored_files.cpp
  support/statements.cpp
)
set_source_files_properties(support/slow_geometry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Boost before 1.81 steps an enumeration out of its range, which clang 16 to 19 refuse unless told.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND Boost_VERSION VERSION_LESS 1.81 AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER 16)
  set_source_files_properties(support/slow_geometry.cpp PROPERTIES COMPILE_OPTIONS -Wno-enum-constexpr-conversion)
endif()
terrain_optimise_lightly(test_support)
target_link_libraries(test_support PUBLIC terrain_core PRIVATE Boost::headers nlohmann_json::nlohmann_json)
target_compile_definitions(test_support
  PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS BOOST_NO_CXX98_FUNCTION_BASE
  PUBLIC TERRAIN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures" TERRAIN_SANITIZED=$<BOOL:${TERRAIN_SANITIZE}>
)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE test_support GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json)
terrain_discover_tests(core_tests core)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(app_tests ${sources})
target_link_libraries(app_tests PRIVATE test_support terrain_cli terrain_window GTest::gmock Qt6::Test Qt6::PrintSupport
  nlohmann_json::nlohmann_json)
target_compile_definitions(app_tests PRIVATE TERRAIN_PROGRAM="$<TARGET_FILE:terrain-planner>"
  TERRAIN_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(app_tests terrain-planner)
if(NOT TERRAIN_SANITIZE)
  terrain_discover_tests(app_tests app)
endif()

add_subdirectory(fuzz)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources} app/window/player.cpp)
target_link_libraries(benchmarks PRIVATE test_support terrain_cli terrain_window GTest::gmock Qt6::Test)
target_compile_definitions(benchmarks PRIVATE TERRAIN_PROGRAM="$<TARGET_FILE:terrain-planner>")
add_dependencies(benchmarks terrain-planner)
