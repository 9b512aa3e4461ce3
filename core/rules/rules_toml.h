#pragma once

#include <string_view>

#include "core/rules/rule_tables.h"

namespace terrain {

/// These throw FileError, naming the line. The rules keep only the types that their kinds use.
std::vector<PieceType> read_catalogue(std::string_view catalogue_toml);
RuleTables read_rules(std::string_view rules_toml, const std::vector<PieceType>& catalogue);

/// The kinds that an owned piece of this kind can stand in for under other rule sets, the best first.
const std::vector<std::string>& stand_ins_for(std::string_view kind);

using WordLists = std::map<std::string, std::vector<std::string>, std::less<>>;
/// A table of a built-in file, in which each value is a list of words.
WordLists built_in_word_lists(std::string_view file, std::string_view table);

const std::vector<PieceType>& built_in_catalogue();
RuleTables built_in_rules(std::string_view system);

/// The text of a file under resources/, such as "pieces.toml", which the build compiles in.
std::string_view built_in_file(std::string_view name);

}  // namespace terrain
