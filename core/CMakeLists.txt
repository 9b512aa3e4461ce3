find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

# The rules and the catalogue are compiled in, so the program is one file.
file(GLOB_RECURSE names RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/*.toml)
foreach(name ${names})
  set(path ${PROJECT_SOURCE_DIR}/resources/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  string(APPEND BUILT_IN_FILES "  if (name == \"${name}\") return R\"toml(${text})toml\";\n")
endforeach()
configure_file(rules/built_in_files.cpp.in built_in_files.cpp @ONLY)

terrain_library(terrain_core
  ${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp
  balance/additions.cpp
  balance/fix_search.cpp
  balance/scores.cpp
  balance/suggestions.cpp
  board/board.cpp
  board/errors.cpp
  board/geometry.cpp
  board/grid.cpp
  board/words.cpp
  chance/chance.cpp
  chance/prompt.cpp
  event/event.cpp
  io/collections/bare_list.cpp
  io/collections/collection_sheet.cpp
  io/collections/sheet_columns.cpp
  io/collections/sheet_layout.cpp
  io/collections/sheet_words.cpp
  io/grids/forum_post.cpp
  io/grids/grid_finder.cpp
  io/grids/terrain_words.cpp
  io/grids/typed_grid.cpp
  io/input.cpp
  io/json/json_field.cpp
  io/json/json_writing.cpp
  io/plans/contradictions.cpp
  io/plans/plan_reader.cpp
  io/plans/plan_writer.cpp
  io/reports/json_report.cpp
  io/reports/piece_list.cpp
  io/reports/text_report.cpp
  io/text/lengths.cpp
  io/text/text_encoding.cpp
  io/text/text_rows.cpp
  layout/arrange.cpp
  layout/bends.cpp
  layout/curve.cpp
  layout/fit.cpp
  layout/ground.cpp
  layout/loose.cpp
  layout/meetings.cpp
  layout/outline.cpp
  layout/proposal.cpp
  layout/reflection.cpp
  layout/stock.cpp
  plan/plan.cpp
  play/actions.cpp
  play/assessment.cpp
  play/choices.cpp
  play/descriptions.cpp
  play/edits/edit.cpp
  play/edits/mirroring.cpp
  play/edits/piece_edits.cpp
  play/edits/route_edits.cpp
  play/edits/setup_edits.cpp
  play/history.cpp
  play/kept_edits.cpp
  play/own_dice.cpp
  play/restart.cpp
  play/second_thoughts.cpp
  play/step_view.cpp
  play/steps.cpp
  rules/card.cpp
  rules/collection.cpp
  rules/density.cpp
  rules/house_rules.cpp
  rules/house_rules_writer.cpp
  rules/rules.cpp
  rules/rules_toml.cpp
  search/search.cpp
  setting_out/setting_out.cpp
  setting_out/shelf.cpp
  sight/coverage.cpp
  sight/lanes.cpp
  sight/obstacle.cpp
  sight/sight.cpp
  systems/age_of_sail/age_of_sail.cpp
  systems/age_of_sail/islands.cpp
  systems/attackers_choice/attackers_choice.cpp
  systems/attackers_choice/crossing_routes.cpp
  systems/attackers_choice/distances.cpp
  systems/attackers_choice/draw_steps.cpp
  systems/attackers_choice/placing.cpp
  systems/attackers_choice/set_ups.cpp
  systems/blood_and_plunder/blood_and_plunder.cpp
  systems/blood_and_plunder/crossing_steps.cpp
  systems/blood_and_plunder/entrance_steps.cpp
  systems/blood_and_plunder/route_laying.cpp
  systems/blood_and_plunder/route_shapes.cpp
  systems/blood_and_plunder/route_steps.cpp
  systems/blood_and_plunder/square_steps.cpp
  systems/bolt_action/bolt_action.cpp
  systems/bolt_action/plots.cpp
  systems/bolt_action/roadsides.cpp
  systems/bolt_action/route_lines.cpp
  systems/bolt_action/route_steps.cpp
  systems/bolt_action/square_steps.cpp
  systems/half_deal.cpp
  systems/kept_crossings.cpp
  systems/odds.cpp
  systems/prompts.cpp
  systems/system.cpp
  systems/systems.cpp
  systems/terrain_cards/features.cpp
  systems/terrain_cards/roads.cpp
  systems/terrain_cards/sectors.cpp
  systems/terrain_cards/terrain_cards.cpp
  systems/terrain_cards/waters.cpp
  systems/terrain_cards/way_finder.cpp
)
target_include_directories(terrain_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR} PRIVATE ${TOML_INCLUDE_DIR})
target_link_libraries(terrain_core PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
