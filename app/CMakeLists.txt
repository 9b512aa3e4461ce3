find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Concurrent)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_path(SPNG_INCLUDE_DIR spng.h REQUIRED)
find_library(SPNG_LIBRARY spng REQUIRED)
find_path(ISAL_INCLUDE_DIR isa-l/igzip_lib.h REQUIRED)
find_library(ISAL_LIBRARY isal REQUIRED)

# Each library sees only those before it: window and cli use export, which uses render, which uses the engine.
terrain_library(terrain_render
  render/art/batches.cpp
  render/art/boundaries.cpp
  render/art/buildings.cpp
  render/art/crossings.cpp
  render/art/enclosure.cpp
  render/art/farmyard.cpp
  render/art/fields.cpp
  render/art/forts.cpp
  render/art/gardens.cpp
  render/art/hills.cpp
  render/art/houses.cpp
  render/art/illustrations.cpp
  render/art/land.cpp
  render/art/motifs.cpp
  render/art/orchards.cpp
  render/art/plants.cpp
  render/art/props.cpp
  render/art/river_tiles.cpp
  render/art/roofs.cpp
  render/art/ruins.cpp
  render/art/settlements.cpp
  render/art/shapes.cpp
  render/art/shores.cpp
  render/art/sketch.cpp
  render/art/trees.cpp
  render/art/waters.cpp
  render/art/woods.cpp
  render/art/workplaces.cpp
  render/art/works.cpp
  render/board_painter.cpp
  render/brushwork.cpp
  render/card_painter.cpp
  render/die_painter.cpp
  render/ground_painter.cpp
  render/label_painter.cpp
  render/label_placer.cpp
  render/labels.cpp
  render/lettering.cpp
  render/line/hatching.cpp
  render/line/line_map.cpp
  render/map_sheet.cpp
  render/marginalia.cpp
  render/marker_painter.cpp
  render/pages/blocks.cpp
  render/pages/flowed_pages.cpp
  render/pages/packing_list.cpp
  render/pages/set_up_sheet.cpp
  render/pages/sheet_blocks.cpp
  render/pages/sheet_legend.cpp
  render/pages/sheet_map.cpp
  render/pages/sheet_table.cpp
  render/pages/thrift.cpp
  render/pages/true_scale.cpp
  render/paths.cpp
  render/piece_painter.cpp
  render/route_painter.cpp
  render/sight_painter.cpp
  render/tile_painter.cpp
  render/wind_painter.cpp
)
target_link_libraries(terrain_render PUBLIC terrain_core Qt6::Gui)

terrain_library(terrain_export export/files.cpp export/formats.cpp export/options.cpp export/paper.cpp export/picture_plans.cpp
  export/png.cpp)
target_link_libraries(terrain_export PUBLIC terrain_render PRIVATE Qt6::Svg Qt6::Concurrent ZLIB::ZLIB ${SPNG_LIBRARY} ${ISAL_LIBRARY})
target_include_directories(terrain_export SYSTEM PRIVATE ${SPNG_INCLUDE_DIR} ${ISAL_INCLUDE_DIR})

terrain_library(terrain_cli cli/arguments.cpp cli/commands.cpp cli/display.cpp cli/held_signals.cpp cli/output.cpp)
target_link_libraries(terrain_cli PUBLIC terrain_export Qt6::Widgets PRIVATE CLI11::CLI11 Threads::Threads)
terrain_optimise_lightly(terrain_cli)
target_compile_definitions(terrain_cli PUBLIC TERRAIN_VERSION="${PROJECT_VERSION}")

terrain_library(terrain_window
  window/animation/animator.cpp
  window/animation/reveal.cpp
  window/board/accessible_board.cpp
  window/board/board_view.cpp
  window/board/board_view_keys.cpp
  window/board/board_view_mouse.cpp
  window/board/board_view_tools.cpp
  window/board/camera.cpp
  window/board/lookout.cpp
  window/board/scene.cpp
  window/board/scene_painter.cpp
  window/board/score_pill.cpp
  window/board/sight_layer.cpp
  window/board/sprites.cpp
  window/board/tool_painter.cpp
  window/commands/club_commands.cpp
  window/commands/command.cpp
  window/commands/edit_commands.cpp
  window/commands/file_commands.cpp
  window/commands/marker_dialog.cpp
  window/commands/piece_commands.cpp
  window/commands/route_commands.cpp
  window/commands/route_menus.cpp
  window/commands/setup_menus.cpp
  window/commands/step_commands.cpp
  window/commands/table_dialog.cpp
  window/commands/view_commands.cpp
  window/event/event_dialog.cpp
  window/exporting/export_choices.cpp
  window/exporting/export_dialog.cpp
  window/exporting/export_job.cpp
  window/exporting/export_preview.cpp
  window/exporting/printing.cpp
  window/forms/form_dialog.cpp
  window/forms/length_edit.cpp
  window/gallery/find_dialog.cpp
  window/gallery/gallery.cpp
  window/help/help_commands.cpp
  window/help/manual_dialog.cpp
  window/help/manual_page.cpp
  window/house_rules/house_rules_dialog.cpp
  window/house_rules/odds_chart.cpp
  window/main_window.cpp
  window/my_terrain/collection_dialog.cpp
  window/own_dice/entry_pad.cpp
  window/own_dice/log_dialog.cpp
  window/own_dice/own_rolls.cpp
  window/panel/balance_page.cpp
  window/panel/gap_gauge.cpp
  window/panel/log_view.cpp
  window/panel/lookup_table.cpp
  window/panel/offer_list.cpp
  window/panel/override_editor.cpp
  window/panel/play_deck.cpp
  window/panel/side_panel.cpp
  window/panel/stage_bar.cpp
  window/panel/step_page.cpp
  window/panel/step_props.cpp
  window/panel/suggestion_card.cpp
  window/picker/piece_picker.cpp
  window/picker/piece_tile.cpp
  window/state/advice.cpp
  window/state/preferences.cpp
  window/state/question.cpp
  window/state/recovery.cpp
  window/state/session.cpp
  window/table_mode/modes.cpp
  window/table_mode/table_panel.cpp
  window/theme.cpp
  window/top_bar.cpp
  window/wording.cpp
)
set_target_properties(terrain_window PROPERTIES AUTOMOC ON)
terrain_optimise_lightly(terrain_window)
# The players' pages of the manual are compiled in, so Help needs no network and no installed file.
file(GLOB rule_pages ../docs/rules/*.md ../docs/rules/*.png)
qt_add_resources(terrain_window manual PREFIX / BASE .. FILES ../resources/desktop/terrain-planner.png ../docs/guide.md
  ../docs/command-line.md ../docs/file-format.md ${rule_pages})
target_link_libraries(terrain_window PUBLIC terrain_export Qt6::Widgets PRIVATE Qt6::PrintSupport Qt6::Concurrent)

add_executable(terrain-planner main.cpp)
target_link_libraries(terrain-planner PRIVATE terrain_cli terrain_window)
terrain_warnings(terrain-planner)
install(TARGETS terrain-planner)
