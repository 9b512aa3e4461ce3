#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/rule_set_info.h"
#include "core/rules/rule_tables.h"

namespace terrain {

class TomlField;

/// The file resources/rules/ID.toml.
TomlField built_in_rules_file(std::string_view id);
/// The text of resources/generators/ID.toml.
std::string_view built_in_generator(std::string_view id);
const std::vector<PieceType>& built_in_catalogue();

const std::vector<Shared<RouteKind>>& route_kinds();
/// Throws std::out_of_range for an unknown id.
const Shared<RouteKind>& route_kind(std::string_view id);
/// Throws std::out_of_range for an unknown id.
const CrossingKind& crossing_kind(std::string_view id);

/// The kinds that a row of a collection of this kind can stand in for under other rule sets, the best first.
const std::vector<std::string>& stand_ins_for(std::string_view kind);

using WordLists = std::map<std::string, std::vector<std::string>, std::less<>>;
/// A table of a built-in file, in which each value is a list of words.
WordLists built_in_word_lists(std::string_view file, std::string_view table);
/// Every table of a built-in file that has only such tables.
std::map<std::string, WordLists> built_in_word_tables(std::string_view file);

}  // namespace terrain
