#pragma once

#include <map>
#include <string>

#include "core/document/document.h"

namespace terrain {

/// How many pieces of each kind the board has, and which kinds of route.
std::map<std::string, int> mix_of(const Plan& plan);

/// How many more the plan has than the model, of each kind in which they differ.
std::map<std::string, int> mix_beyond(const Plan& model, const Plan& plan);

/// The table whose mix the most of them have. A tie goes to an unedited one, and then to the barest, which the others
/// are likeliest to have the pieces for. There must be a table.
const Plan& model_table(const std::vector<Table>& tables);

/// An option's value for a table that is to be like the model. It takes the model's coast in place of rolling one, as
/// the shape decides the docks and boats.
std::string option_like(const Plan& model, std::string_view key, std::string_view value);

/// The plan with pieces replaced, added and taken off until it has the kinds of the model's, as far as there is room,
/// and then evened by moves.
Plan made_like(const Plan& model, const Plan& plan);

/// The plan without the pieces that it has more of than the other, and then evened by moves.
Plan cut_down_to(const Plan& other, Plan plan);

}  // namespace terrain
