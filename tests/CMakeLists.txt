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

add_library(test_support STATIC
  support/boards.cpp
  support/procedure.cpp
  support/random_actions.cpp
  support/slow_geometry.cpp
  support/slow_sight.cpp
  support/slow_suggestions.cpp
)
set_source_files_properties(support/slow_geometry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Boost before 1.81 steps an enumeration out of its range, which clang 16 to 19 refuse unless told.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND Boost_VERSION VERSION_LESS 1.81 AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER 16)
  set_source_files_properties(support/slow_geometry.cpp PROPERTIES COMPILE_OPTIONS -Wno-enum-constexpr-conversion)
endif()
target_link_libraries(test_support PUBLIC terrain_core PRIVATE Boost::headers)
target_compile_definitions(test_support
  PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS
  PUBLIC TERRAIN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures" TERRAIN_SANITIZED=$<BOOL:${TERRAIN_SANITIZE}>
)

add_executable(core_tests
  core/balance/scores_test.cpp
  core/balance/suggestions_test.cpp
  core/board/geometry_test.cpp
  core/chance/chance_test.cpp
  core/io/collection_sheet_test.cpp
  core/io/plan_file_test.cpp
  core/io/reports_test.cpp
  core/io/typed_grid_test.cpp
  core/layout/layout_test.cpp
  core/play/actions_test.cpp
  core/play/at_the_table_test.cpp
  core/play/history_test.cpp
  core/play/kept_edits_test.cpp
  core/play/own_terrain_test.cpp
  core/play/setting_out_test.cpp
  core/rules/rules_test.cpp
  core/sight/sight_test.cpp
  core/systems/age_of_sail_test.cpp
  core/systems/attackers_choice_test.cpp
  core/systems/bolt_action_test.cpp
  core/systems/every_system_test.cpp
  core/systems/terrain_cards_test.cpp
  core/systems/blood_and_plunder/details_test.cpp
  core/systems/blood_and_plunder/figures_test.cpp
  core/systems/blood_and_plunder/routes_test.cpp
  core/systems/blood_and_plunder/steps_test.cpp
)
target_link_libraries(core_tests PRIVATE test_support GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json)
terrain_optimise_lightly(core_tests)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS core)

add_executable(app_tests
  app/main.cpp
  app/cli/command_line_test.cpp
  app/cli/limits_test.cpp
  app/cli/surroundings_test.cpp
  app/export/format_one_test.cpp
  app/export/export_test.cpp
  app/export/sheet_test.cpp
  app/render/brushwork_test.cpp
  app/render/render_test.cpp
  app/window/balancing_test.cpp
  app/window/club_test.cpp
  app/window/editing_test.cpp
  app/window/exporting_test.cpp
  app/window/files_test.cpp
  app/window/help_test.cpp
  app/window/monkey_test.cpp
  app/window/nothing_lost_test.cpp
  app/window/own_dice_test.cpp
  app/window/printing_test.cpp
  app/window/recovery_test.cpp
  app/window/table_test.cpp
  app/window/player.cpp
  app/window/rule_sets_test.cpp
  app/window/stepping_test.cpp
)
target_link_libraries(app_tests PRIVATE test_support terrain_cli terrain_window GTest::gmock Qt6::Test Qt6::PrintSupport
  nlohmann_json::nlohmann_json)
target_compile_definitions(app_tests PRIVATE TERRAIN_PROGRAM="$<TARGET_FILE:terrain-planner>"
  TERRAIN_SOURCE="${PROJECT_SOURCE_DIR}")
terrain_optimise_lightly(app_tests)
add_dependencies(app_tests terrain-planner)
if(NOT TERRAIN_SANITIZE)
  gtest_discover_tests(app_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS app TIMEOUT 300)
endif()

add_subdirectory(fuzz)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(benchmarks bench/club_bench.cpp bench/engine_bench.cpp bench/export_bench.cpp bench/main.cpp
    bench/scale_bench.cpp bench/window_bench.cpp)
  target_link_libraries(benchmarks PRIVATE test_support terrain_cli terrain_window Qt6::Test benchmark::benchmark)
  target_compile_definitions(benchmarks PRIVATE TERRAIN_PROGRAM="$<TARGET_FILE:terrain-planner>")
  add_dependencies(benchmarks terrain-planner)
endif()

add_executable(pins EXCLUDE_FROM_ALL pins/pins.cpp)
target_link_libraries(pins PRIVATE test_support)
