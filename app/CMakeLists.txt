find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Concurrent)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_path(SPNG_INCLUDE_DIR spng.h REQUIRED)
find_library(SPNG_LIBRARY spng REQUIRED)

# Each library sees only those before it: window and cli use export, which uses render, which uses the engine.
terrain_library(terrain_render render)
target_link_libraries(terrain_render PUBLIC terrain_core Qt6::Gui)

terrain_library(terrain_export export)
target_link_libraries(terrain_export PUBLIC terrain_render PRIVATE Qt6::Svg Qt6::Concurrent ${SPNG_LIBRARY})
target_include_directories(terrain_export SYSTEM PRIVATE ${SPNG_INCLUDE_DIR})

terrain_library(terrain_cli cli)
target_link_libraries(terrain_cli PUBLIC terrain_export Qt6::Widgets PRIVATE CLI11::CLI11 Threads::Threads)
terrain_optimise_lightly(terrain_cli)
target_compile_definitions(terrain_cli PUBLIC TERRAIN_VERSION="${PROJECT_VERSION}")

terrain_library(terrain_window window)
set_target_properties(terrain_window PROPERTIES AUTOMOC ON)
terrain_optimise_lightly(terrain_window)
# The players' pages of the manual are compiled in, so Help needs no network and no installed file.
file(GLOB guide_pages CONFIGURE_DEPENDS ../docs/guide/*.md ../docs/images/first-game/*.png)
file(GLOB rule_pages CONFIGURE_DEPENDS ../docs/rules/*.md ../docs/rules/*.png)
qt_add_resources(terrain_window manual PREFIX / BASE .. FILES ../resources/desktop/terrain-planner.png ../docs/guide.md
  ${guide_pages} ../docs/collections.md ../docs/events.md
  ../docs/generators.md ../docs/command-line.md ../docs/file-format.md ${rule_pages} ../resources/window.qss)
target_link_libraries(terrain_window PUBLIC terrain_export Qt6::Widgets PRIVATE Qt6::PrintSupport Qt6::Concurrent)

function(terrain_program name)
  add_executable(${name} ${ARGN} main.cpp)
  target_link_libraries(${name} PRIVATE terrain_cli terrain_window)
  terrain_warnings(${name})
  install(TARGETS ${name} BUNDLE DESTINATION .)
endfunction()

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
if(WIN32)
  # A program with a console opens a black box, and one without has no standard output, so there are two.
  enable_language(RC)
  configure_file(${desktop}/windows/program.rc.in program.rc @ONLY)
  terrain_program(terrain-planner ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
  terrain_program(terrain-planner-window WIN32 ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
elseif(APPLE)
  set(TERRAIN_FONTS "" CACHE STRING "The files of EB Garamond 12 and DejaVu Sans, to put in the bundle")
  set_source_files_properties(${desktop}/macos/terrain-planner.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
  set_source_files_properties(${TERRAIN_FONTS} PROPERTIES MACOSX_PACKAGE_LOCATION Resources/fonts)
  terrain_program(terrain-planner MACOSX_BUNDLE ${desktop}/macos/terrain-planner.icns ${TERRAIN_FONTS})
  set_target_properties(terrain-planner PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${desktop}/macos/Info.plist.in
                                                   MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
  target_link_libraries(terrain_export PRIVATE "-framework CoreFoundation")
else()
  terrain_program(terrain-planner)
endif()
