#pragma once

#include "core/document/document.h"
#include "core/io/json/json_field.h"

/// Each member of a saved plan or event, described once for both reading and writing.
namespace terrain {

/// What a file says of its rule set.
struct SavedRules {
  std::string system;
  std::string generator;
  std::string house_rules;
  std::optional<Collection> collection;
};

void describe_format(const JsonField& file);
void describe_rules(const JsonField& file, SavedRules& rules);
/// All but its rule set and its tables.
void describe_event(const JsonField& file, Event& event);
/// What a table takes of all that is `left` of its event's collection. The box has the same rows already.
void describe_box(const JsonField& field, Collection& box, const Collection& left);
/// All that the grid and the coast follow from. Facts are read as words.
void describe_set_up(const JsonField& file, Plan& plan);
/// The rest of a plan, which has its grid and any coast by now.
void describe_board(const JsonField& file, Plan& plan);

}  // namespace terrain
