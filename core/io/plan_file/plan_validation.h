#pragma once

#include "core/base/errors.h"
#include "core/io/json/json_field.h"
#include "core/plan/plan.h"

/// Refusing a saved plan whose parts disagree, in a way that no run of actions could have brought about.
namespace terrain {

/// Runs one of the checks that choices get, and names the place in the file if it fails.
template <typename Check>
auto check_at(const JsonField& field, const Check& check) {
  try {
    return check();
  } catch (const ChoiceError& error) {
    field.refuse(error.what());
  }
}

/// Checks the size, the options and the facts that have been read, and gives the plan what follows from them.
void accept_set_up(const JsonField& file, Plan& plan);
void check_saved_board(const JsonField& file, const Plan& plan);

}  // namespace terrain
