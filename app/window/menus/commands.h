#pragma once

#include <QAction>
#include <functional>

namespace terrain {

/// The commands that are offered outside their own menus too, as by a button. Each menu sets its own.
struct Commands {
  QAction* undo = nullptr;
  QAction* redo = nullptr;
  QAction* select = nullptr;
  QAction* add = nullptr;
  QAction* line = nullptr;
  QAction* area = nullptr;
  QAction* sight = nullptr;
  QAction* arrange = nullptr;
  QAction* move_clear = nullptr;
  QAction* may_overlap = nullptr;
  QAction* turn_right = nullptr;
  QAction* smaller = nullptr;
  QAction* larger = nullptr;
  QAction* duplicate = nullptr;
  QAction* remove = nullptr;
  QAction* lock = nullptr;
  QAction* add_bend = nullptr;
  QAction* remove_route = nullptr;

  QAction* next = nullptr;
  QAction* next_offer = nullptr;
  QAction* back = nullptr;
  QAction* reroll = nullptr;
  QAction* autoplay = nullptr;
  QAction* finish_all = nullptr;
  QAction* more_ideas = nullptr;
  QAction* keep = nullptr;
  QAction* reconsider = nullptr;
  QAction* meant_uneven = nullptr;
  QAction* heed = nullptr;
  QAction* dress = nullptr;
  QAction* undress = nullptr;
  QAction* own_dice = nullptr;
  QAction* log = nullptr;
  QAction* turn_card = nullptr;
  QAction* fleets = nullptr;

  QAction* collection = nullptr;
  QAction* house_rules = nullptr;
  QAction* all_tables = nullptr;
  QAction* previous_table = nullptr;
  QAction* next_table = nullptr;

  QAction* turn_view = nullptr;
  QAction* tape = nullptr;
  QAction* table_mode = nullptr;
  QAction* walk = nullptr;

  /// What a pop-up menu offers for the selected square or pieces.
  QList<QAction*> for_pieces;
  /// For table mode.
  std::function<void(bool)> set_large_text;
};

}  // namespace terrain
