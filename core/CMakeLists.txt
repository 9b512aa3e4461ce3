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
  board/board.cpp
  board/geometry.cpp
  board/grid.cpp
  board/words.cpp
  rules/card.cpp
  rules/rules.cpp
  rules/rules_toml.cpp
  rules/collection.cpp
  rules/house_rules.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp
  chance/chance.cpp
  chance/prompt.cpp
  plan/plan.cpp
  layout/arrange.cpp
  layout/stock.cpp
  layout/bends.cpp
  layout/reflection.cpp
  layout/curve.cpp
  layout/fit.cpp
  layout/ground.cpp
  layout/loose.cpp
  layout/meetings.cpp
  layout/outline.cpp
  layout/proposal.cpp
  balance/additions.cpp
  balance/fix_search.cpp
  balance/scores.cpp
  balance/suggestions.cpp
  systems/half_deal.cpp
  systems/prompts.cpp
  systems/system.cpp
  systems/odds.cpp
  sight/lanes.cpp
  sight/obstacle.cpp
  sight/sight.cpp
  systems/systems.cpp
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
  systems/terrain_cards/features.cpp
  systems/terrain_cards/roads.cpp
  systems/terrain_cards/sectors.cpp
  systems/terrain_cards/terrain_cards.cpp
  systems/terrain_cards/waters.cpp
  systems/terrain_cards/way_finder.cpp
  play/actions.cpp
  play/assessment.cpp
  play/choices.cpp
  play/descriptions.cpp
  play/edit.cpp
  play/history.cpp
  play/event.cpp
  play/search.cpp
  play/mirroring.cpp
  play/own_dice.cpp
  play/route_edits.cpp
  play/second_thoughts.cpp
  play/restart.cpp
  play/setting_out.cpp
  play/shelf.cpp
  play/step_view.cpp
  play/steps.cpp
  io/grid_finder.cpp
  io/terrain_words.cpp
  io/text_encoding.cpp
  io/text_rows.cpp
  io/input.cpp
  io/collection_sheet.cpp
  io/lengths.cpp
  io/json_field.cpp
  io/json_report.cpp
  io/json_writing.cpp
  io/piece_list.cpp
  io/plan_reader.cpp
  io/plan_writer.cpp
  io/text_report.cpp
  io/typed_grid.cpp
)
target_include_directories(terrain_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR} PRIVATE ${TOML_INCLUDE_DIR})
target_link_libraries(terrain_core PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
